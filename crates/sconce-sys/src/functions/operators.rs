//! Operators that are found in the dispatcher while the program runs, by name or by schema.

use std::ffi::c_void;

use super::{RawValue, Sink};
use crate::abi::{OptionalHandle, Slice, Status};

/// Where the shim keeps what it has found for one schema. It starts as null, and is accessed atomically.
pub type OperatorCache = *mut *mut c_void;

/// The arguments of an operator.
#[repr(C)]
#[derive(Debug)]
pub struct Operands {
    /// One for each of the schema's.
    pub values: Slice<RawValue>,
    /// As many. The call's lock lets it write the elements of these.
    pub is_written: Slice<bool>,
}

functions! {
    /// Whether an operator is registered with exactly this schema.
    fn operator_is_registered(schema: Slice<u8>, cache: OperatorCache, results: *mut i64) -> Status;
    /// Sends nothing unless there is an overload of this name. Otherwise it sends a dict of what its
    /// schema, its tags and the table of ops say, with the keys of `Description` in `sconce-core`.
    fn operator_describe(name: Slice<u8>, sink: Sink, results: *mut ()) -> Status;
    /// Runs an operator with all its arguments, for its results at the `wanted` positions. It returns
    /// a sole tensor, and sends any other result, or several as a tuple.
    fn operator_call(
        schema: Slice<u8>,
        cache: OperatorCache,
        operands: Operands,
        wanted: Slice<usize>,
        sink: Sink,
        results: *mut OptionalHandle,
    ) -> Status;
    /// Runs a registered operator with a list and a dict of arguments.
    fn call_by_name(
        name: Slice<u8>,
        positional: RawValue,
        named: RawValue,
        sink: Sink,
        results: *mut (),
    ) -> Status;
}
