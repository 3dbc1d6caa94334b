//! What a library's entry says of its op's results and gradients.

use super::Value;

/// The field `like`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Like {
    /// Only the kernel can tell the results' shapes.
    #[default]
    Unknown,
    /// For each result, the position of the argument that it is like.
    Arguments(Vec<usize>),
    /// A method in Rust tells.
    Rule,
    /// It is the `out` form of the overload with this label.
    Functional(String),
}

/// One pair of the field `gradient`.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    /// The positions of the arguments whose gradients it gives.
    pub arguments: Vec<usize>,
    /// It has a value for each of them.
    pub term: Term,
    /// The pair, as the file has it.
    pub written: String,
}

/// A part of a [`Formula`]. Its positions are those of the newest schema.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    /// A flag, a number, a text or `None`.
    Constant(Value),
    /// The default of the argument that it is given for.
    Default,
    /// An argument.
    Argument(usize),
    /// A result.
    Result(usize),
    /// The gradient of a result.
    Gradient(usize),
    /// The sizes of an argument.
    Shape(usize),
    /// Its size in one dimension.
    Size(usize, i64),
    /// A list of integers.
    List(Vec<Term>),
    /// A call of the op with this schema, with a term for each argument.
    Call(String, Vec<Term>),
}
