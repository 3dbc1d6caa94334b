//! One rise of the rate, and one long fall.

use sconce_core::Result;
use sconce_io::Value;

use super::anneal::{Anneal, PerGroup, check_momentum, prepare, rates};
use super::schedule::{Curve, Position, Schedule};
use crate::optim::Optimizer;
use crate::optim::rule::check_fraction;
use crate::optim::settings::{Settings, number};

options! {
    /// The options of [`OneCycleLR`].
    pub struct OneCycleLROptions {
        /// The share of the steps in which the rate rises. The default is 0.3.
        pct_start: f64 = 0.3,
        /// The default is `Cos`.
        anneal_strategy: Anneal = Anneal::Cos,
        /// Whether the momentum falls as the rate rises, which is the default.
        cycle_momentum: bool = true,
        /// The lowest momentum. The default is 0.85.
        base_momentum: f64 = 0.85,
        /// The highest momentum. The default is 0.95.
        max_momentum: f64 = 0.95,
        /// The first rate is `max_lr` divided by this. The default is 25.
        div_factor: f64 = 25.,
        /// The last rate is the first divided by this. The default is 10,000.
        final_div_factor: f64 = 1e4,
        /// Falls to the first rate as quickly as it rose, and only then to the last. Off by default.
        three_phase: bool = false,
    }
}

scheduler! {
    /// Raises the rate to `max_lr`, and then lowers it to far below where it began. Step it after each batch.
    pub struct OneCycleLR(OneCycle);
}

impl OneCycleLR {
    /// Spreads the cycle over `total_steps`, after which a step is an error. It replaces the optimizer's own rates.
    pub fn new(
        optimizer: &mut dyn Optimizer,
        max_lr: impl PerGroup,
        total_steps: usize,
    ) -> Result<Self> {
        Self::new_with(optimizer, max_lr, total_steps, |o| o)
    }

    /// [`new`](Self::new) with options.
    pub fn new_with(
        optimizer: &mut dyn Optimizer,
        max_lr: impl PerGroup,
        total_steps: usize,
        options: impl FnOnce(OneCycleLROptions) -> OneCycleLROptions,
    ) -> Result<Self> {
        let (o, peaks) = (
            options(OneCycleLROptions::default()),
            rates("max_lr", max_lr, optimizer)?,
        );
        check_fraction("pct_start", o.pct_start)?;
        ensure!(
            !o.three_phase || o.pct_start <= 0.5,
            "with `three_phase`, `pct_start` must be at most 0.5"
        );
        ensure!(
            o.div_factor > 0. && o.final_div_factor > 0.,
            "`div_factor` and `final_div_factor` must be positive"
        );
        let use_beta1 =
            o.cycle_momentum && check_momentum(optimizer, [o.base_momentum, o.max_momentum])?;
        let (peak, last) = (
            o.pct_start * total_steps as f64 - 1.,
            total_steps as f64 - 1.,
        );
        let ends = if o.three_phase {
            vec![peak, 2. * peak, last]
        } else {
            vec![peak, last]
        };
        let curve = OneCycle {
            total_steps,
            ends,
            anneal: o.anneal_strategy,
            cycle_momentum: o.cycle_momentum,
            use_beta1,
        };
        curve.check()?;
        prepare(optimizer, |group| {
            let first = peaks[group] / o.div_factor;
            let mut notes = vec![
                ("max_lr", peaks[group]),
                ("min_lr", first / o.final_div_factor),
            ];
            if o.cycle_momentum {
                notes.extend([
                    ("max_momentum", o.max_momentum),
                    ("base_momentum", o.base_momentum),
                ]);
            }
            (Some(first), notes)
        });
        Schedule::new(optimizer, curve).map(Self)
    }
}

#[derive(Clone, Debug)]
struct OneCycle {
    total_steps: usize,
    /// The step at which each of two or three phases ends.
    ends: Vec<f64>,
    anneal: Anneal,
    cycle_momentum: bool,
    use_beta1: bool,
}

impl OneCycle {
    /// The names of the rate and the momentum at the start, and at the end of each phase.
    #[inline]
    fn corners(&self) -> Vec<[&'static str; 2]> {
        let start = ["initial_lr", "max_momentum"];
        let again = (self.ends.len() == 3).then_some(start);
        [
            Some(start),
            Some(["max_lr", "base_momentum"]),
            again,
            Some(["min_lr", "max_momentum"]),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// The rate if `which` is 0, and the momentum if it is 1.
    #[inline]
    fn value(&self, at: Position, which: usize) -> f64 {
        let step = at.epoch as f64;
        let phase = self
            .ends
            .iter()
            .position(|&end| step <= end)
            .unwrap_or(self.ends.len() - 1);
        let (start, end) = (
            phase.checked_sub(1).map_or(0., |it| self.ends[it]),
            self.ends[phase],
        );
        let corners = self.corners();
        let [from, to] = [phase, phase + 1].map(|it| match corners[it][which] {
            "initial_lr" => at.base_lr,
            note => at.note(note),
        });
        // The step after the last batch would overshoot, to a negative rate if it is linear.
        self.anneal.between(
            from,
            to,
            if end > start {
                ((step - start) / (end - start)).min(1.)
            } else {
                1.
            },
        )
    }
}

impl Curve for OneCycle {
    const HAS_FIXED_GROUPS: bool = true;

    #[inline]
    fn check(&self) -> Result<()> {
        ensure!(self.total_steps > 0, "`total_steps` must be at least 1");
        Ok(())
    }

    #[inline]
    fn check_at(&self, epoch: usize, _: usize) -> Result<()> {
        ensure!(
            epoch <= self.total_steps,
            "the cycle has ended: it was made for {} steps",
            self.total_steps
        );
        Ok(())
    }

    #[inline]
    fn settings(&mut self) -> Settings<'_> {
        vec![
            ("total_steps", &mut self.total_steps),
            ("_anneal_func_type", &mut self.anneal),
            ("cycle_momentum", &mut self.cycle_momentum),
        ]
    }

    #[inline]
    fn rate(&self, at: Position) -> f64 {
        self.value(at, 0)
    }

    #[inline]
    fn momentum(&self, at: Position) -> Option<f64> {
        Some(self.value(at, 1)).filter(|it| self.cycle_momentum && !it.is_nan())
    }

    #[inline]
    fn derived(&self, _: usize) -> Vec<(&'static str, Value)> {
        let corners = self.corners();
        let phase = |(&end, pair): (&f64, &[[&str; 2]])| {
            let keys = ["start_lr", "start_momentum", "end_lr", "end_momentum"];
            let names = keys
                .into_iter()
                .zip(pair.as_flattened().iter().map(|&it| it.into()));
            Value::dict(names.chain([("end_step", end.into())]))
        };
        let mut entries = vec![(
            "_schedule_phases",
            Value::list(self.ends.iter().zip(corners.windows(2)).map(phase)),
        )];
        entries.extend(
            self.cycle_momentum
                .then(|| ("use_beta1", self.use_beta1.into())),
        );
        entries
    }

    #[inline]
    fn load_derived(&mut self, state: &Value) -> Option<()> {
        let phases = state
            .get("_schedule_phases")?
            .as_slice()
            .filter(|it| matches!(it.len(), 2 | 3))?;
        self.ends = phases
            .iter()
            .map(|it| number(it.get("end_step")?))
            .collect::<Option<_>>()?;
        Some(())
    }
}
