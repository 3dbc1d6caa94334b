//! `import --library` of small real libraries, on the newest libtorch.

use std::fs;
use std::path::Path;
use std::process::Command;

use sconce_libtorch::Libtorch;

use crate::support::{Outcome, checked_in, real, run, write};

/// It defines one schema through the stable C interface, whose header would take seconds to parse.
const SOURCE: &str = r#"
extern "C" int aoti_torch_library_init_fragment(const char*, const char*, unsigned, void**);
extern "C" int aoti_torch_library_def(void*, const char*);
static void* library;
static int status =
    aoti_torch_library_init_fragment(NAMESPACE, __FILE__, 1, &library) || aoti_torch_library_def(library, SCHEMA);
"#;

/// Builds `file`, which defines the op `NAMESPACE::SCHEMA` if one is given, and links `needed`.
fn build(root: &Path, libtorch: &Libtorch, file: &str, op: Option<&str>, needed: &[&str]) {
    let source = op
        .and_then(|op| op.split_once("::"))
        .map(|(namespace, schema)| {
            format!("#define NAMESPACE {namespace:?}\n#define SCHEMA {schema:?}\n{SOURCE}")
        });
    write(&root.join("source.cpp"), &source.unwrap_or_default());
    let mut compiler = Command::new("c++");
    compiler.current_dir(root);
    compiler.args(["-shared", "-fPIC", "source.cpp", "-o", file]);
    compiler.arg(format!("-Wl,-soname,{file},-rpath,$ORIGIN,--no-as-needed"));
    Outcome::of(compiler.args(needed).args(libtorch.libraries())).ok();
}

fn import(root: &Path, libtorch: &Libtorch, libraries: &[&str]) -> Outcome {
    let mut arguments = vec!["import", libtorch.root().to_str().unwrap()];
    arguments.extend(libraries.iter().flat_map(|file| ["--library", file]));
    run(root, &arguments)
}

#[test]
fn only_the_given_libraries_operators_are_bound_and_all_of_them() {
    let libtorch = real(*checked_in().0.releases.last().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    let cuda = "libtorch_cuda.so";
    for (file, op, needed) in [
        (cuda, Some("_native_aot::f(Tensor x) -> ()"), &[][..]),
        ("empty.so", None, &[cuda]),
        ("first.so", Some("my::one(Tensor x) -> ()"), &[cuda]),
        ("second.so", Some("my::two(Tensor x) -> ()"), &[]),
        ("other.so", Some("my::two(int x) -> ()"), &[]),
    ] {
        build(root, &libtorch, file, op, needed);
    }
    let import = |libraries: &[&str]| import(root, &libtorch, libraries);
    let saved = || fs::read_to_string(root.join("ops.yaml")).unwrap_or_default();

    import(&["empty.so"]).failed("registers no operator");
    assert_eq!(saved(), "");

    import(&["first.so"]).ok();
    let first = saved();
    import(&["second.so"]).failed("repeat `--library`");
    import(&["first.so", "second.so", "other.so"]).failed("name only one version");
    assert_eq!(saved(), first);

    import(&["first.so", "second.so"]).ok();
    let both = saved();
    for part in ["namespace: my", "rust: one", "rust: two"] {
        assert!(both.contains(part) && !both.contains("skip"), "{both}");
    }
}
