//! The memory under a tensor.

use std::fmt;
use std::hash::{Hash, Hasher};

use sconce_sys::{abi, functions};

use crate::call::{call, must_form};
use crate::raw::Raw;
use crate::{Result, Tensor};

/// The block of memory that a tensor and its views share: PyTorch's `UntypedStorage`.
///
/// It keeps the memory alive. Two are equal if they are the same block.
pub struct Storage(Tensor);

impl Storage {
    /// Its size in bytes.
    pub fn nbytes(&self) -> usize {
        // SAFETY: `self` keeps the storage alive.
        unsafe { functions::storage_nbytes.loaded()(self.raw()) }
    }

    #[doc(hidden)]
    pub fn identity(&self) -> usize {
        // SAFETY: `self` keeps the storage alive.
        unsafe { functions::storage_identity.loaded()(self.raw()) }
    }
}

/// # Storage
impl Tensor {
    /// The memory under this tensor. A sparse or oneDNN tensor has none, which is an error.
    pub fn storage(&self) -> Result<Storage> {
        // SAFETY: `self` outlives the call.
        unsafe { call(&functions::tensor_storage, (self.raw(),)) }.map(Storage)
    }
    must_form!(must_storage = storage(&self) -> Storage);
}

impl PartialEq for Storage {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Storage {}

impl Hash for Storage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl Raw for Storage {
    type Raw = abi::Storage;

    #[inline]
    fn raw(&self) -> abi::Storage {
        self.0.raw()
    }
}

impl fmt::Debug for Storage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Storage({} bytes)", self.nbytes())
    }
}
