//! Keeps threads from changing a tensor under each other's calls.
//!
//! Each call that is given tensors runs in a *turn*. Calls that read share their tensors, and one that
//! writes waits until it has them alone. A *pass*, such as a backward pass or a script, reaches tensors
//! that it was not given, so no pass runs beside a call that changes more than elements.
//!
//! Nothing deadlocks, because a turn is taken whole or not at all, and its holder never waits for the
//! program: it steps aside for a callback or a collective, and other Rust code is put off until it ends.

mod arguments;
mod gate;
mod holding;
mod peek;
mod slot;
mod stripe;
mod ticket;
mod watch;

use std::ffi::c_void;
use std::marker::PhantomData;

pub use arguments::Arguments;
pub(crate) use arguments::Effect;
pub use watch::Watch;

use crate::abi::{Handle, Slice};
use crate::functions::{Role, Use};
use gate::{BUSY, PASS, RESHAPES};
use holding::Holder;
use slot::Slot;
use stripe::Stripe;

/// A turn of this thread, which ends when this is dropped.
///
/// Calls that are made meanwhile take none of their own, so they may use only its tensors and new
/// ones. No code of the program may run in it, and nothing for which the shim takes a turn but last.
#[must_use]
pub struct Turn {
    slot: Option<&'static Slot>,
    on_this_thread: PhantomData<*const ()>,
}

impl Turn {
    /// For a call with these arguments.
    ///
    /// # Safety
    /// The tensors among them must be alive, and a written one must be borrowed mutably.
    #[inline(always)]
    pub(crate) unsafe fn for_call<A: Arguments>(arguments: &A, effect: Effect) -> Self {
        let slot = A::HAS_TENSORS.then(Slot::current).filter(|it| it.is_idle());
        if let Some(slot) = slot {
            // SAFETY: the slot is this thread's, and the caller vouches for the tensors.
            unsafe { Holder::of(slot).take_quickly(&(arguments, effect)) };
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

    /// Gives what `look` has read of the `TensorImpl` itself, unless it was reshaped meanwhile. That
    /// takes no turn, so `look` must follow no pointer, and put up with any value.
    #[inline(always)]
    pub fn glance<T>(tensor: Handle, look: impl FnOnce() -> Option<T>) -> Option<T> {
        Stripe::of(tensor.as_ptr()).queue().glance(look)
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

impl Drop for Turn {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(slot) = self.slot {
            // SAFETY: a turn stays on its thread.
            unsafe { Holder::of(slot) }.release();
            slot.catch_up();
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
            Role::Aside => holder.release(),
            Role::Call if slot.kind() & PASS == 0 => {
                holder.release();
                holder.take_quickly(uses);
            }
            Role::Call | Role::Pass => holder.queue_up(uses, BUSY | PASS, false),
            Role::Backward => holder.queue_up(uses, BUSY | PASS, true),
            Role::Apart => holder.queue_up(uses, BUSY | PASS | RESHAPES, false),
        }
    }
}

/// Runs `work` once this thread is outside its turn, since it may wait for anything.
pub(crate) fn after_turn(work: impl FnOnce() + 'static) {
    match Slot::existing().filter(|it| !it.is_idle()) {
        Some(slot) => slot.put_off(Box::new(work)),
        None => work(),
    }
}

/// Trades what this thread holds for a turn of the shim's, until [`leave`].
///
/// # Safety
/// As for [`Use`], and the slice must be valid during the call.
pub(crate) unsafe extern "C" fn enter(role: Role, uses: Slice<Use>) {
    let slot = Slot::current();
    // SAFETY: the slot is this thread's, and the caller vouches for the rest.
    unsafe {
        Holder::of(slot).suspend(matches!(role, Role::Aside | Role::Call));
        take(slot, role, uses.as_slice());
    }
    slot.catch_up();
}

/// Takes back what the thread held before the last [`enter`].
pub(crate) extern "C" fn leave() {
    let slot = Slot::current();
    // SAFETY: the slot is this thread's.
    unsafe { Holder::of(slot) }.resume();
    slot.catch_up();
}

/// Whether a turn of another thread may have taken the address of a storage's memory before now.
pub(crate) extern "C" fn is_used_elsewhere(storage: *mut c_void) -> bool {
    let slot = Slot::current();
    slot.meet_others();
    slot.others()
        .any(|other| other.kind() & PASS != 0 || other.is_using(Stripe::of(storage)))
}
