//! Functions of each element. They give PyTorch's NaN and infinities.
//!
//! The polynomials are minimax fits, each to about float32's precision.

use fearless_simd::prelude::*;

use crate::lanes::Lanes;

/// A function of one number, named as PyTorch's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Unary {
    #[default]
    Identity,
    Relu,
    /// PyTorch's result for infinity, or a number near it, depends on the layout, so a kernel that meets one returns false.
    Gelu,
    GeluTanh,
    Silu,
    Hardswish,
    Hardsigmoid,
    Sigmoid,
    Tanh,
    Abs,
    Sqrt,
    Rsqrt,
    Exp,
    Reciprocal,
    Square,
    Cube,
    Clamp(f32, f32),
    LeakyRelu(f32),
    /// Multiplies by the first, and adds the second.
    Affine(f32, f32),
    DivideBy(f32),
}

/// A function of two numbers, named as PyTorch's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Binary {
    Add,
    Sub,
    Mul,
    Div,
    Maximum,
    Minimum,
}

/// Has a copy of `body` for each variant, in which `function` is a constant, so that no loop has to ask which it is.
macro_rules! for_variant {
    (Unary $function:ident => $body:expr) => {
        for_variant!(@Unary $function => $body; Identity, Relu, Gelu, GeluTanh, Silu, Hardswish, Hardsigmoid, Sigmoid,
            Tanh, Abs, Sqrt, Rsqrt, Exp, Reciprocal, Square, Cube, Clamp(a, b), LeakyRelu(a), Affine(a, b), DivideBy(a))
    };
    (Binary $function:ident => $body:expr) => {
        for_variant!(@Binary $function => $body; Add, Sub, Mul, Div, Maximum, Minimum)
    };
    (@$type:ident $function:ident => $body:expr; $($variant:ident $(($($field:ident),+))?),+) => {
        match $function {
            $($type::$variant $(($($field),+))? => {
                let $function = $type::$variant $(($($field),+))?;
                $body
            })+
        }
    };
}

impl Unary {
    #[inline(always)]
    pub(crate) fn of<S: Lanes>(self, simd: S, x: S::f32s) -> S::f32s {
        let one = simd.splat(1.);
        match self {
            Self::Identity => x,
            Self::Relu => at_least(simd, x, 0.),
            Self::Gelu => x * normal_cdf(simd, x),
            Self::GeluTanh => {
                let factor = -2. * (2. / std::f32::consts::PI).sqrt();
                let share = one / (exp(simd, x * (x * x).mul_add(factor * 0.044715, factor)) + 1.);
                // Rounded as PyTorch's, so that it becomes zero where that does.
                x * ((share - 0.5) + 0.5)
            }
            Self::Silu => x / (exp(simd, -x) + 1.),
            Self::Hardswish => x * clamp(simd, x + 3., 0., 6.) * (1. / 6.),
            Self::Hardsigmoid => clamp(simd, x + 3., 0., 6.) * (1. / 6.),
            Self::Sigmoid => one / (exp(simd, -x) + 1.),
            Self::Tanh => tanh(simd, x),
            Self::Abs => x.abs(),
            Self::Sqrt => x.sqrt(),
            Self::Rsqrt => one / x.sqrt(),
            // The square reaches both ends of the range.
            Self::Exp => {
                let root = exp(simd, x * 0.5);
                root * root
            }
            Self::Reciprocal => one / x,
            Self::Square => x * x,
            Self::Cube => x * x * x,
            Self::Clamp(least, most) => clamp(simd, x, least, most),
            Self::LeakyRelu(slope) => x.simd_gt(0.).select(x, x * slope),
            Self::Affine(factor, term) => x.mul_add(factor, term),
            Self::DivideBy(divisor) => x / divisor,
        }
    }

    /// Whether PyTorch may give another result for one of these.
    #[inline(always)]
    pub(crate) fn is_unsure<S: Lanes>(self, _: S, x: S::f32s) -> bool {
        matches!(self, Self::Gelu | Self::GeluTanh) && x.simd_gt(1e38).any_true()
    }
}

impl Binary {
    #[inline(always)]
    pub(crate) fn of<S: Lanes>(self, _: S, a: S::f32s, b: S::f32s) -> S::f32s {
        match self {
            Self::Add => a + b,
            Self::Sub => a - b,
            Self::Mul => a * b,
            Self::Div => a / b,
            Self::Maximum => (a.simd_gt(b) | a.is_nan()).select(a, b),
            Self::Minimum => (a.simd_lt(b) | a.is_nan()).select(a, b),
        }
    }
}

/// Unlike `max`, it keeps NaN on every processor.
#[inline(always)]
fn at_least<S: Lanes>(simd: S, x: S::f32s, least: f32) -> S::f32s {
    x.simd_lt(least).select(simd.splat(least), x)
}

#[inline(always)]
fn clamp<S: Lanes>(simd: S, x: S::f32s, least: f32, most: f32) -> S::f32s {
    x.simd_gt(most)
        .select(simd.splat(most), at_least(simd, x, least))
}

/// The constant term comes first.
#[inline(always)]
fn polynomial<S: Lanes, const N: usize>(simd: S, x: S::f32s, terms: [f32; N]) -> S::f32s {
    let mut sum = simd.splat(terms[N - 1]);
    for power in (0..N - 1).rev() {
        sum = sum.mul_add(x, terms[power]);
    }
    sum
}

/// Adding this to a small number rounds it, and leaves the integer in the low bits.
pub(crate) const ROUNDING: f32 = (3 << 22) as f32;

/// It is zero below -87.
#[inline(always)]
pub(crate) fn exp<S: Lanes>(simd: S, x: S::f32s) -> S::f32s {
    exp_in_range(simd, clamp(simd, x, -87.5, 89.5))
}

/// [`exp`] where no number is positive.
#[inline(always)]
pub(crate) fn exp_of_negative<S: Lanes>(simd: S, x: S::f32s) -> S::f32s {
    exp_in_range(simd, at_least(simd, x, -87.5))
}

#[inline(always)]
fn exp_in_range<S: Lanes>(simd: S, x: S::f32s) -> S::f32s {
    use std::f32::consts::{LN_2, LOG2_E};
    const LN_2_REST: f32 = (std::f64::consts::LN_2 - LN_2 as f64) as f32;
    // x = n ln 2 + rest. The low bits of `biased` are the exponent of half of 2 to the n, which is finite
    // wherever the result is.
    let biased = x.mul_add(LOG2_E, ROUNDING + 126.);
    let n = biased - (ROUNDING + 126.);
    let rest = n.mul_add(-LN_2_REST, n.mul_add(-LN_2, x));
    let terms = [
        2.,
        1.9999994,
        0.99998296,
        0.33335274,
        0.08379597,
        0.016580636,
    ];
    polynomial(simd, rest, terms) * S::f32s::from_bits(biased.to_bits() << 23)
}

#[inline(always)]
fn tanh<S: Lanes>(simd: S, x: S::f32s) -> S::f32s {
    let (size, square) = (x.abs(), x * x);
    let terms = [
        -0.3333332,
        0.13332601,
        -0.05385385,
        0.021077728,
        -0.0062824264,
    ];
    let near = (size * square).mul_add(polynomial(simd, square, terms), size);
    let far = simd.splat(1.) - simd.splat(2.) / (exp(simd, size + size) + 1.);
    size.simd_lt(0.55).select(near, far).copysign(x)
}

#[inline(always)]
fn normal_cdf<S: Lanes>(simd: S, x: S::f32s) -> S::f32s {
    // The logarithm of the tail beyond a number from 0 to 6.
    let terms = [
        -std::f32::consts::LN_2,
        -0.79789376,
        -0.3182253,
        -0.036622506,
        0.0052481326,
        -0.0003698471,
        -1.4614277e-5,
        3.364139e-6,
    ];
    let size = x.abs();
    let tail = exp_in_range(simd, polynomial(simd, size, terms));
    let tail = size.simd_lt(6.).select(tail, simd.splat(0.));
    (simd.splat(0.5) - tail).copysign(x) + 0.5
}
