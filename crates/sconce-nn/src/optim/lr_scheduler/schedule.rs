//! What all schedulers share: counting, setting the rates, and saving.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Weak};

use sconce_core::Result;
use sconce_core::threads::lock;
use sconce_io::Value;

use crate::optim::Optimizer;
use crate::optim::rate::{Joinable, NOTES, Rate};
use crate::optim::settings::{self, Settings, unfit};

/// Where one group stands when its next rate is asked for.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub epoch: usize,
    pub group: usize,
    pub lr: f64,
    pub base_lr: f64,
    notes: [Option<f64>; NOTES.len()],
}

impl Position {
    /// One of the group's [`NOTES`], which the scheduler's constructor has set.
    #[inline]
    pub fn note(&self, key: &str) -> f64 {
        NOTES
            .iter()
            .zip(self.notes)
            .find(|it| *it.0 == key)
            .and_then(|it| it.1)
            .unwrap_or(f64::NAN)
    }
}

/// A formula for the rate.
pub(super) trait Curve: Clone + Send + 'static {
    /// Whether PyTorch expects `lr_lambdas` in the state.
    const HAS_CLOSURES: bool = false;
    /// Whether it was given settings for each group, so that it has none for a later one.
    const HAS_FIXED_GROUPS: bool = false;

    fn check(&self) -> Result<()>;
    fn settings(&mut self) -> Settings<'_>;
    fn rate(&self, at: Position) -> f64;

    /// The momentum, if the schedule sets that too.
    fn momentum(&self, _at: Position) -> Option<f64> {
        None
    }

    /// Fails for an epoch that it has no rate for, or for settings that do not fit this many groups.
    fn check_at(&self, _epoch: usize, _groups: usize) -> Result<()> {
        Ok(())
    }

    /// The other kind of scheduler with the same keys that has led to this position, if any.
    fn other_kind(&self, _at: Position) -> Option<&'static str> {
        None
    }

    /// What else PyTorch saves. It follows from the settings and the epoch, so little of it is loaded.
    fn derived(&self, _epoch: usize) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    /// Takes up what [`derived`](Self::derived) alone has.
    fn load_derived(&mut self, _state: &Value) -> Option<()> {
        Some(())
    }
}

/// What is saved, and the rates that it drives.
#[derive(Clone, Debug)]
struct Progress<C> {
    curve: C,
    base_lrs: Vec<f64>,
    last_lr: Vec<f64>,
    last_epoch: usize,
    rates: Vec<Rate>,
}

impl<C: Curve> Progress<C> {
    fn rate(&self, at: Position) -> Result<f64> {
        let Position {
            epoch,
            group,
            base_lr,
            ..
        } = at;
        let rate = self.curve.rate(at);
        // A curve that ends at zero can miss it by a rounding error.
        ensure!(
            rate >= -1e-12 * base_lr,
            "the schedule gives group {group} the learning rate {rate} at epoch {epoch}"
        );
        Ok(rate.max(0.))
    }

    /// The rate after the epochs up to `last`.
    fn replay(&self, group: usize, base_lr: f64, lr: f64, last: usize) -> Result<f64> {
        ensure!(
            !C::HAS_FIXED_GROUPS,
            "the scheduler has no settings for another parameter group; add the group before making the scheduler"
        );
        (0..=last).try_fold(lr, |lr, epoch| {
            self.rate(Position {
                epoch,
                group,
                lr,
                base_lr,
                notes: Default::default(),
            })
        })
    }

    fn settings(&mut self) -> Settings<'_> {
        let mut settings = self.curve.settings();
        settings.push(("base_lrs", &mut self.base_lrs));
        settings.push(("last_epoch", &mut self.last_epoch));
        settings.push(("_last_lr", &mut self.last_lr));
        settings
    }
}

impl<C: Curve> Joinable for Mutex<Progress<C>> {
    fn replay(&self, index: usize, base_lr: f64, lr: f64) -> Result<f64> {
        let progress = lock(self);
        progress.replay(index, base_lr, lr, progress.last_epoch)
    }

    fn join(&self, index: usize, rate: &Rate) {
        let (mut progress, state) = (lock(self), rate.lock());
        if index == progress.rates.len() {
            progress.base_lrs.push(state.initial.unwrap_or(state.lr));
            progress.last_lr.push(state.lr);
            progress.rates.push(rate.clone());
        }
    }
}

#[derive(Debug)]
pub(super) struct Schedule<C> {
    /// Shared with the optimizer's groups, so that a new one can join.
    progress: Arc<Mutex<Progress<C>>>,
    /// Its clones have the same id.
    id: u64,
    /// A copy of that in `progress`, to lend.
    pub last_lr: Vec<f64>,
}

impl<C: Curve> Clone for Schedule<C> {
    fn clone(&self) -> Self {
        Self {
            progress: Arc::new(Mutex::new(lock(&self.progress).clone())),
            id: self.id,
            last_lr: self.last_lr.clone(),
        }
    }
}

impl<C: Curve> Schedule<C> {
    pub fn new(optimizer: &mut dyn Optimizer, curve: C) -> Result<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        curve.check()?;
        let progress = Progress {
            curve,
            base_lrs: Vec::new(),
            last_lr: Vec::new(),
            last_epoch: 0,
            rates: Vec::new(),
        };
        let mut schedule = Self {
            progress: Arc::new(Mutex::new(progress)),
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            last_lr: Vec::new(),
        };
        schedule.enter(0, optimizer)?;
        Ok(schedule)
    }

    pub fn last_epoch(&self) -> usize {
        lock(&self.progress).last_epoch
    }

    /// Works out every rate before it sets any.
    pub fn enter(&mut self, epoch: usize, optimizer: &mut dyn Optimizer) -> Result<()> {
        let rates: Vec<Rate> = (optimizer.param_groups().iter())
            .map(|it| it.rate.clone())
            .collect();
        let mut progress = lock(&self.progress);
        ensure!(
            rates.len() >= progress.base_lrs.len(),
            "the scheduler was made for {} parameter groups, but the optimizer has {}",
            progress.base_lrs.len(),
            rates.len()
        );
        progress.curve.check_at(epoch, progress.base_lrs.len())?;
        let (mut base_lrs, mut last_lr, mut momenta) = (Vec::new(), Vec::new(), Vec::new());
        for (group, rate) in rates.iter().enumerate() {
            let state = rate.lock().clone();
            let known = progress.base_lrs.get(group).copied();
            let base_lr = known.or(state.initial).unwrap_or(state.lr);
            let at = Position {
                epoch,
                group,
                lr: state.lr,
                base_lr,
                notes: state.notes,
            };
            let is_on_course = !C::HAS_FIXED_GROUPS
                && (state.resumed.is_some()
                    || state.schedules.iter().any(|(id, _)| *id == self.id));
            // An optimizer that is not one of ours adds groups without telling.
            last_lr.push(match epoch == 0 || known.is_some() || is_on_course {
                true => progress.rate(at)?,
                false => progress.replay(group, base_lr, at.lr, epoch)?,
            });
            momenta.push(progress.curve.momentum(at));
            base_lrs.push(base_lr);
        }
        let this = Arc::downgrade(&self.progress) as Weak<dyn Joinable>;
        for (((rate, &lr), &base_lr), momentum) in
            rates.iter().zip(&last_lr).zip(&base_lrs).zip(momenta)
        {
            let mut state = rate.lock();
            (state.lr, state.momentum) = (lr, momentum.or(state.momentum));
            state.initial.get_or_insert(base_lr);
            state.resumed = state.resumed.filter(|_| epoch == 0);
            state
                .schedules
                .retain(|(id, it)| *id != self.id && it.strong_count() > 0);
            state.schedules.push((self.id, this.clone()));
        }
        self.last_lr.clone_from(&last_lr);
        (progress.base_lrs, progress.last_lr) = (base_lrs, last_lr);
        (progress.rates, progress.last_epoch) = (rates, epoch);
        Ok(())
    }

    pub fn state_dict(&self) -> Value {
        let mut progress = lock(&self.progress);
        let mut entries = settings::save(progress.settings());
        let mut derived = progress.curve.derived(progress.last_epoch);
        if derived.iter().all(|it| it.0 != "_step_count") {
            derived.push(("_step_count", (progress.last_epoch + 1).into()));
        }
        entries.extend(derived.into_iter().map(|(key, value)| (key.into(), value)));
        if C::HAS_CLOSURES {
            let closures = vec![Value::None; progress.base_lrs.len()];
            entries.push(("lr_lambdas".into(), closures.into()));
        }
        Value::Dict(entries)
    }

    pub fn load_state_dict(&mut self, state: &Value, name: &str) -> Result<()> {
        let own = self.state_dict();
        let mut progress = lock(&self.progress);
        let mut loaded = progress.clone();
        settings::load(loaded.settings(), state, name)?;
        settings::check_kind(settings::SCHEDULERS, &own, state, name)?;
        loaded
            .curve
            .load_derived(state)
            .ok_or_else(|| unfit(name, "its phases are not PyTorch's".into()))?;
        let checked = loaded
            .curve
            .check()
            .and_then(|()| loaded.curve.check_at(loaded.last_epoch, loaded.rates.len()));
        checked.map_err(|error| unfit(name, error.to_string()))?;
        for rates in [&loaded.base_lrs, &loaded.last_lr] {
            let (found, wanted) = (rates.len(), progress.rates.len());
            if found != wanted {
                let why = format!("it has {found} parameter groups, not {wanted}");
                return Err(unfit(name, why));
            }
            if let Some(rate) = rates.iter().find(|rate| **rate < 0. || rate.is_nan()) {
                return Err(unfit(name, format!("it has the learning rate {rate}")));
            }
        }
        for (group, (&base_lr, &lr)) in loaded.base_lrs.iter().zip(&loaded.last_lr).enumerate() {
            let at = Position {
                epoch: loaded.last_epoch,
                group,
                lr,
                base_lr,
                notes: Default::default(),
            };
            if let Some(kind) = loaded.curve.other_kind(at) {
                let why = format!("its rate {lr} shows that it is the state of {kind}");
                return Err(unfit(name, why));
            }
        }
        // The optimizer's own state knows best, since other schedulers may have had their say.
        for (group, rate) in loaded.rates.iter().enumerate() {
            let mut state = rate.lock();
            state.lr = state.resumed.unwrap_or(loaded.last_lr[group]);
            let at = Position {
                epoch: loaded.last_epoch,
                group,
                lr: state.lr,
                base_lr: loaded.base_lrs[group],
                notes: state.notes,
            };
            state.momentum = state
                .momentum
                .map(|own| loaded.curve.momentum(at).unwrap_or(own));
        }
        self.last_lr.clone_from(&loaded.last_lr);
        *progress = loaded;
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
            #[inline]
            fn step(&mut self, optimizer: &mut dyn Optimizer) -> Result<()> {
                self.0.enter(self.0.last_epoch() + 1, optimizer)
            }

            fn last_lr(&self) -> &[f64] {
                &self.0.last_lr
            }

            #[inline]
            fn last_epoch(&self) -> usize {
                self.0.last_epoch()
            }

            #[inline]
            fn state_dict(&self) -> sconce_io::Value {
                self.0.state_dict()
            }

            #[inline]
            fn load_state_dict(&mut self, state: &sconce_io::Value) -> Result<()> {
                self.0.load_state_dict(state, stringify!($name))
            }
        }
    };
}
