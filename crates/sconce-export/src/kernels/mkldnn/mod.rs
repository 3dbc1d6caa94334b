// Generated from the ops file of `mkldnn` by `sconce-gen generate`. Do not edit.
//! The operators in `torch.ops.mkldnn`.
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

/// Runs `mkldnn::_convolution_pointwise`.
///
/// `mkldnn::_convolution_pointwise(Tensor X, Tensor W, Tensor? B, int[] padding, int[] stride, int[] dilation, int groups, str attr, Scalar?[] scalars, str? algorithm) -> Tensor Y`.
///
/// Other overloads: [`convolution_pointwise_binary()`].
///
/// # Safety
/// libtorch may not check its arguments, so they must be valid.
#[doc(alias("_convolution_pointwise"))]
#[inline]
pub unsafe fn convolution_pointwise(
    x: &Tensor,
    w: &Tensor,
    b: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    attr: &str,
    scalars: &[Option<Scalar>],
    algorithm: impl OptionalRef<str>,
) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "mkldnn::_convolution_pointwise(Tensor X, Tensor W, Tensor? B, int[] padding, int[] stride, int[] dilation, int groups, str attr, Scalar?[] scalars, str? algorithm) -> Tensor Y",
    );
    // SAFETY: the caller vouches for the values.
    unsafe {
        OPERATOR
            .call(
                [
                    &x,
                    &w,
                    &b.optional(),
                    &padding.ints(),
                    &stride.ints(),
                    &dilation.ints(),
                    &groups,
                    &attr,
                    &scalars,
                    &algorithm.optional(),
                ],
                &[0],
            )
    }
}

/// Like `convolution_pointwise`, but panics on an error.
///
/// # Safety
/// As for [`convolution_pointwise()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_pointwise(
    x: &Tensor,
    w: &Tensor,
    b: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    attr: &str,
    scalars: &[Option<Scalar>],
    algorithm: impl OptionalRef<str>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            self::convolution_pointwise(
                x,
                w,
                b,
                padding,
                stride,
                dilation,
                groups,
                attr,
                scalars,
                algorithm,
            ),
        )
    }
}

/// Runs `mkldnn::_convolution_pointwise.binary`.
///
/// `mkldnn::_convolution_pointwise.binary(Tensor X, Tensor other, Tensor W, Tensor? B, int[] padding, int[] stride, int[] dilation, int groups, str binary_attr, Scalar? alpha, str? unary_attr, Scalar?[] unary_scalars, str? unary_algorithm) -> Tensor Y`.
///
/// Other overloads: [`convolution_pointwise()`].
///
/// # Safety
/// libtorch may not check its arguments, so they must be valid.
#[doc(alias("_convolution_pointwise", "_convolution_pointwise.binary"))]
#[inline]
pub unsafe fn convolution_pointwise_binary(
    x: &Tensor,
    other: &Tensor,
    w: &Tensor,
    b: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    binary_attr: &str,
    alpha: impl OptionalScalar,
    unary_attr: impl OptionalRef<str>,
    unary_scalars: &[Option<Scalar>],
    unary_algorithm: impl OptionalRef<str>,
) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "mkldnn::_convolution_pointwise.binary(Tensor X, Tensor other, Tensor W, Tensor? B, int[] padding, int[] stride, int[] dilation, int groups, str binary_attr, Scalar? alpha, str? unary_attr, Scalar?[] unary_scalars, str? unary_algorithm) -> Tensor Y",
    );
    // SAFETY: the caller vouches for the values.
    unsafe {
        OPERATOR
            .call(
                [
                    &x,
                    &other,
                    &w,
                    &b.optional(),
                    &padding.ints(),
                    &stride.ints(),
                    &dilation.ints(),
                    &groups,
                    &binary_attr,
                    &alpha.optional_scalar(),
                    &unary_attr.optional(),
                    &unary_scalars,
                    &unary_algorithm.optional(),
                ],
                &[0],
            )
    }
}

/// Like `convolution_pointwise_binary`, but panics on an error.
///
/// # Safety
/// As for [`convolution_pointwise_binary()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_pointwise_binary(
    x: &Tensor,
    other: &Tensor,
    w: &Tensor,
    b: impl OptionalRef<Tensor>,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    binary_attr: &str,
    alpha: impl OptionalScalar,
    unary_attr: impl OptionalRef<str>,
    unary_scalars: &[Option<Scalar>],
    unary_algorithm: impl OptionalRef<str>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            self::convolution_pointwise_binary(
                x,
                other,
                w,
                b,
                padding,
                stride,
                dilation,
                groups,
                binary_attr,
                alpha,
                unary_attr,
                unary_scalars,
                unary_algorithm,
            ),
        )
    }
}

/// Runs `mkldnn::_linear_pointwise`.
///
/// `mkldnn::_linear_pointwise(Tensor X, Tensor W, Tensor? B, str attr, Scalar?[] scalars, str? algorithm) -> Tensor Y`.
///
/// # Safety
/// libtorch may not check its arguments, so they must be valid.
#[doc(alias("_linear_pointwise"))]
#[inline]
pub unsafe fn linear_pointwise(
    x: &Tensor,
    w: &Tensor,
    b: impl OptionalRef<Tensor>,
    attr: &str,
    scalars: &[Option<Scalar>],
    algorithm: impl OptionalRef<str>,
) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "mkldnn::_linear_pointwise(Tensor X, Tensor W, Tensor? B, str attr, Scalar?[] scalars, str? algorithm) -> Tensor Y",
    );
    // SAFETY: the caller vouches for the values.
    unsafe {
        OPERATOR
            .call([&x, &w, &b.optional(), &attr, &scalars, &algorithm.optional()], &[0])
    }
}

/// Like `linear_pointwise`, but panics on an error.
///
/// # Safety
/// As for [`linear_pointwise()`].
#[inline]
#[track_caller]
pub unsafe fn must_linear_pointwise(
    x: &Tensor,
    w: &Tensor,
    b: impl OptionalRef<Tensor>,
    attr: &str,
    scalars: &[Option<Scalar>],
    algorithm: impl OptionalRef<str>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(self::linear_pointwise(x, w, b, attr, scalars, algorithm)) }
}

/// Runs `mkldnn::_reorder_convolution_weight`.
///
/// `mkldnn::_reorder_convolution_weight(Tensor self, int[2] padding=0, int[2] stride=1, int[2] dilation=1, int groups=1, int[]? input_size=None) -> Tensor Y`.
/// [`reorder_convolution_weight_with()`] overrides `padding=0`, `stride=1`, `dilation=1`, `groups=1`, `input_size=None`.
///
/// # Safety
/// libtorch may not check its arguments, so they must be valid.
#[doc(alias("_reorder_convolution_weight"))]
#[inline]
pub unsafe fn reorder_convolution_weight(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { self::reorder_convolution_weight_with(input, std::convert::identity) }
}

/// Like `reorder_convolution_weight`, but panics on an error.
///
/// # Safety
/// As for [`reorder_convolution_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must_reorder_convolution_weight(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(self::reorder_convolution_weight(input)) }
}

/// Like [`reorder_convolution_weight()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`reorder_convolution_weight()`].
#[inline]
pub unsafe fn reorder_convolution_weight_with(
    input: &Tensor,
    options: impl FnOnce(
        ReorderConvolutionWeightOptions,
    ) -> ReorderConvolutionWeightOptions,
) -> Result<Tensor> {
    let options = options(ReorderConvolutionWeightOptions::default());
    static OPERATOR: Operator = Operator::new(
        "mkldnn::_reorder_convolution_weight(Tensor self, int[2] padding=0, int[2] stride=1, int[2] dilation=1, int groups=1, int[]? input_size=None) -> Tensor Y",
    );
    // SAFETY: the caller vouches for the values.
    unsafe {
        OPERATOR
            .call(
                [
                    &input,
                    &options.padding,
                    &options.stride,
                    &options.dilation,
                    &options.groups,
                    &options.input_size,
                ],
                &[0],
            )
    }
}

/// Like `reorder_convolution_weight_with`, but panics on an error.
///
/// # Safety
/// As for [`reorder_convolution_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must_reorder_convolution_weight_with(
    input: &Tensor,
    options: impl FnOnce(
        ReorderConvolutionWeightOptions,
    ) -> ReorderConvolutionWeightOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(self::reorder_convolution_weight_with(input, options)) }
}

/// The options of [`reorder_convolution_weight_with`].
#[must_use]
#[non_exhaustive]
pub struct ReorderConvolutionWeightOptions {
    padding: Shape,
    stride: Shape,
    dilation: Shape,
    groups: i64,
    input_size: Option<Shape>,
}

impl Default for ReorderConvolutionWeightOptions {
    #[inline]
    fn default() -> Self {
        Self {
            padding: Shape::from([0, 0]),
            stride: Shape::from([1, 1]),
            dilation: Shape::from([1, 1]),
            groups: 1,
            input_size: None,
        }
    }
}

impl ReorderConvolutionWeightOptions {
    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }

    /// Sets `input_size`, which is `None` by default.
    #[inline]
    pub fn input_size(mut self, input_size: impl OptionalIntList) -> Self {
        self.input_size = input_size.optional_ints().map(to_shape);
        self
    }
}

/// Runs `mkldnn::_reorder_linear_weight`.
///
/// `mkldnn::_reorder_linear_weight(Tensor self, int? batch_size=None) -> Tensor Y`.
/// [`reorder_linear_weight_with()`] overrides `batch_size=None`.
///
/// # Safety
/// libtorch may not check its arguments, so they must be valid.
#[doc(alias("_reorder_linear_weight"))]
#[inline]
pub unsafe fn reorder_linear_weight(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { self::reorder_linear_weight_with(input, std::convert::identity) }
}

/// Like `reorder_linear_weight`, but panics on an error.
///
/// # Safety
/// As for [`reorder_linear_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must_reorder_linear_weight(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(self::reorder_linear_weight(input)) }
}

/// Like [`reorder_linear_weight()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`reorder_linear_weight()`].
#[inline]
pub unsafe fn reorder_linear_weight_with(
    input: &Tensor,
    options: impl FnOnce(ReorderLinearWeightOptions) -> ReorderLinearWeightOptions,
) -> Result<Tensor> {
    let options = options(ReorderLinearWeightOptions::default());
    static OPERATOR: Operator = Operator::new(
        "mkldnn::_reorder_linear_weight(Tensor self, int? batch_size=None) -> Tensor Y",
    );
    // SAFETY: the caller vouches for the values.
    unsafe { OPERATOR.call([&input, &options.batch_size], &[0]) }
}

/// Like `reorder_linear_weight_with`, but panics on an error.
///
/// # Safety
/// As for [`reorder_linear_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must_reorder_linear_weight_with(
    input: &Tensor,
    options: impl FnOnce(ReorderLinearWeightOptions) -> ReorderLinearWeightOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(self::reorder_linear_weight_with(input, options)) }
}

/// The options of [`reorder_linear_weight_with`].
#[must_use]
#[non_exhaustive]
pub struct ReorderLinearWeightOptions {
    batch_size: Option<i64>,
}

impl Default for ReorderLinearWeightOptions {
    #[inline]
    fn default() -> Self {
        Self { batch_size: None }
    }
}

impl ReorderLinearWeightOptions {
    /// Sets `batch_size`, which is `None` by default.
    #[inline]
    pub fn batch_size(mut self, batch_size: impl Into<Option<i64>>) -> Self {
        self.batch_size = batch_size.into();
        self
    }
}
