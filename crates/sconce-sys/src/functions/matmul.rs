//! The choice of kernels for matrix products.

use std::ffi::c_void;

use crate::abi::Status;

/// Computes a linear layer in float32. It takes the numbers of rows, outputs and inputs, whether the weight has a row
/// for each input, and then the row-major input and weight, the bias or null, and room for the result.
pub type Linear = unsafe extern "C" fn(
    usize,
    usize,
    usize,
    bool,
    *mut c_void,
    *mut c_void,
    *mut c_void,
    *mut c_void,
);

impl crate::Arguments for Linear {}

functions! {
    /// Whether large float32 products on the CPU go to oneDNN where libtorch would use MKL.
    fn matmul_prefer_onednn(on: bool, results: *mut ()) -> Status;
    /// Whether `linear` computes the float32 products of a few rows on the CPU.
    fn matmul_few_rows(on: bool, linear: Linear, results: *mut ()) -> Status;
}
