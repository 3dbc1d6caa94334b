//! Notices an item that moves behind a feature, or out from behind one.

use std::collections::BTreeMap;

use super::facts::Fact;
use super::gates::{Builds, Lacking};
use crate::diff::Class::{self, Additive, Breaking};

type Facts = BTreeMap<String, Fact>;

/// How many owners an item may have above it.
const DEEPEST: usize = 32;

/// The builds that lack an item or one of its owners.
fn lacking(facts: &Facts, subject: Option<&String>) -> Lacking {
    let first = subject.and_then(|subject| facts.get(subject));
    let chain = std::iter::successors(first, |fact| facts.get(fact.owner.as_ref()?));
    (chain.take(DEEPEST).flat_map(|fact| &fact.lacking))
        .cloned()
        .collect()
}

/// The note on an item that both sides have. One that moves with its owner gets none.
pub(super) fn note(
    subject: &String,
    facts: [&Facts; 2],
    builds: [&Builds; 2],
) -> Option<(Class, String)> {
    let own = facts.map(|facts| lacking(facts, Some(subject)));
    let owners = facts.map(|facts| lacking(facts, facts[subject].owner.as_ref()));
    let is_lost = |from: usize, to: usize| {
        let mut lost = own[to].difference(&own[from]);
        lost.any(|build| builds[from].contains_key(build) && !owners[to].contains(build))
    };
    let class = match (is_lost(0, 1), is_lost(1, 0)) {
        (true, _) => Breaking,
        (_, true) => Additive,
        _ => return None,
    };
    let enough = builds[1].keys().filter(|build| !own[1].contains(*build));
    let needs = match &Vec::from_iter(enough.map(String::as_str))[..] {
        [] => "several features".to_owned(),
        ["", ..] => "no feature".to_owned(),
        features => format!("the feature `{}`", features.join("` or `")),
    };
    Some((class, format!("now needs {needs}")))
}
