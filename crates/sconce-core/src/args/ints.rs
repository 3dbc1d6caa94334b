//! Lists of integers.

use sconce_sys::abi::Slice;

use super::Sealed;
use crate::Shape;
use crate::library::Argument;
use crate::raw::Raw;

/// Integers that stay in place while an operator reads them.
pub trait Ints: Raw<Raw = Slice<i64>> + AsRef<[i64]> + Argument {}

impl<T: Raw<Raw = Slice<i64>> + AsRef<[i64]> + Argument> Ints for T {}

#[inline]
pub(crate) fn to_shape(ints: impl Ints) -> Shape {
    Shape::from(ints.as_ref())
}

/// A list of integers: an array, a slice or a vector of `i64`, or a [`Shape`].
///
/// Where `N` is given, one `i64` also stands for `N` of itself, as in `max_pool2d(2)`. `N` does not
/// limit the length of a list.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of `i64`",
    note = "pass an array such as `[2, 3]`, a slice or a vector of `i64`, or a `Shape`",
    note = "one number needs brackets too, as in `x.flip([2])`"
)]
pub trait IntList<const N: usize = 0>: Sealed {
    #[doc(hidden)]
    fn ints(&self) -> impl Ints;
}

impl<const N: usize, L: IntList<N> + ?Sized> IntList<N> for &L {
    #[inline]
    fn ints(&self) -> impl Ints {
        L::ints(self)
    }
}

macro_rules! lists {
    ($([$($generics:tt)*] $list:ty;)+) => {$(
        impl<const N: usize, $($generics)*> IntList<N> for $list {
            #[inline]
            fn ints(&self) -> impl Ints {
                &self[..]
            }
        }
    )+};
}

lists! {
    [const LEN: usize] [i64; LEN];
    [] [i64];
    [] Vec<i64>;
    [] Shape;
}

macro_rules! repeated {
    ($($n:literal)+) => {$(
        impl IntList<$n> for i64 {
            #[inline]
            fn ints(&self) -> impl Ints {
                [*self; $n]
            }
        }
    )+};
}

repeated!(1 2 3 4 5 6 7 8);

/// An [`IntList`], or `None`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an optional list of `i64`",
    note = "pass an array such as `[2, 3]`, a slice or a vector of `i64`, a `Shape`, or `None`"
)]
pub trait OptionalIntList<const N: usize = 0>: Sealed {
    #[doc(hidden)]
    fn optional_ints(&self) -> Option<impl Ints>;
}

impl<const N: usize, L: IntList<N>> OptionalIntList<N> for L {
    #[inline]
    fn optional_ints(&self) -> Option<impl Ints> {
        Some(self.ints())
    }
}

impl<const N: usize> OptionalIntList<N> for Option<&[i64]> {
    #[inline]
    fn optional_ints(&self) -> Option<impl Ints> {
        *self
    }
}
