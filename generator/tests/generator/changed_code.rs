//! `diff` lists the hand-written files and the generated bodies that have changed.

use std::fs;
use std::path::Path;

use sconce_gen::diff::Report;
use sconce_gen::diff::code::Sources;
use tempfile::{TempDir, tempdir};

use crate::support::{commit, ops, run, write};

const CHECKS: &str = "crates/sconce-sys/shim/checks/sizes.cpp";
const LAYER: &str = "crates/sconce-nn/src/nn/norm.rs";

const CPP: &str = r#"#include "common.h"
namespace sconce::check {
// Zero would divide.
void positive(int64_t n) { TORCH_CHECK(n > 0, "see http://x { '"); }
#if SCONCE_SINCE(2, 16)
template <class T>
void small(T n) { TORCH_CHECK(n < 1'000); }
#endif
}
"#;

const RUST: &str = r##"use crate::Tensor;
/// A layer.
pub struct Norm<'a> { name: &'a str, eps: f64 }
impl<'a> Default for Norm<'a> {
    fn default() -> Self { Self { name: r#"" // a"#, eps: 1e-5 } }
}
pub(crate) const fn quote() -> char { '"' }
options! { pub struct NormOptions { momentum: f64 = 0.1 } }
#[cfg(test)]
mod tests { fn case() { assert!(true); } }
"##;

fn checkout() -> TempDir {
    let folder = tempdir().unwrap();
    let root = folder.path();
    let entries = ["abs", "cos", "tan"]
        .map(|op| format!("  - {{schema: \"{op}(Tensor self) -> Tensor\", rust: {op}}}\n"));
    write(&root.join("ops.yaml"), &ops(&entries.concat()));
    write(&root.join("crates/sconce/Cargo.toml"), "");
    write(&root.join("crates/sconce/tests/a.rs"), "fn a() {}");
    write(&root.join(CHECKS), CPP);
    write(&root.join(LAYER), RUST);
    run(root, &["generate"]).ok();
    commit(root);
    folder
}

fn edit(root: &Path, file: &str, from: &str, to: &str) {
    let text = fs::read_to_string(root.join(file)).unwrap();
    assert!(text.contains(from), "{from}");
    write(&root.join(file), &text.replace(from, to));
}

/// The lines of the report's section on code.
fn listed(root: &Path, sides: &[&str]) -> Vec<String> {
    let report = run(root, &[&["diff", "--ops-only"], sides].concat()).ok();
    let section = report
        .split("### ")
        .find(|it| it.starts_with("Changed code"));
    let lines = section.unwrap_or_default().lines();
    Vec::from_iter(lines.filter_map(|it| it.strip_prefix("- ").map(str::to_owned)))
}

#[test]
fn a_changed_body_is_named_and_a_comment_is_not() {
    let check = |name| format!("`crates/sconce-sys/shim`, 1 file: `checks/sizes.cpp`{name}");
    let layer = |name| format!("`crates/sconce-nn`, 1 file: `nn/norm.rs`{name}");
    let folder = checkout();
    let root = folder.path();
    for (file, from, to, line) in [
        (CHECKS, "n > 0", "n >= 0", Some(check(" (`positive`)"))),
        (CHECKS, "//x", "//y", Some(check(" (`positive`)"))),
        (CHECKS, "1'000", "2'000", Some(check(" (`small`)"))),
        (CHECKS, "2, 16", "2, 15", Some(check(" (`small`)"))),
        (CHECKS, "common.h", "other.h", Some(check(""))),
        (LAYER, "1e-5", "1e-6", Some(layer(" (`Norm::default`)"))),
        (LAYER, "// a", "// b", Some(layer(" (`Norm::default`)"))),
        (LAYER, "'\"'", "'!'", Some(layer(" (`quote`)"))),
        (LAYER, "0.1", "0.2", Some(layer(" (`NormOptions`)"))),
        (LAYER, "crate::", "other::", Some(layer(""))),
        (CHECKS, "Zero would divide.", "It's a divisor.", None),
        (LAYER, "A layer.", "Other words.", None),
        (LAYER, "1e-5 }", "1e-5,\n}", None),
        (LAYER, "true", "false", None),
        ("crates/sconce/tests/a.rs", "fn a", "fn b", None),
    ] {
        let before = fs::read_to_string(root.join(file)).unwrap();
        edit(root, file, from, to);
        assert_eq!(listed(root, &["HEAD"]), Vec::from_iter(line), "{from}");
        write(&root.join(file), &before);
    }

    let moved = root.join(LAYER).with_file_name("moved.rs");
    fs::rename(root.join(LAYER), &moved).unwrap();
    assert_eq!(listed(root, &["HEAD"]), [""; 0]);
    fs::remove_file(moved).unwrap();
    assert_eq!(
        listed(root, &["HEAD"]),
        [layer(" (`Norm`, `Norm::default`, `NormOptions`, `quote`)")]
    );
}

#[test]
fn an_emitters_change_shows_in_the_bodies() {
    let folder = checkout();
    let root = folder.path();
    // What an older generator wrote.
    for op in ["abs", "tan"] {
        let file = format!("crates/sconce-sys/shim/generated/{op}.cpp");
        edit(root, &file, "SCONCE_CATCH(self)", "SCONCE_CATCH()");
    }
    let methods = "crates/sconce-core/src/generated/methods/other.rs";
    edit(root, methods, "ops::cos", "ops::tan");
    commit(root);
    let lines = [
        "`crates/sconce-core/src/generated`, 1 body: `Tensor::cos`",
        "`crates/sconce-sys/shim/generated`, 2 bodies: `sconce_op_abs`, `sconce_op_tan`",
    ];
    assert_eq!(listed(root, &["HEAD"]), lines);
    assert_eq!(listed(root, &["HEAD~1", "HEAD"]), lines);
    assert_eq!(listed(root, &["HEAD", "HEAD"]), [""; 0]);
}

#[test]
fn an_area_has_one_line_however_much_has_changed() {
    let [old, new] = [1, 2].map(|value| {
        let path = |n: usize| {
            format!(
                "crates/sconce-nn/src/{}/f{n}.rs",
                if n == 0 {
                    "data"
                } else {
                    ["nn", "nn", "optim"][n % 3]
                }
            )
        };
        Sources::from_iter((0..300).map(|n| (path(n), format!("const A: u8 = {value};"))))
    });
    let mut report = Report::default();
    report.add_code(&old, &new);
    let text = report.markdown("old", "new");
    assert!(
        text.ends_with(
            "results\n\n- `crates/sconce-nn`, 300 files: 199 in `nn/`, 100 in `optim/`, `data/f0.rs`\n"
        ),
        "{text}"
    );
}
