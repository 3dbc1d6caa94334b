//! The entry of one overload.

use std::collections::{BTreeMap, BTreeSet};

use super::Place;
use crate::Release;
use crate::schema::Schema;

/// An overload's schema in each release that has it.
pub type History = BTreeMap<Release, Schema>;

/// One item of `ops`.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The schema in the newest release that has the overload.
    pub schema: Schema,
    /// The first release that has it, unless that is the oldest listed.
    pub since: Option<Release>,
    /// The last release that has it, unless that is the newest listed.
    pub until: Option<Release>,
    /// Older schemas, each by the last release that had it. `None` marks a gap.
    pub earlier: BTreeMap<Release, Option<Schema>>,
    /// What people decide.
    pub fields: Fields,
    /// Where it is in the file.
    pub place: Place,
}

/// The fields of an entry that are not facts about libtorch. `docs/ops-yaml.md` describes them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields {
    /// The Rust name.
    pub rust: Option<String>,
    /// A sentence or two.
    pub doc: Option<String>,
    /// The arguments of a call, and PyTorch's results.
    pub example: Option<String>,
    /// The section of `Tensor`'s documentation that it stands in.
    pub topic: Option<String>,
    /// The schema that the Rust functions follow, in place of the newest.
    pub signature: Option<Schema>,
    /// Defaulted arguments that are passed positionally all the same.
    pub positional: Vec<String>,
    /// Choices for single arguments.
    pub args: BTreeMap<String, ArgumentFields>,
    /// Calls of hand-written preconditions that prevent no crash, and that only its Rust functions run.
    pub policy: Option<String>,
    /// Calls of hand-written preconditions.
    pub check: Option<String>,
    /// Hand-written guards around the call.
    pub guard: Option<String>,
    /// Arguments that are written without an annotation.
    pub mutates: Vec<String>,
    /// A `bool` argument. While it is false, the op writes no `mutates`, and an identity returns its input.
    pub active_if: Option<String>,
    /// What holds for it, beyond what its schema and libtorch's tags say.
    pub facts: BTreeSet<Fact>,
    /// Results that may be undefined, by name or position.
    pub optional: Vec<String>,
    /// For each result, the argument whose shape and dtype it has; or the word for a rule in Rust.
    pub like: Vec<String>,
    /// The names of some arguments, and the formula of their gradients.
    pub gradient: Vec<(String, String)>,
    /// Why it is in `sconce::internal`.
    pub internal: Option<String>,
    /// What the caller of this `unsafe` method must uphold.
    pub unsafe_: Option<String>,
    /// Why it is written by hand.
    pub manual: Option<String>,
    /// Why it is left out.
    pub skip: Option<String>,
}

/// An item of `facts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    /// No result shares memory with an argument, though the op is composed of others.
    NewResults,
    /// A result may share memory with an argument, though the schema does not say so.
    ReturnsArgument,
    /// It returns the values and the memory of its first argument.
    Identity,
    /// Each element of its first result is one of its first argument's or zero, in any float dtype.
    Selects,
    /// On the CPU, the strides of its arguments change its values only by rounding.
    AnyLayout,
    /// The strides of its arguments change its values, though libtorch tags it `pointwise`.
    ExactLayout,
    /// It may change the shape or the autograd state of the tensor that it writes.
    Reshapes,
    /// It may grow or replace the memory of any of its tensors too.
    Reallocates,
}

impl Fact {
    /// Each of them.
    pub const ALL: [Self; 8] = [
        Self::NewResults,
        Self::ReturnsArgument,
        Self::Identity,
        Self::Selects,
        Self::AnyLayout,
        Self::ExactLayout,
        Self::Reshapes,
        Self::Reallocates,
    ];

    /// Its name in the file, and in `shim/table.h`.
    pub fn name(self) -> &'static str {
        match self {
            Self::NewResults => "new_results",
            Self::ReturnsArgument => "returns_argument",
            Self::Identity => "identity",
            Self::Selects => "selects",
            Self::AnyLayout => "any_layout",
            Self::ExactLayout => "exact_layout",
            Self::Reshapes => "reshapes",
            Self::Reallocates => "reallocates",
        }
    }
}

/// The choices for one argument.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArgumentFields {
    /// Its pinned Rust name.
    pub rust: Option<String>,
    /// The enum that stands for it.
    pub enum_: Option<String>,
    /// The argument that it stands for in the op's other schemas.
    pub is: Option<Counterpart>,
    /// The argument's value in the schemas that lack the argument.
    pub absent: Option<Absent>,
}

/// An argument under another name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterpart {
    /// That name.
    pub name: String,
    /// Whether the two are flags with opposite meanings.
    pub is_negated: bool,
}

/// The field `absent`: how an op acts in a release whose schema lacks an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Absent {
    /// The argument makes no difference.
    Ignored,
    /// The op acts as if the argument had this value.
    Value(String),
}

impl Entry {
    /// An entry with no fields, for an overload that every release has.
    pub fn new(schema: Schema) -> Self {
        Self {
            schema,
            since: None,
            until: None,
            earlier: BTreeMap::new(),
            fields: Fields::default(),
            place: Place::default(),
        }
    }

    /// The schema that its Rust functions follow.
    pub fn signature(&self) -> &Schema {
        self.fields.signature.as_ref().unwrap_or(&self.schema)
    }

    /// Its signature, and then all its schemas from the newest to the oldest.
    pub fn schemas(&self) -> impl Iterator<Item = &Schema> {
        let earlier = self.earlier.values().rev().flatten();
        self.fields
            .signature
            .iter()
            .chain([&self.schema])
            .chain(earlier)
    }

    /// Its schema in `release`, if that has the overload.
    pub fn schema_in(&self, release: Release) -> Option<&Schema> {
        if self.since.is_some_and(|since| release < since)
            || self.until.is_some_and(|until| release > until)
        {
            return None;
        }
        let earlier = self.earlier.range(release..).next();
        earlier.map_or(Some(&self.schema), |(_, schema)| schema.as_ref())
    }

    /// Its schema in each of `releases` that has it.
    pub fn history(&self, releases: &[Release]) -> History {
        let schema_in = |&release| Some((release, self.schema_in(release)?.clone()));
        releases.iter().filter_map(schema_in).collect()
    }

    /// Sets `schema`, `since`, `until` and `earlier` to their shortest form for `history`.
    pub fn set_history(&mut self, releases: &[Release], history: &History) {
        let (Some((&first, _)), Some((&last, newest))) =
            (history.first_key_value(), history.last_key_value())
        else {
            return;
        };
        self.schema = newest.clone();
        self.since = Some(first).filter(|first| Some(first) != releases.first());
        self.until = Some(last).filter(|last| Some(last) != releases.last());
        self.earlier = (releases.iter().zip(releases.iter().skip(1)))
            .filter(|&(release, _)| (first..last).contains(release))
            .filter(|&(release, next)| history.get(release) != history.get(next))
            .map(|(release, _)| (*release, history.get(release).cloned()))
            .collect();
    }
}
