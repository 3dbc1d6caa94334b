//! Opens the shim around c10d, and declares its functions. The build script has the C++ compiler
//! compare `shim/` with this file.

use std::ffi::c_void;
use std::ptr::NonNull;

use sconce_core::Result;
use sconce_sys::abi::{Handle, Slice, Status, TensorMut};
use sconce_sys::{Arguments, FeatureShim, Function, Signature, functions};

// SAFETY: the build script wrote it.
static SHIM: FeatureShim = unsafe {
    FeatureShim::new(
        include_bytes!(concat!(env!("OUT_DIR"), "/shim")),
        "run a process group",
    )
};

pub type Object = NonNull<c_void>;
pub type Tensors = Slice<Handle>;

#[repr(C)]
pub struct Rendezvous {
    pub place: Slice<u8>,
    pub own: Slice<u8>,
    pub port: u16,
    pub serves: bool,
    pub is_reused: bool,
    pub listener: i32,
    pub rank: i32,
    pub size: i32,
    pub timeout: i64,
    pub gpu: i64,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Joined {
    pub group: Object,
    pub only_sconce: bool,
}

#[repr(i32)]
#[derive(Clone, Copy)]
pub enum Kind {
    AllReduce,
    Broadcast,
    AllGather,
    ReduceScatter,
    Send,
    Recv,
    Barrier,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Operation {
    pub kind: Kind,
    pub argument: i32,
    pub tag: i32,
}

#[repr(C)]
pub struct Bucketing {
    pub bytes: i64,
    pub find_unused: bool,
}

impl Arguments for Rendezvous {}
impl Arguments for Operation {}
impl Arguments for Bucketing {}

functions! {
    in || SHIM.open();
    fn has_nccl() -> bool;
    fn group_join(rendezvous: Rendezvous, joined: *mut Joined) -> Status;
    fn group_duplicate(group: Object, joined: *mut Joined) -> Status;
    fn group_release(group: Object);
    fn work_start(group: Object, operation: Operation, own: Tensors, each: Tensors, work: *mut Object) -> Status;
    fn work_wait(group: Object, work: Object, results: *mut ()) -> Status;
    fn work_release(work: Object);
    fn will_write(tensor: TensorMut, results: *mut ()) -> Status;
    fn replica_new(group: Object, learned: Tensors, state: Tensors, bucketing: Bucketing, replica: *mut Object) -> Status;
    fn replica_release(replica: Object);
    fn replica_will_rebuild(replica: Object, will: *mut bool) -> Status;
    fn replica_before_forward(replica: Object, averages: bool, rebuilds: bool, buffers: Tensors, results: *mut ()) -> Status;
    fn replica_before_backward(replica: Object, outputs: Tensors, results: *mut ()) -> Status;
}

/// Calls a fallible function of the shim.
///
/// # Safety
/// Each pointer among the arguments must be valid during the call, and the function must be sound
/// for these arguments.
pub unsafe fn call<F: Signature<Results: Copy>>(
    function: &Function<F>,
    arguments: F::Arguments,
) -> Result<F::Results> {
    // SAFETY: the caller's duties are the same.
    unsafe { sconce_core::call::call(function, arguments) }
}

/// An object of the shim, which is released with this.
pub struct Owned {
    object: Object,
    release: unsafe extern "C" fn(Object),
}

// SAFETY: a group, a piece of work and a replica are tied to no thread, and each locks itself.
unsafe impl Send for Owned {}
// SAFETY: as for `Send`.
unsafe impl Sync for Owned {}

impl Owned {
    /// # Safety
    /// Nothing else may own `object`, and `release` must be the function for its type.
    pub unsafe fn new(object: Object, release: unsafe extern "C" fn(Object)) -> Self {
        Self { object, release }
    }

    pub fn get(&self) -> Object {
        self.object
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: see `new`.
        unsafe { (self.release)(self.object) }
    }
}
