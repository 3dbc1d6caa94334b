//! Values that a checkpointed block computes in its first run, and is given again in its second.

use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::sync::Arc;

use crate::{Error, ErrorKind, Result, Tensor};

/// What each call of [`remembered`] gave, in order.
pub(super) type Log = Vec<Arc<[Tensor]>>;

enum Run {
    First(Log),
    Second(std::vec::IntoIter<Arc<[Tensor]>>),
}

thread_local! {
    /// The blocks that this thread is in, the innermost last. It has no destructor, so that those of other
    /// thread-locals can still call layers. The vector is freed whenever it is empty.
    static RUNS: ManuallyDrop<RefCell<Vec<Run>>> = const { ManuallyDrop::new(RefCell::new(Vec::new())) };
}

fn with_runs<T>(work: impl FnOnce(&mut Vec<Run>) -> T) -> T {
    RUNS.with(|runs| work(&mut runs.borrow_mut()))
}

/// Whether this thread is running a block for the second time, in which a layer must change nothing.
pub fn is_rerunning() -> bool {
    with_runs(|runs| runs.iter().any(|run| matches!(run, Run::Second(_))))
}

/// For a layer whose result depends on state that each call changes. It gives what `compute` does, or in a
/// block's second run what the same call gave in the first. Nothing may write to those tensors afterwards.
#[inline]
pub fn remembered(compute: impl FnOnce() -> Result<Vec<Tensor>>) -> Result<Arc<[Tensor]>> {
    let earlier = with_runs(|runs| {
        runs.iter_mut().rev().find_map(|run| match run {
            Run::First(_) => None,
            Run::Second(rest) => Some(rest.next()),
        })
    });
    let message = "a checkpointed block calls more layers in its second run than in its first";
    let tensors = match earlier {
        Some(tensors) => tensors.ok_or_else(|| Error::new(ErrorKind::Runtime, message))?,
        None => compute()?.into(),
    };
    with_runs(|runs| {
        for run in runs.iter_mut().rev() {
            let Run::First(log) = run else { break };
            log.push(Arc::clone(&tensors));
        }
    });
    Ok(tensors)
}

/// Runs a block for the first time.
pub(super) fn record<T>(block: impl FnOnce() -> T) -> (T, Log) {
    let mut log = Log::new();
    (within(Run::First(Log::new()), &mut log, block), log)
}

/// Runs it again.
pub(super) fn replay<T>(log: &Log, block: impl FnOnce() -> T) -> T {
    within(Run::Second(log.clone().into_iter()), &mut Log::new(), block)
}

/// A first run leaves its log in `recorded`.
fn within<T>(run: Run, recorded: &mut Log, block: impl FnOnce() -> T) -> T {
    struct End<'a>(&'a mut Log);

    impl Drop for End<'_> {
        fn drop(&mut self) {
            if let Some(Run::First(log)) = with_runs(Vec::pop) {
                *self.0 = log;
            }
            with_runs(Vec::shrink_to_fit);
        }
    }

    with_runs(|runs| runs.push(run));
    let _end = End(recorded);
    block()
}
