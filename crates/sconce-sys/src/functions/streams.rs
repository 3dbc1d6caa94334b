//! Streams and events. All of these need an accelerator that exists.

use std::ffi::c_void;

use super::EnteredMode;
use crate::abi::{Device, Status};

/// One of a device's streams, which last as long as the process.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct StreamId {
    /// The device.
    pub device: Device,
    /// libtorch's number for the stream.
    pub id: i64,
}

impl crate::Arguments for StreamId {}

functions! {
    /// Waits for all the streams of a device.
    fn device_synchronize(device: Device, results: *mut ()) -> Status;
    /// A stream from the device's pool, or else the calling thread's current one.
    fn stream_get(device: Device, is_new: bool, id: *mut i64) -> Status;
    /// The driver's handle to a stream.
    fn stream_native(stream: StreamId, handle: *mut *mut c_void) -> Status;
    /// Starts a piece of work on a stream, which first waits for the current one. While it is watched, other streams
    /// wait before they use what it writes, or write what it uses.
    fn work_begin(stream: StreamId, is_watched: bool, work: *mut *mut c_void) -> Status;
    /// Makes the calling thread's ops part of the work, which must outlive the mode.
    fn work_enter(work: *mut c_void, mode: *mut EnteredMode) -> Status;
    /// Has the current stream wait for the work, which ends at the event.
    fn work_join(work: *mut c_void, end: *mut c_void, results: *mut ()) -> Status;
    /// Frees it.
    fn work_free(work: *mut c_void);
    /// Makes an event at the present end of a stream.
    fn event_record(stream: StreamId, is_timed: bool, event: *mut *mut c_void) -> Status;
    /// Has a stream wait for an event.
    fn event_block(event: *mut c_void, stream: StreamId, results: *mut ()) -> Status;
    /// Whether an event has happened, after the host has waited for it if that is asked.
    fn event_query(event: *mut c_void, waits: bool, has_happened: *mut i64) -> Status;
    /// The time between two timed events of one device that have happened.
    fn event_elapsed(start: *mut c_void, end: *mut c_void, milliseconds: *mut f64) -> Status;
    /// Frees an event.
    fn event_free(event: *mut c_void);
}
