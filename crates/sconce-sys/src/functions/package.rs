//! Models that AOTInductor compiled into a `.pt2` package.

use std::ffi::c_void;
use std::ptr::NonNull;

use crate::abi::{Handle, HandleList, Slice, Status};

/// An `AOTIModelPackageLoader*`.
pub type Package = NonNull<c_void>;

functions! {
    /// Loads the model of this name, for `runners` calls at a time.
    fn package_load(
        path: Slice<u8>,
        name: Slice<u8>,
        runners: usize,
        package: *mut Package,
    ) -> Status;
    /// Frees a model.
    fn package_release(package: Package);
    /// How many tensors it takes.
    fn package_inputs(package: Package, count: *mut usize) -> Status;
    /// Runs a model.
    fn package_run(package: Package, inputs: Slice<Handle>, outputs: *mut HandleList) -> Status;
}
