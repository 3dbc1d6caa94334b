//! `diff` of the compiled items, on a small workspace with a facade over an inner crate.

use std::fs;
use std::path::Path;

use crate::support::{commit, git, ops, run, write};

const INNER: &str = "crates/inner/src/lib.rs";
const MANIFEST: &str = "crates/inner/Cargo.toml";
const FACADE: &str = "crates/sconce/src/lib.rs";

const SOURCE: &str = "
mod things {
    pub struct Thing { pub size: i64, hidden: u8 }
    #[derive(Clone, Debug)]
    pub struct Open { pub a: i64 }
    pub enum Closed { A, B(i64) }
    #[non_exhaustive]
    pub enum Growing { X, Y }
    pub trait Act { fn act(&self); fn rest(&self) {} }
    impl Act for Open { fn act(&self) {} }
    pub trait Wide {}
    impl<T: Copy> Wide for T {}
    impl Open { pub fn take(_: impl Copy) {} pub fn accept(_: impl Wide) {} pub fn give() -> impl Copy {} }
    impl Thing { pub fn get<T: Clone>(&self, at: T) -> Option<&Open> { None } }
    #[doc(hidden)]
    impl Thing { pub fn must_get(&self) {} }
    pub type Alias = Vec<Open>;
    pub const LIMIT: u8 = 1;
}
pub use things::*;
pub fn only_for_the_facade() {}
#[cfg(feature = \"extra\")]
pub fn extra() {}
mod more;
impl Thing { pub unsafe fn raw(&self) {} }
";

fn workspace(root: &Path) {
    let package = |name| {
        format!(
            "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2024\"\nrust-version = \"1.89\"\n"
        )
    };
    write(
        &root.join("Cargo.toml"),
        "[workspace]\nmembers = [\"crates/inner\", \"crates/sconce\"]\nresolver = \"3\"\n",
    );
    write(
        &root.join("crates/inner/Cargo.toml"),
        &(package("inner") + "[features]\nextra = []\nother = []\n"),
    );
    write(
        &root.join("crates/sconce/Cargo.toml"),
        &(package("sconce")
            + "[dependencies]\ninner = { path = \"../inner\" }\n[features]\nextra = [\"inner/extra\"]\nother = [\"inner/other\"]\n"),
    );
    write(&root.join(INNER), SOURCE);
    let more = "impl crate::Open { pub fn more(&self) {} }\n";
    write(&root.join("crates/inner/src/more.rs"), more);
    write(
        &root.join(FACADE),
        "pub use inner::{Act, Alias, Closed, Growing, LIMIT, Open, Thing};\npub use inner::Wide;\n#[cfg(feature = \"extra\")]\npub use inner::extra;\npub mod prelude { pub use inner::Act as _; pub use inner::Thing; }\n",
    );
    write(&root.join(".gitignore"), "target\nCargo.lock\n");
    write(&root.join("ops.yaml"), &ops(""));
    commit(root);
}

fn edit(root: &Path, file: &str, from: &str, to: &str) {
    let text = fs::read_to_string(root.join(file)).unwrap();
    assert!(text.contains(from), "{from}");
    write(&root.join(file), &text.replace(from, to));
}

/// Each change since the commit as its class and subject. The tree is then as it was.
fn changes(root: &Path) -> Vec<String> {
    let report = run(root, &["diff", "HEAD", "--format", "json"]).ok();
    git(root, &["checkout", "--quiet", "."]);
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["whole_api"], true);
    let line = |change: &serde_json::Value| {
        format!(
            "{} {}",
            change["class"].as_str().unwrap(),
            change["subject"].as_str().unwrap()
        )
    };
    let mut lines = Vec::from_iter(report["changes"].as_array().unwrap().iter().map(line));
    lines.sort();
    lines
}

#[test]
#[ignore = "needs one version of rustdoc; `tests/run api` runs it"]
fn each_change_of_an_item_has_its_class() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    workspace(root);
    let cases: &[(&str, &str, &str, &[&str])] = &[
        (
            INNER,
            "_: impl Copy",
            "_: impl Wide",
            &["additive Open::take"],
        ),
        (
            INNER,
            "_: impl Wide",
            "_: impl Copy",
            &["breaking Open::accept"],
        ),
        (
            INNER,
            "-> impl Copy",
            "-> impl Wide",
            &["breaking Open::give"],
        ),
        (
            INNER,
            "must_get",
            "get_or_panic",
            &["additive Thing::get_or_panic", "breaking Thing::must_get"],
        ),
        (
            INNER,
            "hidden: u8",
            "hidden: std::sync::MutexGuard<'static, u8>",
            &["breaking impl Send for Thing"],
        ),
        (
            INNER,
            "pub size",
            "pub len",
            &["additive Thing.len", "breaking Thing.size"],
        ),
        (INNER, "size: i64", "size: usize", &["breaking Thing.size"]),
        (
            INNER,
            "pub a: i64",
            "pub a: i64, pub b: i64",
            &["additive Open.b", "breaking Open"],
        ),
        (
            INNER,
            "Clone, Debug",
            "Debug",
            &["breaking impl Clone for Open"],
        ),
        (
            INNER,
            "B(i64)",
            "B(i64), C",
            &["additive Closed::C", "breaking Closed"],
        ),
        (INNER, "X, Y", "X, Y, Z", &["additive Growing::Z"]),
        (
            INNER,
            "fn rest(&self) {}",
            "fn rest(&self) {} fn more(&self) {}",
            &["additive Act::more"],
        ),
        (
            INNER,
            "impl Act for Open { fn act(&self) {} }",
            "",
            &["breaking impl Act for Open"],
        ),
        (INNER, "T: Clone", "T: Copy", &["breaking Thing::get"]),
        (
            INNER,
            "pub fn get",
            "pub unsafe fn get",
            &["breaking Thing::get"],
        ),
        (
            INNER,
            "pub fn get",
            "#[deprecated] pub fn get",
            &["behaviour-changing Thing::get"],
        ),
        (INNER, "Vec<Open>", "Box<[Open]>", &["breaking Alias"]),
        (INNER, "LIMIT: u8", "LIMIT: u16", &["breaking LIMIT"]),
        (
            INNER,
            "pub fn extra()",
            "pub fn extra(_: u8)",
            &["breaking extra"],
        ),
        (FACADE, " LIMIT,", "", &["breaking LIMIT"]),
        (
            FACADE,
            " pub use inner::Thing;",
            "",
            &["breaking prelude::Thing"],
        ),
        (
            FACADE,
            "pub use inner::Act as _;",
            "",
            &["breaking prelude::_"],
        ),
        (
            INNER,
            "unsafe fn raw",
            "fn raw",
            &["behaviour-changing Thing::raw"],
        ),
        (MANIFEST, "1.89", "1.90", &["breaking rust-version"]),
        (
            INNER,
            "pub fn get",
            "#[cfg(feature = \"extra\")] pub fn get",
            &["breaking Thing::get"],
        ),
        (
            INNER,
            "mod more",
            "#[cfg(feature = \"extra\")] mod more",
            &["breaking Open::more"],
        ),
        (
            INNER,
            "impl Act for",
            "#[cfg(all(unix, feature = \"other\"))] impl Act for",
            &["breaking impl Act for Open"],
        ),
        (
            INNER,
            "derive(Clone, Debug)",
            "derive(Debug)] #[cfg_attr(feature = \"extra\", derive(Clone))",
            &["breaking impl Clone for Open"],
        ),
        (
            INNER,
            "{ X, Y",
            "{ #[cfg(feature = \"extra\")] X, Y",
            &["breaking Growing::X"],
        ),
        (
            INNER,
            "feature = \"extra\"",
            "feature = \"other\"",
            &["breaking extra"],
        ),
        (
            FACADE,
            "pub mod prelude",
            "#[cfg(feature = \"extra\")] pub mod prelude",
            &["breaking mod prelude"],
        ),
        (
            FACADE,
            " pub use inner::Thing;",
            " #[cfg(feature = \"extra\")] pub use inner::Thing;",
            &["breaking prelude::Thing"],
        ),
        // No program can tell these.
        (
            INNER,
            "pub fn get",
            "#[cfg(any(unix, feature = \"extra\"))] pub fn get",
            &[],
        ),
        (INNER, "hidden", "hidden", &[]),
        (INNER, "things", "moved", &[]),
        (INNER, "hidden: u8", "other: String", &[]),
        (
            INNER,
            "<T: Clone>(&self, at: T)",
            "<U: Clone>(&self, place: U)",
            &[],
        ),
        (INNER, "only_for_the_facade", "renamed", &[]),
    ];
    let mut wrong = Vec::new();
    for (file, from, to, wanted) in cases {
        edit(root, file, from, to);
        let found = changes(root);
        wrong.extend((found != *wanted).then(|| format!("`{from}` to `{to}`: {found:?}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[ignore = "needs one version of rustdoc; `tests/run api` runs it"]
fn a_new_feature_may_not_take_an_item_that_was_there() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    workspace(root);
    let facade = "crates/sconce/Cargo.toml";
    edit(root, MANIFEST, "[features]", "[features]\nnew = []");
    edit(
        root,
        facade,
        "[features]",
        "[features]\ndefault = [\"new\"]\nnew = [\"inner/new\"]",
    );
    edit(
        root,
        INNER,
        "pub fn get",
        "#[cfg(feature = \"new\")] pub fn get",
    );
    let report = run(root, &["diff", "HEAD"]).ok();
    assert!(
        report.contains("`Thing::get`: now needs the feature `new`"),
        "{report}"
    );
    assert_eq!(
        changes(root),
        ["additive feature new", "breaking Thing::get"]
    );
}

#[test]
#[ignore = "needs one version of rustdoc; `tests/run api` runs it"]
fn a_new_major_version_breaks_if_the_api_shows_its_types() {
    let (folder, outside) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let root = folder.path();
    workspace(root);
    let dependencies = |version: &str| {
        String::from_iter(["shown", "private"].map(|name| {
            let path = outside.path().join(format!("{name}-{version}"));
            let package = format!("[package]\nname = {name:?}\nversion = {version:?}\n");
            write(&path.join("Cargo.toml"), &package);
            write(&path.join("src/lib.rs"), "pub struct Array;");
            format!("{name} = {{ path = {path:?}, version = {version:?} }}\n")
        }))
    };
    let first = dependencies("0.1.0");
    edit(
        root,
        MANIFEST,
        "[features]",
        &format!("[dependencies]\n{first}[features]"),
    );
    edit(root, INNER, "pub a: i64", "pub a: fn(shown::Array)");
    commit(root);
    for (version, wanted) in [
        ("0.1.1", &[][..]),
        ("0.2.0", &["breaking dependency shown"]),
    ] {
        edit(root, MANIFEST, &first, &dependencies(version));
        assert_eq!(changes(root), wanted);
    }
}

#[test]
#[ignore = "needs one version of rustdoc; `tests/run api` runs it"]
fn a_break_passes_only_if_the_newest_notes_name_it() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    workspace(root);
    edit(root, INNER, "pub size", "pub len");
    let gate = [
        "diff",
        "HEAD",
        "--deny",
        "breaking",
        "--unless-named-in",
        "NOTES.md",
    ];
    write(
        &root.join("NOTES.md"),
        "# Notes\n\n## Next\n\n`Thing.size` is faster.\n\n## Long ago\n\nBreaking: `Thing.size`.\n",
    );
    run(root, &gate).failed("names: `Thing.size`");
    write(
        &root.join("NOTES.md"),
        "# Notes\n\n## Next\n\nBreaking: `Thing.size` is now `len`.\n",
    );
    assert!(run(root, &gate).ok().contains("1 breaking"));

    edit(root, INNER, "pub len", "pub len len");
    assert!(
        run(root, &["diff", "HEAD"])
            .ok()
            .contains("- `the build`: now fails")
    );
    run(root, &gate).failed("names: `the build`");
    assert!(
        run(root, &["diff", "HEAD", "--ops-only"])
            .ok()
            .contains("In the operators: 0 breaking")
    );
}

#[test]
#[ignore = "needs one version of rustdoc; `tests/run api` runs it"]
fn a_feature_that_turns_on_less_changes_behaviour() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    workspace(root);
    edit(root, "crates/sconce/Cargo.toml", "\"inner/other\"", "");
    assert_eq!(changes(root), ["behaviour-changing feature other"]);
}
