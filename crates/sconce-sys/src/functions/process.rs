//! Start-up, thread counts, and how libtorch was built.

use std::ffi::c_void;

use super::{Role, Sink, Use};
use crate::abi::{Code, ErrorKind, OptionalHandle, Slice, Status};

/// Rust's side of the boundary.
#[repr(C)]
pub struct Host {
    /// Makes a failure of a message and the description of its arguments.
    pub failure: unsafe extern "C" fn(ErrorKind, Slice<u8>, Slice<u8>) -> Status,
    /// Allocates a returned list.
    pub allocate_handles: extern "C" fn(usize) -> *mut OptionalHandle,
    /// Replaces the thread's tensor lock by another.
    pub enter: unsafe extern "C" fn(Role, Slice<Use>),
    /// Goes back to the earlier lock.
    pub leave: extern "C" fn(),
    /// Whether another thread's call may be using the memory of a `StorageImpl`.
    pub is_used_elsewhere: extern "C" fn(*mut c_void) -> bool,
}

/// Does the work for the indices from the first up to the second, with a state.
pub type RunRange = unsafe extern "C" fn(i64, i64, *mut c_void);

impl crate::Arguments for RunRange {}

functions! {
    /// Runs ranges that have each index below `count` once, on libtorch's threads, and waits for them.
    fn parallel_for(count: i64, run: RunRange, state: *mut c_void, results: *mut ()) -> Status;
    /// Starts a named range for the profiler, or returns null if nothing observes this thread.
    fn range_start(name: Slice<u8>) -> *mut c_void;
    /// Ends and frees a range, on the thread that started it.
    fn range_end(range: *mut c_void);
    /// Whether Apple's GPU can be used.
    fn mps_is_available(is_available: *mut i64) -> Status;
    /// The dtype of floating-point tensors that are made without one.
    fn default_dtype() -> Code;
    /// Sets it.
    fn set_default_dtype(dtype: Code, results: *mut ()) -> Status;
    /// Comes before any other call of a shim.
    fn connect(host: Host);
    /// Gives the calling thread libtorch's thread counts, without which MKL would use its own, and
    /// has its warnings come to `warn`. The first call lowers the count of the process to `most_threads`.
    fn init_thread(warn: unsafe extern "C" fn(message: Slice<u8>, file: Slice<u8>, line: u32), most_threads: usize) -> Status;
    /// The number of threads within an op, or between ops.
    fn num_threads(interop: bool, count: *mut i64) -> Status;
    /// Sets one of the two.
    fn set_num_threads(interop: bool, count: i32, results: *mut ()) -> Status;
    /// libtorch's account of its build, or the instruction set that its kernels use here.
    fn build_config(of_cpu: bool, sink: Sink, results: *mut ()) -> Status;
}
