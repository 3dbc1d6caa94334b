//! Operators that PyTorch defines in Python, so that libtorch lacks them. Each returns new tensors.

mod quantized;

use std::fmt::Write;

use sconce_core::{DType, Result, Scalar, Tensor, Value};
use sconce_io::error::bad;

pub struct Builtin {
    /// Without an overload, since all of those take the same arguments.
    pub name: &'static str,
    /// One that a call leaves out is `None`.
    pub parameters: &'static [&'static str],
    formula: fn(&Arguments) -> Result<Value>,
}

/// Joins a list of values into one string.
pub static JOIN: Builtin = Builtin {
    name: "join",
    parameters: &["pieces"],
    formula: |arguments| {
        let mut text = String::new();
        for piece in arguments.get("pieces").as_slice().unwrap_or_default() {
            // Writing to a string cannot fail.
            let _ = match piece {
                Value::String(piece) => write!(text, "{piece}"),
                Value::Tensor(tensor) => write!(text, "{tensor}"),
                other => write!(text, "{}", crate::graph::show(other)),
            };
        }
        Ok(text.into())
    },
};

impl Builtin {
    /// By a name such as `quantized_decomposed::quantize_per_tensor.tensor`.
    pub fn find(name: &str) -> Option<&'static Self> {
        let name = name.split('.').next()?;
        quantized::ALL.iter().find(|it| it.name == name)
    }

    /// It takes one value for each parameter.
    pub fn call(&self, values: &[Value]) -> Result<Value> {
        (self.formula)(&Arguments {
            builtin: self,
            values,
        })
    }
}

struct Arguments<'a> {
    builtin: &'a Builtin,
    values: &'a [Value],
}

impl Arguments<'_> {
    fn get(&self, name: &str) -> &Value {
        let position = self.builtin.parameters.iter().position(|it| *it == name);
        position.map_or(&Value::None, |position| &self.values[position])
    }

    fn read<'a, T>(
        &'a self,
        name: &str,
        convert: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<T> {
        let (value, operator) = (self.get(name), self.builtin.name);
        convert(value).ok_or_else(|| {
            bad(format!(
                "`{operator}` cannot take a {} for `{name}`",
                value.type_name()
            ))
        })
    }

    fn tensor(&self, name: &str) -> Result<&Tensor> {
        self.read(name, Value::as_tensor)
    }

    /// A number, or a tensor that holds one.
    fn number(&self, name: &str) -> Result<f64> {
        self.read(name, |value| match value {
            Value::Tensor(tensor) => match tensor.item_scalar().ok()? {
                Scalar::Float(number) => Some(number),
                Scalar::Int(number) => Some(number as f64),
                _ => None,
            },
            number => number.as_float(),
        })
    }

    fn int(&self, name: &str) -> Result<i64> {
        self.read(name, Value::as_int)
    }

    /// Float32 if it is left out.
    fn dtype(&self, name: &str) -> Result<DType> {
        self.read(name, |value| match value {
            Value::DType(dtype) => Some(*dtype),
            Value::None => Some(DType::F32),
            _ => None,
        })
    }
}
