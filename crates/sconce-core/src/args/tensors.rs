//! Lists of tensors.

use sconce_sys::abi::{Handle, OptionalHandle, Slice, TensorsMut};
use smallvec::SmallVec;

use super::Sealed;
use super::sealed::HoldsTensor;
use crate::Tensor;
use crate::library::Argument;
use crate::raw::Raw;

/// Handles gathered from references. Only a slice longer than this goes to the heap.
type Gathered<T> = SmallVec<[T; 32]>;

/// An array, a slice or a vector of tensors, parameters or buffers, or of references to them.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of tensors",
    note = "pass an array such as `[&x, &y]`, or a slice or a vector of `Tensor` or `&Tensor`"
)]
pub trait TensorList: Sealed {
    #[doc(hidden)]
    fn tensors(&self) -> impl Raw<Raw = Slice<Handle>> + Argument;
}

impl Raw for [Tensor] {
    type Raw = Slice<Handle>;

    #[inline]
    fn raw(&self) -> Slice<Handle> {
        // A `Tensor` is a transparent wrapper of a `Handle`.
        let (data, size) = (self.as_ptr().cast(), self.len());
        Slice { data, size }
    }
}

/// Passes a list whose tensors the operator writes to.
#[inline]
pub fn raw_tensors_mut(tensors: &mut [Tensor]) -> TensorsMut {
    TensorsMut(Slice {
        data: tensors.as_mut_ptr().cast(),
        size: tensors.len(),
    })
}

/// Another handle to each tensor of the list.
pub fn to_tensors(list: impl TensorList) -> Vec<Tensor> {
    let list = list.tensors();
    let Slice { data, size } = list.raw();
    let data = data.cast::<Tensor>();
    // SAFETY: a `Tensor` is a transparent wrapper of a `Handle`, and `list` keeps them alive.
    let tensors = unsafe { Slice { data, size }.as_slice() };
    tensors.iter().map(Tensor::shallow_clone).collect()
}

macro_rules! tensor_lists {
    ($([$($generics:tt)*] $list:ty => |$tensors:ident| $handles:expr;)+) => {$(
        impl<$($generics)*> TensorList for $list {
            #[inline]
            fn tensors(&self) -> impl Raw<Raw = Slice<Handle>> + Argument {
                let $tensors = self;
                $handles
            }
        }
    )+};
}

tensor_lists! {
    [L: TensorList + ?Sized] &L => |list| L::tensors(list);
    [] [Tensor] => |list| list;
    [] Vec<Tensor> => |list| &list[..];
    [const N: usize] [Tensor; N] => |list| &list[..];
    [] [&Tensor] => |list| list.iter().map(|tensor| tensor.handle()).collect::<Gathered<_>>();
    [] Vec<&Tensor> => |list| list[..].tensors();
    [const N: usize] [&Tensor; N] => |list| list.map(Tensor::handle);
    [T: HoldsTensor] [T] => |list| list.iter().map(|it| it.tensor().handle()).collect::<Gathered<_>>();
    [T: HoldsTensor] Vec<T> => |list| list[..].tensors();
    [T: HoldsTensor, const N: usize] [T; N] => |list| list[..].tensors();
}

/// An array, a slice or a vector of tensors of which some may be `None`, as in `[None, Some(&x)]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of optional tensors",
    note = "pass an array such as `[None, Some(&x)]` or `[&x, &y]`, or a slice or a vector of them"
)]
pub trait OptionalTensorList: Sealed {
    #[doc(hidden)]
    fn optional_tensors(&self) -> Gathered<OptionalHandle>;
}

impl<L: OptionalTensorList + ?Sized> OptionalTensorList for &L {
    #[inline]
    fn optional_tensors(&self) -> Gathered<OptionalHandle> {
        L::optional_tensors(self)
    }
}

macro_rules! optional_tensor_lists {
    ($($element:ty => |$tensor:ident| $handle:expr;)+) => {$(
        optional_tensor_lists!(@one [const N: usize] [$element; N], |$tensor| $handle);
        optional_tensor_lists!(@one [] [$element], |$tensor| $handle);
        optional_tensor_lists!(@one [] Vec<$element>, |$tensor| $handle);
    )+};
    (@one [$($generics:tt)*] $list:ty, |$tensor:ident| $handle:expr) => {
        impl<$($generics)*> OptionalTensorList for $list {
            #[inline]
            fn optional_tensors(&self) -> Gathered<OptionalHandle> {
                self.iter().map(|$tensor| $handle).collect()
            }
        }
    };
}

optional_tensor_lists! {
    Tensor => |tensor| Some(tensor.handle());
    &Tensor => |tensor| Some(tensor.handle());
    Option<Tensor> => |tensor| tensor.as_ref().map(Tensor::handle);
    Option<&Tensor> => |tensor| tensor.map(Tensor::handle);
}
