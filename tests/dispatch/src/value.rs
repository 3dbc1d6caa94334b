//! An argument or a result of any type.

#![cfg_attr(
    not(has_table),
    allow(dead_code, reason = "the table uses the accessors")
)]

use sconce_core::{
    DType, Device, Generator, Layout, MemoryFormat, QScheme, Reduction, Scalar, Storage, Tensor,
};

/// An argument or a result.
#[derive(Debug)]
#[allow(missing_docs, reason = "each names the type it holds")]
pub enum Value {
    /// An option that is left at its default.
    Omitted,
    None,
    Bool(bool),
    Bools(Vec<bool>),
    DType(DType),
    Device(Device),
    Float(f64),
    Floats(Vec<f64>),
    Generator(Generator),
    Int(i64),
    Ints(Vec<i64>),
    Layout(Layout),
    MemoryFormat(MemoryFormat),
    OptionalTensors(Vec<Option<Tensor>>),
    QScheme(QScheme),
    Scalar(Scalar),
    Scalars(Vec<Scalar>),
    Storage(Storage),
    Str(String),
    Tensor(Tensor),
    Tensors(Vec<Tensor>),
    Tuple(Vec<Value>),
}

/// Each reads a value that `Param::accepts` has passed.
macro_rules! accessors {
    ($($name:ident($receiver:ty) -> $type:ty { $pattern:pat => $result:expr })+) => {
        impl Value {$(
            pub(crate) fn $name(self: $receiver) -> $type {
                match self {
                    $pattern => $result,
                    other => unreachable!("`{}` of {other:?}", stringify!($name)),
                }
            }
        )+}
    };
}

accessors! {
    bool(&Self) -> bool { Self::Bool(value) => *value }
    device(&Self) -> Device { Self::Device(value) => *value }
    dtype(&Self) -> DType { Self::DType(value) => *value }
    float(&Self) -> f64 { Self::Float(value) => *value }
    floats(&Self) -> &[f64] { Self::Floats(values) => values }
    generator(&Self) -> &Generator { Self::Generator(value) => value }
    int(&Self) -> i64 { Self::Int(value) => *value }
    ints(&Self) -> &[i64] { Self::Ints(values) => values }
    layout(&Self) -> Layout { Self::Layout(value) => *value }
    memory_format(&Self) -> MemoryFormat { Self::MemoryFormat(value) => *value }
    optional_tensors(&Self) -> &[Option<Tensor>] { Self::OptionalTensors(values) => values }
    scalar(&Self) -> Scalar { Self::Scalar(value) => *value }
    scalars(&Self) -> &[Scalar] { Self::Scalars(values) => values }
    storage(&Self) -> &Storage { Self::Storage(value) => value }
    str(&Self) -> &str { Self::Str(value) => value }
    tensor(&Self) -> &Tensor { Self::Tensor(value) => value }
    tensor_mut(&mut Self) -> &mut Tensor { Self::Tensor(value) => value }
    tensors(&Self) -> &[Tensor] { Self::Tensors(values) => values }
    tensors_mut(&mut Self) -> &mut [Tensor] { Self::Tensors(values) => values }
}

impl Value {
    pub(crate) fn is_given(&self) -> bool {
        !matches!(self, Self::Omitted)
    }

    pub(crate) fn is_none(&self) -> bool {
        matches!(self, Self::None)
    }

    pub(crate) fn is_int(&self) -> bool {
        matches!(self, Self::Int(_))
    }

    /// Spells out the list that one integer stands for.
    pub(crate) fn expand(&mut self, length: usize) {
        if let Self::Int(value) = *self {
            *self = Self::Ints(vec![value; length]);
        }
    }

    pub(crate) fn bools<const N: usize>(&self) -> [bool; N] {
        match self {
            Self::Bools(flags) => std::array::from_fn(|index| flags[index]),
            other => unreachable!("`bools` of {other:?}"),
        }
    }

    pub(crate) fn reduction(&self) -> Reduction {
        [Reduction::None, Reduction::Mean, Reduction::Sum][self.int() as usize]
    }
}
