//! Operators whose kernels are Rust functions.

use std::panic::{self, AssertUnwindSafe};
use std::ptr::{self, NonNull};

use sconce_sys::abi::Slice;
use sconce_sys::first_written;
use sconce_sys::functions::{self, KernelFrame, RawValue, RunKernel, Tag};
use smallvec::SmallVec;

use super::{Argument, Formula, Output};
use crate::autograd::callback::panicked;
use crate::call::run;
use crate::raw::Raw;
use crate::value::boxed::{Arena, receive_all};
use crate::{Error, ErrorKind, Generator, Result, Value};

/// Takes all the arguments of a call, and replies.
pub type Kernel = fn(&mut Call) -> Result<()>;

/// One overload, for [`register`].
#[derive(Debug)]
pub struct Definition {
    schema: &'static str,
    kernel: Kernel,
    like: &'static [i64],
    rule: Option<Kernel>,
    gradient: &'static [Formula],
    functional: Option<&'static str>,
}

impl Definition {
    /// The overload with this schema, which starts with its namespace.
    pub const fn new(schema: &'static str, kernel: Kernel) -> Self {
        Self {
            schema,
            kernel,
            like: &[],
            rule: None,
            gradient: &[],
            functional: None,
        }
    }

    /// For each result, the position of the argument whose shape, dtype and device it has.
    #[must_use]
    pub const fn like(self, like: &'static [i64]) -> Self {
        Self { like, ..self }
    }

    /// What gives the results' [`Outline`](super::Outline)s from those of the arguments.
    #[must_use]
    pub const fn rule(self, rule: Kernel) -> Self {
        let rule = Some(rule);
        Self { rule, ..self }
    }

    /// Its gradients.
    #[must_use]
    pub const fn gradient(self, gradient: &'static [Formula]) -> Self {
        Self { gradient, ..self }
    }

    /// For an `out` form, the label of the overload that returns what it writes.
    #[must_use]
    pub const fn out_of(self, overload: &'static str) -> Self {
        let functional = Some(overload);
        Self { functional, ..self }
    }

    fn name(&self) -> &'static str {
        self.schema.split('(').next().unwrap_or_default()
    }
}

impl Argument for Definition {
    fn node(&self, arena: &mut Arena) -> RawValue {
        let address = ptr::from_ref(self).expose_provenance() as i64;
        let like = self.rule.is_none().then_some(self.like);
        let parts: [&dyn Argument; 5] = [
            &self.schema,
            &address,
            &like,
            &self.gradient,
            &self.functional,
        ];
        let parts = parts.map(|part| part.node(arena));
        arena.container(Tag::Tuple, parts.into())
    }
}

/// Adds operators to libtorch's dispatcher for the rest of the process: all of them, or on an error none.
///
/// # Safety
/// Each must be as `sconce-gen` writes it: its positions and formulas fit the schemas, and it replies with values
/// of the schema's types.
pub unsafe fn register(definitions: &'static [Definition]) -> Result<()> {
    let mut arena = Arena::default();
    let arguments = (definitions.node(&mut arena), dispatch as RunKernel);
    // SAFETY: the arena outlives the call, the definitions live for ever, and the caller vouches for them.
    unsafe { run(&functions::kernels_register, arguments) }
}

/// # Safety
/// The arguments must be those of the shim, which has the address from `register`.
unsafe extern "C" fn dispatch(
    definition: usize,
    is_rule: bool,
    frame: KernelFrame,
    read: Slice<usize>,
) -> usize {
    // SAFETY: the slice outlives the call, and the caller's duties are the same.
    unsafe { first_written(read.as_slice(), || answer(definition, is_rule, frame)) }
}

/// # Safety
/// As for `dispatch`.
unsafe fn answer(definition: usize, is_rule: bool, frame: KernelFrame) {
    // SAFETY: it was a `&'static Definition`.
    let definition = unsafe { &*ptr::with_exposed_provenance::<Definition>(definition) };
    let function = (definition.rule.filter(|_| is_rule)).unwrap_or(definition.kernel);
    let answer = || {
        // SAFETY: the frame lives until this function returns.
        let values =
            receive_all(|sink| unsafe { run(&functions::kernel_arguments, (frame, sink)) });
        function(&mut Call {
            frame,
            values: values
                .map_err(|error| error.context(format!("an argument of `{}`", definition.name())))?
                .into_iter(),
            position: 0,
        })
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(answer)).unwrap_or_else(|payload| {
        let what = if is_rule { "rule" } else { "kernel" };
        let what = format!("the {what} of `{}`", definition.name());
        Err(panicked(&what, &*payload))
    });
    if let Err(error) = outcome {
        // libtorch would cut it at a NUL.
        let message = error.to_string().replace('\0', "\\0");
        // SAFETY: the frame and the message outlive the call.
        unsafe { functions::kernel_fail.loaded()(frame, error.kind(), message.raw()) }
    }
}

/// A running call of a [`Kernel`].
#[derive(Debug)]
pub struct Call {
    frame: KernelFrame,
    values: std::vec::IntoIter<Value>,
    position: usize,
}

impl Call {
    /// The next argument, which has this name.
    #[inline]
    pub fn argument<T: Output>(&mut self, name: &str) -> Result<T> {
        self.position += 1;
        let value = self.values.next().and_then(T::from_value);
        value.ok_or_else(|| missing(name))
    }

    /// The same for a `Generator?`.
    pub fn optional_generator(&mut self) -> Option<Generator> {
        // SAFETY: the frame outlives `self`.
        let raw = unsafe { functions::kernel_generator.loaded()(self.frame, self.position) };
        self.position += 1;
        self.values.next();
        // SAFETY: the shim has added a count for it.
        NonNull::new(raw).map(|raw| unsafe { Generator::from_handle(raw) })
    }

    /// The same for a `Generator`.
    pub fn generator(&mut self, name: &str) -> Result<Generator> {
        self.optional_generator().ok_or_else(|| missing(name))
    }

    /// Gives the new results, and then the written arguments.
    #[inline]
    pub fn reply(&mut self, values: &[&dyn Argument]) -> Result<()> {
        let mut arena = Arena::default();
        let values: SmallVec<[_; 4]> = values.iter().map(|it| it.node(&mut arena)).collect();
        // SAFETY: the frame, the values and the arena outlive the call.
        unsafe { run(&functions::kernel_reply, (self.frame, Slice::new(&values))) }
    }
}

#[cold]
fn missing(name: &str) -> Error {
    let message = format!("`{name}` has a `None`, or another value that its type does not allow");
    Error::new(ErrorKind::Type, message)
}
