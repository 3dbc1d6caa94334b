//! Emitters turn plans into code. Each has its own table of types, reserved names and folders.

pub mod aten;
mod functions;
pub mod library;
mod modes;
mod rust;

use std::collections::{BTreeMap, BTreeSet};

use crate::Result;
use crate::plan::{Api, Kind, Plan};
use aten::Aten;
use library::Library;

/// The emitter of an ops file with this namespace.
pub fn choose<'a>(aten: &'a Aten, namespace: Option<&str>) -> &'a dyn Emitter {
    if namespace.is_some() { &Library } else { aten }
}

/// For a report: the function that takes no options, then what its `_with` form can set.
pub fn summary(plan: &Plan) -> String {
    match plan.namespace {
        Some(_) => functions::summary(&Library, plan),
        None => functions::summary(&Aten::default(), plan),
    }
}

/// Turns plans into code, and tells lowering which types and names that code can have.
pub trait Emitter {
    /// Whether an argument can have this type.
    fn takes(&self, kind: &Kind) -> bool;

    /// Whether an option can have this type.
    fn stores_as_option(&self, kind: &Kind) -> bool;

    /// Whether a result can have this type.
    fn returns(&self, kind: &Kind) -> bool;

    /// The remedy for a type that the emitter lacks.
    fn new_type_fix(&self) -> &'static str;

    /// Whether hand-written code has this name, among the public or the internal items.
    fn is_reserved(&self, name: &str, is_internal: bool) -> bool;

    /// The hand-written helpers that entries may call, unless that is not known.
    fn declared(&self, helper: Helper) -> Option<&Declared>;

    /// Generates the code.
    ///
    /// # Errors
    /// If that is not valid, which is a fault of the generator's.
    fn files(&self, api: &Api) -> Result<Files>;
}

/// What an entry can put around its op.
#[derive(Clone, Copy)]
pub enum Helper {
    /// A check that only the op's Rust functions run.
    Policy,
    /// A function that runs first.
    Check,
    /// An object that lives during the call.
    Guard,
}

impl Helper {
    /// The field that calls it.
    pub fn field(self) -> &'static str {
        match self {
            Self::Policy => "policy",
            Self::Check => "check",
            Self::Guard => "guard",
        }
    }

    /// The file that declares it.
    pub fn header(self) -> &'static str {
        match self {
            Self::Policy | Self::Check => "shim/checks.h",
            Self::Guard => "shim/guards.h",
        }
    }
}

/// Helpers by name, each with the numbers of arguments that it takes, if those are known.
pub type Declared = BTreeMap<String, BTreeSet<usize>>;

/// Generated code, with paths from the root that it is written under.
#[derive(PartialEq)]
pub struct Files {
    /// The folders that hold these files and nothing else.
    pub folders: &'static [&'static str],
    /// The text of each file.
    pub texts: BTreeMap<String, String>,
}
