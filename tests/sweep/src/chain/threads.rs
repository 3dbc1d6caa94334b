//! Runs: two or three threads that repeat chains at once, over the tensors of a common first chain.
//!
//! A run is written as one chain, in which the step `!thread` starts the part of each thread.

use std::sync::Barrier;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use fastrand::Rng;

use super::draw::{Drawer, action};
use super::ranks::{self, Rank};
use super::run::Pool;
use super::{Chain, pauses, usage};
use crate::attempt::PATIENCE;
use crate::call::Call;
use crate::invent::one_in;
use crate::{child, guard};

pub const SEPARATOR: &str = "!thread";
/// How often each thread repeats its part.
const LAPS: usize = 5;
/// Joining a group takes as long as many other runs, so only one run in so many has ranks.
const ODDS_OF_RANKS: u32 = 100;
/// A run that takes this long on the clock is taken to be deadlocked.
const MOST_SECONDS: u32 = 60;

pub fn is_run(chain: &[Call]) -> bool {
    chain.iter().any(|call| call.name == SEPARATOR)
}

/// Draws a run, for which it makes the steps one after another, and then runs it.
pub fn invent(drawer: &Drawer, rng: &mut Rng) {
    child::limit_on_the_clock(MOST_SECONDS);
    let mut chain = Vec::new();
    let mut add = |pool: Option<&mut Pool>, call: Call| {
        chain.push(call.clone());
        child::begin(&Chain(&chain), PATIENCE);
        if let Some(pool) = pool {
            pool.step(&call);
        }
    };
    let mut common = Pool::default();
    let has_ranks = one_in(rng, ODDS_OF_RANKS);
    for call in has_ranks.then(ranks::weights).into_iter().flatten() {
        add(Some(&mut common), call);
    }
    for _ in 0..rng.usize(2..=5) {
        let call = drawer.next(rng, &common);
        add(Some(&mut common), call);
    }
    let favourite = rng.choice(0..common.known().len());
    for index in 0..if has_ranks { 3 } else { rng.usize(2..=3) } {
        add(None, action(&SEPARATOR[1..], Vec::new()));
        let mut own = Pool::with(common.handles(), Rank::None);
        own.favourite = favourite;
        if has_ranks && index < 2 {
            add(Some(&mut own), ranks::step());
        }
        for _ in 0..rng.usize(1..=4) {
            let call = match rng.u8(..7) {
                0..3 => usage::draw(rng, &own.known()),
                3 => drawer.routed(rng, &own),
                _ => drawer.next(rng, &own),
            };
            add(Some(&mut own), call);
        }
    }
    common.finish();
    run(&chain);
}

/// Only a child may do this.
pub fn run(chain: &[Call]) {
    let mut parts = chain.split(|call| call.name == SEPARATOR);
    let mut common = Pool::default();
    for call in parts.next().unwrap_or_default() {
        common.step(call);
    }
    let parts = Vec::from_iter(parts);
    let (start, meeting) = (Barrier::new(parts.len()), ranks::Meeting::new());
    child::reach("with threads: ");
    guard::watch_freed_memory();
    child::limit_on_the_clock(MOST_SECONDS);
    thread::scope(|scope| {
        for (index, part) in parts.iter().enumerate() {
            let (steps, start, meeting) = (common.handles(), &start, &meeting);
            scope.spawn(move || {
                let mut own = Pool::with(steps, Rank::new(index, meeting));
                start.wait();
                // A pause would cut short a rank's waits for its sockets.
                match part.first().is_some_and(|it| it.name == ranks::step().name) {
                    true => repeat(part, &mut own),
                    false => pauses::during(|| repeat(part, &mut own)),
                }
            });
        }
    });
    common.finish();
}

fn repeat(part: &[Call], pool: &mut Pool) {
    let (first, counts) = (pool.steps.len(), child::counts());
    for _ in 0..LAPS {
        for call in part {
            counts.calls.fetch_add(1, Relaxed);
            counts.successes.fetch_add(pool.step(call).into(), Relaxed);
        }
        pool.read_and_drop_from(first);
    }
}
