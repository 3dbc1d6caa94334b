//! Schedulers that ask a closure.

use std::fmt;
use std::sync::Arc;

use sconce_core::Result;

use super::schedule::{Curve, Position, Schedule};
use crate::optim::Optimizer;
use crate::optim::settings::Settings;

/// The latest epoch up to which a load calls the closure, so that no file keeps it busy for long.
const MOST_REPLAYED: usize = 1 << 24;

scheduler! {
    /// Sets the rate to the initial one times a function of the epoch.
    pub struct LambdaLR(Factor);
}

scheduler! {
    /// Multiplies the rate at each step by a function of the epoch.
    pub struct MultiplicativeLR(Factor);
}

macro_rules! constructors {
    ($name:ident, compounds: $compounds:literal) => {
        impl $name {
            /// Follows `factor(epoch)` in every group.
            pub fn new(
                optimizer: &mut dyn Optimizer,
                factor: impl Fn(usize) -> f64 + Send + Sync + 'static,
            ) -> Result<Self> {
                Self::per_group(optimizer, move |_, epoch| factor(epoch))
            }

            /// Follows `factor(group, epoch)`, where `group` is the group's position.
            pub fn per_group(
                optimizer: &mut dyn Optimizer,
                factor: impl Fn(usize, usize) -> f64 + Send + Sync + 'static,
            ) -> Result<Self> {
                let curve = Factor {
                    of: Arc::new(factor),
                    compounds: $compounds,
                };
                Schedule::new(optimizer, curve).map(Self)
            }
        }
    };
}

constructors!(LambdaLR, compounds: false);
constructors!(MultiplicativeLR, compounds: true);

#[derive(Clone)]
struct Factor {
    of: Arc<dyn Fn(usize, usize) -> f64 + Send + Sync>,
    compounds: bool,
}

impl fmt::Debug for Factor {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Factor").finish_non_exhaustive()
    }
}

impl Curve for Factor {
    const HAS_CLOSURES: bool = true;

    fn check(&self) -> Result<()> {
        Ok(())
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        Vec::new()
    }

    /// The closure is not saved, and may have changed. So a state is taken for the other scheduler's only
    /// if its rate follows from the closure by that scheduler's rule, and not by this one's.
    fn other_kind(&self, at: Position) -> Option<&'static str> {
        if !(2..=MOST_REPLAYED).contains(&at.epoch) || at.lr == 0. {
            return None;
        }
        let factor = |epoch| (self.of)(at.group, epoch);
        let gives = |factor: f64| (at.base_lr * factor / at.lr - 1.).abs() < 1e-9;
        let is_product = || gives((1..=at.epoch).map(factor).product());
        match (self.compounds, gives(factor(at.epoch))) {
            (true, true) if !is_product() => Some("LambdaLR"),
            (false, false) if is_product() => Some("MultiplicativeLR"),
            _ => None,
        }
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        match (self.compounds, at.epoch) {
            (true, 0) => at.lr,
            (true, epoch) => at.lr * (self.of)(at.group, epoch),
            (false, epoch) => at.base_lr * (self.of)(at.group, epoch),
        }
    }
}
