//! Shares a kernel's tasks among threads, unless other work is taking their cores.

use std::cell::Cell;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::Machine;

/// A thread is worth starting for so many operations on vectors, which take about 2 µs.
const WORK_FOR_A_THREAD: usize = 1 << 14;

/// One of `count` even parts of a range from zero.
pub fn part(len: usize, count: usize, index: usize) -> Range<usize> {
    len * index / count..len * (index + 1) / count
}

/// The numbers of the tasks that a thread is to do.
pub type Tasks<'a> = &'a mut dyn Iterator<Item = usize>;

/// The tasks that are left of one thread's part, in a cache line of their own.
#[repr(align(128))]
struct Queue {
    next: AtomicUsize,
    end: usize,
}

impl Machine {
    /// How many threads should share so many operations on vectors.
    pub(crate) fn threads_for(&self, work: usize) -> usize {
        match (self.threads, work / WORK_FOR_A_THREAD) {
            (Some(threads), most @ 2..) if !Crowding::is_crowded() => {
                (threads.count)().clamp(1, most)
            }
            _ => 1,
        }
    }

    /// Has `worker` do each of `count` tasks once.
    ///
    /// A thread starts with its own part of them, whose data its cache may still hold, and then helps the others.
    pub(crate) fn share(&self, threads: usize, count: usize, worker: &(dyn Fn(Tasks) + Sync)) {
        let (Some(pool), threads @ 2..) = (self.threads, threads.min(count)) else {
            return worker(&mut (0..count));
        };
        let queues = Vec::from_iter((0..threads).map(|index| {
            let Range { start, end } = part(count, threads, index);
            Queue {
                next: start.into(),
                end,
            }
        }));
        let (start, due) = (Instant::now(), OnceLock::new());
        (pool.run)(threads, &|index| {
            let order = queues[index..].iter().chain(&queues[..index]);
            let mut done = 0;
            let mut tasks = order
                .flat_map(|queue| {
                    std::iter::from_fn(|| {
                        Some(queue.next.fetch_add(1, Relaxed)).filter(|&it| it < queue.end)
                    })
                })
                .inspect(|_| done += 1);
            worker(&mut tasks);
            // No task is left to start, so the others should end within the time of one or two.
            let now = Instant::now();
            let _ = due.set(now + 2 * (now - start) / done.max(1));
        });
        Crowding::note(due.into_inner().unwrap_or(start));
    }
}

/// How long the calling thread has lately waited for threads that had lost their cores.
///
/// The pool waits for each of its threads, for milliseconds if another process is running in its place. Then one
/// thread is quicker, until it is time to try again.
#[derive(Clone, Copy)]
struct Crowding {
    /// The waits, less a share of the time that has passed.
    lost: Duration,
    at: Instant,
}

thread_local!(static CROWDING: Cell<Option<Crowding>> = const { Cell::new(None) });

impl Crowding {
    /// Waits that take less than this part of the time are forgotten.
    const TOLERATED: u32 = 5;
    const MOST_LOST: Duration = Duration::from_millis(8);
    const PAUSE: Duration = Duration::from_millis(300);

    fn is_crowded() -> bool {
        (CROWDING.get())
            .is_some_and(|it| it.lost >= Self::MOST_LOST && it.at.elapsed() < Self::PAUSE)
    }

    /// The threads have ended, and should have by `due`.
    fn note(due: Instant) {
        let at = Instant::now();
        let before = CROWDING.get().map_or(Duration::ZERO, |it| {
            it.lost.saturating_sub((at - it.at) / Self::TOLERATED)
        });
        // One long wait is no pattern.
        let lost = before + at.saturating_duration_since(due).min(Self::MOST_LOST / 2);
        CROWDING.set(Some(Self { lost, at }));
    }
}
