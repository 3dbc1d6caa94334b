//! What an overload's schema, libtorch's tags and the table of ops say of it.

use std::collections::BTreeMap;
use std::sync::Mutex;

use sconce_sys::functions::{self, RawValue};

use crate::call::run;
use crate::library::{Operator, call_operator};
use crate::raw::Raw;
use crate::threads::lock;
use crate::value::boxed::receive;
use crate::{Result, Value};

/// One argument of an overload.
#[derive(Debug)]
pub struct Parameter {
    /// Its name in the schema.
    pub name: String,
    /// Whether the schema says that a result shares its memory.
    pub is_aliased: bool,
    /// Whether the schema says that it is written.
    pub is_written: bool,
    /// Whether a write may change its shape.
    pub may_be_reshaped: bool,
    /// Whether its memory may grow or be replaced.
    pub may_be_reallocated: bool,
    /// Whether it is written though the schema does not say so. See [`Description::active_if`].
    pub is_mutated: bool,
    /// Its value in a call that leaves it out.
    pub default: Option<Value>,
}

/// An overload in libtorch's dispatcher. Where nothing is known, each field has the cautious answer.
#[derive(Debug)]
pub struct Description {
    /// As in `aten::add.Tensor`.
    pub name: &'static str,
    /// The whole schema, as libtorch prints it.
    pub schema: &'static str,
    /// Its arguments.
    pub parameters: Vec<Parameter>,
    /// Whether it is one of libtorch's, with an entry in `ops.yaml`.
    pub is_known: bool,
    /// Whether it has libtorch's tag for operators that may draw random numbers.
    pub is_random: bool,
    /// Whether it has libtorch's tag `pointwise`.
    pub is_pointwise: bool,
    /// The position of a flag such as `training`. If the flag is false, the overload mutates nothing, and an
    /// identity only returns its argument.
    pub active_if: Option<usize>,
    /// Whether a result may share memory with an argument, though the schema does not say so.
    pub may_return_argument: bool,
    /// Whether it returns the values and the memory of its first argument, unless it is active.
    pub is_identity: bool,
    /// Whether each element of its first result is one of its first argument's or zero, in any
    /// float dtype.
    pub only_selects: bool,
    /// Whether on the CPU the strides of its dense arguments change its values only by rounding.
    pub takes_any_layout: bool,
    /// For an in-place form, the name of the functional overload with the same arguments.
    pub functional: Option<&'static str>,
    handle: Operator,
    is_written: Vec<bool>,
    results: Vec<usize>,
}

impl Description {
    /// The description of the overload with a name such as `aten::add.Tensor`, if it is registered.
    #[inline]
    pub fn find(name: &str) -> Result<Option<&'static Self>> {
        /// By schema. Errors borrow the names, so these live as long as the process.
        static FOUND: Mutex<BTreeMap<&str, &Description>> = Mutex::new(BTreeMap::new());

        // SAFETY: the name outlives the call.
        let sent =
            receive(|sink| unsafe { run(&functions::operator_describe, (name.raw(), sink)) })?;
        let Some(schema) = sent.get("schema").and_then(Value::as_str) else {
            return Ok(None);
        };
        let mut found = lock(&FOUND);
        if let Some(known) = found.get(schema) {
            return Ok(Some(known));
        }
        let description: &Self = Box::leak(Box::new(Self::new(schema.to_owned().leak(), &sent)));
        found.insert(description.schema, description);
        Ok(Some(description))
    }

    fn new(schema: &'static str, sent: &Value) -> Self {
        let flag = |of: &Value, key: &str| of.get(key).and_then(Value::as_bool) == Some(true);
        let text = |of: &Value, key: &str| Some(of.get(key)?.as_str()?.to_owned());
        let count = |key: &str| usize::try_from(sent.get(key)?.as_int()?).ok();
        let parameters = sent.get("parameters").and_then(Value::as_slice);
        let parameters = Vec::from_iter(parameters.into_iter().flatten().map(|it| Parameter {
            name: text(it, "name").unwrap_or_default(),
            is_aliased: flag(it, "is_aliased"),
            is_written: flag(it, "is_written"),
            may_be_reshaped: flag(it, "may_be_reshaped"),
            may_be_reallocated: flag(it, "may_be_reallocated"),
            is_mutated: flag(it, "is_mutated"),
            default: it.get("default").cloned(),
        }));
        Self {
            name: schema.split('(').next().unwrap_or(schema),
            schema,
            is_known: flag(sent, "is_known"),
            is_random: flag(sent, "is_random"),
            is_pointwise: flag(sent, "is_pointwise"),
            active_if: count("active_if"),
            may_return_argument: flag(sent, "may_return_argument"),
            is_identity: flag(sent, "is_identity"),
            only_selects: flag(sent, "only_selects"),
            takes_any_layout: flag(sent, "takes_any_layout"),
            functional: text(sent, "functional").map(|name| &*name.leak()),
            handle: Operator::new(schema),
            is_written: parameters.iter().map(|it| it.is_written).collect(),
            results: (0..count("results").unwrap_or_default()).collect(),
            parameters,
        }
    }

    /// Runs it through its checks and guards. Several results come as a tuple.
    ///
    /// # Safety
    /// What the arguments point at must be alive, and the operator must be sound for what passes its checks.
    #[inline]
    pub unsafe fn call(&'static self, arguments: &[RawValue]) -> Result<Value> {
        // SAFETY: the caller vouches for both, and the shim compares the counts of the arguments.
        unsafe { call_operator(&self.handle, arguments, &self.is_written, &self.results) }
    }
}
