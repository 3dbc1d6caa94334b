//! Drops the newest release from a copy of the checkout, and takes it again with all of `upgrade`'s tests.

use std::fs;
use std::path::Path;

use sconce_gen::Release;
use sconce_gen::plan::Safety;

use crate::history::oldest_only;
use crate::support::{
    Outcome, checked_in, checkout, command, commit, copy_checkout, load_path, plan, run, write,
};

const OPS_FILES: [&str; 3] = [
    "ops.yaml",
    "crates/sconce-export/src/kernels/mkldnn/ops.yaml",
    "crates/sconce-export/src/kernels/onednn/ops.yaml",
];

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn edit(path: &Path, change: impl FnOnce(&str) -> String) {
    let old = read(path);
    let new = change(&old);
    assert!(new != old, "nothing was planted in {}", path.display());
    write(path, &new);
}

fn generate(root: &Path, ops: &str, flags: &[&str]) {
    let out = format!("./{}", ops.trim_end_matches("ops.yaml"));
    let arguments = ["generate", "--ops", ops, "--out", &out];
    run(root, &[&arguments, flags].concat()).ok();
}

/// Makes `root` the checkout before the newest release, which is returned. It knows no op of `families`.
fn rewind(root: &Path, families: &[&str]) -> Release {
    let releases = checked_in().0.releases;
    let [older, newest] = *releases.last_chunk().unwrap();
    copy_checkout(root);
    for path in OPS_FILES {
        let mut file = oldest_only(load_path(&root.join(path)).0, releases.len() - 1);
        (file.entries).retain(|entry| !families.contains(&entry.schema.family()));
        write(&root.join(path), &file.to_string());
        generate(root, path, &[]);
    }
    edit(&root.join("tests/requirements.txt"), |text| {
        text.replace(&format!("torch=={newest}"), &format!("torch=={older}"))
    });
    commit(root);
    newest
}

fn upgrade(root: &Path, release: Release) -> Outcome {
    let started = std::time::Instant::now();
    let outcome = Outcome::of(&mut command(root, &["upgrade", &release.to_string()]));
    let steps = outcome.stderr.lines();
    for line in steps.filter(|it| it.starts_with("upgrade: ")) {
        println!("{line}");
    }
    println!("{}It took {:.0?}.", outcome.stdout, started.elapsed());
    outcome
}

#[test]
#[ignore = "a whole upgrade; the weekly workflow runs it"]
fn the_newest_release_is_taken_again() {
    let copy = tempfile::tempdir().unwrap();
    let root = copy.path();
    let report = upgrade(root, rewind(root, &[])).ok();
    assert!(report.contains("0 breaking"), "{report}");
    let others = ["tests/requirements.txt", "tests/conformance/compared.txt"];
    for path in OPS_FILES.iter().chain(&others) {
        assert!(
            read(&root.join(path)) == read(&checkout().join(path)),
            "{path} differs"
        );
    }
    for path in OPS_FILES {
        generate(root, path, &["--check"]);
    }
}

#[test]
#[ignore = "a whole upgrade; the weekly workflow runs it"]
fn planted_faults_are_named() {
    let copy = tempfile::tempdir().unwrap();
    let root = copy.path();
    // Without its check the first crashes, and the second is harmless.
    let newest = rewind(root, &["linalg_ldl_solve", "sinc"]);
    edit(&root.join("tests/sweep/fatal.txt"), |text| {
        let lines = text.split_inclusive('\n');
        lines
            .filter(|it| !it.starts_with("linalg_ldl_solve"))
            .collect()
    });
    edit(&root.join("crates/sconce-core/src/dtype.rs"), |text| {
        let text = text.replace("| Self::F8E5M3Fnu", "");
        text.replace("F8E5M3Fnu = 47, \"float8_e5m3fnu\";", "")
    });
    let names = root.join("crates/sconce-io/src/formats/torch/names.rs");
    edit(&names, |text| text.replace("F8E5M3Fnu,", "F8E5M2,"));
    let profiler = root.join("crates/sconce-profiler/shim/profiler.cpp");
    edit(&profiler, |text| {
        text.replace("severityLevel_", "severityLevel2")
    });

    let tasks = upgrade(root, newest).failed("must be done before it is published");
    println!("{}", tasks.rsplit_once("Left to do").unwrap().1);
    for part in [
        "`ScalarType::Float8_e5m3fnu`",
        "does not export `_ZN9libkineto6Logger14severityLevel2E`",
        "Give `linalg_ldl_solve` a `check`",
    ] {
        assert!(tasks.contains(part), "no {part}");
    }
    let (_, api) = load_path(&root.join("ops.yaml"));
    assert!(plan(&api, "linalg_ldl_solve").safety != Safety::Safe);
    assert!(plan(&api, "sinc").safety == Safety::Safe);
}
