// Generated from the ops file of `aten` by `sconce-gen generate`. Do not edit.
//! The operators in `torch.ops.aten`.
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

/// Runs `aten::add_.Tensor`. In place.
///
/// `aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`.
/// [`add_with_()`] overrides `alpha=1`.
#[doc(alias("add_.Tensor"))]
#[inline]
pub fn add_(input: &mut Tensor, other: &Tensor) -> Result<()> {
    self::add_with_(input, other, std::convert::identity)
}

/// Like `add_`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_add_(input: &mut Tensor, other: &Tensor) {
    must(self::add_(input, other))
}

/// Like [`add_()`], but takes a closure that sets its options.
#[inline]
pub fn add_with_(
    input: &mut Tensor,
    other: &Tensor,
    options: impl FnOnce(AddInPlaceOptions) -> AddInPlaceOptions,
) -> Result<()> {
    let options = options(AddInPlaceOptions::default());
    static OPERATOR: Operator = Operator::new(
        "aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)",
    );
    // SAFETY: the ops file has no `unsafe` for it, so whoever loaded it vouches.
    unsafe { OPERATOR.call([&Written(input), &other, &options.alpha], &[]) }
}

/// Like `add_with_`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_add_with_(
    input: &mut Tensor,
    other: &Tensor,
    options: impl FnOnce(AddInPlaceOptions) -> AddInPlaceOptions,
) {
    must(self::add_with_(input, other, options))
}

/// The options of [`add_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddInPlaceOptions {
    alpha: Scalar,
}

impl Default for AddInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs `aten::mul.Tensor`.
///
/// `aten::mul.Tensor(Tensor self, Tensor other) -> Tensor`.
#[doc(alias("mul.Tensor"))]
#[inline]
pub fn mul(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "aten::mul.Tensor(Tensor self, Tensor other) -> Tensor",
    );
    // SAFETY: the ops file has no `unsafe` for it, so whoever loaded it vouches.
    unsafe { OPERATOR.call([&input, &other], &[0]) }
}

/// Like `mul`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_mul(input: &Tensor, other: &Tensor) -> Tensor {
    must(self::mul(input, other))
}

/// Runs `aten::sum.dim_IntList`.
///
/// `aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`.
/// [`sum_dim_with()`] overrides `keepdim=False`, `dtype=None`.
#[doc(alias("sum", "sum.dim_IntList"))]
#[inline]
pub fn sum_dim(input: &Tensor, dim: impl OptionalIntList<1>) -> Result<Tensor> {
    self::sum_dim_with(input, dim, std::convert::identity)
}

/// Like `sum_dim`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_sum_dim(input: &Tensor, dim: impl OptionalIntList<1>) -> Tensor {
    must(self::sum_dim(input, dim))
}

/// Like [`sum_dim()`], but takes a closure that sets its options.
#[inline]
pub fn sum_dim_with(
    input: &Tensor,
    dim: impl OptionalIntList<1>,
    options: impl FnOnce(SumDimOptions) -> SumDimOptions,
) -> Result<Tensor> {
    let options = options(SumDimOptions::default());
    static OPERATOR: Operator = Operator::new(
        "aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor",
    );
    // SAFETY: the ops file has no `unsafe` for it, so whoever loaded it vouches.
    unsafe {
        OPERATOR
            .call([&input, &dim.optional_ints(), &options.keepdim, &options.dtype], &[0])
    }
}

/// Like `sum_dim_with`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_sum_dim_with(
    input: &Tensor,
    dim: impl OptionalIntList<1>,
    options: impl FnOnce(SumDimOptions) -> SumDimOptions,
) -> Tensor {
    must(self::sum_dim_with(input, dim, options))
}

/// The options of [`sum_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct SumDimOptions {
    keepdim: bool,
    dtype: Option<DType>,
}

impl Default for SumDimOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl SumDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}
