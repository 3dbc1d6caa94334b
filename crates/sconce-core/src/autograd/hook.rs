//! Closures that see or replace a gradient during a backward pass.

use std::ffi::c_void;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use sconce_sys::abi::{Handle, Slice};
use sconce_sys::functions::{self, AutogradContext, Callback, Owner, Reply};

use super::callback::answer;
use crate::call::{must, ready, run};
use crate::raw::Raw;
use crate::{Error, ErrorKind, Result, Tensor};

type Hook = dyn Fn(&Tensor) -> Result<Option<Tensor>> + Send + Sync;

/// Emptied to remove the hook. libtorch's own removal would free a hook even while it runs.
type Slot = Mutex<Option<Arc<Hook>>>;

/// The way to remove a hook. Dropping it leaves the hook in place.
pub struct HookHandle(Weak<Slot>);

impl HookHandle {
    /// Removes the hook and drops its closure.
    pub fn remove(self) {
        if let Some(slot) = self.0.upgrade() {
            let hook = slot.lock().unwrap_or_else(PoisonError::into_inner).take();
            drop(hook);
        }
    }
}

impl fmt::Debug for HookHandle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HookHandle").finish_non_exhaustive()
    }
}

/// # Hooks
impl Tensor {
    /// Has each backward pass call `hook` with this tensor's gradient, on any thread. If it returns
    /// a tensor, the pass goes on with that one instead.
    ///
    /// An error or a panic in the hook becomes the error of the pass. A hook that holds a handle to
    /// its own tensor keeps both alive until it is removed.
    pub fn register_hook(
        &mut self,
        hook: impl Fn(&Tensor) -> Result<Option<Tensor>> + Send + Sync + 'static,
    ) -> Result<HookHandle> {
        let function = ready(&functions::autograd_register_hook)?;
        let slot = Arc::new(Slot::new(Some(Arc::new(hook))));
        let handle = HookHandle(Arc::downgrade(&slot));
        let arguments = (self.raw(), Owner::new(slot), call_hook as Callback);
        // SAFETY: `self` outlives the call, and `call_hook` expects this state.
        unsafe { run(function, arguments) }?;
        Ok(handle)
    }

    /// Like [`register_hook`](Self::register_hook), but panics on an error.
    #[track_caller]
    pub fn must_register_hook(
        &mut self,
        hook: impl Fn(&Tensor) -> Result<Option<Tensor>> + Send + Sync + 'static,
    ) -> HookHandle {
        must(self.register_hook(hook))
    }
}

unsafe extern "C" fn call_hook(
    state: *mut c_void,
    _: AutogradContext,
    inputs: Slice<Handle>,
    reply: Reply,
) {
    // SAFETY: the shim passes the state that `register_hook` gave it.
    let slot = unsafe { &*state.cast::<Arc<Slot>>() };
    let body = |inputs: &[Tensor]| {
        let hook = slot.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let (Some(hook), [grad]) = (hook, inputs) else {
            return Ok(Vec::new());
        };
        let kind = |tensor: &Tensor| (tensor.dtype(), tensor.shape(), tensor.device());
        match hook(grad)? {
            Some(new) if kind(&new) != kind(grad) => {
                let message = format!("a hook replaced the gradient {grad:?} with {new:?}");
                Err(Error::new(ErrorKind::Runtime, message))
            }
            new => Ok(vec![new]),
        }
    };
    // SAFETY: these are this callback's arguments.
    unsafe { answer("a hook", inputs, reply, body) }
}
