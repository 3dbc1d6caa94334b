//! What a rule for shapes knows of tensors.

use std::ops;
use std::sync::Arc;

use sconce_sys::functions::{RawValue, Tag};

use super::{Argument, Output};
use crate::value::boxed::Arena;
use crate::{DType, Value};

/// A tensor without its data, as the rule of an op with `like: rust` takes and returns it.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The size of each dimension.
    pub shape: Vec<Size>,
    /// The type of its elements.
    pub dtype: DType,
}

/// The size of a dimension. While PyTorch traces with dynamic shapes, it may be a symbol that stands for any size.
///
/// It has `+`, `-`, `*`, and a `/` that rounds down, with another size or an `i64`.
///
/// ```
/// use sconce::library::Size;
///
/// let steps = Size::from(100);
/// assert_eq!(((&steps - 16) / 8 + 1).known(), Some(11));
/// ```
#[derive(Clone, Debug)]
pub struct Size(Form);

#[derive(Clone, Debug)]
enum Form {
    Known(i64),
    /// Its number in the running call.
    Symbol(i64),
    /// An operator's sign in `shim/kernels.cpp`, and its operands.
    Computed(u8, Arc<[Size; 2]>),
}

impl Size {
    /// The number, unless it is a symbol.
    pub fn known(&self) -> Option<i64> {
        match self.0 {
            Form::Known(size) => Some(size),
            _ => None,
        }
    }

    /// The lesser of the two.
    pub fn min(&self, other: impl Into<Size>) -> Size {
        self.with(b'<', other.into(), |a, b| Some(a.min(b)))
    }

    /// The greater of the two.
    pub fn max(&self, other: impl Into<Size>) -> Size {
        self.with(b'>', other.into(), |a, b| Some(a.max(b)))
    }

    /// What overflows is left for the shim to refuse.
    fn with(&self, sign: u8, other: Size, compute: fn(i64, i64) -> Option<i64>) -> Size {
        let known = (self.known().zip(other.known())).and_then(|(a, b)| compute(a, b));
        let computed = || Form::Computed(sign, Arc::new([self.clone(), other]));
        Size(known.map_or_else(computed, Form::Known))
    }
}

impl From<i64> for Size {
    fn from(size: i64) -> Self {
        Self(Form::Known(size))
    }
}

impl From<&Size> for Size {
    fn from(size: &Size) -> Self {
        size.clone()
    }
}

fn divide_down(a: i64, b: i64) -> Option<i64> {
    Some(a.checked_div(b)? - i64::from(a % b != 0 && (a < 0) != (b < 0)))
}

macro_rules! arithmetic {
    ($($trait:ident $method:ident $sign:literal $compute:path;)+) => {$(
        impl<T: Into<Size>> ops::$trait<T> for &Size {
            type Output = Size;
            fn $method(self, other: T) -> Size {
                self.with($sign, other.into(), $compute)
            }
        }

        impl<T: Into<Size>> ops::$trait<T> for Size {
            type Output = Size;
            fn $method(self, other: T) -> Size {
                (&self).$method(other)
            }
        }
    )+};
}

arithmetic! {
    Add add b'+' i64::checked_add;
    Sub sub b'-' i64::checked_sub;
    Mul mul b'*' i64::checked_mul;
    Div div b'/' divide_down;
}

impl Argument for Size {
    fn node(&self, arena: &mut Arena) -> RawValue {
        let parts = match &self.0 {
            Form::Known(size) => return size.node(arena),
            Form::Symbol(number) => vec![number.node(arena)],
            Form::Computed(sign, it) => {
                let sign = i64::from(*sign).node(arena);
                vec![sign, it[0].node(arena), it[1].node(arena)]
            }
        };
        arena.container(Tag::Tuple, parts)
    }
}

/// The dtype, and then the sizes.
impl Argument for Outline {
    fn node(&self, arena: &mut Arena) -> RawValue {
        let mut parts = vec![self.dtype.node(arena)];
        parts.extend(self.shape.iter().map(|size| size.node(arena)));
        arena.container(Tag::Tuple, parts)
    }
}

impl Output for Size {
    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Int(size) => Some(size.into()),
            Value::Tuple(mut it) => Some(Self(Form::Symbol(i64::from_value(it.pop()?)?))),
            _ => None,
        }
    }
}

impl Output for Outline {
    fn from_value(value: Value) -> Option<Self> {
        let Value::Tuple(parts) = value else {
            return None;
        };
        let mut parts = parts.into_iter();
        Some(Self {
            dtype: DType::from_value(parts.next()?)?,
            shape: parts.map(Size::from_value).collect::<Option<_>>()?,
        })
    }
}
