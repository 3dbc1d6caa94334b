//! What all schedulers share: counting, setting the rates, and saving.

use sconce_core::Result;
use sconce_io::Value;

use crate::optim::Optimizer;
use crate::optim::settings::{self, Settings, unfit};

/// Where one group stands when its next rate is asked for.
pub(super) struct Position {
    pub epoch: usize,
    pub group: usize,
    pub lr: f64,
    pub base_lr: f64,
}

/// A formula for the rate.
pub(super) trait Curve: Clone {
    /// Whether PyTorch expects `lr_lambdas` in the state.
    const HAS_CLOSURES: bool = false;

    fn check(&self) -> Result<()>;
    fn settings(&mut self) -> Settings<'_>;
    fn rate(&self, at: Position) -> f64;
}

#[derive(Clone, Debug)]
pub(super) struct Schedule<C> {
    curve: C,
    base_lrs: Vec<f64>,
    pub last_lr: Vec<f64>,
    pub last_epoch: usize,
}

impl<C: Curve> Schedule<C> {
    pub fn new(optimizer: &mut dyn Optimizer, curve: C) -> Result<Self> {
        curve.check()?;
        let groups = optimizer.param_groups().iter();
        let base_lrs = groups
            .map(|group| group.initial_lr.unwrap_or(group.lr))
            .collect();
        let mut schedule = Self {
            curve,
            base_lrs,
            last_lr: Vec::new(),
            last_epoch: 0,
        };
        schedule.enter(0, optimizer)?;
        for (group, &base_lr) in optimizer
            .param_groups_mut()
            .iter_mut()
            .zip(&schedule.base_lrs)
        {
            group.initial_lr = Some(base_lr);
        }
        Ok(schedule)
    }

    pub fn enter(&mut self, epoch: usize, optimizer: &mut dyn Optimizer) -> Result<()> {
        let groups = optimizer.param_groups_mut();
        ensure!(
            groups.len() == self.base_lrs.len(),
            "the scheduler was made for {} parameter groups, but the optimizer has {}",
            self.base_lrs.len(),
            groups.len()
        );
        let mut rates = Vec::new();
        for (group, &base_lr) in self.base_lrs.iter().enumerate() {
            let rate = self.curve.rate(Position {
                epoch,
                group,
                lr: groups[group].lr,
                base_lr,
            });
            // A curve that ends at zero can miss it by a rounding error.
            ensure!(
                rate >= -1e-12 * base_lr,
                "the schedule gives group {group} the learning rate {rate} at epoch {epoch}"
            );
            rates.push(rate.max(0.));
        }
        for (group, &rate) in groups.iter_mut().zip(&rates) {
            group.lr = rate;
        }
        (self.last_lr, self.last_epoch) = (rates, epoch);
        Ok(())
    }

    fn settings(&mut self) -> Settings<'_> {
        let mut settings = self.curve.settings();
        settings.push(("base_lrs", &mut self.base_lrs));
        settings.push(("last_epoch", &mut self.last_epoch));
        settings.push(("_last_lr", &mut self.last_lr));
        settings
    }

    pub fn state_dict(&self) -> Value {
        let mut entries = settings::save(self.clone().settings());
        entries.push(("_step_count".into(), (self.last_epoch + 1).into()));
        if C::HAS_CLOSURES {
            entries.push((
                "lr_lambdas".into(),
                vec![Value::None; self.base_lrs.len()].into(),
            ));
        }
        Value::Dict(entries)
    }

    pub fn load_state_dict(&mut self, state: &Value, name: &str) -> Result<()> {
        let mut loaded = self.clone();
        settings::load(loaded.settings(), state, name)?;
        loaded
            .curve
            .check()
            .map_err(|error| unfit(name, error.to_string()))?;
        for found in [loaded.base_lrs.len(), loaded.last_lr.len()] {
            if found != self.base_lrs.len() {
                let why = format!(
                    "it has {found} parameter groups, not {}",
                    self.base_lrs.len()
                );
                return Err(unfit(name, why));
            }
        }
        *self = loaded;
        Ok(())
    }
}

/// Declares a scheduler that follows a `Curve`.
macro_rules! scheduler {
    ($(#[$meta:meta])* pub struct $name:ident($curve:ty);) => {
        $(#[$meta])*
        #[derive(Clone, Debug)]
        pub struct $name(Schedule<$curve>);

        impl super::LRScheduler for $name {
            fn step(&mut self, optimizer: &mut dyn Optimizer) -> Result<()> {
                self.0.enter(self.0.last_epoch + 1, optimizer)
            }

            fn last_lr(&self) -> &[f64] {
                &self.0.last_lr
            }

            fn last_epoch(&self) -> usize {
                self.0.last_epoch
            }

            fn state_dict(&self) -> sconce_io::Value {
                self.0.state_dict()
            }

            fn load_state_dict(&mut self, state: &sconce_io::Value) -> Result<()> {
                self.0.load_state_dict(state, stringify!($name))
            }
        }
    };
}
