//! Turns what a typed method returns into a [`Value`].

use sconce_core::{DType, QScheme, Result, Scalar, Tensor};

use crate::Value;

pub(crate) fn results<T: Returned>(result: Result<T>) -> Result<Value> {
    result.map(T::into_value)
}

pub(crate) trait Returned {
    fn into_value(self) -> Value;
}

macro_rules! returned {
    ($($type:ty => $convert:expr;)+) => {$(
        impl Returned for $type {
            fn into_value(self) -> Value {
                let convert: fn(Self) -> Value = $convert;
                convert(self)
            }
        }
    )+};
}

returned! {
    () => |()| Value::None;
    &mut Tensor => |_| Value::None;
    bool => Value::Bool;
    i64 => Value::Int;
    f64 => Value::Float;
    DType => Value::DType;
    QScheme => Value::QScheme;
    Scalar => Value::Scalar;
    Tensor => Value::Tensor;
    Option<Tensor> => |tensor| tensor.map_or(Value::None, Value::Tensor);
    Vec<Tensor> => Value::Tensors;
    Vec<Option<Tensor>> => Value::OptionalTensors;
}

macro_rules! tuples {
    ($last:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: Returned, $($rest: Returned),+> Returned for ($first, $($rest),+) {
            #[allow(non_snake_case, reason = "a type's name serves for its value")]
            fn into_value(self) -> Value {
                let ($first, $($rest),+) = self;
                Value::Tuple(vec![$first.into_value(), $($rest.into_value()),+])
            }
        }

        tuples!($($rest)+);
    };
}

tuples!(A B C D E F G H I J K L);
