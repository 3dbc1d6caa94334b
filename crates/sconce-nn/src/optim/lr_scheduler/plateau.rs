//! Cuts the rate when a metric has stopped improving.

use sconce_core::Result;
use sconce_io::Value;

use super::anneal::check_rates;
use crate::optim::Optimizer;
use crate::optim::rate::Rate;
use crate::optim::settings::{self, Settings, unfit};

words! {
    /// Which way a metric improves.
    pub enum PlateauMode {
        /// Downwards, as a loss does.
        Min = "min",
        /// Upwards, as an accuracy does.
        Max = "max",
    }
}

words! {
    /// What the `threshold` of [`ReduceLROnPlateau`] is.
    pub enum ThresholdMode {
        /// A share of the best metric's magnitude.
        Rel = "rel",
        /// An amount.
        Abs = "abs",
    }
}

options! {
    /// The options of [`ReduceLROnPlateau`].
    pub struct ReduceLROnPlateauOptions {
        /// The default is `Min`.
        mode: PlateauMode = PlateauMode::Min,
        /// What each cut multiplies the rate by, which is below 1. The default is 0.1.
        factor: f64 = 0.1,
        /// How many steps without improvement pass with no cut. The default is 10.
        patience: usize = 10,
        /// The least change that is an improvement. The default is 1e-4.
        threshold: f64 = 1e-4,
        /// The default is `Rel`.
        threshold_mode: ThresholdMode = ThresholdMode::Rel,
        /// How many steps after a cut do not count. The default is 0.
        cooldown: usize = 0,
        /// No cut goes below this rate. The default is 0.
        min_lr: f64 = 0.,
        /// A cut that would change a rate by less is left out. The default is 1e-8.
        eps: f64 = 1e-8,
    }
}

/// Cuts the rate when a metric has stopped improving.
///
/// Its [`step`](Self::step) takes the metric, so it is no [`LRScheduler`](super::LRScheduler), but it has the same methods.
#[derive(Clone, Debug)]
pub struct ReduceLROnPlateau {
    o: ReduceLROnPlateauOptions,
    /// The least rate of a group that is added later. Python has none if it was given one `min_lr` for each group.
    default_min_lr: Option<f64>,
    min_lrs: Vec<f64>,
    best: f64,
    bad_epochs: usize,
    resting_epochs: usize,
    last_epoch: usize,
    last_lr: Vec<f64>,
    rates: Vec<Rate>,
}

impl ReduceLROnPlateau {
    /// Cuts the rate to a tenth after more than ten steps in which the metric has not fallen.
    #[inline]
    pub fn new(optimizer: &mut dyn Optimizer) -> Result<Self> {
        Self::new_with(optimizer, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        optimizer: &mut dyn Optimizer,
        options: impl FnOnce(ReduceLROnPlateauOptions) -> ReduceLROnPlateauOptions,
    ) -> Result<Self> {
        let o = options(ReduceLROnPlateauOptions::default());
        let (default_min_lr, best) = (Some(o.min_lr), -o.sign() * f64::INFINITY);
        let (min_lrs, last_lr, rates) = Default::default();
        let mut new = Self {
            o,
            default_min_lr,
            min_lrs,
            best,
            bad_epochs: 0,
            resting_epochs: 0,
            last_epoch: 0,
            last_lr,
            rates,
        };
        new.observe(optimizer);
        new.check().map(|()| new)
    }

    #[inline]
    fn check(&self) -> Result<()> {
        let o = &self.o;
        ensure!(
            (0. ..1.).contains(&o.factor),
            "`factor` must be at least 0 and below 1, but is {}",
            o.factor
        );
        ensure_not_negative!(o: threshold, eps);
        check_rates("min_lr", &self.min_lrs, self.rates.len())?;
        check_rates("_last_lr", &self.last_lr, self.rates.len())
    }

    #[inline]
    fn observe(&mut self, optimizer: &dyn Optimizer) {
        let groups = optimizer.param_groups();
        (self.rates, self.last_lr) = groups.iter().map(|it| (it.rate.clone(), it.lr())).unzip();
        self.min_lrs
            .resize(groups.len(), self.default_min_lr.unwrap_or(self.o.min_lr));
    }

    /// Counts one epoch with this metric, and cuts the rates if it is time. NaN is no improvement.
    #[inline]
    pub fn step(&mut self, optimizer: &mut dyn Optimizer, metric: f64) -> Result<()> {
        self.observe(optimizer);
        let o = &self.o;
        let is_relative = o.threshold_mode == ThresholdMode::Rel && self.best.is_finite();
        if o.sign() * (metric - self.best)
            > o.threshold * if is_relative { self.best.abs() } else { 1. }
        {
            (self.best, self.bad_epochs) = (metric, 0);
        } else {
            self.bad_epochs += 1;
        }
        if self.resting_epochs > 0 {
            (self.resting_epochs, self.bad_epochs) = (self.resting_epochs - 1, 0);
        }
        let cuts = self.bad_epochs > o.patience;
        if cuts {
            (self.resting_epochs, self.bad_epochs) = (o.cooldown, 0);
        }
        for ((rate, lr), &least) in self.rates.iter().zip(&mut self.last_lr).zip(&self.min_lrs) {
            let lower = (*lr * o.factor).max(least);
            if cuts && *lr - lower > o.eps {
                *lr = lower;
            }
            let mut state = rate.lock();
            (state.lr, state.resumed) = (*lr, None);
        }
        self.last_epoch += 1;
        Ok(())
    }

    /// The rates after its last step, one for each group.
    pub fn last_lr(&self) -> &[f64] {
        &self.last_lr
    }

    /// The number of steps so far.
    pub fn last_epoch(&self) -> usize {
        self.last_epoch
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        let o = &mut self.o;
        vec![
            ("mode", &mut o.mode),
            ("factor", &mut o.factor),
            ("patience", &mut o.patience),
            ("threshold", &mut o.threshold),
            ("threshold_mode", &mut o.threshold_mode),
            ("cooldown", &mut o.cooldown),
            ("eps", &mut o.eps),
            ("default_min_lr", &mut self.default_min_lr),
            ("min_lrs", &mut self.min_lrs),
            ("best", &mut self.best),
            ("num_bad_epochs", &mut self.bad_epochs),
            ("cooldown_counter", &mut self.resting_epochs),
            ("last_epoch", &mut self.last_epoch),
            ("_last_lr", &mut self.last_lr),
        ]
    }

    /// The settings and the position, in the layout of PyTorch's `state_dict()`.
    #[inline]
    pub fn state_dict(&self) -> Value {
        let mut entries = settings::save(self.clone().settings());
        entries.push(("mode_worse".into(), (-self.o.sign() * f64::INFINITY).into()));
        Value::Dict(entries)
    }

    /// Takes up what [`state_dict`](Self::state_dict) or PyTorch saved, and restores the optimizer's
    /// rates. After an error nothing has changed.
    #[inline]
    pub fn load_state_dict(&mut self, state: &Value) -> Result<()> {
        let (mut loaded, name) = (self.clone(), "ReduceLROnPlateau");
        settings::load(loaded.settings(), state, name)?;
        loaded
            .check()
            .map_err(|error| unfit(name, error.to_string()))?;
        for (rate, &lr) in loaded.rates.iter().zip(&loaded.last_lr) {
            let mut state = rate.lock();
            state.lr = state.resumed.unwrap_or(lr);
        }
        *self = loaded;
        Ok(())
    }
}

impl ReduceLROnPlateauOptions {
    /// That of an improvement.
    #[inline]
    fn sign(&self) -> f64 {
        if self.mode == PlateauMode::Max {
            1.
        } else {
            -1.
        }
    }
}
