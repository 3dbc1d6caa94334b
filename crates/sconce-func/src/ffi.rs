//! The functions of the shim. The build script has the C++ compiler compare `shim/` with this file.

use sconce_sys::abi::{OptionalHandle, Status, TensorRef};
use sconce_sys::{FeatureShim, functions};

// SAFETY: the build script wrote it.
static SHIM: FeatureShim = unsafe {
    FeatureShim::new(
        include_bytes!(concat!(env!("OUT_DIR"), "/shim")),
        "transform functions",
    )
};

#[derive(Clone, Copy)]
#[repr(i64)]
pub enum Kind {
    Grad,
    Jvp,
    VmapWithoutRandomness,
    VmapSame,
    VmapDifferent,
}

// The functions after `func_leave` work on the calling thread's innermost layer.
impl sconce_sys::Arguments for Kind {}

functions! {
    in || SHIM.open();
    fn func_unwrap_once(wrapper: TensorRef, batch_dim: *mut i64) -> TensorRef;
    fn func_enter(kind: Kind, batch_size: i64, results: *mut ()) -> Status;
    fn func_leave(results: *mut ()) -> Status;
    fn func_batch(input: TensorRef, dim: i64, batched: *mut OptionalHandle) -> Status;
    fn func_unbatch(output: TensorRef, whole: *mut OptionalHandle) -> Status;
    fn func_track(input: TensorRef, tracked: *mut OptionalHandle) -> Status;
    fn func_untrack(output: TensorRef, plain: *mut OptionalHandle) -> Status;
    fn func_make_dual(input: TensorRef, tangent: TensorRef, dual: *mut OptionalHandle) -> Status;
    fn func_unpack_dual(output: TensorRef, wants_tangent: bool, part: *mut OptionalHandle) -> Status;
}
