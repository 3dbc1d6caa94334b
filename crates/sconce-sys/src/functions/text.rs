//! How text reaches Rust.

use std::ffi::c_void;

use crate::abi::Slice;

/// A string that the shim appends to.
#[repr(C)]
#[derive(Debug)]
pub struct Text {
    string: *mut c_void,
    push: unsafe extern "C" fn(*mut c_void, Slice<u8>),
}

impl Text {
    /// Points at `string`, which must outlive the call and not be used during it.
    pub fn new(string: &mut String) -> Self {
        unsafe extern "C" fn push(string: *mut c_void, text: Slice<u8>) {
            // SAFETY: the shim passes the pointer made below, and text that outlives this call.
            unsafe {
                (*string.cast::<String>()).push_str(&String::from_utf8_lossy(text.as_slice()))
            }
        }
        Self {
            string: (&raw mut *string).cast(),
            push,
        }
    }
}
