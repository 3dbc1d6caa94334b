//! Takes and gives up what a turn holds.
//!
//! A turn *marks* the stripes of its storages in its own slot, and then sees that none is locked, so
//! readers write to no common memory. A writer *locks* a stripe, and then waits for the others' marks on
//! it to go. One that may give a tensor another storage locks the tensor's own stripe too.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::fence;

use super::arguments::Uses;
use super::gate::{self, BUSY, PASS};
use super::peek::{is_plainly_alone, storage_of};
use super::slot::Slot;
use super::stripe::Stripe;
use super::ticket::wait_until;
use super::watch;
use crate::abi::Handle;
use crate::functions::{Access, Reach, Use, turns_backward_reach, turns_is_recorded, turns_reach};
use crate::platform::barrier;

/// What a turn holds that has queued for it.
#[derive(Default)]
struct Plan {
    kind: u8,
    is_backward: bool,
    /// For each use, the stripes of its tensor and of its memory.
    used: Vec<[Stripe; 2]>,
    /// Those among them that it locks, in order.
    locked: Vec<Stripe>,
}

/// A turn that one of the shim's has taken the place of.
enum Outer {
    None,
    /// There was none, because the thread is libtorch's.
    StandIn,
    /// It has left no list of what it held.
    Quick,
    Queued(Plan),
}

/// What only the slot's own thread uses.
#[derive(Default)]
pub(super) struct Holdings {
    /// In order.
    locked: Vec<Stripe>,
    /// That of the present turn, unless it came the quick way.
    plan: Option<Plan>,
    outer: Vec<Outer>,
    /// Used ones, for their memory.
    spare: Vec<Plan>,
    /// The stripes that it is about to queue for.
    queued: Vec<Stripe>,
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

    /// Starts a turn for one op, in a thread that is idle.
    ///
    /// # Safety
    /// As for [`Use`].
    #[inline(always)]
    pub unsafe fn take_quickly<U: Uses + ?Sized>(&mut self, uses: &U) {
        let slot = self.slot;
        slot.drop_marks();
        // SAFETY: the caller vouches for the uses, and `is_plainly_alone` gets only tensors that are held.
        unsafe {
            uses.each(|it| slot.mark(Stripe::of(storage_of(it.tensor))));
            gate::slip_through(slot);
            let mut is_enough = gate::is_open();
            uses.each(|Use { tensor, access }| {
                is_enough = is_enough
                    && holds(slot, tensor, Stripe::is_calm)
                    && (access == Access::Read
                        || access != Access::Grow && is_plainly_alone(tensor));
            });
            if !is_enough {
                Self::of(slot).take_more(uses);
            }
        }
    }

    /// Goes on where that was not enough.
    ///
    /// # Safety
    /// As for [`Use`].
    #[inline(never)]
    unsafe fn take_more(mut self, uses: &(impl Uses + ?Sized)) {
        fence(SeqCst);
        let (slot, mut is_held, mut widest) = (self.slot, gate::is_open(), Reach::Nothing);
        // SAFETY: the caller vouches for the uses, and `turns_reach` gets only tensors that are held.
        unsafe {
            uses.each(|Use { tensor, access }| {
                is_held = is_held && holds(slot, tensor, |it| !it.is_locked());
                if is_held && access != Access::Read {
                    let reach = turns_reach.loaded()(tensor, access);
                    if reach == Reach::Elements {
                        self.own.queued.push(Stripe::of(storage_of(tensor)));
                    }
                    widest = widest.max(reach);
                }
            });
            if is_held && widest == Reach::Nothing {
                return;
            }
            if is_held && widest == Reach::Elements && !is_recorded(uses) && self.try_locks() {
                // Whoever has locked a stripe that is marked here is waiting for this turn.
                let mut is_first = true;
                uses.each(|it| {
                    let stripe = Stripe::of(storage_of(it.tensor));
                    is_first &=
                        !stripe.is_locked() || self.own.locked.binary_search(&stripe).is_ok();
                });
                if is_first {
                    self.wait_for_marks();
                    return watch::announce(uses);
                }
            }
            self.unlock();
            self.own.queued.clear();
            if !is_held {
                self.release();
            }
            let mut list = Vec::new();
            uses.each(|it| list.push(it));
            self.queue_up(&list, BUSY, false);
        }
    }

    /// Locks the stripes in `queued`, unless that takes waiting.
    fn try_locks(&mut self) -> bool {
        let Holdings { queued, locked, .. } = self.own;
        if queued.len() > 1 {
            queued.sort_unstable();
            queued.dedup();
        }
        for stripe in queued.drain(..) {
            if !stripe.queue().try_lock() {
                return false;
            }
            stripe.lock();
            locked.push(stripe);
        }
        fence(SeqCst);
        true
    }

    #[inline(always)]
    pub fn release(&mut self) {
        if self.slot.kind() == BUSY && self.own.locked.is_empty() && self.own.plan.is_none() {
            self.slot.set_kind(0);
        } else {
            // SAFETY: this holder is not used meanwhile.
            unsafe { Self::of(self.slot) }.release_all();
        }
    }

    #[inline(never)]
    fn release_all(mut self) {
        self.unlock();
        gate::lower(self.slot, 0);
        self.own.spare.extend(self.own.plan.take());
    }

    fn unlock(&mut self) {
        self.own.locked.drain(..).for_each(Stripe::unlock);
    }

    /// Starts any turn. The marks that the thread has must be none, or hold all the uses.
    ///
    /// # Safety
    /// As for [`Use`].
    pub unsafe fn queue_up(&mut self, uses: &[Use], kind: u8, is_backward: bool) {
        let mut plan = self.own.spare.pop().unwrap_or_default();
        // What a use takes can be asked only while its tensor is held, and can change while it is not.
        loop {
            (plan.kind, plan.is_backward) = (kind, is_backward);
            plan.used.clear();
            plan.locked.clear();
            // SAFETY: the caller vouches for the uses.
            unsafe {
                let is_recorded = is_recorded(uses);
                (uses.iter()).for_each(|it| self.survey(*it, is_recorded, &mut plan));
            }
            plan.locked.sort_unstable();
            plan.locked.dedup();
            if self.covers(&mut plan) {
                // SAFETY: they are held now.
                unsafe { watch::announce(uses) };
                return self.own.plan = Some(plan);
            }
            self.acquire(&plan);
        }
    }

    /// # Safety
    /// As for [`Use`].
    unsafe fn survey(&self, Use { tensor, access }: Use, is_recorded: bool, plan: &mut Plan) {
        // SAFETY: the caller vouches for the tensor.
        let (own, storage) = (Stripe::of(tensor.as_ptr()), unsafe { storage_of(tensor) });
        // Without a storage, its memory is in other tensors.
        let (memory, kind) = match storage.is_null() {
            true => (own, BUSY | PASS),
            false => (Stripe::of(storage), BUSY),
        };
        plan.kind |= kind;
        plan.used.push([own, memory]);
        let is_held = self.slot.has_marked(memory) && kind & !self.slot.kind() == 0;
        let access = match access {
            Access::Read => return,
            _ if !is_held => return,
            Access::Write if is_recorded => Access::Reallocate,
            access => access,
        };
        // SAFETY: the caller vouches for the use, and the tensor is held.
        let reach = unsafe { turns_reach.loaded()(tensor, access) };
        plan.kind |= gate::kind_for(reach);
        match reach {
            Reach::Nothing => {}
            Reach::Elements => plan.locked.push(memory),
            Reach::Structure | Reach::Everything => plan.locked.extend([own, memory]),
        }
    }

    /// Whether it holds all of the plan. That of a backward pass grows by what the pass reaches now.
    fn covers(&self, plan: &mut Plan) -> bool {
        if plan.is_backward && self.slot.kind() & PASS != 0 {
            // SAFETY: it takes nothing.
            plan.kind |= gate::kind_for(unsafe { turns_backward_reach.loaded()() });
        }
        plan.kind & !self.slot.kind() == 0
            && plan.locked == self.own.locked
            && (plan.used.iter()).all(|[_, memory]| self.slot.has_marked(*memory))
    }

    /// Readers queue for a stripe too, which makes it fair. The order keeps the queues from a cycle.
    fn acquire(&mut self, plan: &Plan) {
        self.drop_stripes();
        gate::pass(self.slot, plan.kind);
        let Holdings { queued, locked, .. } = self.own;
        queued.extend(plan.used.as_flattened());
        queued.sort_unstable();
        queued.dedup();
        queued.iter().for_each(|stripe| stripe.queue().lock());
        (plan.used.iter()).for_each(|[_, memory]| self.slot.mark(*memory));
        locked.clone_from(&plan.locked);
        // Whoever gets one of the other queues next must see these locks, or each could wait for the other.
        locked.iter().for_each(|stripe| stripe.lock());
        let read = queued
            .drain(..)
            .filter(|it| locked.binary_search(it).is_err());
        read.for_each(|stripe| stripe.queue().unlock());
        fence(SeqCst);
        self.wait_for_marks();
    }

    fn drop_stripes(&mut self) {
        self.unlock();
        self.slot.drop_marks();
    }

    /// The locks must have been stored before a fence.
    fn wait_for_marks(&self) {
        let locked = &self.own.locked;
        if self.slot.others().next().is_none() {
            return;
        }
        if !locked.iter().all(|stripe| stripe.is_wary()) {
            barrier::fence_all_threads();
            locked.iter().for_each(|stripe| stripe.make_wary());
        }
        for other in self.slot.others() {
            for &stripe in locked {
                wait_until(|| !other.is_using(stripe) || gate::is_excused(other.kind()));
            }
        }
    }

    /// Gives up its stripes, and notes its turn for [`resume`](Self::resume).
    pub fn suspend(&mut self, needs_outer: bool) {
        let outer = match self.own.plan.take() {
            Some(plan) => Outer::Queued(plan),
            None if !self.slot.is_idle() => Outer::Quick,
            None if !needs_outer => Outer::None,
            None => {
                gate::STAND_INS.fetch_add(1, SeqCst);
                Outer::StandIn
            }
        };
        self.own.outer.push(outer);
        self.drop_stripes();
    }

    /// Goes back to the turn that it last suspended.
    pub fn resume(&mut self) {
        match self.own.outer.pop() {
            Some(Outer::None) | None => self.release(),
            Some(Outer::StandIn) => {
                self.release();
                gate::STAND_INS.fetch_sub(1, SeqCst);
            }
            // All that is left of that call is to look at its tensors. A pass may do that, and so may
            // the turn that has stood in for the call's own.
            // SAFETY: there are no uses.
            Some(Outer::Quick) if self.slot.is_idle() => unsafe {
                self.queue_up(&[], BUSY | PASS, false)
            },
            Some(Outer::Quick) => {}
            Some(Outer::Queued(mut plan)) => {
                self.acquire(&plan);
                while !self.covers(&mut plan) {
                    self.acquire(&plan);
                }
                let inner = self.own.plan.replace(plan);
                self.own.spare.extend(inner);
            }
        }
    }
}

/// Whether the thread's marks hold a tensor, if a stripe that `is_fine` has no writer.
///
/// # Safety
/// The tensor must be alive.
#[inline(always)]
unsafe fn holds(slot: &Slot, tensor: Handle, is_fine: impl Fn(Stripe) -> bool) -> bool {
    !Stripe::of(tensor.as_ptr()).is_locked() && {
        // SAFETY: the caller's duties are the same. It may have changed before the marks were seen.
        let storage = unsafe { storage_of(tensor) };
        let stripe = Stripe::of(storage);
        !storage.is_null() && slot.has_marked(stripe) && is_fine(stripe)
    }
}

/// Whether autograd records an op with these uses.
///
/// # Safety
/// The tensors must be alive.
#[inline]
unsafe fn is_recorded(uses: &(impl Uses + ?Sized)) -> bool {
    let mut is_any = false;
    // SAFETY: the caller's duties are the same.
    unsafe { uses.each(|it| is_any = is_any || turns_is_recorded.loaded()(it.tensor)) };
    is_any
}
