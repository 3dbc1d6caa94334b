//! The functions of the shim. The build script has the C++ compiler compare `shim/` with this file.

use std::ffi::c_void;

use sconce_sys::abi::{Slice, Status};
use sconce_sys::{FeatureShim, functions};

// SAFETY: the build script wrote it.
static SHIM: FeatureShim = unsafe {
    FeatureShim::new(
        include_bytes!(concat!(env!("OUT_DIR"), "/shim")),
        "run the profiler",
    )
};

/// Its times are in nanoseconds from the start.
#[repr(C)]
pub struct Event {
    pub name: Slice<u8>,
    pub shapes: Slice<u8>,
    pub start: i64,
    pub end: i64,
    /// Above zero for an allocation, and below for a release.
    pub bytes: i64,
    /// For a kernel on a GPU, its stream.
    pub thread: i64,
    /// -1 unless it is such a kernel.
    pub gpu: i64,
}

functions! {
    in || SHIM.open();
    fn profiler_start(with_gpu: bool, results: *mut ()) -> Status;
    fn profiler_stop(events: *mut c_void, push: unsafe extern "C" fn(*mut c_void, Event), results: *mut ()) -> Status;
}
