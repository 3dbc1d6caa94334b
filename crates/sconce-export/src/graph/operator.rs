//! An overload in libtorch's dispatcher, with what its schema and the table of ops say.

use std::collections::HashMap;
use std::ops::Deref;

use sconce_core::description::Description;
use sconce_core::{Error, ErrorKind, Result, Value};
use sconce_io::error::bad;
use sconce_sys::functions::RawValue;

use super::Arg;

/// It has the fields of its [`Description`].
#[derive(Clone, Copy)]
pub struct Operator(&'static Description);

impl Deref for Operator {
    type Target = Description;

    fn deref(&self) -> &Description {
        self.0
    }
}

impl Operator {
    pub fn find(name: &str) -> Result<Self> {
        let Some(description) = Description::find(name)? else {
            let remedy = match name.starts_with("aten::") {
                true => "this release of libtorch lacks",
                false => {
                    "is not registered; call `load_library` first, with a library that has it, or the `register` of an operator in Rust; or if it is defined in Python, export the model without it"
                }
            };
            return Err(Error::new(
                ErrorKind::Unsupported,
                format!("it calls `{name}`, which {remedy}"),
            ));
        };
        Ok(Self(description))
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
    /// There must be one argument for each parameter, and what the arguments point at must be alive.
    pub unsafe fn call(self, arguments: &[RawValue]) -> Result<Value> {
        // SAFETY: the caller vouches for the arguments, and whoever loaded the program for its operators.
        unsafe { self.0.call(arguments) }
    }
}
