//! A library for Python, which `extension.py` loads.

use std::ffi::c_void;
use std::ptr::NonNull;

use sconce::{DlPack, DlPackAbi, Result, Tensor};

/// Doubles a matrix in place and returns its transpose, or null after an error.
///
/// # Safety
/// `input` must be a `DLManagedTensor`, which this takes over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn double_and_transpose(input: NonNull<c_void>) -> Option<NonNull<c_void>> {
    // SAFETY: the caller hands it over.
    let input = unsafe { DlPack::from_raw(input, DlPackAbi::Unversioned) };
    let work = || -> Result<DlPack> {
        let mut x = Tensor::from_dlpack(input)?;
        x.mul_scalar_(2)?.t()?.to_dlpack(DlPackAbi::Unversioned)
    };
    let output = work().inspect_err(|error| eprintln!("{error}"));
    output.ok().map(DlPack::into_raw)
}

/// Random numbers from the default generator, and in `address` the place where Rust has them.
#[unsafe(no_mangle)]
pub extern "C" fn random(count: i64, address: &mut usize) -> NonNull<c_void> {
    let x = Tensor::must_randn([count]);
    *address = x.must_data_ptr() as usize;
    x.must_to_dlpack(DlPackAbi::Unversioned).into_raw()
}
