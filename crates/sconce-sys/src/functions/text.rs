//! How text reaches Rust.

use crate::abi::Slice;

/// A string that the shim appends to.
#[repr(C)]
#[derive(Debug)]
pub struct Text {
    string: *mut String,
    push: unsafe extern "C" fn(*mut String, Slice<u8>),
}

impl Text {
    /// Points at `string`, which must outlive the call and not be used during it.
    pub fn new(string: &mut String) -> Self {
        unsafe extern "C" fn push(string: *mut String, text: Slice<u8>) {
            // SAFETY: the shim passes the pointer made below, and text that outlives this call.
            unsafe { (*string).push_str(&String::from_utf8_lossy(text.as_slice())) }
        }
        Self { string, push }
    }
}
