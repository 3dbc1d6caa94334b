//! A group's learning rate and momentum, which its optimizer shares with the schedulers that drive it.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use sconce_core::Result;
use sconce_core::threads::lock;
use sconce_io::Value;

use super::settings::number;

/// The settings of schedulers that PyTorch saves with each group.
pub(super) const NOTES: [&str; 5] = [
    "max_lr",
    "min_lr",
    "max_momentum",
    "base_momentum",
    "swa_lr",
];

/// A scheduler, as a group that is added later sees it.
pub(super) trait Joinable: Send + Sync {
    /// The rate that a group at `index` would have now, had it been there from the start with the
    /// rate `lr`, which other schedulers may have changed from `base_lr`.
    fn replay(&self, index: usize, base_lr: f64, lr: f64) -> Result<f64>;

    /// Takes up a group at `index`.
    fn join(&self, index: usize, rate: &Rate);
}

#[derive(Clone, Default)]
pub(super) struct RateState {
    pub lr: f64,
    /// What it was when a scheduler first saw it.
    pub initial: Option<f64>,
    /// What a load has set it to, until a scheduler steps. A scheduler that is made meanwhile applies
    /// its epoch 0, and goes back to this when it is given its own state.
    pub resumed: Option<f64>,
    /// `None` if the optimizer has none.
    pub momentum: Option<f64>,
    /// Whether that is the first of its `betas`.
    pub is_beta: bool,
    /// In the order of [`NOTES`].
    pub notes: [Option<f64>; NOTES.len()],
    /// The schedulers that have seen it, each under a number that its clones share.
    pub schedules: Vec<(u64, Weak<dyn Joinable>)>,
}

impl RateState {
    pub fn take_momentum(&mut self, option: Option<(&mut f64, bool)>) {
        (self.momentum, self.is_beta) =
            option.map_or((None, false), |(value, is_beta)| (Some(*value), is_beta));
    }
}

#[derive(Clone, Default)]
pub(super) struct Rate(Arc<Mutex<RateState>>);

impl Rate {
    pub fn lock(&self) -> MutexGuard<'_, RateState> {
        lock(&self.0)
    }

    /// What schedulers have added to the group's saved dict.
    pub fn save(&self) -> Vec<(Value, Value)> {
        let state = self.lock();
        let entries = [("initial_lr", state.initial)]
            .into_iter()
            .chain(NOTES.into_iter().zip(state.notes));
        entries
            .filter_map(|(key, value)| Some((key.into(), value?.into())))
            .collect()
    }

    pub fn load(&self, lr: f64, group: &Value) {
        let mut state = self.lock();
        (state.lr, state.resumed) = (lr, Some(lr));
        state.initial = group.get("initial_lr").and_then(number);
        for (key, note) in NOTES.into_iter().zip(&mut state.notes) {
            *note = group.get(key).and_then(number).or(*note);
        }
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
        let mut state = self.lock();
        (state.lr, state.initial, state.schedules) = (lr, Some(base), schedules);
        drop(state);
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
