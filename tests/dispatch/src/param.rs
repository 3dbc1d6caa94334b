//! What an overload takes.

use crate::Value;

/// One argument of an overload.
#[derive(Clone, Copy, Debug)]
pub struct Param {
    /// Its name in the schema.
    pub name: &'static str,
    /// Its type in the schema, such as `SymInt[2]?`.
    pub schema_type: &'static str,
    /// The values that it takes.
    pub kind: Kind,
    /// Whether it takes [`Value::None`] too.
    pub is_nullable: bool,
    /// Whether the `_with` form sets it, so that it takes [`Value::Omitted`] too.
    pub is_option: bool,
    /// Whether the function borrows it mutably.
    pub is_written: bool,
}

/// The variant of [`Value`] that an argument takes: the one of the same name, unless noted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each names a variant of `Value`")]
pub enum Kind {
    Bool,
    /// Exactly this many.
    Bools(usize),
    /// An enum, given as the [`Value::Int`] that libtorch knows it by.
    Code(&'static [i64]),
    DType,
    Device,
    Float,
    Floats,
    Generator,
    Int,
    /// Any number of them. If the length is not zero, a [`Value::Int`] stands for that many.
    Ints(usize),
    Layout,
    MemoryFormat,
    OptionalTensors,
    Scalar,
    Scalars,
    Storage,
    Str,
    Tensor,
    Tensors,
    /// An enum, given as the [`Value::Str`] that libtorch knows it by.
    Word(&'static [&'static str]),
}

impl Param {
    /// Whether the Rust signature has a way to say `value`.
    pub fn accepts(&self, value: &Value) -> bool {
        match (self.kind, value) {
            (_, Value::Omitted) => self.is_option,
            (_, Value::None) => self.is_nullable,
            (Kind::Bools(length), Value::Bools(flags)) => flags.len() == length,
            (Kind::Code(codes), Value::Int(code)) => codes.contains(code),
            (Kind::Word(words), Value::Str(word)) => words.contains(&word.as_str()),
            (Kind::Ints(length), Value::Int(_)) => length > 0,
            (Kind::Bool, Value::Bool(_))
            | (Kind::DType, Value::DType(_))
            | (Kind::Device, Value::Device(_))
            | (Kind::Float, Value::Float(_))
            | (Kind::Floats, Value::Floats(_))
            | (Kind::Generator, Value::Generator(_))
            | (Kind::Int, Value::Int(_))
            | (Kind::Ints(_), Value::Ints(_))
            | (Kind::Layout, Value::Layout(_))
            | (Kind::MemoryFormat, Value::MemoryFormat(_))
            | (Kind::OptionalTensors, Value::OptionalTensors(_))
            | (Kind::Scalar, Value::Scalar(_))
            | (Kind::Scalars, Value::Scalars(_))
            | (Kind::Storage, Value::Storage(_))
            | (Kind::Str, Value::Str(_))
            | (Kind::Tensor, Value::Tensor(_))
            | (Kind::Tensors, Value::Tensors(_)) => true,
            _ => false,
        }
    }
}
