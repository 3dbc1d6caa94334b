//! Runs Rust code for autograd, and brings its errors and panics back through C++.

use std::any::Any;
use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use sconce_sys::abi::{Handle, Slice};
use sconce_sys::functions::{self, Owner, Recovery, Reply};

use crate::args::OptionalTensorList;
use crate::raw::Raw;
use crate::{Error, ErrorKind, Result, Tensor};

/// An error on its way through autograd, inside a C++ exception.
type InFlight = Mutex<Option<Error>>;

/// Runs the body of a callback, and replies with its tensors, its error or its panic.
///
/// # Safety
/// `inputs` and `reply` must be those that the shim passed to the running callback.
pub(super) unsafe fn answer(
    what: &str,
    inputs: Slice<Handle>,
    reply: Reply,
    body: impl FnOnce(&[Tensor]) -> Result<Vec<Option<Tensor>>>,
) {
    let inputs = Slice {
        data: inputs.data.cast::<Tensor>(),
        size: inputs.size,
    };
    // SAFETY: a `Tensor` is a transparent wrapper of a `Handle`, and the shim keeps them alive.
    let inputs = unsafe { inputs.as_slice() };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| body(inputs)))
        .unwrap_or_else(|payload| Err(panicked(what, &*payload)));
    match outcome {
        Ok(tensors) => {
            let handles = tensors.optional_tensors();
            // SAFETY: the tensors outlive the call, which adds its own counts.
            unsafe { functions::reply_tensors.loaded()(reply, handles.raw()) }
        }
        Err(error) => {
            let message = error.to_string();
            let error = Owner::new(InFlight::new(Some(error)));
            // SAFETY: the message outlives the call.
            unsafe { functions::reply_error.loaded()(reply, message.raw(), error) }
        }
    }
}

/// The error for a panic in `what`, which is the program's code.
pub fn panicked(what: &str, payload: &(dyn Any + Send)) -> Error {
    let text = (payload.downcast_ref::<&str>().copied())
        .or_else(|| payload.downcast_ref::<String>().map(String::as_str))
        .unwrap_or("no message");
    Error::new(ErrorKind::Runtime, format!("{what} panicked: {text}"))
}

/// Makes a call that may run callbacks. If one of them fails, the error is the very one it gave.
pub(super) fn recovering<T>(call: impl FnOnce(Recovery) -> Result<T>) -> Result<T> {
    unsafe extern "C" fn fill(slot: *mut c_void, error: *mut c_void) {
        // SAFETY: the shim passes the slot below, and the value that `answer` replied with.
        let (slot, error) = unsafe { (&mut *slot.cast(), &*error.cast::<InFlight>()) };
        *slot = error.lock().ok().and_then(|mut error| error.take());
    }
    let mut original: Option<Error> = None;
    let slot = (&raw mut original).cast();
    call(Recovery { slot, fill }).map_err(|error| original.unwrap_or(error))
}
