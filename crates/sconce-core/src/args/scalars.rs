//! Optional numbers and lists of numbers.

use sconce_sys::abi;
use smallvec::SmallVec;

use super::Sealed;
use crate::raw::Raw;
use crate::{Element, Scalar};

/// Anything that converts to a [`Scalar`], or `None`.
///
/// The `Option` it takes is `Option<f64>`. Pass a reference to an `Option` of any other number.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an optional number",
    note = "pass a number, `None`, an `Option<f64>`, or a reference to an `Option` of a number"
)]
pub trait OptionalScalar: Sealed {
    #[doc(hidden)]
    fn optional_scalar(self) -> Option<Scalar>;
}

macro_rules! present {
    ($([$($generics:tt)*] $type:ty;)+) => {$(
        impl<$($generics)*> OptionalScalar for $type {
            #[inline]
            fn optional_scalar(self) -> Option<Scalar> {
                Some(self.into())
            }
        }
    )+};
}

present! {
    [E: Element] E;
    [] isize;
    [] usize;
    [] Scalar;
}

impl OptionalScalar for Option<f64> {
    #[inline]
    fn optional_scalar(self) -> Option<Scalar> {
        self.map(Scalar::Float)
    }
}

impl<S: Into<Scalar> + Copy + Sealed> OptionalScalar for &Option<S> {
    #[inline]
    fn optional_scalar(self) -> Option<Scalar> {
        self.map(S::into)
    }
}

/// An array, a slice or a vector of numbers. To mix types, make it a list of [`Scalar`].
pub trait ScalarList: Sealed {
    #[doc(hidden)]
    fn scalars(&self) -> SmallVec<[abi::Scalar; 8]>;
}

impl<L: ScalarList + ?Sized> ScalarList for &L {
    fn scalars(&self) -> SmallVec<[abi::Scalar; 8]> {
        L::scalars(self)
    }
}

/// An array, a slice or a vector of `f64`, or `None`.
pub trait OptionalFloatList: Sealed {
    #[doc(hidden)]
    fn optional_floats(&self) -> Option<&[f64]>;
}

impl<L: OptionalFloatList + ?Sized> OptionalFloatList for &L {
    #[inline]
    fn optional_floats(&self) -> Option<&[f64]> {
        L::optional_floats(self)
    }
}

impl OptionalFloatList for Option<&[f64]> {
    #[inline]
    fn optional_floats(&self) -> Option<&[f64]> {
        *self
    }
}

macro_rules! lists {
    ($([$($generics:tt)*] $scalars:ty, $floats:ty;)+) => {$(
        impl<S: Into<Scalar> + Copy + Sealed, $($generics)*> ScalarList for $scalars {
            fn scalars(&self) -> SmallVec<[abi::Scalar; 8]> {
                self.iter().map(|&scalar| scalar.into().raw()).collect()
            }
        }

        impl<$($generics)*> OptionalFloatList for $floats {
            #[inline]
            fn optional_floats(&self) -> Option<&[f64]> {
                Some(self)
            }
        }
    )+};
}

lists! {
    [const N: usize] [S; N], [f64; N];
    [] [S], [f64];
    [] Vec<S>, Vec<f64>;
}
