//! `upgrade`, with a script in cargo's place. `history.rs` runs it with the real one.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use sconce_gen::plan::Safety;
use tempfile::{TempDir, tempdir};

use crate::support::{
    Outcome, command, commit, contents, fake_libtorch, load_path, ops, plan, run, write,
};

/// Writes a shell script to `path`, by way of `tools`.
fn install(path: &Path, tools: &Path, script: &str) {
    // A child of another test may inherit the handle of a file that this process writes, and the
    // file could then not be run. So a process of its own writes it.
    write(&tools.join("script"), &format!("#!/bin/sh\n{script}\n"));
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    Outcome::of(Command::new("cp").arg(tools.join("script")).arg(path)).ok();
    std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755)).unwrap();
}

/// Runs `upgrade --quick` with a cargo that runs `script`, which is kept in `tools`.
pub fn upgrade_with(root: &Path, tools: &Path, script: &str, source: &str) -> Outcome {
    let cargo = tools.join("cargo");
    install(&cargo, tools, script);
    Outcome::of(command(root, &["upgrade", "--quick", source]).env("CARGO", cargo))
}

#[test]
fn the_checkout_changes_only_when_the_upgrade_has_worked() {
    let (project, tools) = (tempdir().unwrap(), tempdir().unwrap());
    let (root, tools) = (project.path(), tools.path());
    let libtorch = fake_libtorch(
        tools,
        17,
        &[
            "abs(Tensor self) -> Tensor",
            "tan(Tensor self) -> Tensor",
            "f(Stream s) -> ()",
        ],
    );
    let libtorch = libtorch.to_str().unwrap();
    write(
        &root.join("ops.yaml"),
        &ops("  - {schema: \"abs(Tensor self) -> Tensor\", rust: abs}\n"),
    );
    run(root, &["upgrade", libtorch]).failed("is not a checkout of sconce");
    write(&root.join("crates/sconce/Cargo.toml"), "");
    run(root, &["generate"]).ok();
    commit(root);
    let before = contents(root);

    upgrade_with(
        root,
        tools,
        "echo 'it does not compile' >&2; exit 1",
        libtorch,
    )
    .failed("Nothing was changed");
    assert_eq!(contents(root), before);
    upgrade_with(root, tools, "kill -KILL $PPID", libtorch).failed("building");
    assert_eq!(contents(root), before);

    let script = "grep -q sconce_op_tan crates/sconce-sys/shim/generated/tan.cpp && echo \"ran on $LIBTORCH\"";
    let report = upgrade_with(root, tools, script, libtorch).ok();
    for part in [
        "ran on /",
        "skipped f: ",
        "`libtorch 2.17`: now supported",
        "`tan`: added",
        "0 breaking",
    ] {
        assert!(report.contains(part), "{report}");
    }
    run(root, &["generate", "--check"]).ok();

    let upgraded = contents(root);
    assert!(
        upgrade_with(root, tools, script, libtorch)
            .ok()
            .contains("no file changed")
    );
    assert_eq!(contents(root), upgraded);
}

/// A checkout that knows only `abs`, and a libtorch 2.17 with `schemas`.
struct Small {
    project: TempDir,
    tools: TempDir,
    libtorch: String,
}

impl Small {
    fn new(schemas: &[&str]) -> Self {
        let (project, tools) = (tempdir().unwrap(), tempdir().unwrap());
        let entry = "  - {schema: \"abs(Tensor self) -> Tensor\", rust: abs}\n";
        write(&project.path().join("ops.yaml"), &ops(entry));
        write(&project.path().join("crates/sconce/Cargo.toml"), "");
        write(
            &project.path().join("tests/requirements.txt"),
            "torch==2.16.0\n",
        );
        commit(project.path());
        let libtorch = fake_libtorch(tools.path(), 17, schemas);
        Self {
            project,
            tools,
            libtorch: libtorch.display().to_string(),
        }
    }

    fn quick(&self) -> Outcome {
        upgrade_with(
            self.project.path(),
            self.tools.path(),
            "true",
            &self.libtorch,
        )
    }

    /// A whole upgrade, whose tests run `script`.
    fn whole(&self, script: &str) -> Outcome {
        let (root, tools) = (self.project.path(), self.tools.path());
        install(&root.join("tests/upgrade/check"), tools, script);
        Outcome::of(command(root, &["upgrade", &self.libtorch]).env("CARGO", "true"))
    }

    fn is_safe(&self, op: &str) -> bool {
        let (_, api) = load_path(&self.project.path().join("ops.yaml"));
        plan(&api, op).safety == Safety::Safe
    }
}

/// A script that gives this verdict.
fn verdict(passed: &[&str], blocking: &[&str]) -> String {
    let json =
        serde_json::json!({"passed": passed, "blocking": blocking, "others": [], "files": {}});
    format!("echo '{json}' >\"$1\"")
}

#[test]
fn a_new_op_is_unsafe_until_it_has_passed() {
    let schemas = ["abs", "cos", "tan"].map(|op| format!("{op}(Tensor self) -> Tensor"));
    let small = Small::new(&schemas.each_ref().map(String::as_str));
    let safe = || ["abs", "cos", "tan"].map(|op| small.is_safe(op));
    let report = small.quick().ok();
    assert!(report.contains("without `--quick`"), "{report}");
    assert_eq!(safe(), [true, false, false]);
    let requirements = std::fs::read(small.project.path().join("tests/requirements.txt"));
    assert_eq!(requirements.unwrap(), b"torch==2.17.0\n");

    small.whole("exit 1").failed("Nothing was changed");
    assert_eq!(safe(), [true, false, false]);

    let tasks = small.whole(&verdict(&["cos"], &["Give tan a check"]));
    let tasks = tasks.failed("1. Give tan a check");
    assert!(tasks.contains("seen them pass: `tan`\n"), "{tasks}");
    assert_eq!(safe(), [true, true, false]);

    let script = format!("test \"$4 $5\" = 'cos tan' && {}", verdict(&["tan"], &[]));
    assert!(small.whole(&script).ok().contains("Nothing is left to do"));
    assert_eq!(safe(), [true, true, true]);
}

#[test]
fn a_question_is_asked_until_it_is_answered() {
    let small = Small::new(&["abs(Tensor self, int mode) -> Tensor"]);
    for _ in 0..2 {
        let tasks = small.whole("exit 1").failed("no rule can tell");
        assert!(
            tasks.contains("`abs`") && tasks.contains("absent"),
            "{tasks}"
        );
    }
    let path = small.project.path().join("ops.yaml");
    let text = std::fs::read_to_string(&path).unwrap();
    write(&path, &(text + "    args: {mode: {absent: 0}}\n"));
    small.whole(&verdict(&[], &[])).ok();
}

#[test]
fn the_module_of_private_kernels_follows_its_answered_file() {
    let small = Small::new(&["abs(Tensor self) -> Tensor"]);
    small.quick().ok();
    let folder = (small.project.path()).join("crates/sconce-export/src/kernels/mkldnn");
    let file = r#"format: 1
namespace: mkldnn
releases: ["2.16", "2.17"]
ops:
  - schema: "fused(Tensor x, str attr) -> Tensor"
    rust: fused
    earlier: {"2.16": "fused(Tensor x) -> Tensor"}
    signature: "fused(Tensor x) -> Tensor"
"#;
    write(&folder.join("ops.yaml"), file);
    small.quick().failed("`fused`");

    let answered = format!("{file}    args: {{attr: {{absent: relu}}}}\n");
    write(&folder.join("ops.yaml"), &answered);
    assert!(small.quick().ok().contains("0 breaking"));
    run(&folder, &["generate", "--check", "--out", "."]).ok();
    assert!(small.quick().ok().contains("no file changed"));
}
