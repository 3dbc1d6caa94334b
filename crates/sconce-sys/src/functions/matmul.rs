//! The choice of kernels for matrix products.

use crate::abi::Status;

functions! {
    /// Whether large float32 products on the CPU go to oneDNN where libtorch would use MKL.
    fn matmul_prefer_onednn(on: bool, results: *mut ()) -> Status;
}
