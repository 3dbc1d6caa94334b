//! The field `gradient` of an ops file, as the shim takes it.

use std::sync::atomic::{AtomicBool, Ordering};

use sconce_sys::functions::{self, RawValue, Tag};

use super::{Argument, Operator};
use crate::Result;
use crate::call::run;
use crate::raw::Raw;
use crate::value::boxed::Arena;

/// The gradients of the arguments at some positions, and the term that has a value for each.
#[derive(Debug)]
pub struct Formula(pub &'static [i64], pub Term);

/// A part of a [`Formula`]. Its numbers are positions in the schema.
#[derive(Debug)]
#[non_exhaustive]
pub enum Term {
    /// No value, or no gradient.
    None,
    /// A constant.
    Bool(bool),
    /// A constant.
    Int(i64),
    /// A constant.
    Float(f64),
    /// A constant.
    Text(&'static str),
    /// The default of the argument that it is given for.
    Default,
    /// An argument, as it was before the call.
    Argument(i64),
    /// A result.
    Result(i64),
    /// The gradient of a result.
    Gradient(i64),
    /// The sizes of an argument.
    Shape(i64),
    /// The size of an argument in one dimension.
    Size(i64, i64),
    /// A list of integers.
    List(&'static [Term]),
    /// A call of the operator with this schema.
    Call(&'static str, &'static [Term]),
}

/// The positions, and the term.
impl Argument for Formula {
    fn node(&self, arena: &mut Arena) -> RawValue {
        let parts = vec![self.0.node(arena), self.1.node(arena)];
        arena.container(Tag::Tuple, parts)
    }
}

/// Its `Term::Kind` in `shim/formulas.cpp`, one value, and then its parts.
impl Argument for Term {
    fn node(&self, arena: &mut Arena) -> RawValue {
        let (kind, value, parts): (i64, &dyn Argument, &[Self]) = match self {
            Self::None => (0, &None::<i64>, &[]),
            Self::Bool(it) => (0, it, &[]),
            Self::Int(it) => (0, it, &[]),
            Self::Float(it) => (0, it, &[]),
            Self::Text(it) => (0, it, &[]),
            Self::Default => (1, &0, &[]),
            Self::Argument(at) => (2, at, &[]),
            Self::Result(at) => (3, at, &[]),
            Self::Gradient(at) => (4, at, &[]),
            Self::Shape(at) => (5, at, &[]),
            Self::Size(at, dim) => (6, at, &[Self::Int(*dim)]),
            Self::List(items) => (7, &0, items),
            Self::Call(schema, arguments) => (8, schema, arguments),
        };
        let mut nodes = vec![kind.node(arena), value.node(arena)];
        nodes.extend(parts.iter().map(|part| part.node(arena)));
        arena.container(Tag::Tuple, nodes)
    }
}

/// The gradient of an operator whose kernel is a library's.
#[derive(Debug)]
pub struct Gradient {
    operator: Operator,
    formulas: &'static [Formula],
    is_registered: AtomicBool,
}

impl Gradient {
    /// That of the overload with this schema.
    pub const fn new(schema: &'static str, formulas: &'static [Formula]) -> Self {
        Self {
            operator: Operator::new(schema),
            formulas,
            is_registered: AtomicBool::new(false),
        }
    }

    /// Gives it to the operator, for all its callers in the process, unless that has one already.
    ///
    /// # Errors
    /// [`ErrorKind::Unsupported`](crate::ErrorKind::Unsupported) unless the operator is registered.
    ///
    /// # Safety
    /// The formulas must fit the schemas, and the operators that they call must be sound for what they are given.
    #[inline]
    pub unsafe fn register(&'static self) -> Result<()> {
        if self.is_registered.load(Ordering::Acquire) {
            return Ok(());
        }
        let (operator, mut arena) = (&self.operator, Arena::default());
        let formulas = self.formulas.node(&mut arena);
        let arguments = (operator.schema.raw(), operator.cache.as_ptr(), formulas);
        // SAFETY: the arena outlives the call, and the caller vouches for the formulas.
        unsafe { run(&functions::formulas_register, arguments) }
            .map_err(|error| operator.with_name(error))?;
        self.is_registered.store(true, Ordering::Release);
        Ok(())
    }
}
