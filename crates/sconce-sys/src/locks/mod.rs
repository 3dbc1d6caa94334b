//! Reader-writer locks on tensors, so that no thread changes a tensor during another thread's call.
//!
//! Each call holds one [`TensorLock`] for all its tensors: shared for those that it reads, and exclusive for
//! those that it writes. A *pass*, which is a backward pass or a run of a script, uses tensors that it was not
//! given and cannot lock. So no pass runs at the same time as a call that changes more than elements.
//!
//! Nothing deadlocks, because a thread locks all its tensors or none, and never waits for the program while
//! it holds them. It unlocks for a callback or a collective, and defers other Rust code until the call ends.

mod arguments;
mod fields;
mod gate;
mod holder;
mod observer;
mod slot;
mod stripe;
mod ticket;

use std::ffi::c_void;
use std::marker::PhantomData;

pub use arguments::Arguments;
pub(crate) use arguments::Effect;
pub use observer::{WriteObserver, first_written};

use crate::abi::{Handle, Slice};
use crate::functions::{Role, Use};
use gate::{HELD, PASS, RESHAPES};
use holder::Holder;
use slot::Slot;
use stripe::Stripe;

/// This thread's lock on some tensors, which is released when this is dropped.
///
/// Calls that are made meanwhile take no lock of their own, so they may use only the locked tensors and new
/// ones. No code of the program may run under the lock. A call for which the shim takes a lock itself
/// replaces this one, and so must come last.
#[must_use]
pub struct TensorLock {
    slot: Option<&'static Slot>,
    on_this_thread: PhantomData<*const ()>,
}

impl TensorLock {
    /// For a call with these arguments.
    ///
    /// # Safety
    /// The tensors among them must be alive, and a written one must be borrowed mutably.
    #[inline(always)]
    pub(crate) unsafe fn for_call<A: Arguments>(arguments: &A, effect: Effect) -> Self {
        let slot = A::HAS_TENSORS.then(Slot::current).filter(|it| it.is_idle());
        if let Some(slot) = slot {
            // SAFETY: the slot is this thread's, and the caller vouches for the tensors.
            unsafe { Holder::of(slot).take_fast(&(arguments, effect)) };
        }
        Self::of(slot)
    }

    /// For several calls that read the tensors among `arguments`.
    ///
    /// # Safety
    /// The tensors must be alive.
    #[inline]
    pub unsafe fn reading(arguments: &impl Arguments) -> Self {
        // SAFETY: the caller's duties are the same.
        unsafe { Self::for_call(arguments, Effect::Elements) }
    }

    /// Reads fields of the `TensorImpl` as a seqlock does: the result is `None` if the tensor was reshaped
    /// meanwhile. Nothing is locked, so `read` must follow no pointer, and must accept torn values.
    #[inline(always)]
    pub fn read_unlocked<T>(tensor: Handle, read: impl FnOnce() -> Option<T>) -> Option<T> {
        Stripe::of(tensor.as_ptr()).queue().read_unlocked(read)
    }

    /// For any uses, in any role.
    ///
    /// # Safety
    /// As for [`Use`].
    pub unsafe fn new(role: Role, uses: &[Use]) -> Self {
        let slot = Some(Slot::current()).filter(|it| it.is_idle());
        if let Some(slot) = slot {
            // SAFETY: the slot is this thread's, and the caller vouches for the tensors.
            unsafe { take(slot, role, uses) };
        }
        Self::of(slot)
    }

    #[inline(always)]
    fn of(slot: Option<&'static Slot>) -> Self {
        Self {
            slot,
            on_this_thread: PhantomData,
        }
    }
}

impl Drop for TensorLock {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(slot) = self.slot {
            // SAFETY: a lock stays on its thread.
            unsafe { Holder::of(slot) }.release();
            slot.run_deferred_if_idle();
        }
    }
}

/// # Safety
/// As for [`Use`]. The slot must be this thread's, and hold no stripes.
unsafe fn take(slot: &'static Slot, role: Role, uses: &[Use]) {
    // SAFETY: the caller vouches for both.
    unsafe {
        let mut holder = Holder::of(slot);
        slot.drop_marks();
        match role {
            Role::Unlocked => holder.release(),
            Role::Call if slot.kind() & PASS == 0 => {
                holder.release();
                holder.take_fast(uses);
            }
            Role::Call | Role::Pass => holder.take_slow(uses, HELD | PASS, false),
            Role::Backward => holder.take_slow(uses, HELD | PASS, true),
            Role::BlockPasses => holder.take_slow(uses, HELD | PASS | RESHAPES, false),
        }
    }
}

/// Runs `work` once this thread holds no lock, since `work` may wait for anything.
pub(crate) fn after_unlock(work: impl FnOnce() + 'static) {
    match Slot::existing().filter(|it| !it.is_idle()) {
        Some(slot) => slot.defer(Box::new(work)),
        None => work(),
    }
}

/// Replaces this thread's lock by one that the shim asks for, until [`leave`].
///
/// # Safety
/// As for [`Use`], and the slice must be valid during the call.
pub(crate) unsafe extern "C" fn enter(role: Role, uses: Slice<Use>) {
    let slot = Slot::current();
    // SAFETY: the slot is this thread's, and the caller vouches for the rest.
    unsafe {
        Holder::of(slot).suspend(matches!(role, Role::Unlocked | Role::Call));
        take(slot, role, uses.as_slice());
    }
    slot.run_deferred_if_idle();
}

/// Takes again the lock that the thread held before the last [`enter`].
pub(crate) extern "C" fn leave() {
    let slot = Slot::current();
    // SAFETY: the slot is this thread's.
    unsafe { Holder::of(slot) }.resume();
    slot.run_deferred_if_idle();
}

/// Whether a call on another thread may have taken the address of a storage's memory before now. For null, it asks only
/// about passes.
pub(crate) extern "C" fn is_used_elsewhere(storage: *mut c_void) -> bool {
    let slot = Slot::current();
    slot.fence_with_others();
    slot.others().any(|other| {
        other.kind() & PASS != 0 || !storage.is_null() && other.is_using(Stripe::of(storage))
    })
}
