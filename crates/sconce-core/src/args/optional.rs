//! Optional arguments that are passed by reference.

use super::Sealed;
use super::sealed::HoldsTensor;
use crate::Tensor;

/// A reference or none: `&T`, `Option<&T>` or `&Option<T>`. For a tensor, `&Parameter` and
/// `&Option<Parameter>` do too, as do the same with a `Buffer`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an optional `&{T}`",
    note = "pass `&value`, `None`, an `Option<&{T}>` or an `&Option<{T}>`"
)]
pub trait OptionalRef<T: ?Sized>: Sealed {
    #[doc(hidden)]
    fn optional(&self) -> Option<&T>;
}

impl<T: Sealed + ?Sized> OptionalRef<T> for &T {
    #[inline]
    fn optional(&self) -> Option<&T> {
        Some(self)
    }
}

impl<T: Sealed + ?Sized> OptionalRef<T> for Option<&T> {
    #[inline]
    fn optional(&self) -> Option<&T> {
        *self
    }
}

impl<T: Sealed> OptionalRef<T> for &Option<T> {
    #[inline]
    fn optional(&self) -> Option<&T> {
        self.as_ref()
    }
}

impl<T: HoldsTensor> OptionalRef<Tensor> for &T {
    #[inline]
    fn optional(&self) -> Option<&Tensor> {
        Some(self.tensor())
    }
}

impl<T: HoldsTensor> OptionalRef<Tensor> for &Option<T> {
    #[inline]
    fn optional(&self) -> Option<&Tensor> {
        self.as_ref().map(T::tensor)
    }
}

impl OptionalRef<str> for &String {
    #[inline]
    fn optional(&self) -> Option<&str> {
        Some(self)
    }
}

/// A tensor that the operator writes to, or none: `&mut Tensor`, `Option<&mut Tensor>` or
/// `&mut Option<Tensor>`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an optional `&mut Tensor`",
    note = "the operator may write to this argument: pass `&mut tensor` or `None`"
)]
pub trait OptionalTensorMut: Sealed {
    #[doc(hidden)]
    fn optional(&self) -> Option<&Tensor>;
}

macro_rules! tensors_mut {
    ($($type:ty => |$value:ident| $tensor:expr;)+) => {$(
        impl OptionalTensorMut for $type {
            #[inline]
            fn optional(&self) -> Option<&Tensor> {
                let $value = self;
                $tensor
            }
        }
    )+};
}

tensors_mut! {
    &mut Tensor => |tensor| Some(tensor);
    Option<&mut Tensor> => |tensor| tensor.as_deref();
    &mut Option<Tensor> => |tensor| tensor.as_ref();
}
