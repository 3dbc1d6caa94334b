//! What each op means, with every decision about it made once. An [emitter](crate::target) writes its code.

mod example;
mod gradient;
mod kind;
mod table;

use std::collections::{BTreeMap, BTreeSet};

use sconce_libtorch::Wheel;

pub use example::{Data, Datum, Example};
pub use gradient::{Formula, Like, Term};
pub use kind::{Base, Count, Kind, Value};
pub use table::{Listing, Row};

use crate::ops_file::{Fact, Mode, Topic};
use crate::schema::{Form, Schema};
use crate::{Release, names};

/// The whole lowered ops file.
#[derive(Clone, Debug, Default)]
pub struct Api {
    /// The library's namespace, unless these are sconce's own operators.
    pub namespace: Option<String>,
    /// Whether the user writes their kernels in Rust.
    pub has_kernels: bool,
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
    /// What graphs, scripts and calls by name know of each of libtorch's overloads, generated or not.
    pub table: Vec<Listing>,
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
    /// The namespace, for a library's op.
    pub namespace: Option<String>,
    /// Its schema in the newest release that has it.
    pub schema: Schema,
    /// What its Rust functions stand for, with an argument for each [`Param`]: the entry's `signature`
    /// or else its `schema`, and then the options that only other schemas have.
    pub signature: Schema,
    /// The name of the form that returns a `Result` and takes no options.
    pub rust: String,
    /// The entry's description.
    pub doc: Option<String>,
    /// A call to show in its documentation.
    pub example: Option<Example>,
    /// The Rust names of the operator's other overloads that have the same form and place.
    pub siblings: Vec<String>,
    /// The name of its section of `Tensor`'s documentation.
    pub topic: Option<String>,
    /// Whether it is an in-place or `out` form that is named after its functional overload.
    pub follows_functional: bool,
    /// Where it is, and whether it is `unsafe`.
    pub safety: Safety,
    /// Its arguments, in the order of `signature`.
    pub params: Vec<Param>,
    /// Its results, without those that are only the arguments that it writes. A tensor that may be
    /// undefined is optional.
    pub outputs: Vec<Kind>,
    /// Preconditions that prevent no crash. Graphs, scripts and calls by name go without them.
    pub policies: Vec<Call>,
    /// Preconditions that the shim checks next.
    pub checks: Vec<Call>,
    /// What the shim puts around the call.
    pub guards: Vec<Call>,
    /// The entry's `facts`.
    pub facts: BTreeSet<Fact>,
    /// What its results are like, for a kernel in Rust.
    pub like: Like,
    /// The entry's `gradient`.
    pub gradient: Vec<Formula>,
    /// How each release is called, newest first.
    pub variants: Vec<Variant>,
    /// The releases on which it works.
    pub releases: Vec<Release>,
    /// The releases that have it, but on which it cannot be called until a person decides how.
    pub questions: Vec<Question>,
}

/// Why no rule can tell how an op is called in some releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// Those releases.
    pub releases: Vec<Release>,
    /// What differs there.
    pub why: String,
    /// The field that answers it.
    pub fix: String,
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
    /// Its type.
    pub kind: Kind,
    /// The releases on which this option may be set, unless that is all on which the op works.
    pub only_in: Option<Vec<Release>>,
}

/// How the caller gives an argument.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// As `&self` or `&mut self`.
    Receiver,
    /// As an ordinary argument.
    Positional,
    /// Through the closure of the `_with` form.
    Option {
        /// Its value unless the closure sets it.
        default: Value,
        /// The default, as the schema writes it.
        written: String,
    },
}

/// A call of a hand-written check, or of a guard's constructor.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// Its name.
    pub function: String,
    /// Its arguments.
    pub arguments: Vec<Passed>,
}

/// An argument of a [`Call`].
#[derive(Clone, Debug, PartialEq)]
pub enum Passed {
    /// The [`Param`] with this index.
    Param(usize),
    /// The op's one result.
    Result,
    /// A flag or an integer.
    Constant(Value),
}

/// The call of libtorch in the releases that share one schema.
#[derive(Clone, Debug)]
pub struct Variant {
    /// That schema.
    pub schema: Schema,
    /// Those releases.
    pub releases: Vec<Release>,
    /// What each of the schema's arguments is given.
    pub arguments: Vec<Source>,
    /// For each of the plan's outputs, its position among the schema's results.
    pub results: Vec<usize>,
    /// The indices of [`Param`]s that the schema lacks, each with the only value that it may have.
    pub assumed: Vec<(usize, Value)>,
}

/// What a release is given for one argument.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// What the caller gives.
    Param {
        /// The index of the [`Param`].
        index: usize,
        /// The type that the release takes, which the parameter's [converts to](Kind::converts_to).
        kind: Kind,
        /// Whether it is a flag that the release takes the opposite of.
        is_negated: bool,
    },
    /// The same value in every call.
    Constant(Value),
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
        let last = plan.releases.iter().copied().chain(plan.unserved()).max()?;
        self.releases
            .iter()
            .copied()
            .find(|release| *release > last)
    }
}

impl Plan {
    /// PyTorch's name for it, which stays when a release renames the overload.
    pub fn name(&self) -> String {
        self.signature.name()
    }

    /// The releases of its [`questions`](Self::questions).
    pub fn unserved(&self) -> impl Iterator<Item = Release> {
        (self.questions.iter()).flat_map(|question| question.releases.iter().copied())
    }

    /// Whether it is a free function in `sconce::internal`, and not a function of `Tensor`.
    pub fn is_internal(&self) -> bool {
        matches!(self.safety, Safety::Internal(_))
    }

    /// Whether it is a function of `Tensor`, and not a free one.
    pub fn is_method(&self) -> bool {
        self.namespace.is_none() && !self.is_internal()
    }

    /// Its path: `Tensor::add`, `internal::_softmax`, or `torchvision::nms`.
    pub fn path(&self) -> String {
        let own = if self.is_internal() {
            "internal"
        } else {
            "Tensor"
        };
        format!(
            "{}::{}",
            self.namespace.as_deref().unwrap_or(own),
            self.rust
        )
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

    /// The named outputs that `variant` has under other names: the signature's name, then the release's.
    pub fn renamed_results(&self, variant: &Variant) -> impl Iterator<Item = (String, String)> {
        let outputs = self.signature.returns.iter().zip(&variant.results);
        let names = outputs.filter_map(|(own, &position)| {
            Some((own.name.clone()?, variant.schema.result_label(position)))
        });
        names.filter(|(own, name)| own != name)
    }

    /// Whether it works in place and returns `&mut Self`.
    pub fn returns_self(&self) -> bool {
        self.signature.form() == Form::InPlace
            && self.signature.returns.len() == 1
            && self.outputs.is_empty()
            && self.params[0].role == Role::Receiver
    }
}

impl Variant {
    /// Whether it is given the [`Param`] with this index.
    pub fn takes(&self, param: usize) -> bool {
        (self.arguments.iter())
            .any(|source| matches!(source, Source::Param { index, .. } if *index == param))
    }
}

impl Param {
    /// Whether the `_with` form sets it.
    pub fn is_option(&self) -> bool {
        matches!(self.role, Role::Option { .. })
    }
}
