//! What the emitters work from: every decision about an op, made once.

use std::collections::BTreeMap;

use sconce_libtorch::Wheel;

use crate::ops_file::{Mode, Topic};
use crate::schema::{Form, Schema};
use crate::types::{Crossing, Output};
use crate::{Release, names};

/// The whole lowered ops file.
#[derive(Clone, Debug, Default)]
pub struct Api {
    /// The listed releases, oldest first.
    pub releases: Vec<Release>,
    /// What to download for each.
    pub wheels: BTreeMap<Release, Vec<Wheel>>,
    /// The enums for mode arguments, by name.
    pub enums: BTreeMap<String, Mode>,
    /// The sections of `Tensor`'s documentation, in order.
    pub topics: Vec<Topic>,
    /// The generated ops, in dictionary order.
    pub plans: Vec<Plan>,
    /// The others, in the same order.
    pub omitted: Vec<Omitted>,
}

/// An overload that is not generated.
#[derive(Clone, Debug)]
pub struct Omitted {
    /// PyTorch's name for it.
    pub name: String,
    /// Whether it is written by hand, and not skipped.
    pub manual: bool,
    /// The name of the hand-written method.
    pub rust: Option<String>,
    /// Why it is not generated.
    pub reason: String,
    /// The releases that have it.
    pub releases: Vec<Release>,
}

/// One generated op.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Its schema in the newest release that has it.
    pub schema: Schema,
    /// The name of the form that returns a `Result` and takes no options.
    pub rust: String,
    /// The entry's description.
    pub doc: Option<String>,
    /// The name of its section of `Tensor`'s documentation.
    pub topic: Option<String>,
    /// Whether it is an in-place or `out` form that is named after its functional twin.
    pub follows_twin: bool,
    /// Where it is, and whether it is `unsafe`.
    pub safety: Safety,
    /// Its arguments in schema order, with any options that only older releases have.
    pub params: Vec<Param>,
    /// Its results, without those that are only the arguments that it writes.
    pub outputs: Vec<Output>,
    /// Preconditions that the shim checks first.
    pub checks: Vec<Check>,
    /// What the shim puts around the call.
    pub guards: Vec<Check>,
    /// How each release is called, newest first.
    pub variants: Vec<Variant>,
    /// The releases on which it works.
    pub releases: Vec<Release>,
    /// Releases that have it with a schema which its Rust signature cannot serve.
    pub unserved: Vec<Release>,
}

/// Whether an op is safe to call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Safety {
    /// A safe function of `Tensor`.
    Safe,
    /// An `unsafe` function of `Tensor`, with the reason.
    Unsafe(String),
    /// An `unsafe` function in `sconce::internal`, with the reason.
    Internal(String),
}

/// One argument.
#[derive(Clone, Debug)]
pub struct Param {
    /// Its name in the schema.
    pub name: String,
    /// Its name in Rust and in the shim; `self` for the receiver.
    pub rust: String,
    /// How the caller gives it.
    pub role: Role,
    /// How it reaches libtorch.
    pub crossing: Crossing,
    /// The releases that take it, unless that is all which have the op.
    pub only_in: Option<Vec<Release>>,
}

/// How the caller gives an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// As `&self` or `&mut self`.
    Receiver,
    /// In its place.
    Positional,
    /// Through the closure of the `_with` form.
    Option {
        /// The default, as the schema writes it.
        default: String,
        /// The default, as Rust.
        initial: String,
        /// The type of the field that holds it.
        field: String,
        /// Turns the accepted type into the field's; `$` stands for the name.
        store: String,
    },
}

/// A call of a function in `shim/checks.h`, or of a constructor in `shim/guards.h`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// The function.
    pub function: String,
    /// Its arguments, as C++.
    pub arguments: Vec<String>,
}

/// The call of libtorch in the releases that share one schema.
#[derive(Clone, Debug)]
pub struct Variant {
    /// That schema.
    pub schema: Schema,
    /// Those releases.
    pub releases: Vec<Release>,
    /// For each of the schema's arguments, the index of its [`Param`] and its value as C++.
    pub arguments: Vec<(usize, String)>,
}

/// Consecutive listed releases. An end that is also the list's end is left open, so that adding a
/// release does not change the text of the ops that it leaves alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The first.
    pub since: Option<Release>,
    /// The last.
    pub until: Option<Release>,
}

impl Api {
    /// Some of the listed releases as spans, or `None` if they are all of them.
    pub fn spans(&self, releases: &[Release]) -> Option<Vec<Span>> {
        let has = |release: &Release| releases.contains(release);
        let inner =
            |end: Option<&Release>, outer: Option<&Release>| end.copied().filter(|_| end != outer);
        let span = |run: &[Release]| Span {
            since: inner(run.first(), self.releases.first()),
            until: inner(run.last(), self.releases.last()),
        };
        let runs = self
            .releases
            .split(|release| !has(release))
            .filter(|run| !run.is_empty());
        (releases != self.releases).then(|| runs.map(span).collect())
    }

    /// The release that removed an op, if the newest one lacks it.
    pub fn removed_in(&self, plan: &Plan) -> Option<Release> {
        let last = plan.releases.last()?;
        self.releases.iter().copied().find(|release| release > last)
    }
}

impl Plan {
    /// Whether it is a free function in `sconce::internal`, and not a function of `Tensor`.
    pub fn is_internal(&self) -> bool {
        matches!(self.safety, Safety::Internal(_))
    }

    /// The arguments of the form that takes no options, the receiver first.
    pub fn required(&self) -> impl Iterator<Item = &Param> {
        self.params.iter().filter(|param| !param.is_option())
    }

    /// The arguments that the `_with` form sets.
    pub fn options(&self) -> impl Iterator<Item = &Param> {
        self.params.iter().filter(|param| param.is_option())
    }

    /// The name of the struct of options, if there is a `_with` form.
    pub fn options_type(&self) -> Option<String> {
        self.options().next().map(|_| names::options(&self.rust))
    }

    /// Whether it works in place and returns `&mut Self`.
    pub fn returns_self(&self) -> bool {
        self.schema.form() == Form::InPlace
            && self.schema.returns.len() == 1
            && self.outputs.is_empty()
            && self.params[0].role == Role::Receiver
    }

    /// The `T` of the `Result<T>` that it returns.
    pub fn return_type(&self) -> String {
        let types: Vec<&str> = self.outputs.iter().map(|output| output.rust).collect();
        match types[..] {
            _ if self.returns_self() => "&mut Self".to_owned(),
            [only] => only.to_owned(),
            _ => format!("({})", types.join(", ")),
        }
    }
}

impl Param {
    /// Whether the `_with` form sets it.
    pub fn is_option(&self) -> bool {
        matches!(self.role, Role::Option { .. })
    }

    /// Whether it is a tensor or a list of them.
    pub fn holds_tensors(&self) -> bool {
        self.crossing.key.trim_end_matches(['?', '!', '[', ']']) == "Tensor"
    }

    /// Whether the op writes to it.
    pub fn is_written(&self) -> bool {
        self.crossing.key.ends_with('!')
    }

    /// Its declaration in a Rust signature.
    pub fn declaration(&self) -> String {
        match self.role {
            Role::Receiver if self.is_written() => "&mut self".to_owned(),
            Role::Receiver => "&self".to_owned(),
            _ => format!("{}: {}", self.rust, self.crossing.accepts),
        }
    }
}
