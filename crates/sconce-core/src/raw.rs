//! The form in which each value is passed to the shim.

use std::borrow::Cow;

use sconce_sys::abi::{Code, Handle, Maybe, Slice, TensorMut};
use smallvec::SmallVec;

use crate::{DType, Tensor};

/// The tensor's `TensorImpl*`, borrowed. Two tensors are the same one if these are equal.
#[inline]
pub fn handle(tensor: &Tensor) -> Handle {
    tensor.handle()
}

/// Passes a tensor that the callee may rebind.
#[inline]
pub fn raw_mut(tensor: &mut Tensor) -> TensorMut {
    tensor.raw_mut()
}

/// The dtype of a `ScalarType`.
pub fn dtype_from_code(code: Code) -> Option<DType> {
    DType::from_code(code)
}

/// A value that can be passed to the shim.
pub trait Raw {
    /// Its C form.
    type Raw;

    /// Converts it. Pointers in the result are valid while `self` stays borrowed and in place.
    fn raw(&self) -> Self::Raw;
}

impl<T: Raw + ?Sized> Raw for &T {
    type Raw = T::Raw;

    #[inline]
    fn raw(&self) -> T::Raw {
        T::raw(self)
    }
}

impl<T: Raw> Raw for Option<T> {
    type Raw = Maybe<T::Raw>;

    #[inline]
    fn raw(&self) -> Self::Raw {
        self.as_ref().map(T::raw).into()
    }
}

macro_rules! as_themselves {
    ($($type:ty),+) => {$(
        impl Raw for $type {
            type Raw = Self;

            #[inline]
            fn raw(&self) -> Self {
                *self
            }
        }
    )+};
}

as_themselves!(bool, i64, f64);

macro_rules! as_slices {
    ($([$($generics:tt)*] $type:ty => $element:ty;)+) => {$(
        impl<$($generics)*> Raw for $type {
            type Raw = Slice<$element>;

            #[inline]
            fn raw(&self) -> Self::Raw {
                Slice::new(self.as_ref())
            }
        }
    )+};
}

as_slices! {
    [T: Copy] [T] => T;
    [T: Copy] Vec<T> => T;
    [T: Copy, const N: usize] [T; N] => T;
    [T: Copy, const N: usize] SmallVec<[T; N]> => T;
    [] crate::Shape => i64;
    [] str => u8;
    [] String => u8;
}

impl Raw for Cow<'_, str> {
    type Raw = Slice<u8>;

    #[inline]
    fn raw(&self) -> Self::Raw {
        Slice::new(self.as_bytes())
    }
}

/// Declares an enum that crosses as the value of one of libtorch's, and prints as PyTorch's name.
macro_rules! coded_enum {
    (
        $(#[$meta:meta])*
        pub enum $name:ident {
            $($(#[$doc:meta])+ $variant:ident = $code:literal, $text:literal;)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])+ $variant = $code,)+
        }

        impl $name {
            #[allow(dead_code, reason = "libtorch takes some of these enums but never returns them")]
            #[inline]
            pub(crate) fn from_code(code: i64) -> Option<Self> {
                match code {
                    $($code => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }

        impl $crate::raw::Raw for $name {
            type Raw = i64;

            #[inline]
            fn raw(&self) -> i64 {
                *self as i64
            }
        }

        impl $crate::call::FromRaw<i64> for $name {
            unsafe fn from_raw(code: i64) -> $crate::Result<Self> {
                Self::from_code(code).ok_or_else(|| {
                    let message = format!("sconce has no {} with the code {code}", stringify!($name));
                    $crate::Error::new($crate::ErrorKind::Unsupported, message)
                })
            }
        }

        /// Prints PyTorch's name, without `torch.`.
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self {
                    $(Self::$variant => $text,)+
                })
            }
        }
    };
}

pub(crate) use coded_enum;
