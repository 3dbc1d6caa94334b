//! `ops.yaml` as a person wrote it: its model, its reader and its one canonical printed form.

mod comments;
mod entry;
mod fields;
mod limits;
mod lines;
mod migrate;
mod print;
mod read;
mod reader;
mod yaml;

use std::collections::{BTreeMap, BTreeSet};

use sconce_libtorch::Wheel;

pub use entry::{Absent, ArgumentFields, Counterpart, Entry, Fact, Fields, History};
pub use limits::MAX_BYTES;
pub(crate) use limits::decode;
pub use lines::Place;
pub(crate) use lines::op_of;

use crate::Release;

/// The newest `format` that this generator reads, and the one that it writes.
pub const FORMAT: u32 = 1;

/// An ops file.
#[derive(Clone, Debug, Default)]
pub struct OpsFile {
    /// The library's namespace, unless the file describes sconce's own operators.
    pub namespace: Option<String>,
    /// Whether it has `kernels: rust`. Its ops are then the same on any release, and one stands for all.
    pub has_kernels: bool,
    /// The releases of libtorch that it describes, oldest first.
    pub releases: Vec<Release>,
    /// What to download for each release.
    pub wheels: BTreeMap<Release, Vec<Wheel>>,
    /// The enums that stand for mode arguments, by name.
    pub enums: BTreeMap<String, Mode>,
    /// The sections of `Tensor`'s documentation, in their order there.
    pub topics: Vec<Topic>,
    /// One entry for each overload.
    pub entries: Vec<Entry>,
    /// The names of the ops and enums that could not be read, without outer underscores. What
    /// depends on one is not reported as a further mistake.
    pub(crate) unreadable: BTreeSet<String>,
    pub(crate) comments: comments::Comments,
}

/// An enum that stands for the strings or integers that a mode argument takes.
#[derive(Clone, Debug, Default)]
pub struct Mode {
    /// What it chooses between.
    pub doc: String,
    /// Each variant's name, and the value that libtorch is given for it.
    pub values: Vec<(String, String)>,
    /// The line that declares it.
    pub line: usize,
}

/// A section of `Tensor`'s documentation.
#[derive(Clone, Debug)]
pub struct Topic {
    /// Its heading in snake case, which also names its file.
    pub name: String,
    /// What it holds.
    pub doc: String,
}

impl Mode {
    /// Whether libtorch takes it as an `int`, and not as a `str`.
    pub fn is_integer(&self) -> bool {
        self.values
            .iter()
            .all(|(_, value)| value.parse::<i64>().is_ok())
    }
}
