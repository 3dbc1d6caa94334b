//! Groups in which `peer.py` is a rank, and PyTorch's sampler as the oracle of ours.

use std::process::Command;

use sconce::data::TensorDataset;
use sconce::distributed::{DistributedDataParallel, DistributedSampler, ProcessGroup, ReduceOp};
use sconce::prelude::*;
use sconce::{ErrorKind, nn, optim};

use crate::ranks::{PATIENCE, as_rank, fails, floats, free_port, join};

pub fn peer(part: &str) -> Command {
    let mut command = sconce_test::script("crates/sconce/tests/distributed/peer.py");
    command.arg(part);
    command
}

/// The other half of `mixed` in `peer.py`.
pub fn mix(group: &ProcessGroup, device: Device) -> Result<()> {
    let (rank, other) = (group.rank(), 1 - group.rank());
    let own = Tensor::new([1f32, 2.])?.to(device)?;
    let mut sum = own.clone();
    group.all_reduce(&mut sum)?;
    assert_eq!(floats(&sum), [11., 22.]);
    let mean = group.all_reduce_async_with(&own, |o| o.op(ReduceOp::Avg))?;
    assert_eq!(floats(&mean.wait()?), [5.5, 11.]);
    assert_eq!(
        floats(&group.broadcast_async(&own, other)?.wait()?),
        [10., 20.]
    );
    assert_eq!(floats(&group.all_gather(&own)?[other]), [10., 20.]);
    assert_eq!(floats(&group.reduce_scatter([&own, &own])?), [11., 22.]);
    group.send(&own, other)?;
    group.recv(&mut sum, other)?;
    assert_eq!(floats(&sum), [10., 20.]);
    group.barrier()?;

    let mut net = nn::Sequential::new()
        .append(nn::Linear::new(3, 700)?)
        .append(nn::BatchNorm1d::new(700)?)
        .append(nn::Linear::new(700, 500)?)
        .append(nn::Linear::new(500, 1)?);
    net.to(device)?;
    let model = DistributedDataParallel::new(net, group)?;
    let mut sgd = optim::SGD::new(model.parameters())?;
    let flat = || {
        let parts: Vec<_> = (model.parameters().iter().map(|p| p.must_flatten(0, -1))).collect();
        Tensor::cat(parts, 0)?.detach()
    };
    let before = flat()?;
    for step in 0..3 {
        let x = (Tensor::arange(12.)?.reshape([4, 3])? * (1 + rank + step) as f64).sin()?;
        sgd.zero_grad()?;
        model
            .forward(&x.to(device)?)?
            .square()?
            .mean()?
            .backward()?;
        sgd.step()?;
    }
    let both = group.all_gather(&flat()?)?;
    assert!(both[0].allclose_with(&both[1], |o| o.atol(1e-6))?);
    assert!(!both[0].allclose_with(&before, |o| o.atol(1e-6))?);
    group.barrier()
}

#[test]
fn a_rust_rank_and_a_python_rank_work_together() -> Result<()> {
    for rank in [0, 1] {
        let port = free_port();
        let mut python = as_rank(&mut peer("mixed"), 1 - rank, 2, port);
        let url = format!("tcp://127.0.0.1:{port}");
        let mixed = join(&url, rank, 2, 2 * PATIENCE).and_then(|group| mix(&group, Device::Cpu));
        let status = python.wait()?;
        mixed?;
        assert!(status.success());
    }
    Ok(())
}

#[test]
fn shards_are_pytorchs() -> Result<()> {
    let output = peer("shards").output()?;
    assert!(output.status.success(), "{output:?}");
    let lines = String::from_utf8_lossy(&output.stdout);
    assert!(lines.lines().count() > 100);
    for line in lines.lines() {
        let numbers: Vec<usize> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        let (&[len, size, rank, shuffle, drop_last, seed, epoch], expected) =
            numbers.split_first_chunk().unwrap();
        let dataset = TensorDataset::new([Tensor::zeros([len as i64])?])?;
        let sampler = DistributedSampler::new_with(dataset, rank, size, |o| {
            let o = o.shuffle(shuffle == 1).drop_last(drop_last == 1);
            o.seed(seed as u64)
        })?;
        assert_eq!(sampler.shard(epoch)?.indices(), expected, "{line}");
        assert_eq!(sampler.len(), expected.len());
    }
    let dataset = TensorDataset::new([Tensor::zeros([1])?])?;
    fails(
        DistributedSampler::new(dataset, 2, 2),
        ErrorKind::Value,
        &["rank 2"],
    );
    Ok(())
}
