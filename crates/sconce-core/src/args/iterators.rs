//! Iterators where a list of tensors is taken.

use std::collections::{btree_map, hash_map, vec_deque};
use std::{array, iter, slice, vec};

use super::sealed::HoldsTensor;
use super::{Sealed, TensorList};
use crate::{Result, Tensor};

/// A [`TensorList`], or an iterator of std's over the same items or over `Result`s of them. The first
/// error is the call's.
///
/// ```
/// let rows = [Tensor::new([1f32, 3.])?, Tensor::new([5f32])?];
/// let means = Tensor::stack(rows.iter().map(|row| row.mean()), 0)?;
/// assert_eq!(means.to_vec::<f32>()?, [2., 5.]);
/// ```
///
/// Any other iterator, such as one that a function returns as `impl Iterator`, needs `.fuse()`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of tensors",
    note = "pass an array such as `[&x, &y]`, or a slice, a vector or an iterator of `Tensor` or `&Tensor`",
    note = "an iterator whose type is not one of std's needs `.fuse()`"
)]
pub trait IntoTensorList: Sealed {
    #[doc(hidden)]
    fn into_list(self) -> Result<impl TensorList>;
}

impl<L: TensorList> IntoTensorList for L {
    #[inline]
    fn into_list(self) -> Result<impl TensorList> {
        Ok(self)
    }
}

/// Another handle to each tensor.
pub fn collect_tensors(tensors: impl IntoTensorList) -> Result<Vec<Tensor>> {
    tensors.into_list().map(super::to_tensors)
}

/// What an iterator may yield.
pub trait Item {
    fn into_tensor(self) -> Result<Tensor>;
}

macro_rules! items {
    ($([$($generics:tt)*] $item:ty => |$it:ident| $tensor:expr;)+) => {$(
        impl<$($generics)*> Item for $item {
            #[inline]
            fn into_tensor(self) -> Result<Tensor> {
                let $it = self;
                $tensor
            }
        }
    )+};
}

items! {
    [] Tensor => |it| Ok(it);
    [] &Tensor => |it| Ok(it.shallow_clone());
    [T: HoldsTensor] T => |it| it.tensor().into_tensor();
    [T: Item] Result<T> => |it| it?.into_tensor();
}

/// One `impl` for every `Iterator` would overlap that for lists, since std may make any of its types one.
macro_rules! iterators {
    ($([$($generics:tt)*] $iterator:ty;)+) => {$(
        impl<$($generics)*> Sealed for $iterator {}

        impl<$($generics)*> IntoTensorList for $iterator
        where
            Self: Iterator<Item: Item>,
        {
            fn into_list(self) -> Result<impl TensorList> {
                self.map(Item::into_tensor).collect::<Result<Vec<_>>>()
            }
        }
    )+};
}

iterators! {
    [T] slice::Iter<'_, T>;
    [T] vec::IntoIter<T>;
    [T] vec::Drain<'_, T>;
    [T] vec_deque::Iter<'_, T>;
    [T, const N: usize] array::IntoIter<T, N>;
    [K, V] btree_map::Values<'_, K, V>;
    [K, V] hash_map::Values<'_, K, V>;
    [A, B] iter::Chain<A, B>;
    [I] iter::Copied<I>;
    [I, P] iter::Filter<I, P>;
    [I, F] iter::FilterMap<I, F>;
    [I, U: IntoIterator, F] iter::FlatMap<I, U, F>;
    [I: Iterator<Item: IntoIterator>] iter::Flatten<I>;
    [I] iter::Fuse<I>;
    [I, F] iter::Map<I, F>;
    [T] iter::Once<T>;
    [T] iter::RepeatN<T>;
    [I] iter::Rev<I>;
    [I, S, F] iter::Scan<I, S, F>;
    [I] iter::Skip<I>;
    [I] iter::StepBy<I>;
    [I] iter::Take<I>;
}
