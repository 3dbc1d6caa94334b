//! The process-wide part of a lock, for calls that cannot list all the tensors that they touch.

use std::sync::atomic::Ordering::{Acquire, Release, SeqCst};
use std::sync::atomic::{AtomicUsize, compiler_fence, fence};

use super::slot::Slot;
use super::ticket::{Ticket, wait_until};
use crate::functions::Reach;

/// The bits of a lock's kind. Every lock has this one.
pub(super) const HELD: u8 = 1;
/// The holder may use any tensor.
pub(super) const PASS: u8 = 2;
/// The holder changes more than elements, so no pass may run.
pub(super) const RESHAPES: u8 = 4;
/// No other thread may hold a lock.
pub(super) const EXCLUSIVE: u8 = 8;

/// A counter that every call reads, and that therefore shares its cache line with nothing that is written often.
#[repr(align(128))]
struct CachePadded(AtomicUsize);

static QUEUE: Ticket = Ticket::new();
/// How many locks have `EXCLUSIVE`, or are about to.
static EXCLUSIVE_LOCKS: CachePadded = CachePadded(AtomicUsize::new(0));
/// How many of libtorch's own threads are working for a pass whose thread waits for them. They would
/// deadlock if they waited for that pass, so while there are any, no lock waits for a pass.
pub(super) static WORKERS: AtomicUsize = AtomicUsize::new(0);

pub(super) fn kind_for(reach: Reach) -> u8 {
    match reach {
        Reach::Nothing | Reach::Elements => 0,
        Reach::Structure => RESHAPES,
        Reach::Everything => EXCLUSIVE,
    }
}

pub(super) fn waits_for_worker(kind: u8) -> bool {
    kind & PASS != 0 && WORKERS.load(SeqCst) > 0
}

/// Takes a lock that is only `HELD`, without queuing. The lock is valid if [`is_open`] holds afterwards.
#[inline(always)]
pub(super) fn enter_fast(slot: &Slot) {
    slot.set_kind(HELD);
    compiler_fence(SeqCst);
}

#[inline(always)]
pub(super) fn is_open() -> bool {
    EXCLUSIVE_LOCKS.0.load(Acquire) == 0
}

/// Gives the thread's lock this kind, once no other lock conflicts with it. The thread must hold no stripes.
pub(super) fn enter(slot: &Slot, kind: u8) {
    if kind & !slot.kind() == 0 {
        return lower(slot, kind);
    }
    lower(slot, 0);
    if kind == HELD {
        enter_fast(slot);
        fence(SeqCst);
        if is_open() {
            return;
        }
    }
    slot.set_kind(0);
    QUEUE.lock();
    if kind & EXCLUSIVE != 0 {
        EXCLUSIVE_LOCKS.0.fetch_add(1, SeqCst);
        slot.fence_with_others();
    }
    let conflicts = |one: u8, other: u8| {
        one & RESHAPES != 0 && other & PASS != 0 || one & EXCLUSIVE != 0 && other != 0
    };
    for other in slot.others() {
        wait_until(|| {
            let theirs = other.kind();
            !(conflicts(kind, theirs) || conflicts(theirs, kind)) || waits_for_worker(theirs)
        });
    }
    slot.set_kind(kind);
    QUEUE.unlock();
}

/// Drops bits of the lock's kind.
pub(super) fn lower(slot: &Slot, kind: u8) {
    if slot.kind() & !kind & EXCLUSIVE != 0 {
        EXCLUSIVE_LOCKS.0.fetch_sub(1, Release);
    }
    slot.set_kind(kind);
}
