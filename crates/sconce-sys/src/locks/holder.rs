//! Acquires and releases the stripes of a thread's lock.
//!
//! A call *marks* the stripes of its storages in its thread's slot, and then checks that none is locked, so
//! readers write to no common memory. A writer *locks* a stripe, and then waits for the others' marks on
//! it to go. One that may give a tensor another storage locks the tensor's own stripe too.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::fence;

use super::arguments::Uses;
use super::fields::{is_plainly_unique, storage_of};
use super::gate::{self, HELD, PASS};
use super::observer;
use super::slot::Slot;
use super::stripe::Stripe;
use super::ticket::wait_until;
use crate::abi::Handle;
use crate::functions::{Access, Reach, Use, locks_backward_reach, locks_is_recorded, locks_reach};
use crate::platform::barrier;

/// What a lock needs, if it is taken on the slow path.
#[derive(Default)]
struct Plan {
    kind: u8,
    is_backward: bool,
    /// For each use, the stripes of its tensor and of its memory.
    used: Vec<[Stripe; 2]>,
    /// Those among them that it locks, in order.
    locked: Vec<Stripe>,
}

/// A lock that is suspended while the shim holds another.
enum Outer {
    None,
    /// There was none, because the thread is a worker of libtorch's.
    Worker,
    /// It was taken on the fast path, which keeps no list of stripes.
    Fast,
    Queued(Plan),
}

/// What only the slot's own thread uses.
#[derive(Default)]
pub(super) struct LockState {
    /// In order.
    locked: Vec<Stripe>,
    /// The plan of the present lock, unless that was taken on the fast path.
    plan: Option<Plan>,
    outer: Vec<Outer>,
    /// Old plans, kept to reuse their allocations.
    spare: Vec<Plan>,
    /// The stripes that it is about to queue for.
    queued: Vec<Stripe>,
}

pub(super) struct Holder {
    slot: &'static Slot,
    own: &'static mut LockState,
}

impl Holder {
    /// # Safety
    /// The slot must be this thread's, and have no other holder while this one is in use.
    #[inline(always)]
    pub unsafe fn of(slot: &'static Slot) -> Self {
        // SAFETY: the caller vouches that nothing else uses them.
        let own = unsafe { &mut *slot.state.get() };
        Self { slot, own }
    }

    /// The fast path, which locks for one op. The thread must hold no lock.
    ///
    /// # Safety
    /// As for [`Use`].
    #[inline(always)]
    pub unsafe fn take_fast<U: Uses + ?Sized>(&mut self, uses: &U) {
        let slot = self.slot;
        slot.drop_marks();
        // SAFETY: the caller vouches for the uses, and `is_plainly_unique` gets only tensors that are held.
        unsafe {
            uses.each(|it| slot.mark(Stripe::of(storage_of(it.tensor))));
            gate::enter_fast(slot);
            let mut is_enough = gate::is_open();
            uses.each(|Use { tensor, access }| {
                is_enough = is_enough
                    && holds(slot, tensor, Stripe::is_clear)
                    && (access == Access::Read
                        || access != Access::Grow && is_plainly_unique(tensor));
            });
            if !is_enough {
                Self::of(slot).take_contended(uses);
            }
        }
    }

    /// Continues where the fast path was not enough.
    ///
    /// # Safety
    /// As for [`Use`].
    #[inline(never)]
    unsafe fn take_contended(mut self, uses: &(impl Uses + ?Sized)) {
        fence(SeqCst);
        let (slot, mut is_held, mut widest) = (self.slot, gate::is_open(), Reach::Nothing);
        // SAFETY: the caller vouches for the uses, and `locks_reach` gets only tensors that are held.
        unsafe {
            uses.each(|Use { tensor, access }| {
                is_held = is_held && holds(slot, tensor, |it| !it.is_locked());
                if is_held && access != Access::Read {
                    let reach = locks_reach.loaded()(tensor, access);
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
                // Whoever has locked a stripe that is marked here is waiting for this call.
                let mut is_first = true;
                uses.each(|it| {
                    let stripe = Stripe::of(storage_of(it.tensor));
                    is_first &=
                        !stripe.is_locked() || self.own.locked.binary_search(&stripe).is_ok();
                });
                if is_first {
                    self.wait_for_marks();
                    return observer::notify(uses);
                }
            }
            self.unlock();
            self.own.queued.clear();
            if !is_held {
                self.release();
            }
            let mut list = Vec::new();
            uses.each(|it| list.push(it));
            self.take_slow(&list, HELD, false);
        }
    }

    /// Locks the stripes in `queued`, unless that takes waiting.
    fn try_locks(&mut self) -> bool {
        let LockState { queued, locked, .. } = self.own;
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
        if self.slot.kind() == HELD && self.own.locked.is_empty() && self.own.plan.is_none() {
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

    /// The slow path, which takes any lock. The marks that the thread has must be none, or hold all the uses.
    ///
    /// # Safety
    /// As for [`Use`].
    pub unsafe fn take_slow(&mut self, uses: &[Use], kind: u8, is_backward: bool) {
        let mut plan = self.own.spare.pop().unwrap_or_default();
        // What a use needs can be asked only while its tensor is held, and can change while it is not. So this
        // plans and acquires until the plan stays the same.
        loop {
            (plan.kind, plan.is_backward) = (kind, is_backward);
            plan.used.clear();
            plan.locked.clear();
            // SAFETY: the caller vouches for the uses.
            unsafe {
                let is_recorded = is_recorded(uses);
                (uses.iter()).for_each(|it| self.plan_use(*it, is_recorded, &mut plan));
            }
            plan.locked.sort_unstable();
            plan.locked.dedup();
            if self.covers(&mut plan) {
                // SAFETY: they are held now.
                unsafe { observer::notify(uses) };
                return self.own.plan = Some(plan);
            }
            self.acquire(&plan);
        }
    }

    /// # Safety
    /// As for [`Use`].
    unsafe fn plan_use(&self, Use { tensor, access }: Use, is_recorded: bool, plan: &mut Plan) {
        // SAFETY: the caller vouches for the tensor.
        let (own, storage) = (Stripe::of(tensor.as_ptr()), unsafe { storage_of(tensor) });
        // Without a storage, its memory is in other tensors.
        let (memory, kind) = match storage.is_null() {
            true => (own, HELD | PASS),
            false => (Stripe::of(storage), HELD),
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
        let reach = unsafe { locks_reach.loaded()(tensor, access) };
        plan.kind |= gate::kind_for(reach);
        match reach {
            Reach::Nothing => {}
            Reach::Elements => plan.locked.push(memory),
            Reach::Structure | Reach::Everything => plan.locked.extend([own, memory]),
        }
    }

    /// Whether the thread holds all of the plan. A backward pass's plan first grows by what the pass can change now.
    fn covers(&self, plan: &mut Plan) -> bool {
        if plan.is_backward && self.slot.kind() & PASS != 0 {
            // SAFETY: it takes nothing.
            plan.kind |= gate::kind_for(unsafe { locks_backward_reach.loaded()() });
        }
        plan.kind & !self.slot.kind() == 0
            && plan.locked == self.own.locked
            && (plan.used.iter()).all(|[_, memory]| self.slot.has_marked(*memory))
    }

    /// Readers queue for a stripe too, which makes it fair. All threads queue in one order, so none deadlocks.
    fn acquire(&mut self, plan: &Plan) {
        self.drop_stripes();
        gate::enter(self.slot, plan.kind);
        let LockState { queued, locked, .. } = self.own;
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
        if !locked.iter().all(|stripe| stripe.is_fenced()) {
            barrier::fence_all_threads();
            locked.iter().for_each(|stripe| stripe.make_fenced());
        }
        for other in self.slot.others() {
            for &stripe in locked {
                wait_until(|| !other.is_using(stripe) || gate::waits_for_worker(other.kind()));
            }
        }
    }

    /// Gives up its stripes, and notes its lock for [`resume`](Self::resume).
    pub fn suspend(&mut self, needs_outer: bool) {
        let outer = match self.own.plan.take() {
            Some(plan) => Outer::Queued(plan),
            None if !self.slot.is_idle() => Outer::Fast,
            None if !needs_outer => Outer::None,
            None => {
                gate::WORKERS.fetch_add(1, SeqCst);
                Outer::Worker
            }
        };
        self.own.outer.push(outer);
        self.drop_stripes();
    }

    /// Takes again the lock that was last suspended.
    pub fn resume(&mut self) {
        match self.own.outer.pop() {
            Some(Outer::None) | None => self.release(),
            Some(Outer::Worker) => {
                self.release();
                gate::WORKERS.fetch_sub(1, SeqCst);
            }
            // The outer call only has to read its tensors from here on. The lock of a pass allows that, and so
            // does the inner lock, if the thread still holds one.
            // SAFETY: there are no uses.
            Some(Outer::Fast) if self.slot.is_idle() => unsafe {
                self.take_slow(&[], HELD | PASS, false)
            },
            Some(Outer::Fast) => {}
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
    unsafe { uses.each(|it| is_any = is_any || locks_is_recorded.loaded()(it.tensor)) };
    is_any
}
