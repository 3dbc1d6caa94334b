//! The memory under a tensor.

use std::fmt;

use sconce_sys::{abi, functions};

use crate::call::{call, must};
use crate::raw::Raw;
use crate::{Result, Tensor};

/// The block of memory that a tensor and its views share: PyTorch's `UntypedStorage`.
///
/// It keeps the memory alive. Two are equal if they are the same block.
#[derive(PartialEq, Eq, Hash)]
pub struct Storage(abi::Storage);

// SAFETY: the count of owners is atomic, and a `Storage` lends none of its memory.
unsafe impl Send for Storage {}
// SAFETY: as for `Send`.
unsafe impl Sync for Storage {}

impl Storage {
    /// Its size in bytes.
    pub fn nbytes(&self) -> usize {
        // SAFETY: `self` keeps the storage alive.
        unsafe { functions::storage_nbytes.loaded()(self.0) }
    }
}

/// # Storage
impl Tensor {
    /// The memory under this tensor. A sparse or oneDNN tensor has none, which is an error.
    pub fn storage(&self) -> Result<Storage> {
        // SAFETY: `self` outlives the call.
        unsafe { call(&functions::tensor_storage, (self.raw(),)) }.map(Storage)
    }

    /// Like [`storage`](Self::storage), but panics on an error.
    #[track_caller]
    pub fn must_storage(&self) -> Storage {
        must(self.storage())
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        // SAFETY: `self` owns one count, and is not used again.
        unsafe { functions::storage_release.loaded()(self.0) }
    }
}

impl Raw for Storage {
    type Raw = abi::Storage;

    #[inline]
    fn raw(&self) -> abi::Storage {
        self.0
    }
}

impl fmt::Debug for Storage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Storage({} bytes)", self.nbytes())
    }
}
