//! Closures that see or replace a gradient during a backward pass.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Weak};

use sconce_sys::TensorLock;
use sconce_sys::abi::{Handle, Slice};
use sconce_sys::functions::{self, Access, AutogradContext, Callback, Owner, Reply, Role};

use super::callback::answer;
use crate::call::{call, must_form, ready};
use crate::raw::Raw;
use crate::threads::lock;
use crate::{Error, ErrorKind, Result, Tensor};

type Hook = dyn Fn(&Tensor) -> Result<Option<Tensor>> + Send + Sync;

/// A tensor's hooks, in the order in which they were registered.
#[derive(Default)]
struct Hooks(Mutex<BTreeMap<u64, Arc<Hook>>>);

/// The way to remove a hook. Dropping it leaves the hook in place.
pub struct HookHandle {
    hooks: Weak<Hooks>,
    id: u64,
}

impl HookHandle {
    /// Removes the hook and drops its closure.
    pub fn remove(self) {
        if let Some(hooks) = self.hooks.upgrade() {
            // The closure's destructor may use hooks, so it runs outside the lock.
            let hook = lock(&hooks.0).remove(&self.id);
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
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let function = ready(&functions::autograd_hooks)?;
        let fresh = Owner::new(Arc::<Hooks>::default());
        // SAFETY: `self` is borrowed mutably.
        let guard =
            unsafe { TensorLock::new(Role::Call, &[crate::threads::used(self, Access::Reshape)]) };
        // SAFETY: under the lock, `self` keeps alive the state that is returned. That is the
        // `fresh` of this call or of an earlier one, which is what `call_hooks` expects.
        let hooks = unsafe {
            let state: *mut c_void = call(function, (self.raw(), fresh, call_hooks as Callback))?;
            Arc::clone(&*state.cast::<Arc<Hooks>>())
        };
        drop(guard);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        lock(&hooks.0).insert(id, Arc::new(hook));
        let hooks = Arc::downgrade(&hooks);
        Ok(HookHandle { hooks, id })
    }
    must_form!(must_register_hook = register_hook(
        &mut self, hook: impl Fn(&Tensor) -> Result<Option<Tensor>> + Send + Sync + 'static
    ) -> HookHandle);
}

unsafe extern "C" fn call_hooks(
    state: *mut c_void,
    _: AutogradContext,
    inputs: Slice<Handle>,
    reply: Reply,
) {
    // SAFETY: the shim passes the state that `register_hook` gave it.
    let hooks = unsafe { &*state.cast::<Arc<Hooks>>() };
    let body = |inputs: &[Tensor]| {
        let ids: Vec<u64> = lock(&hooks.0).keys().copied().collect();
        let kind = |tensor: &Tensor| (tensor.dtype(), tensor.shape(), tensor.device());
        let mut replaced = None;
        for id in ids {
            // An earlier hook may have removed this one.
            let hook = lock(&hooks.0).get(&id).cloned();
            let (Some(hook), Some(grad)) = (hook, replaced.as_ref().or(inputs.first())) else {
                continue;
            };
            match hook(grad)? {
                Some(new) if kind(&new) != kind(grad) => {
                    let message = format!("a hook replaced the gradient {grad:?} with {new:?}");
                    return Err(Error::new(ErrorKind::Runtime, message));
                }
                new => replaced = new.or(replaced),
            }
        }
        Ok(vec![replaced])
    };
    // SAFETY: these are this callback's arguments.
    unsafe { answer("a hook", inputs, reply, body) }
}
