//! Rust values that libtorch keeps alive.

use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};

/// A boxed value and the way to drop it. A function of the shim that is given one takes it over,
/// also when it fails; until then, nothing drops the value.
#[repr(C)]
#[derive(Debug)]
pub struct Owner {
    value: *mut c_void,
    drop: unsafe extern "C" fn(*mut c_void),
}

impl Owner {
    /// Boxes `value`. The shim passes callbacks a pointer to it, and drops it on any thread.
    pub fn new<T: Send + 'static>(value: T) -> Self {
        unsafe extern "C" fn drop_box<T>(value: *mut c_void) {
            // SAFETY: the shim calls this once, with the pointer made below.
            let value = unsafe { Box::from_raw(value.cast::<T>()) };
            // A C++ destructor cannot unwind, and the panic hook has already told of the panic.
            if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| drop(value))) {
                std::mem::forget(payload);
            }
        }
        Self {
            value: Box::into_raw(Box::new(value)).cast(),
            drop: drop_box::<T>,
        }
    }
}
