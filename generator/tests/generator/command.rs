//! `generate`, `import`, `diff` and `coverage`, run as a user runs them.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::support::{Outcome, command, contents, fake_libtorch, git, ops, run, write};

const ABS: &str = "  - {schema: \"abs(Tensor self) -> Tensor\", rust: abs}\n";
const TAN: &str = "  - {schema: \"tan(Tensor self) -> Tensor\", rust: tan, since: 2.16}\n";

fn project(entries: &str) -> TempDir {
    let folder = tempdir().unwrap();
    write(&folder.path().join("ops.yaml"), &ops(entries));
    folder
}

#[test]
fn check_finds_stale_missing_and_orphaned_files_and_generate_mends_them() {
    let project = project(&[ABS, TAN].concat());
    let root = project.path();
    run(root, &["generate", "--check"]).failed("missing");
    run(root, &["generate"]).ok();
    run(&root.join("crates"), &["generate", "--check"]).ok();
    let clean = contents(root);

    let shim = root.join("crates/sconce-sys/shim/generated");
    write(&shim.join("abs.cpp"), "edited");
    write(&shim.join("old/z.cpp"), "left over");
    fs::remove_file(shim.join("tan.cpp")).unwrap();
    let drifted = contents(root);
    let message = run(root, &["generate", "--check"]).failed("run `cargo gen generate`");
    for (drift, file) in [
        ("stale   ", "abs.cpp"),
        ("missing ", "tan.cpp"),
        ("orphaned", "old/z.cpp"),
    ] {
        assert!(
            message.contains(&format!("{drift} crates/sconce-sys/shim/generated/{file}")),
            "{message}"
        );
    }
    assert_eq!(contents(root), drifted);

    assert!(run(root, &["generate"]).ok().contains("3 changed"));
    assert_eq!(contents(root), clean);
}

#[test]
fn ops_and_out_choose_the_files() {
    let folder = tempdir().unwrap();
    let root = folder.path();
    run(root, &["generate"]).failed("there is no ops.yaml");
    write(&root.join("mine.yaml"), &ops(ABS));
    run(
        root,
        &[
            "generate",
            "--check",
            "--ops",
            "mine.yaml",
            "--out",
            "there",
        ],
    )
    .failed("run `cargo gen generate --ops mine.yaml --out there`");
    run(root, &["--ops", "mine.yaml", "generate", "--out", "there"]).ok();
    assert!(
        root.join("there/crates/sconce-core/src/generated/methods/other.rs")
            .is_file()
    );
}

#[test]
fn a_mistake_touches_no_file() {
    let project = project(ABS);
    let root = project.path();
    let libtorch = fake_libtorch(root, 17, &["abs(Tensor self) -> Tensor"]);
    run(root, &["generate"]).ok();
    for (text, cause) in [
        (
            ops(&[
                TAN,
                "  - {schema: \"cos(Tensr self) -> Tensor\", rust: cos}\n",
            ]
            .concat()),
            "ops.yaml:5:",
        ),
        (ops(ABS).replace("format: 1", "format: 2"), "has format 2"),
    ] {
        write(&root.join("ops.yaml"), &text);
        let before = contents(root);
        run(root, &["generate"]).failed(cause);
        run(root, &["import", libtorch.to_str().unwrap()]).failed(cause);
        assert_eq!(contents(root), before);
    }
}

#[test]
fn import_starts_a_file_with_no_python_and_is_idempotent() {
    let folder = tempdir().unwrap();
    let root = folder.path();
    let libtorch = fake_libtorch(
        root,
        16,
        &["abs(Tensor self) -> Tensor", "record(Stream s) -> ()"],
    );
    let import =
        || Outcome::of(command(root, &["import", libtorch.to_str().unwrap()]).env("PATH", "")).ok();
    assert!(import().contains("skipped record: Not generated: unknown type `Stream`"));
    assert!(import().contains("ops.yaml is unchanged"));
    let coverage = run(root, &["coverage"]).ok();
    let row: Vec<&str> = coverage
        .lines()
        .nth(1)
        .unwrap()
        .split_whitespace()
        .collect();
    assert_eq!(row, ["2.16", "2", "1", "1", "0", "0", "0", "1"]);
    assert!(coverage.contains("skipped: Not generated: unknown type `Stream`"));
}

#[test]
fn a_bad_libtorch_is_named_and_changes_nothing() {
    let (project, elsewhere) = (project(ABS), tempdir().unwrap());
    let (root, other) = (project.path(), elsewhere.path());
    let cut = fake_libtorch(other, 17, &["abs(Tensor self) -> Tensor"]);
    write(
        &cut.join("include/ATen/RegistrationDeclarations.h"),
        "void op(); // {\"schema\": \"aten::ab",
    );
    write(
        &other.join("torch-2.17.0-cp312-cp312-linux_x86_64.whl"),
        "PK\u{3}\u{4}cut short",
    );
    fs::create_dir(other.join("index")).unwrap();
    let before = contents(root);
    for (source, cause) in [
        (other.join("index"), "libtorch"),
        (
            cut,
            "RegistrationDeclarations.h:1: the declaration is cut short",
        ),
        (
            other.join("torch-2.17.0-cp312-cp312-linux_x86_64.whl"),
            "torch-2.17.0",
        ),
        (
            "nowhere".into(),
            "`nowhere` is not a folder, a file or a version",
        ),
        ("9.9".into(), "9.9"),
    ] {
        let mut import = command(root, &["import", source.to_str().unwrap()]);
        import
            .env("XDG_CACHE_HOME", other)
            .env("PIP_NO_INDEX", "1")
            .env("PIP_FIND_LINKS", other.join("index"));
        Outcome::of(&mut import).failed(cause);
        assert_eq!(contents(root), before);
    }
    run(root, &["fetch", "2.15"]).failed("pins no download of `2.15`");
}

#[test]
fn diff_takes_files_revisions_and_releases() {
    let project = project(ABS);
    let root = project.path();
    git(root, &["init", "--quiet"]);
    git(
        root,
        &["commit", "--quiet", "--allow-empty", "--message", "Empty"],
    );
    for entries in [ABS.to_owned(), [ABS, TAN].concat()] {
        write(&root.join("ops.yaml"), &ops(&entries));
        git(root, &["add", "ops.yaml"]);
        git(root, &["commit", "--quiet", "--message", "Change"]);
    }
    write(&root.join("old.yaml"), &ops(ABS));
    for sides in [
        &["old.yaml"][..],
        &["HEAD~1"],
        &["HEAD~1", "HEAD"],
        &["old.yaml", "HEAD"],
        &["2.15", "2.16"],
        &["2.15"],
    ] {
        let report = run(root, &[&["diff", "--deny", "breaking"], sides].concat()).ok();
        assert!(
            report.contains("- `tan`: added: `fn Tensor::tan(&self) -> Result<Tensor>`"),
            "{report}"
        );
    }
    run(root, &["diff", "HEAD~1", "--deny", "additive"]).failed("additive");

    let denied = run(
        root,
        &[
            "diff", "HEAD", "HEAD~1", "--deny", "breaking", "--format", "json",
        ],
    );
    let json: serde_json::Value = serde_json::from_str(&denied.stdout).unwrap();
    assert_eq!(
        (&json["counts"]["breaking"], &json["changes"][0]["subject"]),
        (&1.into(), &"tan".into())
    );
    denied.failed("refuses the breaking changes");

    run(root, &["diff", "no-such-branch"])
        .failed("`no-such-branch` is not a file, a git revision or a release");
    run(root, &["diff", "--", "--output=x"]).failed("is not a file, a git revision or a release");
    run(root, &["diff", "HEAD~2"]).failed("the revision `HEAD~2` has no ops.yaml");
    run(root, &["diff", "2.14", "2.16"]).failed("does not list 2.14, only 2.15, 2.16");
    run(root, &["diff", "2.15", "HEAD"]).failed("only with another release");
}
