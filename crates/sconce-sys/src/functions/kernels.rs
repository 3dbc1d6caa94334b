//! Operators whose kernels are Rust functions.

use std::ffi::c_void;

use super::{RawValue, Sink};
use crate::abi::{ErrorKind, Slice, Status};

/// One running call of a kernel or of its rule.
pub type KernelFrame = *mut c_void;

/// Runs the kernel of the definition at this address, or its rule. It must reply or fail. It is given the memory
/// that it may only read, and returns what [`first_written`](crate::first_written) says of that.
pub type RunKernel = unsafe extern "C" fn(usize, bool, KernelFrame, Slice<usize>) -> usize;

impl crate::Arguments for RunKernel {}
impl crate::Arguments for Slice<RawValue> {}

functions! {
    /// Registers all of a list or none. Each has its schema, its address, its `like`, its formulas and its functional overload.
    fn kernels_register(definitions: RawValue, run: RunKernel, results: *mut ()) -> Status;
    /// Sends each argument, with nothing for a generator.
    fn kernel_arguments(frame: KernelFrame, sink: Sink, results: *mut ()) -> Status;
    /// A new handle to the generator at this position, or null.
    fn kernel_generator(frame: KernelFrame, position: usize) -> *mut c_void;
    /// Takes the new results, and then the written arguments as the kernel has left them. It reads only their handles.
    fn kernel_reply(frame: KernelFrame, values: Slice<RawValue>, results: *mut ()) -> Status;
    /// Has the call throw this error.
    fn kernel_fail(frame: KernelFrame, kind: ErrorKind, message: Slice<u8>);
}
