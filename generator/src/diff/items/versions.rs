//! Notices a raised version of Rust, or of a dependency whose types the API shows.

use std::collections::{BTreeMap, BTreeSet};

use super::Manifest;
use super::facts::Fact;
use crate::diff::Change;
use crate::diff::Class::{Additive, Breaking};

/// The three numbers of the first version in a requirement such as `>=0.24, <0.29`.
fn lowest(requirement: &str) -> [u64; 3] {
    let first = requirement.split(',').next().unwrap_or_default();
    let mut numbers = first
        .trim_start_matches(|c: char| !c.is_ascii_digit())
        .split('.');
    [(); 3].map(|()| numbers.next().and_then(|it| it.parse().ok()).unwrap_or(0))
}

/// What two versions share if Cargo takes them for compatible.
fn major(requirement: &str) -> [u64; 3] {
    match lowest(requirement) {
        [0, 0, patch] => [0, 0, patch],
        [0, minor, _] => [0, minor, 0],
        [major, ..] => [major, 0, 0],
    }
}

/// `facts` are those of the old side.
pub(super) fn compare(sides: [&Manifest; 2], facts: &BTreeMap<String, Fact>) -> Vec<Change> {
    let change = |subject: &str, class, [was, is]: [&str; 2]| {
        let notes = vec![(class, format!("went from `{was}` to `{is}`"))];
        Change::new(subject.to_owned(), notes, || [None, None])
    };
    let mut changes = Vec::new();
    let rust = sides.map(|side| {
        let highest = side.rust_versions.iter().max_by_key(|it| lowest(it));
        highest.map_or("any", String::as_str)
    });
    let [was, is] = rust.map(lowest);
    if was != is {
        changes.extend(change(
            "rust-version",
            if is > was { Breaking } else { Additive },
            rust,
        ));
    }
    for name in BTreeSet::from_iter(sides[0].dependencies.iter().map(|(name, _)| name)) {
        let [Some(was), Some(is)] = sides.map(|side| {
            let all = side.dependencies.iter().filter(|(other, _)| other == name);
            all.map(|(_, it)| it.as_str()).max_by_key(|it| major(it))
        }) else {
            continue;
        };
        let path = format!("{}::", name.replace('-', "_"));
        let is_shown = || facts.values().any(|fact| fact.shown.contains(&path));
        if major(is) > major(was) && is_shown() {
            changes.extend(change(&format!("dependency {name}"), Breaking, [was, is]));
        }
    }
    changes
}
