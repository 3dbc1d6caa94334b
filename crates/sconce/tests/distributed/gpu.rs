//! NCCL, and Gloo on CUDA tensors. All the ranks share the first GPU.

use std::time::Duration;

use sconce::distributed::{Backend, DistributedDataParallel, ProcessGroup, ReduceOp};
use sconce::prelude::*;
use sconce::{ErrorKind, nn};

use crate::collectives::exercise;
use crate::faults::die_in_backward;
use crate::python::{mix, peer};
use crate::ranks::{as_rank, die, fails, free_port, from_env, processes};
use crate::training::{share_buffers, skip_parameters, train_together};

const GPU: Device = Device::Cuda(0);
const TIMEOUT: Duration = Duration::from_secs(20);

fn everything(group: &ProcessGroup) -> Result<()> {
    exercise(group, GPU)?;
    train_together(group, GPU)?;
    share_buffers(group, GPU)?;
    if group.world_size() == 2 {
        skip_parameters(group, GPU)?;
        let mut linear = nn::Linear::new(1, 1 + group.rank() as i64)?;
        linear.to(GPU)?;
        let wrapped = DistributedDataParallel::new(linear, group);
        fails(wrapped, ErrorKind::Value, &["models differ"]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn gloo_on_cuda_tensors() {
    // As threads, the ranks would wait for each other on the GPU's one thread of autograd.
    processes(2, &[0, 1], &[], || {
        everything(&from_env(Backend::Gloo, TIMEOUT)?)
    });
}

#[test]
#[ignore = "needs a GPU"]
fn nccl_on_one_rank() {
    processes(1, &[0], &[], || {
        let group = from_env(Backend::Nccl, TIMEOUT)?;
        let mut tensor = Tensor::new([1])?;
        fails(group.all_reduce(&mut tensor), ErrorKind::Value, &["cuda:0"]);
        let bits = group.all_reduce_with(&mut tensor.to(GPU)?, |o| o.op(ReduceOp::BOr));
        fails(bits, ErrorKind::Unsupported, &["BOr"]);
        everything(&group)
    });
}

#[test]
#[ignore = "needs a GPU"]
fn nccl_on_two_ranks_and_again() {
    processes(2, &[0, 1], &[], || {
        let first = from_env(Backend::Nccl, TIMEOUT)?;
        everything(&first)?;
        exercise(&from_env(Backend::Nccl, TIMEOUT)?, GPU)
    });
}

/// That Python must hold the PyTorch that the test was built against.
#[test]
#[ignore = "needs a GPU"]
fn nccl_with_a_python_rank() {
    let port = free_port();
    if std::env::var_os("RANK").is_some() {
        return mix(&from_env(Backend::Nccl, 3 * TIMEOUT).unwrap(), GPU).unwrap();
    }
    let mut rust = sconce_test::this_test();
    let ranks = [
        as_rank(&mut rust, 0, 2, port),
        as_rank(peer("mixed").arg("cuda"), 1, 2, port),
    ];
    assert_eq!(
        ranks.map(|mut rank| rank.wait().unwrap().success()),
        [true; 2]
    );
}

#[test]
#[ignore = "needs a GPU"]
fn nccl_with_a_rank_that_dies_before_a_collective() {
    processes(2, &[0, 1], &[1], || {
        let group = from_env(Backend::Nccl, TIMEOUT)?;
        let mut tensor = Tensor::ones([1000])?.to(GPU)?;
        if group.rank() == 1 {
            die();
        }
        fails(group.all_reduce(&mut tensor), ErrorKind::Distributed, &[]);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn nccl_with_a_rank_that_dies_in_a_backward_pass() {
    processes(2, &[0, 1], &[1], || {
        die_in_backward(Backend::Nccl, GPU, TIMEOUT)
    });
}

/// Through a file, which does not count the ranks, so that NCCL itself is left waiting.
#[test]
#[ignore = "needs a GPU"]
fn nccl_with_a_rank_that_never_joins() {
    processes(2, &[0], &[], || {
        let scratch = crate::ranks::Scratch::new();
        let joined = sconce::distributed::init_process_group_with(|o| {
            let o = o.backend(Backend::Nccl).init_method(scratch.url());
            o.timeout(TIMEOUT / 4)
        });
        fails(joined, ErrorKind::Distributed, &["cannot join"]);
        Ok(())
    });
}
