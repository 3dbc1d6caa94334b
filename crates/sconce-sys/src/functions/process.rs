//! Thread counts, and how libtorch was built.

use super::Text;
use crate::abi::Status;

functions! {
    /// The number of threads within an op, or between ops.
    fn num_threads(interop: bool, count: *mut i64) -> Status;
    /// Sets one of the two.
    fn set_num_threads(interop: bool, count: i32, results: *mut ()) -> Status;
    /// libtorch's account of its build, and the instruction set that its kernels use here.
    fn build_config(config: Text, cpu_capability: Text, results: *mut ()) -> Status;
}
