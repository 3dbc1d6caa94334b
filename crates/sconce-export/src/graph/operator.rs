//! An overload in libtorch's dispatcher, with what its schema says.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, PoisonError};

use sconce_core::__private::value::receive;
use sconce_core::__private::{Raw, call_operator, run};
use sconce_core::{Error, ErrorKind, Result, Value, library};
use sconce_io::__private::bad;
use sconce_sys::functions::{self, Node};

use super::Arg;

/// They return memory that nobody has written, which safe code must not see.
const UNWRITTEN: [&str; 6] = [
    "empty",
    "empty_like",
    "empty_permuted",
    "empty_strided",
    "new_empty",
    "new_empty_strided",
];

pub struct Parameter {
    pub name: String,
    /// Whether the schema says that a result shares its memory.
    pub is_aliased: bool,
    pub is_written: bool,
    default: Option<Value>,
}

pub struct Operator {
    /// As in `aten::add.Tensor`.
    pub name: &'static str,
    pub parameters: Vec<Parameter>,
    /// Such an operator may return an argument, whatever its schema says.
    pub is_composite: bool,
    pub is_random: bool,
    handle: library::Operator,
    is_written: Vec<bool>,
    results: Vec<usize>,
    is_unwritten: bool,
}

impl Operator {
    pub fn find(name: &str) -> Result<&'static Self> {
        /// By schema. Errors borrow the names, so these live as long as the process.
        static FOUND: Mutex<BTreeMap<&str, &Operator>> = Mutex::new(BTreeMap::new());

        // SAFETY: the name outlives the call.
        let described =
            receive(|sink| unsafe { run(&functions::operator_describe, (name.raw(), sink)) })?;
        let Some(
            [
                Value::String(schema),
                Value::Bool(is_composite),
                Value::Bool(is_random),
                Value::Int(results),
                parameters @ ..,
            ],
        ) = described.as_slice()
        else {
            let remedy = match name.starts_with("aten::") {
                true => "this release of libtorch lacks",
                false => "is not registered; call `load_library` first, with a library that has it",
            };
            return Err(Error::new(
                ErrorKind::Unsupported,
                format!("it calls `{name}`, which {remedy}"),
            ));
        };
        let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(operator) = found.get(schema.as_str()) {
            return Ok(operator);
        }
        let parameters = Vec::from_iter(parameters.iter().map(|fields| Parameter {
            name: fields[0].as_str().unwrap_or_default().into(),
            is_aliased: fields[1].as_bool() == Some(true),
            is_written: fields[2].as_bool() == Some(true),
            default: fields.get(3).cloned(),
        }));
        let schema: &'static str = schema.clone().leak();
        let operator = Box::leak(Box::new(Self {
            name: schema.split('(').next().unwrap_or(schema),
            is_composite: *is_composite,
            is_random: *is_random,
            handle: library::Operator::new(schema),
            is_written: parameters.iter().map(|it| it.is_written).collect(),
            results: (0..*results as usize).collect(),
            is_unwritten: false,
            parameters,
        }));
        operator.is_unwritten = operator.aten().is_some_and(|it| UNWRITTEN.contains(&it));
        found.insert(schema, operator);
        Ok(operator)
    }

    /// The name without the namespace and the overload, if it is one of `aten`.
    pub fn aten(&self) -> Option<&'static str> {
        self.name.strip_prefix("aten::")?.split('.').next()
    }

    pub fn position(&self, parameter: &str) -> Option<usize> {
        self.parameters.iter().position(|it| it.name == parameter)
    }

    /// Puts the arguments in order, with the defaults of those that are left out.
    pub fn bind(&self, mut given: HashMap<&str, Arg>) -> Result<Vec<Arg>> {
        let name = self.name;
        let args = self.parameters.iter().map(|parameter| {
            (given
                .remove(&*parameter.name)
                .or_else(|| parameter.default.clone().map(Arg::Const)))
            .ok_or_else(|| {
                bad(format!(
                    "its call of `{name}` lacks the argument `{}`",
                    parameter.name
                ))
            })
        });
        let args = args.collect::<Result<_>>()?;
        match given.keys().next() {
            None => Ok(args),
            Some(extra) => Err(Error::new(
                ErrorKind::Unsupported,
                format!(
                    "it passes `{extra}` to `{name}`, which has no such argument in this libtorch"
                ),
            )),
        }
    }

    /// Several results come as a tuple.
    ///
    /// # Safety
    /// There must be one node for each parameter, and what the nodes point at must be alive.
    pub unsafe fn call(&'static self, nodes: &[Node]) -> Result<Value> {
        // SAFETY: the caller vouches for the nodes, and whoever loaded the program for its operators.
        let mut result =
            unsafe { call_operator(&self.handle, nodes, &self.is_written, &self.results) }?;
        if let (true, Value::Tensor(tensor)) = (self.is_unwritten, &mut result) {
            // A storage has gaps if the strides leave any.
            crate::state::bytes_of(tensor)?.zero_()?;
        }
        Ok(result)
    }
}
