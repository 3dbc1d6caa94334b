//! The manual's snippets, which `build.rs` collects. Each module is named for a page and a line.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

#[allow(
    unused,
    clippy::all,
    clippy::restriction,
    reason = "snippets are kept short"
)]
mod manual {
    include!(concat!(env!("OUT_DIR"), "/snippets.rs"));
}

/// Stands for a value that a fragment takes from the text around it. Fragments are never run.
fn given<T>() -> T {
    unreachable!()
}

/// Fails unless a source file has `excerpt`.
fn find(excerpt: &str) {
    static SOURCES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let mut sources = Vec::new();
        for place in ["crates", "examples", "generator", "tests", "ops.yaml"] {
            read(&root.join(place), &mut sources);
        }
        sources
    });
    let wanted = bare(excerpt);
    assert!(
        SOURCES.iter().any(|source| source.contains(&wanted)),
        "no source file has:\n{excerpt}"
    );
}

fn read(path: &Path, sources: &mut Vec<String>) {
    if let Ok(text) = fs::read_to_string(path) {
        sources.push(bare(&text));
    } else if path.is_dir() && !path.join("CACHEDIR.TAG").exists() {
        for entry in fs::read_dir(path).unwrap() {
            read(&entry.unwrap().path(), sources);
        }
    }
}

/// Code without what a formatter may change, and without lines of comment.
fn bare(code: &str) -> String {
    let lines = code.lines().map(str::trim_start);
    let lines = lines.filter(|line| !line.starts_with("//") && !line.starts_with("# "));
    lines.flat_map(|line| line.split([' ', ','])).collect()
}

#[test]
#[should_panic = "no source file has"]
fn a_stale_excerpt_is_noticed() {
    find(&"pub fn add_with(&self)".replace("&self", "self: Box<Self>"));
}
