//! Lock striping: each tensor and each storage maps to one of many locks, by its address. If two unrelated
//! ones map to the same stripe, that only costs some waiting.

use std::ffi::c_void;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::ticket::Ticket;
use crate::platform::barrier;

pub(super) const STRIPES: usize = 1 << 14;

static QUEUES: [Ticket; STRIPES] = [const { Ticket::new() }; STRIPES];
/// All that readers look at. Only the head of the queue changes them.
static FLAGS: [AtomicU8; STRIPES] = [const { AtomicU8::new(0) }; STRIPES];
/// A writer has the stripe.
const LOCKED: u8 = 1;
/// The stripe's readers execute a fence. Without this flag a writer must make all threads execute one, which
/// is slow, so the first writer sets it.
const FENCED: u8 = 2;

/// Must run before any lock is taken.
pub(super) fn prepare() {
    if !barrier::is_available() {
        FLAGS.iter().for_each(|flags| flags.store(FENCED, Relaxed));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stripe(u16);

impl Stripe {
    #[inline(always)]
    pub fn of(address: *mut c_void) -> Self {
        let mixed = (address as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self((mixed >> (64 - STRIPES.ilog2())) as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % STRIPES
    }

    #[inline(always)]
    fn flags(self) -> u8 {
        FLAGS[self.index()].load(Acquire)
    }

    /// Whether it is neither locked nor fenced.
    #[inline(always)]
    pub fn is_clear(self) -> bool {
        self.flags() == 0
    }

    #[inline(always)]
    pub fn is_locked(self) -> bool {
        self.flags() & LOCKED != 0
    }

    pub fn is_fenced(self) -> bool {
        self.flags() & FENCED != 0
    }

    #[inline(always)]
    pub fn queue(self) -> &'static Ticket {
        &QUEUES[self.index()]
    }

    /// Only the head of the queue may do this.
    pub fn lock(self) {
        FLAGS[self.index()].store(self.flags() | LOCKED, Relaxed);
    }

    /// It must be locked, and all threads must have passed a fence since.
    pub fn make_fenced(self) {
        FLAGS[self.index()].store(LOCKED | FENCED, Relaxed);
    }

    /// It leaves the queue too.
    pub fn unlock(self) {
        FLAGS[self.index()].store(self.flags() & !LOCKED, Release);
        self.queue().unlock();
    }
}
