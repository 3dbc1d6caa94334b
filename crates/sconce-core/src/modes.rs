//! The modes that change how the calling thread runs operators.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;

use sconce_sys::functions::{self, EnteredMode};

use crate::call::call;
use crate::raw::Raw;
use crate::{DType, Device, Error, ErrorKind, Result, cuda, draws, stream, trace};

/// Keeps a mode on until it is dropped, which a panic or an early return does too.
///
/// Modes belong to a thread, so a guard is not `Send`, and a new thread starts without them. Guards
/// may be dropped in any order: each ends its own mode.
#[must_use = "the mode ends when the guard is dropped; bind it, as in `let _guard = ..`"]
#[derive(Debug)]
pub struct ModeGuard {
    /// `None` if libtorch cannot be loaded, in which case there are no operators to affect.
    id: Option<u64>,
    /// A closure's mode ends with the closure, whatever guards it leaked.
    ends_later_modes: bool,
    thread_bound: PhantomData<*const ()>,
}

#[derive(Clone, Copy)]
pub(crate) enum Mode {
    Grad(bool),
    Inference(bool),
    Anomaly,
    Autocast(Device, Option<DType>),
    OwnGenerators(u64),
    OwnCasts,
    Draws(draws::Unowned),
    Stream(stream::Work),
    HigherOrder,
    Trace(trace::Tracing),
}

impl Mode {
    fn enter(self) -> Result<EnteredMode> {
        let (function, flag) = match self {
            Self::Grad(enabled) => (&functions::mode_grad, enabled),
            Self::Inference(enabled) => (&functions::mode_inference, enabled),
            Self::HigherOrder => (&functions::mode_higher_order, true),
            Self::Anomaly => (&functions::mode_anomaly, true),
            Self::Autocast(device, dtype) => {
                // SAFETY: the arguments are plain values.
                return unsafe { call(&functions::mode_autocast, (device.raw(), dtype.raw())) };
            }
            Self::OwnGenerators(seed) => {
                // SAFETY: the only argument is a number.
                return unsafe { call(&functions::mode_own_generators, (seed,)) };
            }
            // SAFETY: it takes no arguments.
            Self::OwnCasts => return unsafe { call(&functions::mode_own_casts, ()) },
            Self::Draws(draws) => return draws.enter(),
            Self::Stream(work) => return work.enter(),
            Self::Trace(tracing) => return tracing.enter(),
        };
        let enter = (function.get()).map_err(|failure| Error::from_failure(None, failure))?;
        // SAFETY: the only argument is a flag.
        Ok(unsafe { enter(flag) })
    }
}

struct Entry {
    id: u64,
    mode: Mode,
    entered: EnteredMode,
}

/// libtorch restores whole states, so modes must be left in the reverse order of entry.
struct Stack {
    entries: Vec<Entry>,
    next_id: u64,
}

thread_local! {
    /// It has no destructor, so that those of other thread-locals can still use modes. The vector
    /// is freed whenever it is empty.
    static STACK: ManuallyDrop<RefCell<Stack>> = const {
        ManuallyDrop::new(RefCell::new(Stack { entries: Vec::new(), next_id: 0 }))
    };
}

impl ModeGuard {
    pub(crate) fn enter(mode: Mode) -> Self {
        Self::try_enter(mode).unwrap_or_else(|_| Self::with_id(None))
    }

    pub(crate) fn try_enter(mode: Mode) -> Result<Self> {
        let entered = mode.enter()?;
        Ok(Self::with_id(Some(STACK.with(|stack| {
            let mut stack = stack.borrow_mut();
            let id = stack.next_id;
            stack.next_id += 1;
            stack.entries.push(Entry { id, mode, entered });
            id
        }))))
    }

    fn with_id(id: Option<u64>) -> Self {
        Self {
            id,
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
        // An enclosing closure may have ended it already.
        if !with_entries(|entries| entries.iter().any(|entry| entry.id == id)) {
            return;
        }
        let mut later = Vec::new();
        // The stack is not borrowed meanwhile, since autocast may drop a tensor with its hooks.
        while let Some(entry) = with_entries(|entries| entries.pop_if(|entry| entry.id >= id)) {
            // SAFETY: this thread entered the mode, and its entry is gone.
            unsafe { functions::mode_leave.loaded()(entry.entered) };
            if entry.id != id && !self.ends_later_modes {
                later.push(entry);
            }
        }
        with_entries(|entries| {
            // The later modes stay on. Each was entered successfully before, so entering it again will not fail.
            entries.extend(later.into_iter().rev().filter_map(|entry| {
                let entered = entry.mode.enter().ok()?;
                Some(Entry { entered, ..entry })
            }));
            if entries.is_empty() {
                *entries = Vec::new();
            }
        });
    }
}

/// Whether Rust code has turned gradients off. libtorch also does so itself, as around a `Function`'s forward pass.
pub fn is_grad_turned_off() -> bool {
    let setting = |entry: &Entry| match entry.mode {
        Mode::Grad(is_on) => Some(!is_on),
        Mode::Inference(is_on) => Some(is_on),
        _ => None,
    };
    with_entries(|entries| entries.iter().rev().find_map(setting)) == Some(true)
}

fn with_entries<T>(work: impl FnOnce(&mut Vec<Entry>) -> T) -> T {
    STACK.with(|stack| work(&mut stack.borrow_mut().entries))
}

/// Runs `work` without recording operators for autograd, and returns its result.
///
/// Rust cannot infer the error of a closure that uses `?` and ends in `Ok(..)`. Name its type, end it with a
/// call that returns a `Result`, or use [`no_grad_guard`].
///
/// ```
/// let mut weight = Tensor::ones([2])?.with_grad()?;
/// sconce::no_grad(|| -> Result<_> {
///     weight.mul_scalar_(2)?;
///     Ok(())
/// })?;
/// assert_eq!(weight.to_vec::<f32>()?, [2., 2.]);
/// ```
pub fn no_grad<T>(work: impl FnOnce() -> T) -> T {
    no_grad_guard().around(work)
}

/// [`no_grad`] until the guard is dropped.
pub fn no_grad_guard() -> ModeGuard {
    ModeGuard::enter(Mode::Grad(false))
}

/// Runs `work` with operators recorded for autograd, even inside [`no_grad`].
pub fn enable_grad<T>(work: impl FnOnce() -> T) -> T {
    enable_grad_guard().around(work)
}

/// [`enable_grad`] until the guard is dropped.
pub fn enable_grad_guard() -> ModeGuard {
    ModeGuard::enter(Mode::Grad(true))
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
    ModeGuard::enter(Mode::Inference(true))
}

/// Runs `work` in mixed precision: on devices of the type of `device`, operators such as `matmul`
/// and `conv2d` cast their inputs to `dtype`, which is `BF16` or `F16`.
///
/// Tensors on other types of device are unaffected. So is a backward pass, which works in the dtypes
/// of its forward pass; a whole training loop may run in here.
///
/// A float32 weight that requires a gradient is cast once, and again after it has changed. The copies
/// are kept until the outermost `autocast` ends.
pub fn autocast<T>(device: Device, dtype: DType, work: impl FnOnce() -> Result<T>) -> Result<T> {
    autocast_guard(device, dtype)?.around(work)
}

/// [`autocast`] until the guard is dropped.
pub fn autocast_guard(device: Device, dtype: DType) -> Result<ModeGuard> {
    if !matches!(dtype, DType::BF16 | DType::F16) {
        let message = format!("autocast casts to bfloat16 or float16, not to {dtype}");
        return Err(Error::new(ErrorKind::Value, message));
    }
    ModeGuard::try_enter(Mode::Autocast(device, Some(dtype)))
}

/// Runs `work` with [`autocast`] off for devices of the type of `device`.
pub fn no_autocast<T>(device: Device, work: impl FnOnce() -> Result<T>) -> Result<T> {
    no_autocast_guard(device)?.around(work)
}

/// [`no_autocast`] until the guard is dropped.
pub fn no_autocast_guard(device: Device) -> Result<ModeGuard> {
    ModeGuard::try_enter(Mode::Autocast(device, None))
}

/// Runs `work` as under [`no_grad`], so that the tensors which it makes are no inference tensors.
pub fn outside_inference_mode<T>(work: impl FnOnce() -> T) -> T {
    ModeGuard::enter(Mode::Inference(false)).around(|| no_grad(work))
}

/// A thread's modes and its current GPU, for another thread that works in its place.
#[derive(Clone)]
pub struct ThreadState {
    modes: Vec<Mode>,
    gpu: Option<usize>,
}

impl ThreadState {
    /// Those of the calling thread.
    pub fn current() -> Self {
        let autocast = |device| Some(Mode::Autocast(device, Some(autocast_dtype(device)?)));
        let mut modes = vec![
            Mode::Inference(is_inference_mode_enabled()),
            Mode::Grad(is_grad_enabled()),
        ];
        modes.extend(Device::kinds().filter_map(autocast));
        Self {
            modes,
            gpu: cuda::chosen_device(),
        }
    }

    /// Gives them to a new thread until the guard is dropped, with generators of its own
    /// that start from `seed`.
    pub fn enter(&self, seed: u64) -> Result<ModeGuard> {
        self.gpu.map_or(Ok(()), cuda::set_device)?;
        let mut guard = ModeGuard::try_enter(Mode::OwnGenerators(seed))?;
        guard.ends_later_modes = true;
        for &mode in &self.modes {
            std::mem::forget(ModeGuard::try_enter(mode)?);
        }
        Ok(guard)
    }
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

/// Runs `work` with kernels that have forward-mode and second derivatives.
pub fn higher_order<T>(work: impl FnOnce() -> T) -> T {
    ModeGuard::enter(Mode::HigherOrder).around(work)
}

/// Whether this thread is in [`higher_order`].
pub fn is_higher_order() -> bool {
    // SAFETY: it takes no arguments.
    (functions::mode_is_higher_order.get()).is_ok_and(|query| unsafe { query() })
}

/// Whether this thread is inside `vmap`, `grad` or `jvp`.
pub fn is_in_transform() -> bool {
    // SAFETY: it is loaded, and takes nothing.
    crate::call::ready(&functions::transforms_are_active).is_ok_and(|it| unsafe { it.loaded()() })
}
