//! What can stand in a subscript.

use std::ops::{Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};

use crate::Tensor;

/// Inserts a dimension of size 1: Python's `None`.
#[derive(Clone, Copy, Debug)]
pub struct NewAxis;

/// Stands for all the dimensions that the rest of the subscript leaves out: Python's `...`.
#[derive(Clone, Copy, Debug)]
pub struct Ellipsis;

/// A range with a positive step: `Step(1.., 2)` is Python's `1::2`.
#[derive(Clone, Copy, Debug)]
pub struct Step<R>(pub R, pub i64);

/// One part of a subscript. Name it only to build a subscript whose length varies, as a `Vec<Index>`.
///
/// It converts from a position, a range, a [`Step`], [`NewAxis`], [`Ellipsis`], a `bool`, a tensor of
/// positions or a mask, and an array, slice or vector of positions or of `bool`.
#[derive(Debug)]
pub struct Index(pub(super) Part);

#[derive(Debug)]
pub(super) enum Part {
    At(i64),
    Slice(Option<i64>, Option<i64>, i64),
    NewAxis,
    Ellipsis,
    Flag(bool),
    Positions(Vec<i64>),
    Mask(Vec<bool>),
    Tensor(Tensor),
}

/// A whole subscript: anything that converts to an [`Index`], a tuple of up to eight of those, or a
/// slice or vector of `Index`.
#[diagnostic::on_unimplemented(
    message = "a tensor cannot be indexed by `{Self}`",
    note = "pass a position, a range, `&tensor`, or a tuple of them such as `(.., -1)`"
)]
pub trait Indices: sealed::Sealed {
    #[doc(hidden)]
    fn parts(self) -> impl AsRef<[Index]>;
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! subscripts {
    ($([$($generics:tt)*] $type:ty => |$value:pat_param| $parts:expr;)+) => {$(
        impl<$($generics)*> sealed::Sealed for $type {}

        impl<$($generics)*> Indices for $type {
            #[inline]
            fn parts(self) -> impl AsRef<[Index]> {
                let $value = self;
                $parts
            }
        }
    )+};
}

subscripts! {
    [T: Into<Index>] T => |part| [part.into()];
    [] () => |()| [];
    [] &[Index] => |parts| parts;
    [] &Vec<Index> => |parts| parts;
    [] Vec<Index> => |parts| parts;
}

macro_rules! tuples {
    () => {};
    ($first:ident $first_value:ident $($type:ident $value:ident)*) => {
        subscripts! {
            [$first: Into<Index>, $($type: Into<Index>),*] ($first, $($type),*) =>
                |($first_value, $($value),*)| [$first_value.into(), $($value.into()),*];
        }
        tuples!($($type $value)*);
    };
}

tuples!(A a B b C c D d E e F f G g H h);

macro_rules! parts {
    ($([$($generics:tt)*] $type:ty => |$value:pat_param| $part:expr;)+) => {$(
        impl<$($generics)*> From<$type> for Index {
            #[inline]
            fn from($value: $type) -> Self {
                Self($part)
            }
        }
    )+};
}

macro_rules! ranges {
    ($($type:ty => |$range:pat_param| $start:expr, $end:expr;)+) => {$(
        parts! {
            [] $type => |range| Index::from(Step(range, 1)).0;
            [] Step<$type> => |Step($range, step)| Part::Slice($start, $end, step);
        }
    )+};
}

macro_rules! lists {
    ($element:ty => |$list:ident| $part:expr) => {
        parts! {
            [] &[$element] => |$list| $part;
            [] &Vec<$element> => |$list| $part;
            [] Vec<$element> => |$list| $part;
            [const N: usize] [$element; N] => |$list| $part;
            [const N: usize] &[$element; N] => |$list| $part;
        }
    };
}

macro_rules! positions {
    ($($type:ty),+) => {$(
        parts!([] $type => |at| Part::At(wide(at)););
        lists!($type => |list| Part::Positions(list.iter().copied().map(wide).collect()));
        ranges! {
            Range<$type> => |range| Some(wide(range.start)), Some(wide(range.end));
            RangeFrom<$type> => |range| Some(wide(range.start)), None;
            RangeTo<$type> => |range| None, Some(wide(range.end));
            RangeInclusive<$type> => |range| Some(wide(*range.start())), after(wide(*range.end()));
            RangeToInclusive<$type> => |range| None, after(wide(range.end));
        }
    )+};
}

positions!(i32, i64, usize);
ranges!(RangeFull => |_| None, None;);
lists!(bool => |list| Part::Mask(list.to_vec()));

parts! {
    [] NewAxis => |_| Part::NewAxis;
    [] Ellipsis => |_| Part::Ellipsis;
    [] bool => |flag| Part::Flag(flag);
    [] Tensor => |tensor| Part::Tensor(tensor);
    [] &Tensor => |tensor| Part::Tensor(tensor.shallow_clone());
}

/// A huge `usize` must stay out of range, and not wrap around to count from the end.
#[inline]
fn wide(position: impl TryInto<i64>) -> i64 {
    position.try_into().unwrap_or(i64::MAX)
}

/// The exclusive end of a range that includes `last`.
#[inline]
fn after(last: i64) -> Option<i64> {
    (last != -1).then(|| last.saturating_add(1))
}
