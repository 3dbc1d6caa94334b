//! The same program compiles for every release, and is told what the one in use lacks.

use sconce::prelude::*;
use sconce::{Error, ErrorKind, internal};
use sconce_sys::RELEASE;

use crate::floats;

#[track_caller]
fn assert_unsupported(error: Error, having: &str) {
    assert_eq!(error.kind(), ErrorKind::Unsupported, "{error}");
    assert!(error.message().contains(having), "{error}");
}

#[test]
fn the_release_is_the_one_that_the_suite_asked_for() {
    let [major, minor, _] = sconce_sys::library().unwrap().version;
    assert_eq!((major, minor), RELEASE);
    if let Ok(expected) = std::env::var("SCONCE_TEST_RELEASE") {
        assert_eq!(format!("{major}.{minor}"), expected);
    }
}

#[test]
#[allow(deprecated)]
fn a_removed_op_works_until_its_removal() -> Result<()> {
    let root = floats(&[4.]).reshape([1, 1])?.cholesky();
    if RELEASE <= (2, 13) {
        assert_eq!(root?.item::<f32>()?, 2.);
    } else {
        assert_unsupported(root.unwrap_err(), "2.11, 2.12, 2.13");
    }
    Ok(())
}

#[test]
fn a_new_op_works_from_its_first_release() -> Result<()> {
    let root = floats(&[4.]).reshape([1, 1])?.linalg_matrix_sqrth();
    if RELEASE >= (2, 14) {
        assert_eq!(root?.item::<f32>()?, 2.);
    } else {
        assert_unsupported(root.unwrap_err(), "it is in 2.14, 2.15, 2.16");
    }
    Ok(())
}

#[test]
fn only_setting_a_new_option_is_unsupported() -> Result<()> {
    let x = Tensor::ones([1, 1, 1, 1])?;
    // SAFETY: the op has no CPU kernel, so the call ends in the dispatcher.
    let (unset, set) = unsafe {
        (
            internal::_scaled_dot_product_attention_math_for_mps(&x, &x, &x),
            internal::_scaled_dot_product_attention_math_for_mps_with(&x, &x, &x, |o| {
                o.enable_gqa(true)
            }),
        )
    };
    assert_eq!(unset.unwrap_err().kind(), ErrorKind::NotImplemented);
    if RELEASE >= (2, 12) {
        assert_eq!(set.unwrap_err().kind(), ErrorKind::NotImplemented);
    } else {
        assert_unsupported(
            set.unwrap_err(),
            "the argument `enable_gqa`; it is in 2.12, 2.13",
        );
    }
    Ok(())
}

#[test]
fn a_new_dtype_works_from_its_first_release() -> Result<()> {
    for (dtype, since) in [(DType::ComplexBF16, (2, 14)), (DType::F8E5M3Fnu, (2, 16))] {
        let tensor = Tensor::empty_with([1], |o| o.dtype(dtype));
        if RELEASE >= since {
            assert_eq!(crate::types::described(&tensor?), dtype.to_string());
        } else {
            assert_unsupported(tensor.unwrap_err(), "dtype");
        }
    }
    Ok(())
}
