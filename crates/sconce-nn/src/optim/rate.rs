//! A group's learning rate, which its optimizer shares with the schedulers that drive it.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use sconce_core::Result;

/// A scheduler, as a group that is added later sees it.
pub(super) trait Joinable: Send + Sync {
    /// The rate that a group at `index` would have now, had it been there from the start with the
    /// rate `lr`, which other schedulers may have changed from `base_lr`.
    fn replay(&self, index: usize, base_lr: f64, lr: f64) -> Result<f64>;

    /// Takes up a group at `index`.
    fn join(&self, index: usize, rate: &Rate);
}

#[derive(Default)]
pub(super) struct RateState {
    pub lr: f64,
    /// What it was when a scheduler first saw it.
    pub initial: Option<f64>,
    /// What a load has set it to, until a scheduler steps. A scheduler that is made meanwhile applies
    /// its epoch 0, and goes back to this when it is given its own state.
    pub resumed: Option<f64>,
    /// The schedulers that have seen it, each under a number that its clones share.
    pub schedules: Vec<(u64, Weak<dyn Joinable>)>,
}

#[derive(Clone, Default)]
pub(super) struct Rate(Arc<Mutex<RateState>>);

impl Rate {
    pub fn lock(&self) -> MutexGuard<'_, RateState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Puts a new group at `index` under the schedulers that drive `first`, at their current epochs.
    pub fn follow(&self, first: &Rate, index: usize) -> Result<()> {
        let schedules = first.lock().schedules.clone();
        let living: Vec<_> = schedules
            .iter()
            .filter_map(|(_, it)| it.upgrade())
            .collect();
        if living.is_empty() {
            return Ok(());
        }
        let base = self.lock().lr;
        let lr = (living.iter()).try_fold(base, |lr, schedule| schedule.replay(index, base, lr))?;
        *self.lock() = RateState {
            lr,
            initial: Some(base),
            resumed: None,
            schedules,
        };
        living
            .iter()
            .for_each(|schedule| schedule.join(index, self));
        Ok(())
    }
}

impl fmt::Debug for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lock().lr.fmt(f)
    }
}
