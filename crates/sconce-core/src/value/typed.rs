//! Turns a `Value` into Rust's types. A tensor becomes a handle, and not a copy.

use crate::{Error, ErrorKind, Result, Tensor, Value};

fn expected(wanted: &str, value: &Value) -> Error {
    let found = value.type_name();
    let message = format!("expected {wanted}, but the value has the type {found}");
    Error::new(ErrorKind::Type, message)
}

fn items(value: &Value) -> Result<&[Value]> {
    (value.as_slice()).ok_or_else(|| expected("a tuple or a list", value))
}

fn item<T: TryFrom<Value, Error = Error>>(items: &[Value], index: usize) -> Result<T> {
    T::try_from(items[index].shallow_clone())
        .map_err(|error| error.context(format!("item {index}")))
}

macro_rules! conversion {
    ([$($part:ident)*] $type:ty => |$value:ident| $result:expr) => {
        impl<$($part: TryFrom<Value, Error = Error>),*> TryFrom<&Value> for $type {
            type Error = Error;

            #[inline]
            fn try_from($value: &Value) -> Result<Self> {
                $result
            }
        }

        impl<$($part: TryFrom<Value, Error = Error>),*> TryFrom<Value> for $type {
            type Error = Error;

            #[inline]
            fn try_from(value: Value) -> Result<Self> {
                Self::try_from(&value)
            }
        }
    };
}

conversion!([] Tensor => |it| it.as_tensor().map(Tensor::shallow_clone).ok_or_else(|| expected("a tensor", it)));
conversion!([] bool => |it| it.as_bool().ok_or_else(|| expected("a bool", it)));
conversion!([] i64 => |it| it.as_int().ok_or_else(|| expected("an int of 64 bits", it)));
conversion!([] f64 => |it| it.as_float().ok_or_else(|| expected("a float", it)));
conversion!([] String => |it| it.as_str().map(String::from).ok_or_else(|| expected("a str", it)));
conversion!([T] Vec<T> => |it| items(it).and_then(|items| (0..items.len()).map(|index| item(items, index)).collect()));

macro_rules! tuples {
    ($($len:literal: $($index:literal $part:ident),+;)+) => {$(
        conversion!([$($part)+] ($($part,)+) => |it| match items(it)? {
            items if items.len() == $len => Ok(($(item(items, $index)?,)+)),
            items => Err(other_length($len, items.len())),
        });
    )+};
}

tuples! {
    1: 0 A;
    2: 0 A, 1 B;
    3: 0 A, 1 B, 2 C;
    4: 0 A, 1 B, 2 C, 3 D;
    5: 0 A, 1 B, 2 C, 3 D, 4 E;
    6: 0 A, 1 B, 2 C, 3 D, 4 E, 5 F;
}

fn other_length(wanted: usize, found: usize) -> Error {
    let message = format!("expected {wanted} items, but the value has {found}");
    Error::new(ErrorKind::Value, message)
}
