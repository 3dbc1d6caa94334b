//! Rust values that libtorch keeps alive.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::mem::ManuallyDrop;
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
        unsafe extern "C" fn drop_box<T: Send + 'static>(value: *mut c_void) {
            // SAFETY: the shim calls this once, with the pointer made below.
            let value = unsafe { Box::from_raw(value.cast::<T>()) };
            crate::locks::after_unlock(|| drop_iteratively(value));
        }
        Self {
            value: Box::into_raw(Box::new(value)).cast(),
            drop: drop_box::<T>,
        }
    }
}

thread_local! {
    static IS_DROPPING: Cell<bool> = const { Cell::new(false) };
    /// It has no destructor, since those of other thread-locals may drop tensors.
    static WAITING: ManuallyDrop<RefCell<Vec<Box<dyn Send>>>> =
        const { ManuallyDrop::new(RefCell::new(Vec::new())) };
}

/// A value may hold a tensor that owns the next such value, to any depth. So one that is released
/// during the drop of another waits until that is over, and the stack stays flat.
fn drop_iteratively(value: Box<dyn Send>) {
    if IS_DROPPING.replace(true) {
        return WAITING.with(|waiting| waiting.borrow_mut().push(value));
    }
    let mut next = Some(value);
    while let Some(value) = next {
        // A C++ destructor cannot unwind, and the panic hook has already told of the panic.
        if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| drop(value))) {
            std::mem::forget(payload);
        }
        next = WAITING.with(|waiting| waiting.borrow_mut().pop());
    }
    WAITING.with(|waiting| waiting.take());
    IS_DROPPING.set(false);
}
