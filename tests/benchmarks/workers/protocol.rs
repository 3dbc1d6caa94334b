//! What the workers in Rust share: they answer `tests/benchmarks/worker.py`.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

/// Something to time, which is ready to run.
pub struct Work {
    /// A number that every peer must arrive at.
    check: f64,
    repeat: Box<dyn FnMut(u64)>,
}

impl Work {
    /// `step`'s result is dropped within the timed loop.
    pub fn new<T>(check: f64, mut step: impl FnMut() -> T + 'static) -> Self {
        let repeat = Box::new(move |count| {
            for _ in 0..count {
                std::hint::black_box(&step());
            }
        });
        Self { check, repeat }
    }

    /// Runs `step` twice, so that the check covers what the first run changed.
    pub fn checked<T>(mut step: impl FnMut() -> T + 'static, check: impl Fn(&T) -> f64) -> Self {
        step();
        let check = check(&step());
        Self::new(check, step)
    }

    /// The same, while another thread repeats `other`.
    #[allow(dead_code, reason = "not every worker has threads")]
    pub fn beside(mut self, mut other: impl FnMut() + Send + 'static) -> Self {
        let check = self.check;
        let repeat = Box::new(move |count| {
            let is_over = AtomicBool::new(false);
            std::thread::scope(|scope| {
                scope.spawn(|| {
                    while !is_over.load(Relaxed) {
                        other();
                    }
                });
                (self.repeat)(count);
                is_over.store(true, Relaxed);
            });
        });
        Self { check, repeat }
    }
}

// SAFETY: nothing else has this name, which tells callgrind what to count.
#[unsafe(no_mangle)]
#[inline(never)]
fn timed_loop(work: &mut Work, count: u64) {
    (work.repeat)(count);
    // A tail call would leave the function early.
    std::hint::black_box(work);
}

pub fn serve(prepare: impl Fn(&str) -> Work, synchronize: impl Fn()) {
    let mut works = HashMap::new();
    for line in std::io::stdin().lines() {
        let line = line.expect("a request");
        let (name, count) = line.split_once(' ').expect("a name and a count");
        let work = works
            .entry(name.to_owned())
            .or_insert_with(|| prepare(name));
        synchronize();
        let start = Instant::now();
        timed_loop(work, count.parse().expect("a count"));
        synchronize();
        println!("{} {}", start.elapsed().as_secs_f64(), work.check);
    }
}

/// Whether the command line has this word.
pub fn flag(word: &str) -> bool {
    std::env::args().any(|argument| argument == word)
}
