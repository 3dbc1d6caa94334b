//! The locks that stand for tensors and storages. Each of those falls on one of many stripes, by its
//! address. Unrelated ones that fall on the same only cost some waiting.

use std::ffi::c_void;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::ticket::Ticket;

pub(super) const STRIPES: usize = 1 << 14;

static QUEUES: [Ticket; STRIPES] = [const { Ticket::new() }; STRIPES];
/// Whether the head of the queue is a writer. It is all that readers look at.
static IS_LOCKED: [AtomicBool; STRIPES] = [const { AtomicBool::new(false) }; STRIPES];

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
    pub fn is_locked(self) -> bool {
        IS_LOCKED[self.index()].load(Acquire)
    }

    #[inline(always)]
    pub fn queue(self) -> &'static Ticket {
        &QUEUES[self.index()]
    }

    /// Only the head of the queue may do this.
    #[inline(always)]
    pub fn lock(self) {
        IS_LOCKED[self.index()].store(true, Relaxed);
    }

    /// It leaves the queue too.
    #[inline(always)]
    pub fn unlock(self) {
        IS_LOCKED[self.index()].store(false, Release);
        self.queue().unlock();
    }
}
