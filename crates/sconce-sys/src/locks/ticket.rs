//! A lock that serves its waiters in order, so that a thread which writes in a loop starves nobody.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicU32, fence};
use std::time::Duration;
use std::{hint, thread};

pub(super) struct Ticket {
    next: AtomicU32,
    serving: AtomicU32,
}

impl Ticket {
    pub const fn new() -> Self {
        Self {
            next: AtomicU32::new(0),
            serving: AtomicU32::new(0),
        }
    }

    /// The result of `read`, if nobody had the lock meanwhile.
    #[inline(always)]
    pub fn read_unlocked<T>(&self, read: impl FnOnce() -> Option<T>) -> Option<T> {
        let before = self.serving.load(Acquire);
        let seen = read();
        fence(Acquire);
        seen.filter(|_| self.next.load(Relaxed) == before)
    }

    pub fn try_lock(&self) -> bool {
        let own = self.serving.load(Acquire);
        (self.next)
            .compare_exchange(own, own.wrapping_add(1), SeqCst, Relaxed)
            .is_ok()
    }

    pub fn lock(&self) {
        let own = self.next.fetch_add(1, SeqCst);
        wait_until(|| self.serving.load(Acquire) == own);
    }

    pub fn unlock(&self) {
        let own = self.serving.load(Relaxed);
        self.serving.store(own.wrapping_add(1), Release);
    }
}

/// Polls, so that releasing a lock takes no more than a store.
pub(super) fn wait_until(is_over: impl Fn() -> bool) {
    const SPINS: u64 = 500;
    const LONGEST_SLEEP_MICROS: u64 = 500;
    let mut tries = 0;
    while !is_over() {
        tries += 1;
        match tries {
            ..SPINS => hint::spin_loop(),
            _ => thread::sleep(Duration::from_micros(
                LONGEST_SLEEP_MICROS.min(tries - SPINS + 1),
            )),
        }
    }
}
