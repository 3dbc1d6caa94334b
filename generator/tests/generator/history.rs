//! Upgrades a copy of the checkout from the oldest real release to the newest, one at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use sconce_gen::diff::{Class, Report};
use sconce_gen::ops_file::{Fields, OpsFile};
use sconce_gen::plan::{Api, Plan};
use sconce_gen::target::{aten::Aten, summary};
use sconce_gen::{Release, import};

use crate::support::{checked_in, copy_checkout, load_path, real, run, texts, write};
use crate::upgrade::upgrade_with;

/// The file as it would be if it knew only its oldest `count` releases.
pub fn oldest_only(mut file: OpsFile, count: usize) -> OpsFile {
    file.releases.truncate(count);
    let kept = &file.releases;
    file.entries.retain(|entry| !entry.history(kept).is_empty());
    for entry in &mut file.entries {
        entry.set_history(kept, &entry.history(kept));
        // What names an argument of a later release was written then.
        let has = |name: &String| {
            entry
                .schema
                .arguments
                .iter()
                .any(|argument| argument.name == *name)
        };
        entry.fields.args.retain(|name, _| has(name));
    }
    file.wheels.retain(|release, _| kept.contains(release));
    file
}

fn schemas(release: Release) -> BTreeMap<String, String> {
    let declared = import::declarations(&real(release).declarations()).unwrap();
    declared
        .schemas
        .iter()
        .map(|schema| (schema.name(), schema.to_string()))
        .collect()
}

/// The Rust signature without the options, of which there may be more.
fn signature(plan: &Plan) -> String {
    let mut plan = plan.clone();
    plan.params.retain(|param| !param.is_option());
    summary(&plan)
}

fn assert_api_is_kept(before: &Api, after: &Api) {
    let plans: BTreeMap<String, &Plan> = after
        .plans
        .iter()
        .map(|plan| (plan.schema.name(), plan))
        .collect();
    for old in &before.plans {
        let new = plans[&old.schema.name()];
        assert_eq!(signature(new), signature(old));
        assert!(old.options().all(|was| {
            new.options()
                .any(|is| (&is.rust, is.kind.concrete()) == (&was.rust, was.kind.concrete()))
        }));
    }
    assert_eq!(
        Report::between_files(before, after).count(Class::Breaking),
        0
    );
}

fn assert_fields_survive(before: &OpsFile, after: &OpsFile) {
    let fields: BTreeMap<String, &Fields> = after
        .entries
        .iter()
        .map(|entry| (entry.schema.name(), &entry.fields))
        .collect();
    for entry in &before.entries {
        // An import may set only this.
        let without = |fields: &Fields| Fields {
            signature: None,
            ..fields.clone()
        };
        assert_eq!(
            without(fields[&entry.schema.name()]),
            without(&entry.fields),
            "{}",
            entry.schema
        );
    }
}

/// Without the changed ops both sides generate the same, and each full file only adds lines to that.
fn assert_only_these_are_touched(
    changed: &BTreeSet<&String>,
    before: &Api,
    after: &Api,
    root: &Path,
) {
    let [old, mut new] = [before, after].map(|api| {
        let mut api = api.clone();
        api.plans
            .retain(|plan| !changed.contains(&plan.schema.name()));
        api.table
            .retain(|listing| listing.rows.iter().all(|row| !changed.contains(&row.name)));
        let mut files = texts(&api);
        files
            .remove("crates/sconce-sys/src/generated/releases.rs")
            .unwrap();
        files
    });
    assert!(old == new, "the text of an unchanged op changed");
    new.retain(|path, text| {
        let full = std::fs::read_to_string(root.join(path)).unwrap();
        let mut lines = full.lines();
        !text.lines().all(|line| lines.any(|full| full == line))
    });
    assert!(new.is_empty(), "unchanged ops moved in {:?}", new.keys());
}

#[test]
#[ignore = "needs every listed release; `tests/run history` runs it"]
fn each_upgrade_keeps_the_api_and_touches_only_what_changed() {
    let (full, _) = checked_in();
    let (copy, tools) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let root = copy.path();
    copy_checkout(root);
    write(
        &root.join("ops.yaml"),
        &oldest_only(full.clone(), 1).to_string(),
    );
    run(root, &["generate"]).ok();

    for pair in full.releases.windows(2) {
        let (file, api) = load_path(&root.join("ops.yaml"));
        let (release, is_last) = (pair[1], Some(&pair[1]) == full.releases.last());
        // Each build takes a minute, and the `releases` suite builds on all. So only the last step
        // is whole: it goes by version number, downloads, builds and runs.
        let report = if is_last {
            run(root, &["upgrade", "--quick", real(release).version()]).ok()
        } else {
            upgrade_with(
                root,
                tools.path(),
                "true",
                real(release).root().to_str().unwrap(),
            )
            .ok()
        };
        println!("{report}");
        let (new_file, new_api) = load_path(&root.join("ops.yaml"));
        if is_last {
            assert!(report.contains("operators: ok"));
            assert_eq!(new_file.wheels[&release], full.wheels[&release]);
        }

        let (old, new) = (schemas(pair[0]), schemas(release));
        let changed = old
            .keys()
            .chain(new.keys())
            .filter(|name| old.get(*name) != new.get(*name))
            .collect();
        assert_api_is_kept(&api, &new_api);
        assert_fields_survive(&file, &new_file);
        assert_only_these_are_touched(&changed, &api, &new_api, root);
    }
}

#[test]
#[ignore = "needs every listed release; `tests/run history` runs it"]
fn ops_yaml_is_what_the_real_releases_declare() {
    let (mut file, _) = checked_in();
    let text = file.to_string();
    for release in file.releases.clone() {
        let declared = import::declarations(&real(release).declarations()).unwrap();
        import::merge(&Aten::default(), &mut file, release, &declared).unwrap();
        assert!(
            file.to_string() == text,
            "importing {release} changed the file"
        );
    }
}
