//! `upgrade`, with a script in cargo's place. `history.rs` runs it with the real one.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use tempfile::tempdir;

use crate::support::{Outcome, command, commit, contents, fake_libtorch, ops, run, write};

/// Runs `upgrade` with a cargo that runs `script`, which is kept in `tools`.
pub fn upgrade_with(root: &Path, tools: &Path, script: &str, source: &str) -> Outcome {
    let cargo = tools.join("cargo");
    // A child of another test may inherit the handle of a file that this process writes, and the
    // file could then not be run. So a process of its own writes it.
    write(&tools.join("script"), &format!("#!/bin/sh\n{script}\n"));
    Outcome::of(
        std::process::Command::new("cp")
            .arg(tools.join("script"))
            .arg(&cargo),
    )
    .ok();
    std::fs::set_permissions(&cargo, std::fs::Permissions::from_mode(0o755)).unwrap();
    Outcome::of(command(root, &["upgrade", source]).env("CARGO", cargo))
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
