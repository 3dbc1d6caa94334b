//! Schedulers that are made of others.

use std::fmt;

use sconce_core::Result;
use sconce_io::Value;

use super::LRScheduler;
use crate::optim::rate::{Rate, RateState};
use crate::optim::settings::{self, entry, unfit};
use crate::optim::{Optimizer, ParamGroup};

type Scheduler = Box<dyn LRScheduler + Send + Sync>;
type Make = Box<dyn Fn(&mut dyn Optimizer) -> Result<Scheduler> + Send + Sync>;

/// An optimizer's rates without its parameters, which is all that a scheduler needs.
struct Rates(Vec<ParamGroup>);

impl Rates {
    #[inline]
    fn of(optimizer: &dyn Optimizer) -> Self {
        Self(
            optimizer
                .param_groups()
                .iter()
                .map(|it| ParamGroup::empty(it.rate.clone()))
                .collect(),
        )
    }

    #[inline]
    fn save(&self) -> Vec<RateState> {
        self.0.iter().map(|it| it.rate.lock().clone()).collect()
    }

    /// Runs `work`, and puts the rates back if it fails.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let saved = self.save();
        work(self).inspect_err(|_| {
            self.0
                .iter()
                .zip(saved)
                .for_each(|(group, state)| *group.rate.lock() = state)
        })
    }

    /// Rates that are equal to these, but apart from them.
    #[inline]
    fn copy(&self) -> Self {
        let copy = |state| {
            let rate = Rate::default();
            *rate.lock() = state;
            ParamGroup::empty(rate)
        };
        Self(self.save().into_iter().map(copy).collect())
    }

    /// Makes a scheduler that starts from the initial rates.
    #[inline]
    fn start(&mut self, make: &Make) -> Result<Scheduler> {
        for group in &self.0 {
            let mut state = group.rate.lock();
            state.lr = state.initial.unwrap_or(state.lr);
        }
        make(self)
    }
}

impl Optimizer for Rates {
    #[inline]
    fn step(&mut self) -> Result<()> {
        self.state_dict().map(drop)
    }

    fn param_groups(&self) -> &[ParamGroup] {
        &self.0
    }

    fn param_groups_mut(&mut self) -> &mut [ParamGroup] {
        &mut self.0
    }

    #[inline]
    fn state_dict(&self) -> Result<Value> {
        Err(sconce_core::Error::new(
            sconce_core::ErrorKind::Value,
            "a stage's scheduler may use only the optimizer's rates",
        ))
    }

    #[inline]
    fn load_state_dict(&mut self, _: &Value) -> Result<()> {
        self.step()
    }
}

#[inline]
fn parts<'a>(state: &'a Value, count: usize, name: &str) -> Result<&'a [Value]> {
    let parts = entry(state, "_schedulers", name)?
        .as_slice()
        .filter(|it| it.len() == count);
    parts.ok_or_else(|| unfit(name, format!("it must have {count} schedulers")))
}

/// Fails if `saved`, or any part of it, is the state of another kind of scheduler than in `own`.
fn check_kinds(own: &Value, saved: &Value, name: &str) -> Result<()> {
    settings::check_kind(settings::SCHEDULERS, own, saved, name)?;
    let [own, saved] = [own, saved].map(|it| it.get("_schedulers").and_then(Value::as_slice));
    let mut parts = own
        .unwrap_or_default()
        .iter()
        .zip(saved.unwrap_or_default());
    parts.try_for_each(|(own, saved)| check_kinds(own, saved, name))
}

/// The state of a scheduler that has just been made, as PyTorch saves it while it waits for its turn.
#[inline]
fn waiting(state: &Value) -> Value {
    let entry = |(key, value): &(Value, Value)| match (key.as_str(), value.as_slice()) {
        (Some("last_epoch"), _) if state.get("_schedulers").is_none() => (key.clone(), (-1).into()),
        (Some("_schedulers"), Some(parts)) => (key.clone(), Value::list(parts.iter().map(waiting))),
        _ => (key.clone(), value.clone()),
    };
    state.as_dict().map_or_else(
        || state.clone(),
        |entries| Value::Dict(entries.iter().map(entry).collect()),
    )
}

struct Stage {
    start: usize,
    make: Make,
    /// Stale for the stage that is running.
    state: Value,
}

/// Runs one scheduler after another. Each starts from the optimizer's initial rates.
///
/// ```
/// # use sconce_core::Tensor;
/// # use sconce_nn::optim::SGD;
/// # use sconce_nn::optim::lr_scheduler::*;
/// # let w = Tensor::ones([1])?.with_grad()?;
/// let mut sgd = SGD::new_with([&w], |o| o.lr(1.))?;
/// let mut schedule = SequentialLR::new(&mut sgd, |o| ExponentialLR::new(o, 0.5))?
///     .then(3, |o| CosineAnnealingLR::new(o, 5))?;
/// for expected in [0.5, 0.25, 1.] {
///     schedule.step(&mut sgd)?;
///     assert_eq!(schedule.last_lr(), [expected]);
/// }
/// # Ok::<(), sconce_core::Error>(())
/// ```
pub struct SequentialLR {
    stages: Vec<Stage>,
    /// The scheduler of the last stage that has started.
    running: Scheduler,
    last_epoch: usize,
    rates: Rates,
}

fn boxed<S: LRScheduler + Send + Sync + 'static>(
    make: impl Fn(&mut dyn Optimizer) -> Result<S> + Send + Sync + 'static,
) -> Make {
    Box::new(move |optimizer| Ok(Box::new(make(optimizer)?)))
}

impl SequentialLR {
    /// Starts with the scheduler that `first` makes. A closure is called again to resume its stage.
    pub fn new<S: LRScheduler + Send + Sync + 'static>(
        optimizer: &mut dyn Optimizer,
        first: impl Fn(&mut dyn Optimizer) -> Result<S> + Send + Sync + 'static,
    ) -> Result<Self> {
        let (make, mut rates) = (boxed(first), Rates::of(optimizer));
        let running = rates.attempt(|rates| rates.start(&make))?;
        Ok(Self {
            stages: vec![Stage {
                start: 0,
                make,
                state: Value::None,
            }],
            running,
            last_epoch: 0,
            rates,
        })
    }

    /// Adds a stage that takes over at the epoch `milestone`. Its settings are checked now.
    pub fn then<S: LRScheduler + Send + Sync + 'static>(
        mut self,
        milestone: usize,
        next: impl Fn(&mut dyn Optimizer) -> Result<S> + Send + Sync + 'static,
    ) -> Result<Self> {
        let earlier = self.stages[self.stages.len() - 1]
            .start
            .max(self.last_epoch);
        ensure!(
            milestone > earlier,
            "a milestone must come after the epoch {earlier}, but is {milestone}"
        );
        let make = boxed(next);
        let state = waiting(&make(&mut self.rates.copy())?.state_dict());
        self.stages.push(Stage {
            start: milestone,
            make,
            state,
        });
        Ok(self)
    }

    #[inline]
    fn stage_at(&self, epoch: usize) -> usize {
        self.stages.partition_point(|stage| stage.start <= epoch) - 1
    }
}

impl LRScheduler for SequentialLR {
    #[inline]
    fn step(&mut self, optimizer: &mut dyn Optimizer) -> Result<()> {
        let [now, next] = [0, 1].map(|ahead| self.stage_at(self.last_epoch + ahead));
        self.rates = Rates::of(optimizer);
        if now == next {
            self.running.step(optimizer)?;
        } else {
            let started = self.rates.attempt(|rates| {
                rates.0.iter().for_each(|it| it.rate.lock().resumed = None);
                rates.start(&self.stages[next].make)
            })?;
            self.stages[now].state = std::mem::replace(&mut self.running, started).state_dict();
        }
        self.last_epoch += 1;
        Ok(())
    }

    #[inline]
    fn last_lr(&self) -> &[f64] {
        self.running.last_lr()
    }

    fn last_epoch(&self) -> usize {
        self.last_epoch
    }

    #[inline]
    fn state_dict(&self) -> Value {
        let mut states = Vec::from_iter(self.stages.iter().map(|it| it.state.clone()));
        states[self.stage_at(self.last_epoch)] = self.running.state_dict();
        Value::dict([
            (
                "_milestones",
                Value::list(self.stages[1..].iter().map(|it| it.start)),
            ),
            ("last_epoch", self.last_epoch.into()),
            ("_last_lr", self.last_lr().to_vec().into()),
            ("_schedulers", states.into()),
        ])
    }

    #[inline]
    fn load_state_dict(&mut self, state: &Value) -> Result<()> {
        let (name, mut last_epoch, mut starts) = ("SequentialLR", 0, Vec::<f64>::new());
        check_kinds(&self.state_dict(), state, name)?;
        settings::load(
            vec![
                ("last_epoch", &mut last_epoch),
                ("_milestones", &mut starts),
            ],
            state,
            name,
        )?;
        let own = Vec::from_iter(self.stages[1..].iter().map(|it| it.start as f64));
        if starts != own {
            return Err(unfit(
                name,
                format!("its milestones are {starts:?}, not {own:?}"),
            ));
        }
        let (states, now) = (
            parts(state, self.stages.len(), name)?,
            self.stage_at(last_epoch),
        );
        self.running = self.rates.attempt(|rates| {
            let mut running = rates.start(&self.stages[now].make)?;
            running.load_state_dict(&states[now]).map(|()| running)
        })?;
        self.stages
            .iter_mut()
            .zip(states)
            .for_each(|(stage, state)| stage.state = state.clone());
        self.last_epoch = last_epoch;
        Ok(())
    }
}

/// Steps several schedulers together, in order, so that their factors multiply.
pub struct ChainedScheduler {
    schedulers: Vec<Scheduler>,
    rates: Rates,
}

impl ChainedScheduler {
    /// Takes schedulers that were made for `optimizer`, in the order in which they were made.
    #[inline]
    pub fn new(
        optimizer: &mut dyn Optimizer,
        schedulers: Vec<Box<dyn LRScheduler + Send + Sync>>,
    ) -> Result<Self> {
        ensure!(
            !schedulers.is_empty(),
            "a chain needs at least one scheduler"
        );
        Ok(Self {
            schedulers,
            rates: Rates::of(optimizer),
        })
    }

    /// Changes each scheduler, or after an error none.
    fn each(&mut self, mut change: impl FnMut(usize, &mut Scheduler) -> Result<()>) -> Result<()> {
        let before = Vec::from_iter(self.schedulers.iter().map(|it| it.state_dict()));
        self.rates.attempt(|_| {
            let changed = self
                .schedulers
                .iter_mut()
                .enumerate()
                .try_for_each(|(index, it)| change(index, it));
            if changed.is_err() {
                self.schedulers
                    .iter_mut()
                    .zip(&before)
                    .try_for_each(|(it, state)| it.load_state_dict(state))?;
            }
            changed
        })
    }
}

impl LRScheduler for ChainedScheduler {
    #[inline]
    fn step(&mut self, optimizer: &mut dyn Optimizer) -> Result<()> {
        self.rates = Rates::of(optimizer);
        self.each(|_, it| it.step(optimizer))
    }

    #[inline]
    fn last_lr(&self) -> &[f64] {
        self.schedulers[self.schedulers.len() - 1].last_lr()
    }

    #[inline]
    fn last_epoch(&self) -> usize {
        self.schedulers[0].last_epoch()
    }

    #[inline]
    fn state_dict(&self) -> Value {
        let states = Value::list(self.schedulers.iter().map(|it| it.state_dict()));
        Value::dict([
            ("_last_lr", self.last_lr().to_vec().into()),
            ("_schedulers", states),
        ])
    }

    #[inline]
    fn load_state_dict(&mut self, state: &Value) -> Result<()> {
        check_kinds(&self.state_dict(), state, "ChainedScheduler")?;
        let states = parts(state, self.schedulers.len(), "ChainedScheduler")?;
        self.each(|index, it| it.load_state_dict(&states[index]))
    }
}

macro_rules! debug {
    ($($name:ident),+) => {$(
        impl fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.state_dict()).finish()
            }
        }
    )+};
}

debug!(SequentialLR, ChainedScheduler);
