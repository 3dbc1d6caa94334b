//! Ranks that die, stall or never come.

use std::sync::Barrier;
use std::time::Duration;

use sconce::distributed::{Backend, DistributedDataParallel};
use sconce::prelude::*;
use sconce::{ErrorKind, nn};

use crate::ranks::{PATIENCE, Scratch, die, each, fails, free_port, from_env, join, processes};

const BRIEF: Duration = Duration::from_secs(1);
const LOST: ErrorKind = ErrorKind::Distributed;

#[test]
fn a_rank_that_never_joins() {
    // The one that would serve the store, and another.
    each(4, |case| {
        let (scratch, rank) = (Scratch::new(), case % 2);
        let url = match case / 2 {
            0 => scratch.url(),
            _ => format!("tcp://127.0.0.1:{}", free_port()),
        };
        fails(join(&url, rank, 2, BRIEF), LOST, &["cannot join"]);
        Ok(())
    });
}

#[test]
fn ranks_that_disagree_about_their_number() {
    let scratch = Scratch::new();
    each(3, |rank| {
        let size = if rank == 0 { 2 } else { 3 };
        fails(
            join(&scratch.url(), rank, size, BRIEF),
            LOST,
            &["cannot join"],
        );
        Ok(())
    });
}

#[test]
fn a_process_may_end_with_its_group_and_work_forgotten() {
    processes(2, &[0, 1], &[], || {
        let group = from_env(Backend::Gloo, PATIENCE)?;
        std::mem::forget(group.recv_async(&Tensor::ones([9])?, 1 - group.rank())?);
        // The other rank's end may overtake this.
        let _ = group.barrier();
        std::mem::forget(group);
        Ok(())
    });
}

#[test]
fn a_rank_that_dies_before_a_collective() {
    // Rank 0 takes the store with it.
    processes(3, &[0, 1, 2], &[0], || {
        let group = from_env(Backend::Gloo, PATIENCE)?;
        let mut tensor = Tensor::ones([1000])?;
        if group.rank() == 0 {
            group.recv(&mut tensor, 1)?;
            group.recv(&mut tensor, 2)?;
            die();
        }
        let pending = group.recv_async(&tensor, 0)?;
        // Its end may overtake its receipt.
        let _ = group.send(&tensor, 0);
        fails(pending.wait(), LOST, &[]);
        fails(group.all_reduce(&mut tensor), LOST, &[]);
        fails(group.barrier(), LOST, &["failed before"]);
        Ok(())
    });
}

/// Rank 1 dies in the middle of its second backward pass.
pub fn die_in_backward(backend: Backend, device: Device, timeout: Duration) -> Result<()> {
    let group = from_env(backend, timeout)?;
    let mut linear = nn::Linear::new(4, 4)?;
    linear.to(device)?;
    let model = DistributedDataParallel::new(linear, &group)?;
    let loss = || model.forward(&Tensor::ones([2, 4])?.to(device)?)?.sum();
    loss()?.backward()?;
    let mut loss = loss()?;
    let met = group.barrier();
    if group.rank() == 1 {
        met?;
        let _hook = loss.register_hook(|_| die())?;
    }
    fails(loss.backward(), LOST, &[]);
    let again = model.forward(&Tensor::ones([2, 4])?.to(device)?);
    fails(again, LOST, &["failed before"]);
    Ok(())
}

#[test]
fn a_rank_that_dies_in_a_backward_pass() {
    processes(2, &[0, 1], &[1], || {
        die_in_backward(Backend::Gloo, Device::Cpu, PATIENCE)
    });
}

#[test]
fn a_rank_that_stalls() {
    let (scratch, over) = (Scratch::new(), Barrier::new(2));
    each(2, |rank| {
        // The same limit holds for joining, which must succeed.
        let group = join(&scratch.url(), rank, 2, 10 * BRIEF)?;
        let model = DistributedDataParallel::new(nn::Linear::new(2, 2)?, &group)?;
        let mut errors = Vec::new();
        if rank == 0 {
            let sum = group.all_reduce_async(&Tensor::ones([2])?)?;
            let loss = model.forward(&Tensor::ones([2])?)?.sum()?;
            errors = vec![loss.backward(), sum.wait().map(drop)];
        }
        over.wait();
        for error in errors {
            fails(error, LOST, &["Timed out"]);
        }
        Ok(())
    });
}
