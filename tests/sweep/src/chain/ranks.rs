//! The step in which the first two threads of a run train as the ranks of one group.

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs, process};

use sconce_core::Tensor;
use sconce_distributed::{DistributedDataParallel, ProcessGroup, init_process_group_with};

use super::draw::action;
use super::usage::Holder;
use crate::Result;
use crate::call::{Arg, Call};

/// The first steps of a run with ranks. Each makes a rank's weight, which all threads can reach.
pub fn weights() -> [Call; 2] {
    let mut call = action("new", vec![("a", Arg::tensor("float32", &[4, 4]))]);
    call.tensors().for_each(|spec| spec.form = "grad".into());
    [call.clone(), call]
}

pub fn step() -> Call {
    action("train_as_rank", Vec::new())
}

/// The file through which the ranks of one run meet.
pub struct Meeting(PathBuf);

impl Meeting {
    pub fn new() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let name = format!("sweep-{}-{}", process::id(), COUNT.fetch_add(1, Relaxed));
        Self(env::temp_dir().join(name))
    }
}

impl Drop for Meeting {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}

#[derive(Default)]
pub enum Rank {
    /// It is no rank, or has left after an error. Leaving gives the other one an error too.
    #[default]
    None,
    Invited(usize, PathBuf),
    Joined(ProcessGroup),
}

impl Rank {
    pub fn new(index: usize, meeting: &Meeting) -> Self {
        Self::Invited(index, meeting.0.clone())
    }

    /// `steps` are those of the run so far.
    pub fn train(&mut self, steps: &[Vec<Tensor>]) -> Result<()> {
        let group = match std::mem::take(self) {
            Self::None => return Err("it is no rank".into()),
            Self::Invited(rank, file) => init_process_group_with(|o| {
                (o.init_method(format!("file://{}", file.display())))
                    .listen_address(Ipv4Addr::LOCALHOST)
                    .rank(rank)
                    .world_size(2)
                    .timeout(Duration::from_secs(1))
            })?,
            Self::Joined(group) => group,
        };
        let weight = steps[group.rank()].last().ok_or("no weight")?;
        group.all_reduce(&mut weight.detach()?)?;
        let model = DistributedDataParallel::new(Holder::of(weight)?, &group)?;
        for _ in 0..2 {
            model.run(|it| it.0.square())?.sum()?.backward()?;
        }
        *self = Self::Joined(group);
        Ok(())
    }
}
