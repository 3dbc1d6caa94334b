//! Chains: a few safe calls over tensors that alias each other, which finds what no single call does.

mod draw;
mod pauses;
mod ranks;
mod run;
mod threads;
mod usage;

use std::fmt::{self, Display, Formatter};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::Ordering::Relaxed;

use fastrand::Rng;

use crate::attempt::PATIENCE;
use crate::call::Call;
use crate::child::{self, End};
use crate::{Options, Result, parse};
use draw::Drawer;
pub use draw::common_ops;
use run::Pool;

/// How many chains one child runs, so that what a chain leaves behind does not add up.
const PER_CHILD: u64 = 500;

/// How often a run with threads is repeated, to see whether it dies.
const TRIES: usize = 30;

struct Chain<'a>(&'a [Call]);

impl Display for Chain<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let steps: Vec<_> = self.0.iter().map(Call::to_string).collect();
        f.write_str(&steps.join(" ; "))
    }
}

fn cause(end: End) -> Option<String> {
    match end {
        End::Finished => None,
        End::OutOfTime => Some("it hangs".to_owned()),
        End::Died(cause) => Some(cause),
    }
}

/// Runs a chain in a child of its own, and gives the cause of its death.
fn alone(chain: &[Call]) -> Option<String> {
    cause(child::run(|| {
        if threads::is_run(chain) {
            // Threads meet in another order each time.
            return (0..TRIES).for_each(|_| {
                child::begin(&"", PATIENCE);
                threads::run(chain);
            });
        }
        child::begin(&"", PATIENCE);
        let mut pool = Pool::default();
        for call in chain {
            pool.step(call);
        }
        pool.finish();
    }))
}

/// Runs each chain, and expects it to live.
pub fn replay(chains: &[Vec<Call>]) -> bool {
    let mut deaths = 0;
    for chain in chains {
        if let Some(cause) = alone(chain) {
            println!("# {cause}\n{}", Chain(chain));
            deaths += 1;
        }
    }
    println!(
        "sweep: of {} chains that once died, {deaths} still do",
        chains.len()
    );
    !chains.is_empty() && deaths == 0
}

pub fn search(models: &[Call], options: &Options, has_threads: bool) -> Result<bool> {
    let (drawer, counts) = (Drawer::new(models), child::counts());
    let mut passed = options.chains > 0;
    for seed in options.seed..options.seed + options.rounds {
        let (mut next, mut deaths) = (0, 0);
        while next < options.chains {
            let end = child::run(|| {
                for index in next..options.chains.min(next + PER_CHILD) {
                    counts.step.store(index, Relaxed);
                    let mut hasher = DefaultHasher::new();
                    (seed, index).hash(&mut hasher);
                    let invent = if has_threads { threads::invent } else { invent };
                    invent(&drawer, &mut Rng::with_seed(hasher.finish()));
                }
            });
            next = counts.step.load(Relaxed) + 1;
            let chain = parse::calls(&child::take_current())?;
            if let Some(cause) = cause(end) {
                let (chain, cause) = simplest(chain, cause);
                println!("# {cause}\n{}", Chain(&chain));
                deaths += 1;
            }
        }
        let [calls, successes] = [&counts.calls, &counts.successes].map(|it| it.swap(0, Relaxed));
        println!(
            "# sweep: seed {seed}, {next} chains of {calls} calls, {successes} succeeded, {deaths} died"
        );
        passed &= deaths == 0 && successes > 0;
    }
    Ok(passed)
}

/// Draws a chain step by step, and runs it.
fn invent(drawer: &Drawer, rng: &mut Rng) {
    let (mut pool, mut chain) = (Pool::default(), Vec::new());
    for step in 0..rng.usize(6..=10) {
        chain.push(drawer.next(rng, &pool));
        child::begin(&Chain(&chain), PATIENCE);
        let has_succeeded = pool.step(&chain[step]);
        child::counts().calls.fetch_add(1, Relaxed);
        child::counts()
            .successes
            .fetch_add(has_succeeded.into(), Relaxed);
    }
    pool.finish();
}

/// Blanks out the steps that a fatal chain dies without.
fn simplest(mut chain: Vec<Call>, mut cause: String) -> (Vec<Call>, String) {
    if cause.ends_with("it hangs") {
        return (chain, cause);
    }
    if alone(&chain).is_none() {
        return (chain, cause + ", but not by itself");
    }
    for step in (0..chain.len()).rev() {
        if chain[step].name == threads::SEPARATOR {
            continue;
        }
        let mut simpler = chain.clone();
        simpler[step].name = "!nothing".to_owned();
        simpler[step].args.clear();
        if let Some(new) = alone(&simpler) {
            (chain, cause) = (simpler, new);
        }
    }
    while chain.pop_if(|call| call.name == "!nothing").is_some() {}
    (chain, cause)
}
