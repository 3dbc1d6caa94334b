//! Seeing through the wrappers of function transforms.

use crate::abi::TensorRef;

functions! {
    /// Whether this thread is inside a transform.
    fn transforms_are_active() -> bool;
    /// Takes the function that gives what a wrapper holds, and the dimension that it hides.
    fn transforms_connect(unwrap_once: unsafe extern "C" fn(TensorRef, *mut i64) -> TensorRef);
}
