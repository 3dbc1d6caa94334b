//! A call of an op with PyTorch's results, which its documentation shows.

use super::Value;

/// An entry's `example`.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// What each [`Param`](super::Param) is given. An option may be left out.
    pub arguments: Vec<Option<Datum>>,
    /// The outputs; or, for an op that works in place, its receiver afterwards.
    pub results: Vec<Datum>,
}

/// An argument or a result.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    /// One tensor.
    Tensor(Data),
    /// A list of them.
    Tensors(Vec<Data>),
    /// Anything else.
    Value(Value),
}

/// The contents of a tensor.
#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    /// Its sizes, none of which is zero.
    pub shape: Vec<usize>,
    /// In row-major order: all flags, all integers or all floats.
    pub elements: Vec<Value>,
    /// Whether a float is written with four decimals, which says that it was rounded.
    pub is_rounded: bool,
}
