//! TorchScript modules.

use std::ffi::c_void;
use std::ptr::NonNull;

use super::{RawValue, Sink};
use crate::abi::{Slice, Status};

/// A `Script*` of `shim/script.cpp`.
pub type Script = NonNull<c_void>;

functions! {
    /// Loads a module from a path, or from its content, onto the device of this name.
    fn script_load(
        source: Slice<u8>,
        in_memory: bool,
        device: Slice<u8>,
        script: *mut Script,
    ) -> Status;
    /// Frees a module.
    fn script_release(script: Script);
    /// Writes a module to a file, with extra files: names and contents alternately.
    fn script_save(script: Script, path: Slice<u8>, files: Slice<Slice<u8>>, results: *mut ()) -> Status;
    /// Runs a method with a list and a dict of arguments. With `sends_arguments`, it sends a tuple of
    /// the result and a dict of the arguments that have changed, by position.
    fn script_run(
        script: Script,
        method: Slice<u8>,
        positional: RawValue,
        named: RawValue,
        sends_arguments: bool,
        sink: Sink,
        results: *mut (),
    ) -> Status;
    /// Sends the attribute at a dotted path.
    fn script_get(script: Script, path: Slice<u8>, sink: Sink, results: *mut ()) -> Status;
    /// Replaces the attribute at a dotted path.
    fn script_set(script: Script, path: Slice<u8>, value: RawValue, results: *mut ()) -> Status;
    /// Sends a dict of the parameters, the buffers or both.
    fn script_tensors(
        script: Script,
        parameters: bool,
        buffers: bool,
        sink: Sink,
        results: *mut (),
    ) -> Status;
    /// Sets the mode of a module and of its children.
    fn script_train(script: Script, on: bool, results: *mut ()) -> Status;
}
