//! Each platform's wheels are pinned, and a build takes those of its target.

use std::fs::{self, File};
use std::process::Command;

use sconce_libtorch::{Release, find};

use crate::fixtures::{FakeWheel, libtorch};
use crate::sandbox::Sandbox;

/// In the order of the pins.
const PLATFORMS: [(&str, &str, &str); 3] = [
    ("linux", "x86_64", "manylinux_2_28_x86_64"),
    ("linux", "aarch64", "manylinux_2_28_aarch64"),
    ("macos", "aarch64", "macosx_14_0_arm64"),
];

fn torch(tag: &str) -> FakeWheel {
    let mut files = libtorch("torch/", "2.16.0");
    files.push(("torch/include/tag".to_owned(), tag.to_owned()));
    FakeWheel::new("torch", "2.16.0", &format!("cp312-cp312-{tag}"), &[], files)
}

#[test]
fn all_are_pinned_and_a_build_takes_its_targets() {
    let mut sandbox = Sandbox::new();
    let mut published = sandbox.publish(&PLATFORMS.map(|(.., tag)| torch(tag)));
    let (_, mut pins) = sandbox.cache().resolve("2.16").unwrap();
    [&mut published, &mut pins]
        .into_iter()
        .for_each(|it| it.sort_by_key(|wheel| wheel.file.clone()));
    assert_eq!(pins, published);
    for (os, arch, tag) in PLATFORMS {
        sandbox.set("CARGO_CFG_TARGET_OS", os);
        sandbox.set("CARGO_CFG_TARGET_ARCH", arch);
        let found = sandbox.cache().fetch(Release::new(2, 16), &pins).unwrap();
        assert_eq!(
            fs::read_to_string(found.root().join("include/tag")).unwrap(),
            tag
        );
    }
    sandbox.set("CARGO_CFG_TARGET_ARCH", "x86_64");
    let error = find(&[(Release::new(2, 16), pins)], true)
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("no download") && error.contains("set LIBTORCH"),
        "{error}"
    );
}

#[test]
fn what_pip_is_told_for_installs_does_not_stop_a_download() {
    let mut sandbox = Sandbox::new();
    let pins = sandbox.publish(&[FakeWheel::torch("2.16.0", &[])]);
    let (constraints, settings) = (sandbox.path("constraints.txt"), sandbox.path("pip.conf"));
    fs::write(&constraints, "torch==2.5.1\n").unwrap();
    fs::write(
        &settings,
        format!(
            "[global]\nconstraint = {}\nrequire-hashes = yes\n",
            constraints.display()
        ),
    )
    .unwrap();
    sandbox.set("PIP_CONSTRAINT", constraints);
    sandbox.set("PIP_CONFIG_FILE", settings);
    let fetched = sandbox.cache().fetch(Release::new(2, 16), &pins).unwrap();
    assert_eq!(sandbox.cache().resolve("2.16").unwrap().0, fetched);
}

#[test]
fn a_build_script_shows_its_download_on_the_terminal() {
    const NAME: &str = "platforms::a_build_script_shows_its_download_on_the_terminal";
    if std::env::var_os("SCONCE_TEST_IS_CHILD").is_some() {
        let mut sandbox = Sandbox::new();
        let pins = sandbox.publish(&[FakeWheel::torch("2.16.0", &[])]);
        sandbox.set("CARGO_CFG_TARGET_OS", std::env::consts::OS);
        return find(&[(Release::new(2, 16), pins)], true)
            .map(drop)
            .unwrap();
    }
    // Other tests change the environment, which the child inherits.
    let _turn = Sandbox::new();
    // Only what is written to the terminal itself is left, as under Cargo.
    let on_a_terminal = "import pty, sys; sys.exit(pty.spawn(['sh', '-c', '\"$@\" >/dev/null 2>&1', 'sh', *sys.argv[1:]]))";
    let mut command = Command::new("python3");
    command
        .args(["-c", on_a_terminal])
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", NAME]);
    let output = command
        .env("SCONCE_TEST_IS_CHILD", "1")
        .stdin(File::open("/dev/null").unwrap())
        .output()
        .unwrap();
    let shown = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && shown.contains("Downloading torch-2.16.0"),
        "{shown}"
    );
}
