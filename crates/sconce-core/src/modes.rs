//! The modes that change how the calling thread runs operators.

use std::cell::RefCell;
use std::marker::PhantomData;

use sconce_sys::Function;
use sconce_sys::functions::{self, EnteredMode};

use crate::call::call;
use crate::raw::Raw;
use crate::{DType, Device, Error, ErrorKind, Result};

/// Keeps a mode on until it is dropped, which a panic or an early return does too.
///
/// Modes belong to a thread, so a guard is not `Send`, and a new thread starts without them. A guard
/// that is dropped before a later one takes effect until that one is dropped as well.
#[must_use = "the mode ends when the guard is dropped; bind it, as in `let _guard = ..`"]
#[derive(Debug)]
pub struct ModeGuard {
    /// `None` if libtorch cannot be loaded, in which case there are no operators to affect.
    id: Option<u64>,
    /// A closure's mode ends with the closure, whatever guards it leaked.
    ends_later_modes: bool,
    thread_bound: PhantomData<*const ()>,
}

struct Entry {
    id: u64,
    mode: EnteredMode,
    ended: bool,
}

/// libtorch restores whole states, so modes must be left in the reverse order of entry.
struct Stack {
    entries: Vec<Entry>,
    next_id: u64,
}

thread_local! {
    static STACK: RefCell<Stack> = const {
        RefCell::new(Stack { entries: Vec::new(), next_id: 0 })
    };
}

impl ModeGuard {
    pub(crate) fn enter(
        function: &Function<unsafe extern "C" fn(bool) -> EnteredMode>,
        argument: bool,
    ) -> Self {
        // SAFETY: the only argument is a flag.
        Self::push(function.get().ok().map(|enter| unsafe { enter(argument) }))
    }

    fn push(mode: Option<EnteredMode>) -> Self {
        let record = |mode| {
            // This fails only while the thread ends, when there is nothing left to restore for.
            let pushed = STACK.try_with(|stack| {
                let mut stack = stack.borrow_mut();
                let (id, ended) = (stack.next_id, false);
                stack.next_id += 1;
                stack.entries.push(Entry { id, mode, ended });
                id
            });
            pushed.ok()
        };
        Self {
            id: mode.and_then(record),
            ends_later_modes: false,
            thread_bound: PhantomData,
        }
    }

    pub(crate) fn around<T>(mut self, work: impl FnOnce() -> T) -> T {
        self.ends_later_modes = true;
        work()
    }
}

impl Drop for ModeGuard {
    fn drop(&mut self) {
        let Some(id) = self.id else { return };
        let _ = STACK.try_with(|stack| {
            for entry in stack.borrow_mut().entries.iter_mut().rev() {
                entry.ended |= entry.id == id || (self.ends_later_modes && entry.id > id);
            }
            // Leaving autocast frees tensors, whose owners may use modes: hold no borrow meanwhile.
            let pop = || stack.borrow_mut().entries.pop_if(|entry| entry.ended);
            while let Some(entry) = pop() {
                // SAFETY: this thread entered the mode, and it has left the stack for good.
                unsafe { functions::mode_leave.loaded()(entry.mode) };
            }
        });
    }
}

/// Runs `work` without recording operators for autograd, and returns its result.
pub fn no_grad<T>(work: impl FnOnce() -> T) -> T {
    no_grad_guard().around(work)
}

/// [`no_grad`] until the guard is dropped.
pub fn no_grad_guard() -> ModeGuard {
    ModeGuard::enter(&functions::mode_grad, false)
}

/// Runs `work` with operators recorded for autograd, even inside [`no_grad`].
pub fn enable_grad<T>(work: impl FnOnce() -> T) -> T {
    enable_grad_guard().around(work)
}

/// [`enable_grad`] until the guard is dropped.
pub fn enable_grad_guard() -> ModeGuard {
    ModeGuard::enter(&functions::mode_grad, true)
}

/// Runs `work` with all of autograd's bookkeeping off, which is quicker than [`no_grad`].
///
/// Outside the mode, a tensor that was made in it cannot be changed in place or saved for a backward
/// pass. Its `clone` can.
pub fn inference_mode<T>(work: impl FnOnce() -> T) -> T {
    inference_mode_guard().around(work)
}

/// [`inference_mode`] until the guard is dropped.
pub fn inference_mode_guard() -> ModeGuard {
    ModeGuard::enter(&functions::mode_inference, true)
}

/// Runs `work` in mixed precision: on devices of the type of `device`, operators such as `matmul`
/// and `conv2d` cast their inputs to `dtype`, which is `BF16` or `F16`.
///
/// Casts of weights are cached until the outermost autocast ends, so end it before an optimizer's
/// step. Tensors on other types of device are unaffected.
pub fn autocast<T>(device: Device, dtype: DType, work: impl FnOnce() -> Result<T>) -> Result<T> {
    autocast_guard(device, dtype)?.around(work)
}

/// [`autocast`] until the guard is dropped.
pub fn autocast_guard(device: Device, dtype: DType) -> Result<ModeGuard> {
    if !matches!(dtype, DType::BF16 | DType::F16) {
        let message = format!("autocast casts to bfloat16 or float16, not to {dtype}");
        return Err(Error::new(ErrorKind::Value, message));
    }
    set_autocast(device, Some(dtype))
}

/// Runs `work` with [`autocast`] off for devices of the type of `device`.
pub fn no_autocast<T>(device: Device, work: impl FnOnce() -> Result<T>) -> Result<T> {
    no_autocast_guard(device)?.around(work)
}

/// [`no_autocast`] until the guard is dropped.
pub fn no_autocast_guard(device: Device) -> Result<ModeGuard> {
    set_autocast(device, None)
}

fn set_autocast(device: Device, dtype: Option<DType>) -> Result<ModeGuard> {
    // SAFETY: the arguments are plain values.
    let mode = unsafe { call(&functions::mode_autocast, (device.raw(), dtype.raw())) }?;
    Ok(ModeGuard::push(Some(mode)))
}

/// Whether this thread records operators for autograd.
pub fn is_grad_enabled() -> bool {
    // SAFETY: it takes no arguments.
    (functions::mode_is_grad.get()).map_or(true, |query| unsafe { query() })
}

/// Whether this thread is in [`inference_mode`].
pub fn is_inference_mode_enabled() -> bool {
    // SAFETY: it takes no arguments.
    (functions::mode_is_inference.get()).is_ok_and(|query| unsafe { query() })
}

/// The dtype that [`autocast`] casts to on this thread for the type of `device`, if it is on.
#[doc(alias("is_autocast_enabled", "get_autocast_dtype"))]
pub fn autocast_dtype(device: Device) -> Option<DType> {
    let query = functions::mode_autocast_dtype.get().ok()?;
    // SAFETY: the argument is a plain value.
    DType::from_code(unsafe { query(device.raw()) }).filter(|&dtype| dtype != DType::Unknown)
}
