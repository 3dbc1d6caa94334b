//! What the schedulers share that move each group between rates of its own.

use std::f64::consts::PI;

use sconce_core::Result;

use crate::optim::Optimizer;
use crate::optim::rate::NOTES;

words! {
    /// The way from one rate to another.
    pub enum Anneal {
        /// Along half a cosine wave.
        Cos = "cos",
        /// Along a straight line.
        Linear = "linear",
    }
}

impl Anneal {
    #[inline]
    pub(super) fn between(self, start: f64, end: f64, done: f64) -> f64 {
        let share = match self {
            Self::Cos => (1. - (PI * done).cos()) / 2.,
            Self::Linear => done,
        };
        start * (1. - share) + end * share
    }
}

/// A rate for all the parameter groups, as an `f64`; or one for each, as an array or a vector.
pub trait PerGroup {
    #[doc(hidden)]
    fn values(self, groups: usize) -> Vec<f64>;
}

impl PerGroup for f64 {
    #[inline]
    fn values(self, groups: usize) -> Vec<f64> {
        vec![self; groups]
    }
}

impl PerGroup for Vec<f64> {
    fn values(self, _: usize) -> Vec<f64> {
        self
    }
}

impl<const N: usize> PerGroup for [f64; N] {
    fn values(self, _: usize) -> Vec<f64> {
        self.into()
    }
}

pub(super) fn rates(
    name: &str,
    given: impl PerGroup,
    optimizer: &dyn Optimizer,
) -> Result<Vec<f64>> {
    let groups = optimizer.param_groups().len();
    let rates = given.values(groups);
    check_rates(name, &rates, groups).map(|()| rates)
}

#[inline]
pub(super) fn check_rates(name: &str, rates: &[f64], groups: usize) -> Result<()> {
    ensure!(
        rates.len() == groups,
        "`{name}` has {} values, but there are {groups} parameter groups",
        rates.len()
    );
    ensure!(
        rates.iter().all(|it| (0. ..f64::INFINITY).contains(it)),
        "`{name}` must be finite and not negative, but is {rates:?}"
    );
    Ok(())
}

/// Fails unless the optimizer has a momentum that can cycle between these. It tells whether that is the first of `betas`.
#[inline]
pub(super) fn check_momentum(optimizer: &dyn Optimizer, bounds: [f64; 2]) -> Result<bool> {
    ensure!(
        bounds.iter().all(|it| (0. ..1.).contains(it)),
        "`base_momentum` and `max_momentum` must be at least 0 and below 1, but are {bounds:?}"
    );
    let groups = optimizer.param_groups();
    ensure!(
        groups.iter().all(|it| it.momentum().is_some()),
        "this optimizer has no momentum; turn off `cycle_momentum`"
    );
    Ok(groups.iter().any(|it| it.rate.lock().is_beta))
}

/// Gives each group its initial rate and its notes, unless it has just loaded those.
pub(super) fn prepare(
    optimizer: &dyn Optimizer,
    each: impl Fn(usize) -> (Option<f64>, Vec<(&'static str, f64)>),
) {
    for (index, group) in optimizer.param_groups().iter().enumerate() {
        let ((initial, notes), mut state) = (each(index), group.rate.lock());
        let is_loaded = state.resumed.is_some();
        state.initial = state
            .initial
            .filter(|_| is_loaded)
            .or(initial)
            .or(state.initial);
        for (key, note) in NOTES.iter().zip(&mut state.notes) {
            let given = notes.iter().find(|it| it.0 == *key).map(|it| it.1);
            *note = note.filter(|_| is_loaded).or(given).or(*note);
        }
    }
}
