//! Reads the fields of a `TensorImpl` that every lock needs, since a call would cost more than the
//! reading. `shim/locks.cpp` asserts where they are.

use std::ffi::c_void;
use std::ptr;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed};

use crate::abi::Handle;

/// The offset of the reference counts, in a `StorageImpl` too.
const COUNTS: usize = 8;
const STORAGE: usize = 16;
const AUTOGRAD_META: usize = 24;
/// The counts of an object with one owner and no weak handle.
const UNIQUE: u64 = 1 << 32 | 1;

/// # Safety
/// The object must be alive, and have a word there.
#[inline(always)]
unsafe fn word<'a>(object: *mut c_void, offset: usize) -> &'a AtomicU64 {
    // SAFETY: the caller's duties are the same.
    unsafe { AtomicU64::from_ptr(object.byte_add(offset).cast()) }
}

/// Null for a tensor that has no storage, such as a sparse one.
///
/// # Safety
/// The tensor must be alive. The result may be stale, unless the tensor is held.
#[inline(always)]
pub(super) unsafe fn storage_of(tensor: Handle) -> *mut c_void {
    // SAFETY: the caller vouches for the tensor.
    let address = unsafe { word(tensor.as_ptr(), STORAGE) }.load(Relaxed);
    ptr::with_exposed_provenance_mut(address as usize)
}

/// The commonest case of `Reach::Nothing`: the tensor has one handle, no view, and nothing to do with autograd.
///
/// # Safety
/// The tensor must be held, and have a storage.
#[inline(always)]
pub(super) unsafe fn is_plainly_unique(tensor: Handle) -> bool {
    // SAFETY: the caller vouches for the tensor, which keeps its storage alive.
    unsafe {
        word(tensor.as_ptr(), COUNTS).load(Acquire) == UNIQUE
            && word(tensor.as_ptr(), AUTOGRAD_META).load(Relaxed) == 0
            && word(storage_of(tensor), COUNTS).load(Acquire) == UNIQUE
    }
}
