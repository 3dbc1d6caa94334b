//! Rust's operators, with Python's meaning. They panic where the methods return an error.

use std::borrow::Borrow;
use std::iter::Sum;
use std::ops;

use crate::call::must;
use crate::{Scalar, Tensor};

macro_rules! binary {
    ($(
        $trait:ident $method:ident, $assign_trait:ident $assign_method:ident:
        $tensor:ident $scalar:ident $tensor_in_place:ident $scalar_in_place:ident;
    )+) => {$(
        binary!(@one [] $trait $method, &Tensor, &Tensor, |x, y| Tensor::$tensor(x, y));
        binary!(@one [] $trait $method, &Tensor, Tensor, |x, y| Tensor::$tensor(x, &y));
        binary!(@one [] $trait $method, Tensor, &Tensor, |x, y| Tensor::$tensor(&x, y));
        binary!(@one [] $trait $method, Tensor, Tensor, |x, y| Tensor::$tensor(&x, &y));
        binary!(@one [S: Into<Scalar>] $trait $method, &Tensor, S, |x, y| Tensor::$scalar(x, y));
        binary!(@one [S: Into<Scalar>] $trait $method, Tensor, S, |x, y| Tensor::$scalar(&x, y));
        binary!(@assign [] $assign_trait $assign_method, &Tensor, |x, y| x.$tensor_in_place(y));
        binary!(@assign [] $assign_trait $assign_method, Tensor, |x, y| x.$tensor_in_place(&y));
        binary!(
            @assign [S: Into<Scalar>] $assign_trait $assign_method, S, |x, y| x.$scalar_in_place(y)
        );
    )+};
    (
        @one [$($generics:tt)*] $trait:ident $method:ident, $left:ty, $right:ty,
        |$x:ident, $y:ident| $result:expr
    ) => {
        impl<$($generics)*> ops::$trait<$right> for $left {
            type Output = Tensor;

            #[inline]
            #[track_caller]
            fn $method(self, $y: $right) -> Tensor {
                let $x = self;
                must($result)
            }
        }
    };
    (
        @assign [$($generics:tt)*] $trait:ident $method:ident, $right:ty,
        |$x:ident, $y:ident| $result:expr
    ) => {
        impl<$($generics)*> ops::$trait<$right> for Tensor {
            #[inline]
            #[track_caller]
            fn $method(&mut self, $y: $right) {
                let $x = self;
                must($result);
            }
        }
    };
}

binary! {
    Add add, AddAssign add_assign: add add_scalar add_ add_scalar_;
    Sub sub, SubAssign sub_assign: sub sub_scalar sub_ sub_scalar_;
    Mul mul, MulAssign mul_assign: mul mul_scalar mul_ mul_scalar_;
    Div div, DivAssign div_assign: div div_scalar div_ div_scalar_;
    Rem rem, RemAssign rem_assign: remainder remainder_scalar remainder_ remainder_scalar_;
    BitAnd bitand, BitAndAssign bitand_assign:
        bitwise_and bitwise_and_scalar bitwise_and_ bitwise_and_scalar_;
    BitOr bitor, BitOrAssign bitor_assign:
        bitwise_or bitwise_or_scalar bitwise_or_ bitwise_or_scalar_;
    BitXor bitxor, BitXorAssign bitxor_assign:
        bitwise_xor bitwise_xor_scalar bitwise_xor_ bitwise_xor_scalar_;
    Shl shl, ShlAssign shl_assign:
        bitwise_left_shift bitwise_left_shift_scalar bitwise_left_shift_ bitwise_left_shift_scalar_;
    Shr shr, ShrAssign shr_assign:
        bitwise_right_shift bitwise_right_shift_scalar
        bitwise_right_shift_ bitwise_right_shift_scalar_;
}

/// One integer and one float type only, so that a bare literal on the left infers.
macro_rules! number_first {
    ($($trait:ident $method:ident for $($number:ty),+ => |$n:ident, $x:ident| $result:expr;)+) => {
        $($(
            binary!(@one [] $trait $method, $number, &Tensor, |$n, $x| $result);
            binary!(@one [] $trait $method, $number, Tensor, |$n, $x| {
                let $x = &$x;
                $result
            });
        )+)+
    };
}

number_first! {
    Add add for f64, i64 => |n, x| x.add_scalar(n);
    Sub sub for f64, i64 => |n, x| x.rsub_scalar(n);
    Mul mul for f64, i64 => |n, x| x.mul_scalar(n);
    // Python rounds twice in the same way.
    Div div for f64, i64 => |n, x| x.reciprocal().and_then(|inverse| inverse.mul_scalar(n));
    Rem rem for f64, i64 => |n, x| Tensor::scalar_remainder(n, x);
    BitAnd bitand for i64 => |n, x| x.bitwise_and_scalar(n);
    BitOr bitor for i64 => |n, x| x.bitwise_or_scalar(n);
    BitXor bitxor for i64 => |n, x| x.bitwise_xor_scalar(n);
    Shl shl for i64 => |n, x| Tensor::scalar_bitwise_left_shift(n, x);
    Shr shr for i64 => |n, x| Tensor::scalar_bitwise_right_shift(n, x);
}

macro_rules! unary {
    ($($trait:ident $method:ident for $($type:ty),+ => $op:ident;)+) => {$($(
        impl ops::$trait for $type {
            type Output = Tensor;

            #[inline]
            #[track_caller]
            fn $method(self) -> Tensor {
                must(Tensor::$op(&self))
            }
        }
    )+)+};
}

unary! {
    Neg neg for Tensor, &Tensor => neg;
    Not not for Tensor, &Tensor => bitwise_not;
}

/// Adds up tensors or references as Python's `sum` does: the result is a new tensor, and bools are counted.
/// The sum of none is a zero of the default dtype, without dimensions.
///
/// ```
/// let weights = [Tensor::new([1f32, 2.])?, Tensor::new([3f32])?];
/// let penalty = weights.iter().map(|it| it.square()?.sum()).sum::<Result<Tensor>>()?;
/// assert_eq!(penalty.item::<f32>()?, 14.);
/// ```
impl<T: Borrow<Tensor>> Sum<T> for Tensor {
    #[track_caller]
    fn sum<I: Iterator<Item = T>>(mut terms: I) -> Tensor {
        let Some(first) = terms.next() else {
            return Tensor::must_zeros([]);
        };
        let mut sum = first.borrow() + 0;
        for term in terms {
            sum = sum.must_add(term.borrow());
        }
        sum
    }
}
