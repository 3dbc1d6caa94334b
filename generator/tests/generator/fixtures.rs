//! Small ops files with their output checked in, so that a change to an emitter shows in a short diff.

use std::collections::BTreeSet;

use expect_test::expect_file;
use sconce_gen::emit;
use sconce_gen::plan::Api;

use crate::support::{checked_in, checkout};

const FIXTURES: [&str; 6] = ["forms", "lists", "modes", "numbers", "releases", "tensors"];

fn fixture(name: &str) -> Api {
    let path = checkout().join(format!("generator/tests/fixtures/{name}.yaml"));
    sconce_gen::load_path(&path)
        .unwrap_or_else(|error| panic!("{error}"))
        .1
}

#[test]
fn each_fixture_gives_its_checked_in_output() {
    for name in FIXTURES {
        let files = emit::files(&fixture(name)).unwrap();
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
    let types = |api: &Api| -> BTreeSet<String> {
        let plans = || api.plans.iter();
        let keys = plans()
            .flat_map(|plan| &plan.params)
            .map(|param| param.crossing.key.clone());
        let outputs = plans()
            .flat_map(|plan| &plan.outputs)
            .map(|output| format!("{output:?}"));
        keys.filter(|key| !api.enums.contains_key(key.trim_end_matches('?')))
            .chain(outputs)
            .collect()
    };
    let covered = FIXTURES
        .iter()
        .flat_map(|name| types(&fixture(name)))
        .collect();
    let missing: Vec<String> = types(&checked_in().1)
        .difference(&covered)
        .cloned()
        .collect();
    assert!(missing.is_empty(), "add these to a fixture: {missing:?}");
}
