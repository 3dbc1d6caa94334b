//! Sweeps one family of overloads: finds calls that work, and spoils them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::Ordering::Relaxed;

use fastrand::Rng;
use sconce_dispatch::Overload;

use crate::attempt::{Outcome, alone, attempt, cause_of_death, is_false_alarm};
use crate::call::{Arg, Call};
use crate::child::{self, End};
use crate::invent::{one_in, pick, plausible};
use crate::mutate::{impose, mutate};
use crate::{Options, Result, parse};

/// How many working calls of one overload are kept to start from.
const MOST_KEPT: usize = 40;
/// After so many slow calls, an overload gets no more extreme arguments in this round.
const MOST_SLOW: usize = 6;

#[derive(Default)]
pub struct Findings {
    /// Each call that died, and the cause.
    pub deaths: Vec<(Call, String)>,
    pub slow: usize,
    /// The overloads of which no call succeeded.
    pub never_worked: Vec<&'static str>,
}

/// The name that an overload shares with its in-place, `out` and other forms.
pub fn family(name: &str) -> &str {
    let base = name.split('.').next().unwrap_or(name);
    base.strip_suffix('_')
        .filter(|_| !base.starts_with("__"))
        .unwrap_or(base)
}

struct Search<'a> {
    overloads: &'a [&'static Overload],
    options: &'a Options,
    seed: u64,
    /// Working calls: those written by hand, then those found.
    models: Vec<Call>,
    /// For each overload, how many calls have died and how many were slow.
    troubles: Vec<(usize, usize)>,
}

pub fn sweep(
    overloads: &[&'static Overload],
    models: Vec<Call>,
    seed: u64,
    options: &Options,
    findings: &mut Findings,
) -> Result<()> {
    let mut search = Search {
        overloads,
        options,
        seed,
        models,
        troubles: vec![(0, 0); overloads.len()],
    };
    let mut start = 0;
    loop {
        let end = child::run(|| search.work_from(start));
        search.models.extend(parse::calls(&child::take_kept())?);
        if matches!(end, End::Finished) {
            break;
        }
        let step = child::counts().step.load(Relaxed);
        let index = (step / options.calls) as usize;
        let call = parse::calls(&child::take_current())?
            .pop()
            .ok_or("a child ended before its first call")?;
        child::counts().calls.fetch_add(1, Relaxed);
        match cause_of_death(end, &call) {
            Some(cause) if is_false_alarm(overloads[index], &call, &cause) => {
                println!("# a false alarm, since it computes the mark: {call}");
            }
            Some(cause) => {
                search.troubles[index].0 += 1;
                findings
                    .deaths
                    .push(simplest(overloads[index], call, cause));
            }
            None => {
                search.troubles[index].1 += 1;
                findings.slow += 1;
            }
        }
        start = step + 1;
    }
    let names = overloads.iter().map(|overload| overload.name);
    findings
        .never_worked
        .extend(names.filter(|name| search.own(name).next().is_none()));
    Ok(())
}

impl Search<'_> {
    fn own(&self, name: &str) -> impl Iterator<Item = &Call> {
        self.models.iter().filter(move |model| model.name == name)
    }

    fn work_from(&mut self, start: u64) {
        for step in start..self.options.calls * self.overloads.len() as u64 {
            let (index, turn) = (
                (step / self.options.calls) as usize,
                step % self.options.calls,
            );
            let (overload, (deaths, slow)) = (self.overloads[index], self.troubles[index]);
            // Such an overload only supplies models for the others.
            let is_idle = self.options.only_writers
                && turn >= 20
                && !overload.params.iter().any(|param| param.is_written);
            if deaths >= self.options.deaths || is_idle {
                continue;
            }
            child::counts().step.store(step, Relaxed);
            let mut hasher = DefaultHasher::new();
            (self.seed, overload.name, turn).hash(&mut hasher);
            let rng = &mut Rng::with_seed(hasher.finish());
            let kept = self.own(overload.name).count();
            let mut call = self.draw(rng, overload, kept);
            let is_modest = call.is_modest();
            if !is_modest && slow >= MOST_SLOW {
                continue;
            }
            let outcome = attempt(overload, &mut call);
            // Calls on empty tensors work easily, and would crowd out those that reach a kernel.
            let is_plain = call
                .tensors()
                .all(|spec| !spec.shape.contains(&0) && spec.form != "meta");
            let odds = (1 + kept as u32 / 2) * if is_plain { 1 } else { 6 };
            if outcome == Outcome::Succeeded && is_modest && kept < MOST_KEPT && one_in(rng, odds) {
                child::keep(&call);
                self.models.push(call);
            }
        }
    }

    fn draw(&self, rng: &mut Rng, overload: &Overload, kept: usize) -> Call {
        let is_seeking = kept < 3 && !one_in(rng, 4);
        let model = match rng.u8(..10) {
            0 => None,
            1 | 2 if is_seeking => None,
            4.. if kept > 0 => self.own(overload.name).nth(rng.usize(..kept)),
            // The earlier ones have had less time to drift from everyday use.
            _ => {
                let count = rng.usize(..=self.models.len()).max(1);
                self.models.get(rng.usize(..count))
            }
        };
        let mut call = plausible(rng, overload, model);
        for _ in 0..pick(
            rng,
            if is_seeking || !self.options.focus.is_empty() {
                &[0, 0, 1]
            } else {
                &[1, 1, 1, 2, 2, 3]
            },
        ) {
            mutate(rng, overload, &mut call);
        }
        if let Some(focus) = rng.choice(&self.options.focus).filter(|_| !is_seeking) {
            for one in focus.split('+') {
                impose(rng, one, &mut call);
            }
        } else if one_in(rng, 6) {
            let floats = call
                .tensors()
                .filter(|spec| spec.form.is_empty() && spec.dtype.contains("float"));
            floats
                .take(rng.usize(1..4))
                .for_each(|spec| spec.form = "grad".into());
        }
        call
    }
}

/// Undoes whatever a fatal call dies without.
fn simplest(overload: &Overload, mut call: Call, mut cause: String) -> (Call, String) {
    if cause == "it hangs" {
        return (call, cause);
    }
    let counts = [&child::counts().calls, &child::counts().successes]
        .map(|count| (count, count.load(Relaxed)));
    if alone(overload, &call).is_ok() {
        cause += ", but only after earlier calls";
    } else {
        let mut try_change = |change: &dyn Fn(&mut Call)| {
            let mut simpler = call.clone();
            change(&mut simpler);
            if simpler.to_string() != call.to_string()
                && let Err(new) = alone(overload, &simpler)
            {
                (call, cause) = (simpler, new);
            }
        };
        for param in overload.params.iter().filter(|param| param.is_option) {
            try_change(&|call| call.args.retain(|(name, _)| name != param.name));
        }
        try_change(&|call| call.tensors().for_each(|spec| spec.form.clear()));
        try_change(&|call| call.tensors().for_each(|spec| spec.values.clear()));
        try_change(&|call| {
            call.tensors()
                .filter(|spec| !spec.dtype.starts_with("int"))
                .for_each(|spec| spec.dtype = "float32".into())
        });
        try_change(&|call| {
            call.tensors()
                .flat_map(|spec| &mut spec.shape)
                .filter(|size| **size == 0)
                .for_each(|size| *size = 2)
        });
        try_change(&|call| {
            call.leaves()
                .filter(|leaf| leaf.number().is_some_and(|n| n.abs() > 1000.0))
                .for_each(|leaf| *leaf = Arg::Int(1))
        });
    }
    counts
        .iter()
        .for_each(|(count, before)| count.store(*before, Relaxed));
    (call, cause)
}
