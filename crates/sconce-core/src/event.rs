//! Points in a stream's work, for waiting and for timing.

use std::ffi::c_void;
use std::time::{Duration, Instant};

use sconce_sys::functions;

use crate::call::{call, run};
use crate::raw::Raw;
use crate::{Device, Error, ErrorKind, Result, Stream};

/// A point in a stream's work, from [`Stream::record_event`]: PyTorch's `torch.Event`, with timing.
///
/// ```
/// use sconce::{Device, Stream};
///
/// let stream = Stream::current(Device::best())?;
/// let x = Tensor::ones([64, 64])?.to(stream.device())?;
/// let start = stream.record_event()?;
/// x.matmul(&x)?;
/// println!("{:?}", start.elapsed_time(&stream.record_event()?)?);
/// ```
#[derive(Debug)]
pub struct Event {
    device: Device,
    /// The shim's event, or null on a device that does its work at once.
    handle: *mut c_void,
    recorded: Instant,
}

// SAFETY: it is never recorded again, and drivers let any thread wait for an event or free it.
unsafe impl Send for Event {}
// SAFETY: as for `Send`.
unsafe impl Sync for Event {}

impl Event {
    pub(crate) fn record(stream: Stream, is_timed: bool) -> Result<Self> {
        // SAFETY: the stream exists.
        let record = |id| unsafe { call(&functions::event_record, (id, is_timed)) };
        Ok(Self {
            device: stream.device(),
            handle: stream.id().map_or(Ok(std::ptr::null_mut()), record)?,
            recorded: Instant::now(),
        })
    }

    /// Whether it has happened. It does not wait.
    pub fn query(&self) -> Result<bool> {
        self.has_happened(false)
    }

    /// Waits until it has happened.
    pub fn synchronize(&self) -> Result<()> {
        self.has_happened(true).map(drop)
    }

    /// Waits for both events, and gives the time that passed on the device from this one to `end`.
    ///
    /// # Errors
    /// If they are on different devices, or `end` happened first.
    pub fn elapsed_time(&self, end: &Event) -> Result<Duration> {
        let refuse = |message: String| Error::new(ErrorKind::Value, message);
        if self.device != end.device {
            let (own, other) = (self.device, end.device);
            return Err(refuse(format!(
                "an event on {own} cannot be timed against one on {other}"
            )));
        }
        self.synchronize().and_then(|()| end.synchronize())?;
        let time = if self.handle.is_null() {
            end.recorded.checked_duration_since(self.recorded)
        } else {
            // SAFETY: both are alive and of one device.
            let milliseconds: f64 =
                unsafe { call(&functions::event_elapsed, (self.handle, end.handle)) }?;
            Duration::try_from_secs_f64(milliseconds / 1e3).ok()
        };
        time.ok_or_else(|| refuse("the end happened before the start".to_owned()))
    }

    fn has_happened(&self, waits: bool) -> Result<bool> {
        if self.handle.is_null() {
            return Ok(true);
        }
        // SAFETY: `self` keeps the event alive.
        unsafe { call(&functions::event_query, (self.handle, waits)) }
    }

    pub(crate) fn block(&self, stream: Stream) -> Result<()> {
        let is_alike = |id: &functions::StreamId| id.device.kind == self.device.raw().kind;
        match stream.id().filter(is_alike) {
            // SAFETY: the stream exists, so this event of the same type of device has a handle.
            Some(id) => unsafe { run(&functions::event_block, (self.handle, id)) },
            None => self.synchronize(),
        }
    }

    pub(crate) fn handle(&self) -> *mut c_void {
        self.handle
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        if !self.handle.is_null() {
            // SAFETY: `self` owns the event, and is not used again.
            unsafe { functions::event_free.loaded()(self.handle) }
        }
    }
}
