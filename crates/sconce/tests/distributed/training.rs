//! `DistributedDataParallel`, against one process that sees the whole batch.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use sconce::distributed::{DistributedDataParallel, ProcessGroup};
use sconce::prelude::*;
use sconce::{ErrorKind, Generator, nn, optim};

use crate::ranks::{fails, floats, threads};

const STEPS: i64 = 4;

fn random(shape: &[i64], seed: u64) -> Result<Tensor> {
    let rng = Generator::seeded(seed)?;
    Tensor::randn_with(shape, |o| o.generator(&rng))
}

/// Its weights depend on `seed` alone, whatever other threads draw.
fn network(seed: u64, device: Device) -> Result<nn::Sequential> {
    let mut net = nn::Sequential::new()
        .append(nn::Linear::new(6, 16)?)
        .append(nn::Tanh::new()?)
        .append(nn::Linear::new(16, 2)?);
    for parameter in net.parameters() {
        let values = random(&parameter.shape(), seed)? * 0.3;
        parameter.detach()?.copy_(&values)?;
    }
    net.to(device)?;
    Ok(net)
}

/// The loss on one of `count` equal parts of a step's batch.
fn loss(model: &(impl Module + Forward), step: i64, part: usize, count: usize) -> Result<Tensor> {
    let batch = random(&[16, 8], 100 + step as u64)?.to(model.parameters()[0].device())?;
    let batch = &batch.chunk(count as i64, 0)?[part];
    (model.forward(&batch.narrow(1, 0, 6)?)?).mse_loss(&batch.narrow(1, 6, 2)?)
}

fn train(model: &impl Module, backward: impl Fn(i64) -> Result<()>) -> Result<Vec<f32>> {
    let mut sgd = optim::SGD::new_with(model.parameters(), |o| o.lr(0.1).momentum(0.9))?;
    for step in 0..STEPS {
        sgd.zero_grad()?;
        backward(step)?;
        sgd.step()?;
    }
    Ok(model.parameters().iter().flat_map(floats).collect())
}

fn assert_as_alone(weights: &[f32]) -> Result<()> {
    let net = network(0, Device::Cpu)?;
    let alone = train(&net, |step| loss(&net, step, 0, 1)?.backward())?;
    assert_eq!(weights.len(), alone.len());
    for (together, alone) in weights.iter().zip(alone) {
        assert!((together - alone).abs() < 1e-5, "{together} and {alone}");
    }
    Ok(())
}

/// The ranks start from different weights, and use several buckets.
pub fn train_together(group: &ProcessGroup, device: Device) -> Result<Vec<f32>> {
    let (rank, size) = (group.rank(), group.world_size());
    let net = network(rank as u64, device)?;
    let model = DistributedDataParallel::new_with(net, group, |o| o.bucket_cap_mb(1e-4))?;
    let weights = train(&model, |step| loss(&model, step, rank, size)?.backward())?;
    assert_as_alone(&weights)?;
    Ok(weights)
}

#[test]
fn two_and_four_ranks_reach_the_weights_of_one_process() {
    for size in [2, 4] {
        let weights = threads(size, |group| train_together(group, Device::Cpu));
        assert!(weights.iter().all(|other| *other == weights[0]));
    }
}

#[test]
fn gradients_accumulate_without_sync() {
    threads(2, |group| {
        let rank = group.rank();
        let model = DistributedDataParallel::new(network(rank as u64, Device::Cpu)?, group)?;
        let weights = train(&model, |step| {
            let half = |part| (loss(&model, step, part, 4)? * 0.5).backward();
            model.no_sync(|| half(2 * rank))?;
            let own = group.all_gather(&model.parameters()[0].grad().unwrap())?;
            assert_ne!(floats(&own[0]), floats(&own[1]));
            half(2 * rank + 1)
        })?;
        assert_as_alone(&weights)
    });
}

/// Rank 1 starts its pass only when rank 0 has reached the first layer, so no bucket may block.
#[test]
fn a_backward_pass_goes_on_while_buckets_wait() {
    threads(2, |group| {
        let net = network(0, Device::Cpu)?;
        let model = DistributedDataParallel::new_with(net, group, |o| o.bucket_cap_mb(1e-5))?;
        loss(&model, 0, 0, 1)?.backward()?;
        let (loss, gate) = (loss(&model, 1, 0, 1)?, group.clone());
        // The end of rank 0's pass, and the start of rank 1's.
        let mut place = [&model.parameters()[0], &loss][group.rank()].shallow_clone();
        let hook = place.register_hook(move |_| gate.barrier().map(|()| None))?;
        loss.backward()?;
        hook.remove();
        Ok(())
    });
}

pub fn share_buffers(group: &ProcessGroup, device: Device) -> Result<()> {
    for shares in [true, false] {
        let mut norm = nn::BatchNorm1d::new_with(1, |o| o.momentum(0.5))?;
        norm.to(device)?;
        let mut model =
            DistributedDataParallel::new_with(norm, group, |o| o.broadcast_buffers(shares))?;
        let x = (Tensor::new([[1f32], [3.]])? * (group.rank() as f64 + 1.)).to(device)?;
        model.forward(&x)?.sum()?.backward()?;
        model.eval();
        sconce::no_grad(|| model.forward(&x))?;
        let expected = if shares { 1. } else { group.rank() as f32 + 1. };
        assert_eq!(
            floats(&model.state_dict()["module.running_mean"]),
            [expected]
        );
    }
    Ok(())
}

#[test]
fn buffers_follow_rank_0_unless_asked_not_to() {
    threads(2, |group| share_buffers(group, Device::Cpu));
}

fn branches() -> Result<Vec<nn::Linear>> {
    let branch = |_| nn::Linear::new_with(1, 1, |o| o.bias(false));
    (0..3).map(branch).collect()
}

pub fn skip_parameters(group: &ProcessGroup, device: Device) -> Result<()> {
    let mut branches = branches()?;
    branches.to(device)?;
    let mut model =
        DistributedDataParallel::new_with(branches, group, |o| o.find_unused_parameters(true))?;
    let x = Tensor::new([4f32])?.to(device)?;
    for step in 0..3 {
        model.zero_grad()?;
        let used = (step + group.rank()) % 3;
        let (y, _) = model.run(|all| Ok((all[used].forward(&x)?, None::<Tensor>)))?;
        y.sum()?.backward()?;
        for (index, parameter) in model.parameters().iter().enumerate() {
            let expected = (index != (step + 2) % 3).then(|| vec![2.]);
            assert_eq!(parameter.grad().as_ref().map(floats), expected);
        }
    }
    Ok(())
}

#[test]
fn unused_parameters_are_found_on_request() {
    threads(2, |group| {
        skip_parameters(group, Device::Cpu)?;
        let (model, x) = (
            DistributedDataParallel::new(branches()?, group)?,
            Tensor::ones([1])?,
        );
        let forward = || model.run(|all| all[0].forward(&x));
        forward()?.sum()?.backward()?;
        fails(forward(), ErrorKind::Runtime, &["find_unused_parameters"]);
        Ok(())
    });
}

#[test]
fn models_that_differ_are_refused_on_every_rank() {
    type Change = fn(&mut Vec<nn::Linear>) -> Result<()>;
    let changes: [(Change, &str); 5] = [
        (
            |all| branches().map(|more| all.extend(more)),
            "rank 0: no more",
        ),
        (|all| all[1].to(DType::F64), "`1.weight`, float64 [1, 1]"),
        (|all| all.freeze(), "frozen"),
        (
            |all| nn::Linear::new(1, 1).map(|new| all[0] = new),
            "0.bias",
        ),
        (
            |all| nn::Linear::new(9, 1).map(|new| all[2] = new),
            "[1, 9]",
        ),
    ];
    threads(3, |group| {
        let is_odd = group.rank() == 2;
        for (change, words) in changes {
            let mut model = branches()?;
            if is_odd {
                change(&mut model)?;
            }
            let wrapped = DistributedDataParallel::new(model, group);
            fails(wrapped, ErrorKind::Value, &["models differ", words]);
        }
        let wrapped =
            DistributedDataParallel::new_with(branches()?, group, |o| o.broadcast_buffers(is_odd));
        fails(wrapped, ErrorKind::Value, &["broadcast_buffers: true"]);
        DistributedDataParallel::new(branches()?, group).map(drop)
    });
}

#[test]
fn misuse_is_an_error() {
    threads(2, |group| {
        let nothing = DistributedDataParallel::new(nn::Tanh::new()?, group);
        fails(nothing, ErrorKind::Value, &["no parameter"]);
        for cap in [0., -1., f64::NAN] {
            let model =
                DistributedDataParallel::new_with(branches()?, group, |o| o.bucket_cap_mb(cap));
            fails(model, ErrorKind::Value, &["bucket_cap_mb"]);
        }

        let mut model = DistributedDataParallel::new(nn::Linear::new(1, 1)?, group)?;
        model.to(DType::F64)?;
        let x = Tensor::new([1f64])?;
        fails(model.forward(&x), ErrorKind::Runtime, &["converted"]);

        let model = DistributedDataParallel::new(nn::Linear::new(1, 1)?, group)?;
        model.forward(&Tensor::ones([1])?)?.sum()?.backward()?;
        model.parameters()[1].set_data(&Tensor::ones([2 + 500 * group.rank() as i64])?)?;
        fails(model.forward(&x), ErrorKind::Runtime, &["shape"]);

        let model = DistributedDataParallel::new(nn::BatchNorm1d::new(1)?, group)?;
        model.buffers()[0].resize_([1 + 500 * group.rank() as i64])?;
        fails(model.forward(&x), ErrorKind::Value, &["3 buffers"]);
        Ok(())
    });
}

#[test]
fn the_wrapper_may_go_before_or_during_a_backward_pass() {
    threads(2, |group| {
        let model = DistributedDataParallel::new(nn::Linear::new(1, 1)?, group)?;
        let own = group.rank() as f32;
        let y = model.forward(&Tensor::new([own])?)?.sum()?;
        let linear = model.into_module();
        y.backward()?;
        assert_eq!(floats(&linear.weight.grad().unwrap()), [own]);

        // The input's hook runs after those of the parameters, and before the reducer's last step.
        let leaf = Tensor::new([own])?.with_grad()?;
        let mut x = &leaf * 1.;
        let model = DistributedDataParallel::new(nn::Linear::new(1, 1)?, group)?;
        let (y, weight) = (model.forward(&x)?.sum()?, model.parameters().remove(0));
        let held = Arc::new(Mutex::new(Some(model)));
        let taken = Arc::clone(&held);
        let _hook = x.register_hook(move |_| {
            taken.lock().unwrap().take();
            Ok(None)
        })?;
        y.backward()?;
        assert!(held.lock().unwrap().is_none());
        assert_eq!(floats(&weight.grad().unwrap()), [0.5]);
        Ok(())
    });
}

#[test]
fn a_parameter_that_would_not_be_averaged_is_an_error() {
    threads(2, |group| {
        let net = network(0, Device::Cpu)?;
        net.parameters()[0].requires_grad_with_(|o| o.requires_grad(false))?;
        let mut model = DistributedDataParallel::new(net, group)?;
        loss(&model, 0, group.rank(), 2)?.backward()?;
        model.unfreeze()?;
        fails(
            loss(&model, 1, group.rank(), 2),
            ErrorKind::Runtime,
            &["`0.weight` was unfrozen"],
        );

        let mut model = DistributedDataParallel::new(model.into_module(), group)?;
        loss(&model, 1, group.rank(), 2)?.backward()?;
        model.to(DType::F64)?;
        fails(
            loss(&model, 2, group.rank(), 2),
            ErrorKind::Runtime,
            &["converted"],
        );
        Ok(())
    });
}

#[test]
fn a_wrapper_can_be_dropped_during_another_threads_backward_pass() {
    threads(1, |group| {
        let large = Tensor::ones([400, 400])?;
        for round in 0..20 {
            let model = DistributedDataParallel::new(nn::Linear::new(400, 400)?, group)?;
            let slow = model.forward(&large)?.matmul(&large)?.matmul(&large)?;
            let ended = std::thread::scope(|scope| {
                let pass = scope.spawn(|| slow.sum()?.backward());
                std::thread::sleep(std::time::Duration::from_micros(200 * round));
                drop(model);
                pass.join().unwrap()
            });
            if ended.is_err() {
                fails(ended, ErrorKind::Runtime, &["has dropped"]);
            }
        }
        Ok(())
    });
}

#[test]
fn another_thread_may_replace_the_gradients_that_are_being_averaged() {
    threads(1, |group| {
        let (layer, x) = (Arc::new(nn::Linear::new(64, 64)?), Tensor::ones([2, 64])?);
        let wrap = || DistributedDataParallel::new(layer.clone(), group);
        let step = |model: &DistributedDataParallel<_>| {
            layer.clone().zero_grad()?;
            model.forward(&x)?.sum()?.backward()
        };
        let is_over = AtomicBool::new(false);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while !is_over.load(Relaxed) {
                    let loss = layer.forward(&x).unwrap().must_sum();
                    loss.backward_with(|o| o.create_graph(true)).ok();
                }
            });
            // A wrapper is of no more use once a step has failed.
            let tries = (0..300)
                .try_for_each(|_| wrap().map(|model| drop((0..20).try_for_each(|_| step(&model)))));
            is_over.store(true, Relaxed);
            tries
        })?;

        // One at a time, any thread may take a step.
        let model = wrap()?;
        std::thread::scope(|scope| scope.spawn(|| step(&model)).join().unwrap())?;
        step(&model)?;
        for parameter in layer.parameters() {
            assert!(
                floats(&parameter.grad().unwrap())
                    .iter()
                    .all(|it| *it == 2.)
            );
        }
        Ok(())
    });
}
