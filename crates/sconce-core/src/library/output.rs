//! The values that a library's operator returns.

use crate::{DType, Device, Layout, MemoryFormat, QScheme, Scalar, Tensor, Value};

/// What an [`Operator`](super::Operator) can return: a tuple, unless there is one result. Only sconce
/// implements this.
pub trait Output: Sized {
    #[doc(hidden)]
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! outputs {
    ($([$($generics:tt)*] $type:ty { $($pattern:pat => $output:expr),+ })+) => {$(
        impl<$($generics)*> Output for $type {
            #[inline]
            #[allow(unreachable_patterns)]
            fn from_value(value: Value) -> Option<Self> {
                match value {
                    $($pattern => $output,)+
                    _ => None,
                }
            }
        }
    )+};
}

outputs! {
    [] Tensor { Value::Tensor(it) => Some(it) }
    [] bool { Value::Bool(it) => Some(it) }
    [] i64 { Value::Int(it) => Some(it) }
    [] f64 { Value::Float(it) => Some(it) }
    [] String { Value::String(it) => Some(it) }
    [] Device { Value::Device(it) => Some(it) }
    [] DType { Value::Int(code) => Some(Self::from_code(code).unwrap_or(Self::Unknown)) }
    [] Layout { Value::Int(code) => Self::from_code(code) }
    [] MemoryFormat { Value::Int(code) => Self::from_code(code) }
    [] QScheme { Value::Int(code) => Self::from_code(code) }
    [] Scalar {
        Value::Bool(it) => Some(it.into()),
        Value::Int(it) => Some(it.into()),
        Value::Float(it) => Some(it.into()),
        Value::Complex(it) => Some(it.into())
    }
    [T: Output] Option<T> { Value::None => Some(None), value => T::from_value(value).map(Some) }
    [T: Output] Vec<T> { Value::List(items) => items.into_iter().map(T::from_value).collect() }
    [] () { Value::None => Some(()) }
}

macro_rules! tuples {
    ($last:ident) => {};
    ($first:ident $($rest:ident)+) => {
        outputs! {
            [$first: Output, $($rest: Output),+] ($first, $($rest),+) {
                Value::Tuple(items) => {
                    let mut items = items.into_iter();
                    Some(($first::from_value(items.next()?)?, $($rest::from_value(items.next()?)?),+))
                }
            }
        }
        tuples!($($rest)+);
    };
}

tuples!(A B C D E F G H I J K L);
