//! The values that a library's operator is given.

use std::borrow::Cow;
use std::ptr;

use sconce_sys::abi::{self, Handle, ScalarKind};
use sconce_sys::functions::{RawValue, Tag};
use smallvec::SmallVec;

use crate::raw::Raw;
use crate::value::boxed::{Arena, device, number, raw_value, text};
use crate::{DType, Device, Generator, Layout, MemoryFormat, QScheme, Scalar, Shape, Tensor};

/// A value that an [`Operator`](super::Operator) can be given. Only sconce implements this.
pub trait Argument {
    /// The result points into `self` and `arena`.
    #[doc(hidden)]
    fn node(&self, arena: &mut Arena) -> RawValue;

    #[doc(hidden)]
    #[inline]
    fn is_written(&self) -> bool {
        false
    }
}

/// Marks an argument whose tensors the operator writes to.
#[derive(Debug)]
pub struct Written<T>(pub T);

impl<T: Argument> Argument for Written<T> {
    #[inline]
    fn node(&self, arena: &mut Arena) -> RawValue {
        self.0.node(arena)
    }

    #[inline]
    fn is_written(&self) -> bool {
        true
    }
}

#[inline]
fn integer(tag: Tag, value: i64) -> RawValue {
    raw_value(tag, value, ptr::null())
}

fn scalar(
    abi::Scalar {
        kind,
        bits,
        imaginary,
    }: abi::Scalar,
) -> RawValue {
    match kind {
        ScalarKind::Bool => integer(Tag::Bool, bits.cast_signed()),
        ScalarKind::Int => integer(Tag::Int, bits.cast_signed()),
        ScalarKind::UInt => integer(Tag::UInt, bits.cast_signed()),
        ScalarKind::Float => number(Tag::Float, f64::from_bits(bits), 0.),
        ScalarKind::Complex => number(Tag::Complex, f64::from_bits(bits), imaginary),
    }
}

fn list(items: &[impl Argument], arena: &mut Arena) -> RawValue {
    let children = items.iter().map(|item| item.node(arena)).collect();
    arena.container(Tag::List, children)
}

macro_rules! arguments {
    ($($(#[$meta:meta])* [$($generics:tt)*] $type:ty => |$it:ident, $arena:pat_param| $raw:expr;)+) => {$(
        $(#[$meta])*
        impl<$($generics)*> Argument for $type {
            #[inline]
            fn node(&self, $arena: &mut Arena) -> RawValue {
                let $it = self;
                $raw
            }
        }
    )+};
}

arguments! {
    [] bool => |it, _| integer(Tag::Bool, (*it).into());
    [] i64 => |it, _| integer(Tag::Int, *it);
    [] f64 => |it, _| number(Tag::Float, *it, 0.);
    [] Scalar => |it, _| scalar(it.raw());
    [] str => |it, _| text(it);
    [] String => |it, _| text(it);
    [] Cow<'_, str> => |it, _| text(it);
    [] DType => |it, _| integer(Tag::DType, it.raw());
    [] Layout => |it, _| integer(Tag::Int, it.raw());
    [] MemoryFormat => |it, _| integer(Tag::Int, it.raw());
    [] QScheme => |it, _| integer(Tag::Int, *it as i64);
    [] Device => |it, _| device(*it);
    [] Generator => |it, _| raw_value(Tag::Generator, 0, it.raw().as_ptr());
    [] Tensor => |it, _| raw_value(Tag::Tensor, 0, ptr::from_ref(it).cast());
    [] Shape => |it, arena| list(it, arena);
    [T: Argument + ?Sized] &T => |it, arena| T::node(it, arena);
    [T: Argument + ?Sized] &mut T => |it, arena| T::node(it, arena);
    [T: Argument] Option<T> => |it, arena| it.as_ref().map_or(integer(Tag::None, 0), |it| it.node(arena));
    [T: Argument] [T] => |it, arena| list(it, arena);
    [T: Argument] Vec<T> => |it, arena| list(it, arena);
    [T: Argument, const N: usize] [T; N] => |it, arena| list(it, arena);
    // What the traits of `args` make of lists.
    #[doc(hidden)] [T: Argument, const N: usize] SmallVec<[T; N]> => |it, arena| list(it, arena);
    #[doc(hidden)] [] Handle => |it, _| raw_value(Tag::Tensor, 0, ptr::from_ref(it).cast());
    #[doc(hidden)] [] abi::Scalar => |it, _| scalar(*it);
}
