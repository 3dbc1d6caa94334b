// Generated from the ops file of `onednn` by `sconce-gen generate`. Do not edit.
//! The operators in `torch.ops.onednn`.
//!
//! Unless they are libtorch's own, [`sconce::load_library`] must register them first.
#![cfg_attr(rustfmt, rustfmt::skip)]
#![allow(
    deprecated,
    non_snake_case,
    unreachable_pub,
    unused,
    missing_debug_implementations
)]
#![allow(clippy::all, clippy::nursery, clippy::pedantic)]
use std::borrow::Cow;
use sconce::args::{
    IntList, IntoTensorList, OptionalFloatList, OptionalIntList, OptionalRef,
    OptionalScalar, OptionalTensorList, OptionalTensorMut, ScalarList, TensorList,
};
use sconce::library::{Operator, Written};
use sconce::{
    DType, Device, Error, ErrorKind, Generator, Layout, MemoryFormat, QScheme, Result,
    Scalar, Shape, Tensor,
};

/// The body of every `must_` function.
#[inline]
#[track_caller]
fn must<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{}", error),
    }
}

/// Keeps a list of integers as an option.
fn to_shape(ints: impl AsRef<[i64]>) -> Shape {
    Shape::from(ints.as_ref())
}

/// Runs `onednn::qlinear_pointwise`.
///
/// `onednn::qlinear_pointwise(Tensor qx, float x_scale, int x_zero_point, Tensor qw, Tensor w_scale, Tensor w_zero_point, Tensor? bias, float output_scale, int output_zero_point, ScalarType? output_dtype, str post_op_name, Scalar?[] post_op_args, str post_op_algorithm) -> Tensor`.
///
/// # Safety
/// libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn qlinear_pointwise(
    qx: &Tensor,
    x_scale: f64,
    x_zero_point: i64,
    qw: &Tensor,
    w_scale: &Tensor,
    w_zero_point: &Tensor,
    bias: impl OptionalRef<Tensor>,
    output_scale: f64,
    output_zero_point: i64,
    output_dtype: impl Into<Option<DType>>,
    post_op_name: &str,
    post_op_args: &[Option<Scalar>],
    post_op_algorithm: &str,
) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "onednn::qlinear_pointwise(Tensor qx, float x_scale, int x_zero_point, Tensor qw, Tensor w_scale, Tensor w_zero_point, Tensor? bias, float output_scale, int output_zero_point, ScalarType? output_dtype, str post_op_name, Scalar?[] post_op_args, str post_op_algorithm) -> Tensor",
    );
    // SAFETY: the caller vouches for the values.
    unsafe {
        OPERATOR
            .call(
                [
                    &qx,
                    &x_scale,
                    &x_zero_point,
                    &qw,
                    &w_scale,
                    &w_zero_point,
                    &bias.optional(),
                    &output_scale,
                    &output_zero_point,
                    &output_dtype.into(),
                    &post_op_name,
                    &post_op_args,
                    &post_op_algorithm,
                ],
                &[0],
            )
    }
}

/// Like `qlinear_pointwise`, but panics on an error.
///
/// # Safety
/// As for [`qlinear_pointwise()`].
#[inline]
#[track_caller]
pub unsafe fn must_qlinear_pointwise(
    qx: &Tensor,
    x_scale: f64,
    x_zero_point: i64,
    qw: &Tensor,
    w_scale: &Tensor,
    w_zero_point: &Tensor,
    bias: impl OptionalRef<Tensor>,
    output_scale: f64,
    output_zero_point: i64,
    output_dtype: impl Into<Option<DType>>,
    post_op_name: &str,
    post_op_args: &[Option<Scalar>],
    post_op_algorithm: &str,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            self::qlinear_pointwise(
                qx,
                x_scale,
                x_zero_point,
                qw,
                w_scale,
                w_zero_point,
                bias,
                output_scale,
                output_zero_point,
                output_dtype,
                post_op_name,
                post_op_args,
                post_op_algorithm,
            ),
        )
    }
}

/// Runs `onednn::qlinear_prepack`.
///
/// `onednn::qlinear_prepack(Tensor weight, int[]? x_shape) -> Tensor`.
///
/// # Safety
/// libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn qlinear_prepack(
    weight: &Tensor,
    x_shape: impl OptionalIntList,
) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "onednn::qlinear_prepack(Tensor weight, int[]? x_shape) -> Tensor",
    );
    // SAFETY: the caller vouches for the values.
    unsafe { OPERATOR.call([&weight, &x_shape.optional_ints()], &[0]) }
}

/// Like `qlinear_prepack`, but panics on an error.
///
/// # Safety
/// As for [`qlinear_prepack()`].
#[inline]
#[track_caller]
pub unsafe fn must_qlinear_prepack(
    weight: &Tensor,
    x_shape: impl OptionalIntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(self::qlinear_prepack(weight, x_shape)) }
}
