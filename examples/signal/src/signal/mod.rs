// Generated from the ops file of `signal` by `sconce-gen generate`. Do not edit.
//! The operators in `torch.ops.signal`.
//!
//! Implement [`Kernels`], and call [`register`] first.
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

use sconce::library::{Outline, Size};

/// The kernels, which [`register`] gives to libtorch. Any thread may call them, with tensors of any device.
pub trait Kernels: 'static {
    /// A running average along the last dimension.
    ///
    /// `smooth(Tensor x, *, float decay=0.5) -> Tensor`.
    fn smooth(x: &Tensor, decay: f64) -> Result<Tensor>;

    /// The kernel of `smooth_backward(Tensor grad, *, float decay) -> Tensor`.
    fn smooth_backward(grad: &Tensor, decay: f64) -> Result<Tensor>;
}

/// Makes the operators known to libtorch for the rest of the process, with the kernels of `K`.
///
/// # Errors
/// If one of their names is registered already. Then none is added.
pub fn register<K: Kernels>() -> Result<()> {
    use sconce::library::{Definition, Formula, Term};
    let definitions: &[Definition] = const {
        &[
            Definition::new(
                    "signal::smooth(Tensor x, *, float decay=0.5) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let argument1 = call.argument::<f64>("decay")?;
                        let result0 = K::smooth(&argument0, argument1)?;
                        call.reply(&[&result0])
                    },
                )
                .like(&[0])
                .gradient(
                    &[
                        Formula(
                            &[0],
                            Term::Call(
                                "signal::smooth_backward(Tensor grad, *, float decay) -> Tensor",
                                &[Term::Gradient(0), Term::Argument(1)],
                            ),
                        ),
                    ],
                ),
            Definition::new(
                    "signal::smooth_backward(Tensor grad, *, float decay) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("grad")?;
                        let argument1 = call.argument::<f64>("decay")?;
                        let result0 = K::smooth_backward(&argument0, argument1)?;
                        call.reply(&[&result0])
                    },
                )
                .like(&[0]),
        ]
    };
    // SAFETY: `sconce-gen` has checked it against the schemas.
    unsafe { sconce::library::register(definitions) }
}

/// A running average along the last dimension.
///
/// `signal::smooth(Tensor x, *, float decay=0.5) -> Tensor`.
/// [`smooth_with()`] overrides `decay=0.5`.
#[inline]
pub fn smooth(x: &Tensor) -> Result<Tensor> {
    self::smooth_with(x, std::convert::identity)
}

/// Like `smooth`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_smooth(x: &Tensor) -> Tensor {
    must(self::smooth(x))
}

/// Like [`smooth()`], but takes a closure that sets its options.
#[inline]
pub fn smooth_with(
    x: &Tensor,
    options: impl FnOnce(SmoothOptions) -> SmoothOptions,
) -> Result<Tensor> {
    let options = options(SmoothOptions::default());
    static OPERATOR: Operator = Operator::new(
        "signal::smooth(Tensor x, *, float decay=0.5) -> Tensor",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x, &options.decay], &[0]) }
}

/// Like `smooth_with`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_smooth_with(
    x: &Tensor,
    options: impl FnOnce(SmoothOptions) -> SmoothOptions,
) -> Tensor {
    must(self::smooth_with(x, options))
}

/// The options of [`smooth_with`].
#[must_use]
#[non_exhaustive]
pub struct SmoothOptions {
    decay: f64,
}

impl Default for SmoothOptions {
    #[inline]
    fn default() -> Self {
        Self { decay: 0.5 }
    }
}

impl SmoothOptions {
    /// Sets `decay`, which is `0.5` by default.
    #[inline]
    pub fn decay(mut self, decay: f64) -> Self {
        self.decay = decay;
        self
    }
}

/// Runs `signal::smooth_backward`.
///
/// `signal::smooth_backward(Tensor grad, *, float decay) -> Tensor`.
#[inline]
pub fn smooth_backward(grad: &Tensor, decay: f64) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "signal::smooth_backward(Tensor grad, *, float decay) -> Tensor",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&grad, &decay], &[0]) }
}

/// Like `smooth_backward`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_smooth_backward(grad: &Tensor, decay: f64) -> Tensor {
    must(self::smooth_backward(grad, decay))
}
