//! Misuse that the compiler must refuse, with the message that it gives.
//!
//! `TRYBUILD=overwrite cargo test -p sconce --test compile_fail` rewrites the messages.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// The compiler whose messages the `.stderr` files hold. Others word theirs differently.
const RECORDED_WITH: &str = "rustc 1.95.";
const CASES: &str = "tests/compile_fail";

#[test]
fn misuse_does_not_compile() {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let version = rustc.arg("--version").output().unwrap().stdout;
    if version.starts_with(RECORDED_WITH.as_bytes()) {
        trybuild::TestCases::new().compile_fail(format!("{CASES}/*.rs"));
    } else {
        // Not `eprintln!`, which the harness hides.
        let note = "so the refused lines are compared, and not the messages";
        writeln!(io::stderr(), "This is not {RECORDED_WITH}x, {note}.").unwrap();
        the_same_lines_are_refused();
    }
}

fn the_same_lines_are_refused() {
    let copies = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compile_fail");
    let _ = fs::remove_dir_all(&copies);
    fs::create_dir_all(&copies).unwrap();
    let files = fs::read_dir(CASES).unwrap();
    let (sources, messages): (Vec<_>, Vec<_>) = (files.map(|entry| entry.unwrap().path()))
        .partition(|path| path.extension().is_some_and(|extension| extension == "rs"));
    let copy_of = |path: &Path| copies.join(path.file_name().unwrap());

    // SAFETY: this is the program's only test, so no other thread reads the environment.
    unsafe { env::set_var("TRYBUILD", "overwrite") };
    let cases = trybuild::TestCases::new();
    for source in &sources {
        fs::copy(source, copy_of(source)).unwrap();
        cases.compile_fail(copy_of(source));
    }
    drop(cases);
    for recorded in &messages {
        let expected = refused_lines(recorded);
        assert!(!expected.is_empty(), "{recorded:?}");
        assert_eq!(refused_lines(&copy_of(recorded)), expected, "{recorded:?}");
    }
}

/// The numbers of the lines that the errors in a file point at.
fn refused_lines(messages: &Path) -> BTreeSet<u32> {
    let text = format!("\n{}", fs::read_to_string(messages).unwrap());
    let line = |error: &str| error.split_once(".rs:")?.1.split(':').next()?.parse().ok();
    text.split("\nerror").filter_map(line).collect()
}
