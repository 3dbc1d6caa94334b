//! Hearing of each operator that a thread calls.

use std::ffi::c_void;

use super::{EnteredMode, Sink};
use crate::abi::Status;

/// What a trace is told of. The subject of the first two is for [`trace_send`], and that of the last three is the
/// identity of a storage.
#[repr(i64)]
#[derive(Clone, Copy, Debug)]
pub enum TraceEvent {
    /// An operator is about to run. The subject has its name, the types of its arguments, and their values.
    Call,
    /// It has returned these results.
    Return,
    /// Before that: their sizes depend on the values of its arguments.
    SizedByData,
    /// Values are about to be read.
    Read,
    /// Another thread, which reports it, uses a tensor.
    OtherThread,
    /// A new tensor gets its values from the host.
    Made,
}

/// Takes a state, an event and its subject, and returns whether the work may go on.
pub type Report = unsafe extern "C" fn(*mut c_void, TraceEvent, *mut c_void) -> bool;

impl crate::Arguments for Report {}

functions! {
    /// Has this thread report until it leaves the mode.
    fn trace_enter(state: *mut c_void, report: Report, mode: *mut EnteredMode) -> Status;
    /// Sends the subject of an event, while that is being reported.
    fn trace_send(subject: *mut c_void, sink: Sink, results: *mut ()) -> Status;
}
