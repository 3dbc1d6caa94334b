//! Small ops files with their output checked in, so that a change to a target shows in a short diff.

use std::collections::BTreeSet;

use expect_test::expect_file;
use sconce_gen::plan::{Api, Base, Count, Kind};

use crate::support::{checked_in, checkout, load, texts};

const FIXTURES: [&str; 6] = ["forms", "lists", "modes", "numbers", "releases", "tensors"];

fn fixture(name: &str) -> Api {
    let path = checkout().join(format!("generator/tests/fixtures/{name}.yaml"));
    load(&std::fs::read_to_string(path).unwrap()).1
}

#[test]
fn each_fixture_gives_its_checked_in_output() {
    for name in FIXTURES {
        let files = texts(&fixture(name));
        let with_ops = files
            .iter()
            .filter(|(path, text)| !path.ends_with("/mod.rs") && text.lines().count() > 3);
        let text: String = with_ops
            .map(|(path, text)| format!("==> {path}\n{text}\n"))
            .collect();
        expect_file![checkout().join(format!("generator/tests/fixtures/generated/{name}.txt"))]
            .assert_eq(&text);
    }
}

#[test]
fn the_fixtures_use_every_type_that_ops_yaml_does() {
    let types = |api: &Api| -> BTreeSet<(&str, Kind)> {
        let plans = || api.plans.iter();
        let arguments = plans()
            .flat_map(|plan| &plan.params)
            .map(|param| ("argument", param.kind.clone()));
        let results = plans()
            .flat_map(|plan| &plan.outputs)
            .map(|kind| ("result", kind.clone()));
        let is_mode = |kind: &Kind| matches!(kind.base, Base::IntMode(_) | Base::StrMode(_));
        arguments
            .chain(results)
            .filter(|(_, kind)| !is_mode(kind))
            .map(|(place, kind)| {
                // One row serves every length.
                let count = if kind.count == Count::One {
                    Count::One
                } else {
                    Count::Any
                };
                (place, Kind { count, ..kind })
            })
            .collect()
    };
    let covered = FIXTURES
        .iter()
        .flat_map(|name| types(&fixture(name)))
        .collect();
    let missing: Vec<_> = types(&checked_in().1)
        .difference(&covered)
        .cloned()
        .collect();
    assert!(missing.is_empty(), "add these to a fixture: {missing:?}");
}
