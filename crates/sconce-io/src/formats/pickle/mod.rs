//! Python's pickle format, as plain data. Nothing here knows of tensors, and nothing is ever run.

mod measure;
mod opcode;
mod read;
mod write;

pub(crate) use read::read;
pub(crate) use write::Writer;

/// The position of an object in its [`Pickle`].
pub(crate) type Id = usize;

/// One object. Others may refer to it any number of times.
#[derive(Debug, PartialEq)]
pub(crate) enum PyObject {
    None,
    Bool(bool),
    Int(i64),
    /// Little-endian two's complement, too long for `Int`.
    BigInt(Vec<u8>),
    Float(f64),
    Str(String),
    Bytes(Vec<u8>),
    List(Vec<Id>),
    Tuple(Vec<Id>),
    Set(Vec<Id>),
    /// Keys and values, alternating.
    Dict(Vec<Id>),
    /// A class, a function or a constant, as `module.name`, and the length of `module`.
    Global(String, usize),
    /// A reference to data outside the pickle.
    Persistent(Id),
    Call(Box<Call>),
    /// What [`Pickle::measure`] has put in the place of a reference, and why.
    Cut(&'static str),
}

/// What Python would call, and what it would then do to the result.
#[derive(Debug, PartialEq)]
pub(crate) struct Call {
    pub how: How,
    pub callee: Id,
    pub arguments: Id,
    /// Only for [`How::NewWithKeywords`].
    pub keywords: Option<Id>,
    /// What is appended to it.
    pub items: Vec<Id>,
    /// Keys and values that are set on it, alternating.
    pub entries: Vec<Id>,
    pub state: Option<Id>,
}

/// How Python would make an object.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum How {
    Call,
    New,
    NewWithKeywords,
}

/// The objects of one pickle. They may form cycles until [`Pickle::measure`] has passed.
#[derive(Debug)]
pub(crate) struct Pickle {
    pub objects: Vec<PyObject>,
    pub root: Id,
    /// How many bytes it took.
    pub len: u64,
}

impl std::ops::Index<Id> for Pickle {
    type Output = PyObject;

    fn index(&self, id: Id) -> &PyObject {
        &self.objects[id]
    }
}
