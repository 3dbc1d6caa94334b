//! Calls any overload by its PyTorch name, through the public typed methods.
//!
//! A call goes to `op` if no option is given and to `op_with` otherwise, just as a user's would.
//! The generated overloads are there only in a program that `tests/dispatch/build` has built.

mod manual;
mod param;
mod results;
mod value;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use param::{Kind, Param};
pub use value::Value;

#[cfg(has_table)]
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, deprecated)]
mod table {
    include!(env!("SCONCE_DISPATCH_TABLE"));
}

#[cfg(not(has_table))]
mod table {
    pub static GENERATED: &[crate::Overload] = &[];
    pub static OMITTED: &[crate::Omitted] = &[];
}

/// One overload, with the means to call it.
#[derive(Debug)]
pub struct Overload {
    /// PyTorch's name, such as `add.Tensor`.
    pub name: &'static str,
    /// The name of the Rust function.
    pub rust: &'static str,
    /// Whether that is safe to call.
    pub safety: Safety,
    /// Whether the shim checks a precondition first, and so may refuse in words of its own.
    pub is_checked: bool,
    /// Whether its entry names a guard.
    pub is_guarded: bool,
    /// The arguments that the function can set, in schema order.
    pub params: &'static [Param],
    /// It is there if the function follows another schema than the release.
    pub adapter: Option<Adapter>,
    /// Takes arguments that fit `params`, and whether any option is among them.
    call: unsafe fn(&mut [Value], bool) -> sconce_core::Result<Value>,
}

/// How a function differs from the release's schema, apart from the types and defaults of its arguments.
#[derive(Debug)]
pub struct Adapter {
    /// The arguments that it cannot set, each with the text of the value that it passes.
    pub fixed: &'static [(&'static str, &'static str)],
    /// For each of its results, the position among the schema's.
    pub results: &'static [usize],
}

/// Where an overload's function is, and whether it is `unsafe`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    /// A safe function of `Tensor`.
    Safe,
    /// An `unsafe` function of `Tensor`.
    Unsafe,
    /// An `unsafe` function in `sconce::internal`.
    Internal,
}

/// An overload that `ops.yaml` does not have generated.
#[derive(Debug)]
pub struct Omitted {
    /// PyTorch's name.
    pub name: &'static str,
    /// Its `skip` or `manual` reason.
    pub reason: &'static str,
}

/// Why a call has no result.
#[derive(Debug)]
pub enum Failure {
    /// The function was called, and returned this.
    Error(sconce_core::Error),
    /// The Rust signature cannot take the argument of this name.
    Misfit(&'static str),
}

/// The generated overloads, then those that are written by hand.
pub fn overloads() -> impl Iterator<Item = &'static Overload> {
    table::GENERATED.iter().chain(manual::OVERLOADS)
}

/// The overloads that are skipped or written by hand.
pub fn omitted() -> &'static [Omitted] {
    table::OMITTED
}

/// The overload with PyTorch's name `name`.
pub fn find(name: &str) -> Option<&'static Overload> {
    static BY_NAME: LazyLock<HashMap<&str, &Overload>> = LazyLock::new(|| {
        overloads()
            .map(|overload| (overload.name, overload))
            .collect()
    });
    BY_NAME.get(name).copied()
}

impl Overload {
    /// Calls the function with one value for each of [`params`](Self::params), of which an option
    /// may be [`Value::Omitted`].
    ///
    /// Several results come as a [`Value::Tuple`]. A function whose only results are the arguments
    /// that it writes gives [`Value::None`]; look at `arguments` for them.
    ///
    /// # Safety
    /// Unless the overload is [`Safety::Safe`], the arguments must meet its conditions.
    ///
    /// # Panics
    /// If the number of values is wrong.
    pub unsafe fn call(&self, arguments: &mut [Value]) -> Result<Value, Failure> {
        assert_eq!(
            arguments.len(),
            self.params.len(),
            "arguments of {}",
            self.name
        );
        let mut has_options = false;
        for (param, value) in self.params.iter().zip(&*arguments) {
            if !param.accepts(value) {
                return Err(Failure::Misfit(param.name));
            }
            has_options |= param.is_option && value.is_given();
        }
        // SAFETY: the caller vouches for the arguments.
        unsafe { (self.call)(arguments, has_options) }.map_err(Failure::Error)
    }
}
