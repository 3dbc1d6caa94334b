//! What the modules that `sconce-gen` writes for a library of operators are made of.
//!
//! Only a rule for shapes needs any of this by name: [`Outline`] and [`Size`]. Two commands turn a library's operators into functions of your
//! crate, which are typed as the methods of [`Tensor`] are:
//!
//! ```sh
//! sconce-gen import --library libmy_ops.so --namespace my --ops my.yaml
//! sconce-gen generate --ops my.yaml --out src/my
//! ```
//!
//! Call [`load_library`](crate::load_library) before the first call. With `kernels: rust` in the file,
//! you write the operators yourself, and call the module's `register` instead.

mod argument;
mod gradient;
mod kernel;
mod outline;
mod output;

use std::any::type_name;
use std::ffi::c_void;
use std::ptr;
use std::sync::atomic::AtomicPtr;

use sconce_sys::functions::{self, Operands, RawValue};

pub use argument::{Argument, Written};
pub use gradient::{Formula, Gradient, Term};
pub use kernel::{Call, Definition, Kernel, register};
pub use outline::{Outline, Size};
pub use output::Output;

use crate::call::call;
use crate::raw::Raw;
use crate::value::boxed::{Arena, receive};
use crate::{Error, ErrorKind, Result, Tensor, Value};

/// One overload, which is looked up in libtorch's dispatcher on first use.
///
/// ```
/// use sconce::library::Operator;
///
/// static NEG: Operator = Operator::new("aten::neg(Tensor self) -> Tensor");
/// // SAFETY: `neg` checks its argument.
/// let y: Tensor = unsafe { NEG.call([&Tensor::ones([1])?], &[0]) }?;
/// assert_eq!(y.item::<f32>()?, -1.);
/// ```
#[derive(Debug)]
pub struct Operator {
    schema: &'static str,
    cache: AtomicPtr<c_void>,
}

impl Operator {
    /// The overload with this schema, which starts with its namespace.
    pub const fn new(schema: &'static str) -> Self {
        Self {
            schema,
            cache: AtomicPtr::new(ptr::null_mut()),
        }
    }

    /// Whether libtorch is there and has the overload, with the same schema.
    pub fn is_registered(&'static self) -> bool {
        let arguments = (self.schema.raw(), self.cache.as_ptr());
        // SAFETY: both live for ever, and the shim accesses the cache atomically.
        unsafe { call(&functions::operator_is_registered, arguments) }.unwrap_or(false)
    }

    /// Runs it with all its arguments, and gives its results at these positions.
    ///
    /// # Errors
    /// [`ErrorKind::Unsupported`] unless it [is registered](Self::is_registered), and
    /// [`ErrorKind::Type`] for an argument that does not fit the schema; or the operator's own.
    ///
    /// # Safety
    /// The operator must be sound for these arguments, and write only to those that are [`Written`].
    #[inline(always)]
    pub unsafe fn call<T: Output, const N: usize>(
        &'static self,
        arguments: [&dyn Argument; N],
        results: &[usize],
    ) -> Result<T> {
        let mut arena = Arena::default();
        let values = arguments.map(|argument| argument.node(&mut arena));
        let is_written = arguments.map(Argument::is_written);
        // SAFETY: the arguments and the arena outlive the call, and the caller vouches for the operator.
        let value = unsafe { call_operator(self, &values, &is_written, results) }?;
        T::from_value(value).ok_or_else(|| self.with_name(wrong_result(type_name::<T>())))
    }

    #[cold]
    fn with_name(&self, error: Error) -> Error {
        match error.kind() {
            ErrorKind::Load => error,
            _ => error.in_op(self.schema.split('(').next()),
        }
    }
}

/// [`Operator::call`] with arguments that are converted already.
///
/// # Safety
/// As for that, and what the arguments point at must be alive.
#[inline(always)]
pub(crate) unsafe fn call_operator(
    operator: &'static Operator,
    values: &[RawValue],
    is_written: &[bool],
    results: &[usize],
) -> Result<Value> {
    let (schema, cache) = (operator.schema.raw(), operator.cache.as_ptr());
    let mut tensor: Option<Tensor> = None;
    let sent = receive(|sink| {
        let arguments = (
            schema,
            cache,
            Operands {
                values: values.raw(),
                is_written: is_written.raw(),
            },
            results.raw(),
            sink,
        );
        // SAFETY: the shim accesses the cache atomically, and the caller vouches for the rest.
        tensor = unsafe { call(&functions::operator_call, arguments) }?;
        Ok(())
    });
    sent.map(|value| tensor.map_or(value, Value::Tensor))
        .map_err(|error| operator.with_name(error))
}

#[cold]
fn wrong_result(wanted: &str) -> Error {
    let message = format!(
        "what it returned is no `{wanted}`; if a tensor may be undefined, list it under `optional` in \
         the ops file"
    );
    Error::new(ErrorKind::Runtime, message)
}
