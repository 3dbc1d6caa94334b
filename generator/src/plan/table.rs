//! The table of ops, through which graphs, scripts and calls by name reach libtorch.

use std::collections::BTreeSet;

use super::Plan;
use crate::Release;
use crate::ops_file::Fact;

/// What the table says of one overload.
#[derive(Clone, Debug)]
pub struct Listing {
    /// PyTorch's name for it, which stays when a release renames the overload.
    pub name: String,
    /// The entry's `facts`.
    pub facts: BTreeSet<Fact>,
    /// Its `mutates`.
    pub mutates: BTreeSet<String>,
    /// Its `active_if`.
    pub active_if: Option<String>,
    /// Its plan, if it has checks or guards. One that is skipped may have them too.
    pub checked: Option<Plan>,
    /// One for each release that has it.
    pub rows: Vec<Row>,
}

/// An overload as one release has it.
#[derive(Clone, Debug)]
pub struct Row {
    /// That release.
    pub release: Release,
    /// The overload's name there.
    pub name: String,
    /// The positions of the arguments in `mutates`.
    pub mutates: Vec<usize>,
    /// The position of `active_if`.
    pub active_if: Option<usize>,
    /// For an in-place form, the name of the functional overload with the same arguments.
    pub functional: Option<String>,
}
