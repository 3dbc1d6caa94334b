//! Keeps threads from changing a tensor under each other's calls.
//!
//! Each call that is given tensors runs in a *turn*. Calls that read share their tensors, and one that
//! writes waits until it has them alone. A *pass*, such as a backward pass or a script, reaches tensors
//! that it was not given, so no pass runs beside a call that changes more than elements.
//!
//! Nothing deadlocks, because a turn is taken whole or not at all, and its holder never waits for the
//! program: it steps aside for a callback or a collective, and other Rust code is put off until it ends.

mod arguments;
mod holding;
mod slot;
mod ticket;

use std::marker::PhantomData;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

pub use arguments::Arguments;
pub(crate) use holding::is_used_elsewhere;

use crate::abi::Slice;
use crate::functions::{Access, Role, Use};
use holding::{BUSY, Holder, PASS, RESHAPES};
use slot::Slot;

/// How many of libtorch's own threads are working for a pass whose thread waits for them. They must
/// not wait for that pass in turn, so for that long no pass is in anybody's way.
static STAND_INS: AtomicUsize = AtomicUsize::new(0);

/// What a function may change.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    /// The elements of the tensors that it writes.
    Elements,
    /// Their shapes and their memory too.
    Outputs,
    /// That, and the memory of its other tensors.
    Reshapes,
}

/// A turn of this thread, which ends when this is dropped.
///
/// Calls that are made meanwhile take none of their own, so they may use only its tensors and new
/// ones. No code of the program may run in it.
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
        let access = |is_written| match (effect, is_written) {
            (Effect::Elements, true) => Access::Write,
            (_, true) => Access::Reshape,
            (Effect::Reshapes, false) if A::WRITES => Access::Grow,
            (_, false) => Access::Read,
        };
        let Some(slot) = A::HAS_TENSORS.then(Slot::current).filter(|it| it.is_idle()) else {
            return Self::of(None);
        };
        // SAFETY: the slot is this thread's, and the caller vouches for the tensors.
        unsafe {
            let mut holder = Holder::of(slot);
            arguments.each(&mut |tensor, _| holder.mark(tensor));
            let (mut is_clear, mut is_enough) = (holder.publish(), true);
            arguments.each(&mut |tensor, is_written| {
                is_clear = is_clear && holder.is_clear(tensor);
                is_enough = is_enough && is_clear && holding::is_free(tensor, access(is_written));
            });
            if !(is_clear && is_enough) {
                holder.settle(is_clear, BUSY, false, &|visit| {
                    arguments.each(&mut |tensor, is_written| {
                        let access = access(is_written);
                        visit(Use { tensor, access });
                    });
                });
            }
        }
        Self::of(Some(slot))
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

    /// For any uses, in any role.
    ///
    /// # Safety
    /// As for [`Use`].
    pub unsafe fn new(role: Role, uses: &[Use]) -> Self {
        let slot = Some(Slot::current()).filter(|it| it.is_idle());
        if let Some(slot) = slot {
            // SAFETY: the slot is this thread's, and the caller vouches for the tensors.
            unsafe { take(&mut Holder::of(slot), role, uses, false) };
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
/// As for [`Use`].
unsafe fn take(holder: &mut Holder, role: Role, uses: &[Use], is_in_pass: bool) {
    let state = match role {
        Role::Aside => return holder.release(),
        Role::Call if !is_in_pass => BUSY,
        Role::Call | Role::Pass | Role::Backward => BUSY | PASS,
        Role::Apart => BUSY | PASS | RESHAPES,
    };
    let each = |visit: &mut dyn FnMut(Use)| uses.iter().copied().for_each(visit);
    // SAFETY: the caller vouches for the tensors.
    unsafe { holder.settle(true, state, matches!(role, Role::Backward), &each) };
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
    // Only for a thread of libtorch's is there nothing to step out of.
    let stands_in = slot.is_idle() && matches!(role, Role::Aside | Role::Call);
    if stands_in {
        STAND_INS.fetch_add(1, SeqCst);
    }
    // SAFETY: the slot is this thread's, and the caller vouches for the rest.
    unsafe {
        let mut holder = Holder::of(slot);
        let is_in_pass = holder.save(stands_in) & PASS != 0;
        take(&mut holder, role, uses.as_slice(), is_in_pass);
    }
    slot.catch_up();
}

/// Takes back what the thread held before the last [`enter`].
pub(crate) extern "C" fn leave() {
    let slot = Slot::current();
    // SAFETY: the slot is this thread's.
    if unsafe { Holder::of(slot) }.restore() {
        STAND_INS.fetch_sub(1, SeqCst);
    }
    slot.catch_up();
}
