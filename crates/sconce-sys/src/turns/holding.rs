//! Takes and gives up what a turn holds.
//!
//! A tensor and its storage each fall on one of many *stripes*, by their addresses. A turn *marks* the
//! stripes of all its tensors in its own slot, and then sees that none is locked, so readers write to no
//! common memory. A writer *locks* a stripe, and then waits for the others' marks on it to go.

use std::cell::LazyCell;
use std::ffi::c_void;
use std::mem;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize, fence};

use super::STAND_INS;
use super::slot::Slot;
use super::ticket::{Ticket, wait_until};
use crate::abi::Handle;
use crate::functions::{Access, Reach, Use, turns_backward_reach, turns_is_recorded, turns_reach};

/// Unrelated tensors that fall on one stripe only cost some waiting.
pub(super) const STRIPES: usize = 1 << 14;
/// Where a `TensorImpl` has its `StorageImpl*`. `shim/turns.cpp` asserts it.
const STORAGE_OFFSET: usize = 16;

/// The bits of a slot's state. Every turn has the first.
pub(super) const BUSY: u8 = 1;
/// It may use any tensor.
pub(super) const PASS: u8 = 2;
/// It changes more than elements, so no pass may run.
pub(super) const RESHAPES: u8 = 4;
/// No other turn may run.
const ALONE: u8 = 8;

static LOCKS: [Ticket; STRIPES] = [const { Ticket::new() }; STRIPES];
/// Where turns queue for any of the bits but `BUSY`.
static GATE: Ticket = Ticket::new();
/// How many turns have `ALONE`, or are about to.
static LONERS: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stripe(u16);

impl Stripe {
    #[inline(always)]
    fn of(address: *mut c_void) -> Self {
        let mixed = (address as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self((mixed >> (64 - STRIPES.ilog2())) as u16)
    }

    #[inline(always)]
    fn lock(self) -> &'static Ticket {
        &LOCKS[usize::from(self.0) % STRIPES]
    }

    #[inline(always)]
    fn mark_in(self, slot: &Slot) -> &AtomicBool {
        &slot.marks[usize::from(self.0) % STRIPES]
    }
}

/// Null for a tensor that has none, such as a sparse one.
///
/// # Safety
/// The tensor must be alive. The result may be stale, and so must not be followed.
#[inline(always)]
unsafe fn storage_of(tensor: Handle) -> *mut c_void {
    // SAFETY: the caller vouches for the tensor, which has a pointer there.
    unsafe { AtomicPtr::from_ptr(tensor.byte_add(STORAGE_OFFSET).cast().as_ptr()).load(Relaxed) }
}

/// Whether marks are enough for this use.
///
/// # Safety
/// As for [`Use`], and this thread must hold the tensor.
#[inline(always)]
pub(super) unsafe fn is_free(tensor: Handle, access: Access) -> bool {
    // SAFETY: the caller's duties are the same.
    access == Access::Read || unsafe { turns_reach.loaded()(tensor, access) } == Reach::Nothing
}

/// Visits each use of a call.
type Uses<'a> = dyn Fn(&mut dyn FnMut(Use)) + 'a;

#[derive(Default)]
struct Holding {
    state: u8,
    is_backward: bool,
    marked: Vec<Stripe>,
    /// In order. Each is marked too.
    locked: Vec<Stripe>,
}

impl Holding {
    fn widen(&mut self, reach: Reach) {
        self.state |= match reach {
            Reach::Nothing | Reach::Elements => 0,
            Reach::Structure => RESHAPES,
            Reach::Everything => ALONE,
        };
    }
}

/// What only the slot's own thread uses.
#[derive(Default)]
pub(super) struct Holdings {
    /// Its `state` is not kept up: the slot has it.
    held: Holding,
    /// Those that the shim's turns have taken the place of, each with whether its successor stands in.
    saved: Vec<(Holding, bool)>,
    /// Used ones, for their memory.
    spare: Vec<Holding>,
}

pub(super) struct Holder {
    slot: &'static Slot,
    own: &'static mut Holdings,
}

impl Holder {
    /// # Safety
    /// The slot must be this thread's, and have no other holder while this one is in use.
    #[inline(always)]
    pub unsafe fn of(slot: &'static Slot) -> Self {
        // SAFETY: the caller vouches that nothing else uses them.
        let own = unsafe { &mut *slot.holdings.get() };
        Self { slot, own }
    }

    /// The first step of the quick way in.
    ///
    /// # Safety
    /// The tensor must be alive.
    #[inline(always)]
    pub unsafe fn mark(&mut self, tensor: Handle) {
        // SAFETY: the caller's duties are the same.
        let stripes = [tensor.as_ptr(), unsafe { storage_of(tensor) }].map(Stripe::of);
        self.own.held.marked.extend_from_slice(&stripes);
        for stripe in stripes {
            stripe.mark_in(self.slot).store(true, Relaxed);
        }
    }

    /// The second step: shows the marks, and tells whether a turn may start at all.
    #[inline(always)]
    pub fn publish(&self) -> bool {
        self.slot.state.store(BUSY, Relaxed);
        fence(SeqCst);
        LONERS.load(Acquire) == 0
    }

    /// The last step: whether the marks hold the tensor.
    ///
    /// # Safety
    /// The tensor must be alive.
    #[inline(always)]
    pub unsafe fn is_clear(&self, tensor: Handle) -> bool {
        if !Stripe::of(tensor.as_ptr()).lock().is_free() {
            return false;
        }
        // SAFETY: the caller's duties are the same. It may have changed before the tensor was held.
        let storage = unsafe { storage_of(tensor) };
        let stripe = Stripe::of(storage);
        !storage.is_null() && self.has_marked(stripe) && stripe.lock().is_free()
    }

    #[inline(always)]
    fn has_marked(&self, stripe: Stripe) -> bool {
        stripe.mark_in(self.slot).load(Relaxed)
    }

    #[inline(always)]
    pub fn release(&mut self) {
        self.give_up_stripes();
        self.set_state(0);
    }

    #[inline(always)]
    fn give_up_stripes(&mut self) {
        for stripe in &self.own.held.marked {
            stripe.mark_in(self.slot).store(false, Release);
        }
        self.own.held.marked.clear();
        self.unlock();
    }

    #[inline(always)]
    fn unlock(&mut self) {
        while let Some(stripe) = self.own.held.locked.pop() {
            stripe.lock().unlock();
        }
    }

    #[inline(always)]
    fn state(&self) -> u8 {
        self.slot.state.load(Relaxed)
    }

    /// It can only drop bits, unless the gate is passed.
    #[inline(always)]
    fn set_state(&self, state: u8) {
        let was_alone = self.state() & ALONE != 0;
        self.slot.state.store(state, Release);
        if was_alone && state & ALONE == 0 {
            LONERS.fetch_sub(1, Release);
        }
    }

    /// The general way in. `is_held` says whether the present marks hold their tensors.
    ///
    /// # Safety
    /// As for [`Use`].
    #[inline(never)]
    pub unsafe fn settle(&mut self, is_held: bool, state: u8, is_backward: bool, uses: &Uses) {
        if !is_held {
            self.release();
        }
        let mut wanted = self.own.spare.pop().unwrap_or_default();
        // What a use takes can be asked only while its tensor is held, and can change while it is not.
        loop {
            let is_recorded = LazyCell::new(|| {
                let mut is_any = false;
                // SAFETY: the caller vouches for the tensors.
                uses(&mut |it| is_any = is_any || unsafe { turns_is_recorded.loaded()(it.tensor) });
                is_any
            });
            (wanted.state, wanted.is_backward) = (state, is_backward);
            wanted.marked.clear();
            wanted.locked.clear();
            uses(&mut |mut it| {
                if it.access == Access::Write && *is_recorded {
                    it.access = Access::Reshape;
                }
                // SAFETY: the caller vouches for the use.
                unsafe { self.survey(it, &mut wanted) }
            });
            wanted.locked.sort_unstable();
            wanted.locked.dedup();
            if self.switch(&mut wanted) {
                break;
            }
        }
        self.own.spare.push(wanted);
    }

    /// # Safety
    /// As for [`Use`].
    unsafe fn survey(&self, Use { tensor, access }: Use, wanted: &mut Holding) {
        // SAFETY: the caller vouches for the tensor.
        let storage = unsafe { storage_of(tensor) };
        let own = Stripe::of(tensor.as_ptr());
        // The memory of such a tensor is in others, which a pass may use.
        let memory = if storage.is_null() {
            wanted.state |= PASS;
            own
        } else {
            Stripe::of(storage)
        };
        wanted.marked.extend([own, memory]);
        let is_held = self.has_marked(own) && (!storage.is_null() || self.state() & PASS != 0);
        if access == Access::Read || !is_held {
            return;
        }
        // SAFETY: the caller vouches for the use, and the tensor is held.
        let reach = unsafe { turns_reach.loaded()(tensor, access) };
        wanted.widen(reach);
        match reach {
            Reach::Nothing => {}
            Reach::Elements => wanted.locked.push(memory),
            Reach::Structure | Reach::Everything => wanted.locked.extend([own, memory]),
        }
    }

    /// Comes to hold `wanted`, and tells whether that took no letting go.
    fn switch(&mut self, wanted: &mut Holding) -> bool {
        if wanted.is_backward && self.state() & PASS != 0 {
            // SAFETY: it takes nothing.
            wanted.widen(unsafe { turns_backward_reach.loaded()() });
        }
        self.own.held.is_backward = wanted.is_backward;
        let has_state = wanted.state & !self.state() == 0;
        let has_marks = wanted.marked.iter().all(|it| self.has_marked(*it));
        if has_state && has_marks && self.relock(&wanted.locked) {
            self.set_state(wanted.state);
            return true;
        }
        self.give_up_stripes();
        match has_state {
            true => self.set_state(wanted.state),
            false => self.pass_gate(wanted.state),
        }
        self.queue_for_stripes(wanted);
        false
    }

    /// Trades its locks for these, which it has marked, unless that would take waiting for a lock.
    fn relock(&mut self, stripes: &[Stripe]) -> bool {
        if self.own.held.locked == stripes {
            return true;
        }
        self.unlock();
        for &stripe in stripes {
            if !stripe.lock().try_lock() {
                return false;
            }
            self.own.held.locked.push(stripe);
        }
        // Whoever has locked a stripe that is marked here is waiting for this turn.
        fence(SeqCst);
        let is_mine = |it: &Stripe| stripes.binary_search(it).is_ok();
        let mut marked = self.own.held.marked.iter();
        let is_first = stripes.is_empty() || marked.all(|it| is_mine(it) || it.lock().is_free());
        if is_first {
            self.wait_for_marks();
        }
        is_first
    }

    fn pass_gate(&self, state: u8) {
        self.set_state(0);
        if state == BUSY && self.publish() {
            return;
        }
        self.set_state(0);
        GATE.lock();
        if state & ALONE != 0 {
            LONERS.fetch_add(1, SeqCst);
            fence(SeqCst);
        }
        let keeps_out = |one: u8, other: u8| {
            one & RESHAPES != 0 && other & PASS != 0 || one & ALONE != 0 && other != 0
        };
        for other in self.slot.others() {
            wait_until(|| {
                let theirs = other.state.load(Acquire);
                !(keeps_out(state, theirs) || keeps_out(theirs, state)) || is_excused(theirs)
            });
        }
        self.slot.state.store(state, Release);
        GATE.unlock();
    }

    /// Readers queue for a stripe too, which makes it fair. The order keeps the queues from a cycle.
    fn queue_for_stripes(&mut self, wanted: &Holding) {
        let held = &mut self.own.held;
        held.marked.clone_from(&wanted.marked);
        held.marked.sort_unstable();
        held.marked.dedup();
        held.locked.clone_from(&wanted.locked);
        held.marked.iter().for_each(|stripe| stripe.lock().lock());
        for stripe in &held.marked {
            stripe.mark_in(self.slot).store(true, Relaxed);
        }
        let read = held.marked.iter();
        let read = read.filter(|it| held.locked.binary_search(it).is_err());
        read.for_each(|stripe| stripe.lock().unlock());
        fence(SeqCst);
        self.wait_for_marks();
    }

    fn wait_for_marks(&self) {
        for other in self.slot.others() {
            for stripe in &self.own.held.locked {
                wait_until(|| {
                    !stripe.mark_in(other).load(Acquire) || is_excused(other.state.load(Acquire))
                });
            }
        }
    }

    /// Notes what is held, for [`restore`](Self::restore), and gives its state.
    pub fn save(&mut self, stands_in: bool) -> u8 {
        let mut copy = self.own.spare.pop().unwrap_or_default();
        let (held, state) = (&mut self.own.held, self.slot.state.load(Relaxed));
        (copy.state, copy.is_backward) = (state, mem::take(&mut held.is_backward));
        copy.marked.clone_from(&held.marked);
        copy.locked.clone_from(&held.locked);
        self.own.saved.push((copy, stands_in));
        state
    }

    /// Comes to hold what it last saved, and gives the flag that was saved with it.
    pub fn restore(&mut self) -> bool {
        let Some((mut saved, stands_in)) = self.own.saved.pop() else {
            return false;
        };
        if saved.state == 0 {
            self.release();
        } else {
            // Only what a backward pass takes can have grown.
            while !self.switch(&mut saved) && saved.is_backward {}
        }
        self.own.held.is_backward = saved.is_backward;
        self.own.spare.push(saved);
        stands_in
    }
}

/// Whether a turn of another thread may have taken the address of a storage's memory before now.
pub(crate) extern "C" fn is_used_elsewhere(storage: *mut c_void) -> bool {
    fence(SeqCst);
    Slot::current().others().any(|other| {
        other.state.load(Acquire) & PASS != 0 || Stripe::of(storage).mark_in(other).load(Acquire)
    })
}

fn is_excused(state: u8) -> bool {
    state & PASS != 0 && STAND_INS.load(SeqCst) > 0
}
