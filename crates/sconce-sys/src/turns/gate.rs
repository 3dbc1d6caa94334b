//! Keeps apart the turns that cannot name all that they touch.

use std::sync::atomic::Ordering::{Acquire, Release, SeqCst};
use std::sync::atomic::{AtomicUsize, compiler_fence, fence};

use super::slot::Slot;
use super::ticket::{Ticket, wait_until};
use crate::functions::Reach;

/// The bits of a turn's kind. Every turn has the first.
pub(super) const BUSY: u8 = 1;
/// It may use any tensor.
pub(super) const PASS: u8 = 2;
/// It changes more than elements, so no pass may run.
pub(super) const RESHAPES: u8 = 4;
/// No other turn may run.
pub(super) const ALONE: u8 = 8;

/// Every turn reads it, so it shares its cache line with nothing that is written often.
#[repr(align(128))]
struct Apart(AtomicUsize);

static QUEUE: Ticket = Ticket::new();
/// How many turns have `ALONE`, or are about to.
static LONERS: Apart = Apart(AtomicUsize::new(0));
/// How many of libtorch's own threads are working for a pass whose thread waits for them. They must
/// not wait for that pass in turn, so for that long no pass is in anybody's way.
pub(super) static STAND_INS: AtomicUsize = AtomicUsize::new(0);

pub(super) fn kind_for(reach: Reach) -> u8 {
    match reach {
        Reach::Nothing | Reach::Elements => 0,
        Reach::Structure => RESHAPES,
        Reach::Everything => ALONE,
    }
}

pub(super) fn is_excused(kind: u8) -> bool {
    kind & PASS != 0 && STAND_INS.load(SeqCst) > 0
}

/// Starts a turn that is only `BUSY`, which takes no queuing. It may go on if [`is_open`] then holds.
#[inline(always)]
pub(super) fn slip_through(slot: &Slot) {
    slot.set_kind(BUSY);
    compiler_fence(SeqCst);
}

#[inline(always)]
pub(super) fn is_open() -> bool {
    LONERS.0.load(Acquire) == 0
}

/// Gives the thread's turn this kind. It must hold no stripes.
pub(super) fn pass(slot: &Slot, kind: u8) {
    if kind & !slot.kind() == 0 {
        return lower(slot, kind);
    }
    lower(slot, 0);
    if kind == BUSY {
        slip_through(slot);
        fence(SeqCst);
        if is_open() {
            return;
        }
    }
    slot.set_kind(0);
    QUEUE.lock();
    if kind & ALONE != 0 {
        LONERS.0.fetch_add(1, SeqCst);
        slot.meet_others();
    }
    let keeps_out = |one: u8, other: u8| {
        one & RESHAPES != 0 && other & PASS != 0 || one & ALONE != 0 && other != 0
    };
    for other in slot.others() {
        wait_until(|| {
            let theirs = other.kind();
            !(keeps_out(kind, theirs) || keeps_out(theirs, kind)) || is_excused(theirs)
        });
    }
    slot.set_kind(kind);
    QUEUE.unlock();
}

/// Drops bits of the turn's kind.
pub(super) fn lower(slot: &Slot, kind: u8) {
    if slot.kind() & !kind & ALONE != 0 {
        LONERS.0.fetch_sub(1, Release);
    }
    slot.set_kind(kind);
}
