//! `bundle`, on a tiny libtorch that is laid out as a CUDA wheel. `tests/run consumer` has a real one.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sconce_gen::Release;
use sconce_libtorch::Stamp;
use tempfile::{TempDir, tempdir};

use crate::support::{Outcome, contents, fake_libtorch, run, write};

const NVIDIA: &str = "site/nvidia/cu13/lib";
const TORCH: &str = "site/libtorch-2.16/lib";

/// Opens the libraries that it is given, and fails if one cannot be.
const PROGRAM: &str = r"
#include <dlfcn.h>
int main(int count, char** words) {
  while (--count) if (!dlopen(words[count], RTLD_NOW)) return 1;
}";

fn compile(root: &Path, output: &str, flags: &[&str]) {
    fs::create_dir_all(root.join(output).parent().unwrap()).unwrap();
    let mut compiler = Command::new("c++");
    compiler.current_dir(root).args(["-o", output]);
    compiler.args(["-Wl,--no-as-needed", "-L", NVIDIA, "-L", TORCH]);
    Outcome::of(compiler.args(flags)).ok();
}

/// Builds `output`, with the stamp of a program that was built against `lib_dir`.
fn program(root: &Path, output: &str, lib_dir: PathBuf, flags: &[&str]) {
    let release = Release::new(2, 16);
    let stamp = Stamp { release, lib_dir }.to_bytes();
    let numbers: Vec<_> = stamp.iter().map(u8::to_string).collect();
    let source = format!("unsigned char stamp[] = {{{}}};", numbers.join(","));
    write(&root.join("main.cpp"), &(source + PROGRAM));
    compile(root, output, &[&["main.cpp", "-ldl"], flags].concat());
}

fn project() -> TempDir {
    let project = tempdir().unwrap();
    let root = project.path();
    fake_libtorch(&root.join("site"), 16, &[]);
    let rpath = "-Wl,-rpath,$ORIGIN/../../nvidia/cu13/lib:$ORIGIN";
    let libraries: [(_, _, &[_]); 9] = [
        (NVIDIA, "libcudart.so.13", &[]),
        (NVIDIA, "libcudnn.so.9", &[]),
        (NVIDIA, "libcudnn_ops.so.9", &[]),
        (NVIDIA, "libcusolver.so.12", &[]),
        (TORCH, "libc10.so", &[]),
        (TORCH, "libtorch_python.so", &[]),
        (TORCH, "libtorch_cpu.so", &["-lc10", "-l:libcudart.so.13"]),
        (TORCH, "libtorch_cuda.so", &["-lc10", "-l:libcudnn.so.9"]),
        (TORCH, "libtorch_cuda_linalg.so", &["-l:libcusolver.so.12"]),
    ];
    for (folder, name, needed) in libraries {
        let soname = format!("-Wl,-soname,{name}");
        let flags = [&["-shared", "-xc++", "/dev/null", &soname, rpath], needed].concat();
        compile(root, &format!("{folder}/{name}"), &flags);
    }
    program(root, "app", root.join(TORCH), &[]);
    project
}

fn bundle(root: &Path, arguments: &str) -> Outcome {
    let words: Vec<_> = ["bundle"].into_iter().chain(arguments.split(' ')).collect();
    run(root, &words)
}

fn names(folder: &Path) -> Vec<String> {
    let files = contents(folder).into_iter();
    files.map(|(path, _)| path.display().to_string()).collect()
}

#[test]
fn it_takes_what_is_needed_and_cuda_on_request() {
    let project = project();
    let root = project.path();
    let report = bundle(root, "app --out cpu").ok();
    assert!(report.contains("`--cuda` adds") && report.contains("libc.so.6"));
    let cpu = [
        "app",
        "lib/libc10.so",
        "lib/libcudart.so.13",
        "lib/libtorch_cpu.so",
    ];
    assert_eq!(names(&root.join("cpu")), cpu);

    bundle(root, "app --out gpu --cuda").ok();
    let mut added = names(&root.join("gpu"));
    added.retain(|name| !cpu.contains(&name.as_str()));
    let cuda = [
        "lib/libcudnn.so.9",
        "lib/libcudnn_ops.so.9",
        "lib/libcusolver.so.12",
        "lib/libtorch_cuda.so",
        "lib/libtorch_cuda_linalg.so",
    ];
    assert_eq!(added, cuda);

    fs::remove_dir_all(root.join("site")).unwrap();
    let mut app = Command::new(root.join("gpu/app"));
    Outcome::of(app.current_dir(root.join("gpu")).args(&cpu[1..]).args(cuda)).ok();
}

#[test]
fn it_strips_libtorchs_own_libraries_unless_told_not_to() {
    let project = project();
    let root = project.path();
    let read = |folder: &str, name: &str| fs::read(root.join(folder).join(name)).unwrap();
    let has_symbols = |bytes: Vec<u8>| bytes.windows(7).any(|it| it == b".symtab");
    bundle(root, "app --out dist").ok();
    for name in ["libtorch_cpu.so", "libc10.so"] {
        assert!(has_symbols(read(TORCH, name)) && !has_symbols(read("dist/lib", name)));
    }
    let cudart = "libcudart.so.13";
    assert_eq!(read("dist/lib", cudart), read(NVIDIA, cudart));
    assert_eq!(read("dist", "app"), read(".", "app"));

    // Stripped or not, it is the same libtorch.
    bundle(root, "app --out dist --no-strip").ok();
    assert_eq!(read("dist/lib", "libc10.so"), read(TORCH, "libc10.so"));

    let before = contents(&root.join("dist"));
    for strip in ["absent", "false"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sconce-gen"));
        command.current_dir(root).env("STRIP", strip);
        Outcome::of(command.args(["bundle", "app", "--out", "dist"])).failed("`--no-strip`");
        assert_eq!(contents(&root.join("dist")), before);
    }
}

#[test]
fn it_loses_nothing_that_is_in_the_folder() {
    let project = project();
    let root = project.path();
    bundle(root, "app --out dist").ok();
    write(&root.join("dist/notes.txt"), "mine");
    let before = contents(&root.join("dist"));
    bundle(root, "dist/app --out dist").ok();
    assert_eq!(contents(&root.join("dist")), before);

    let another = ["-shared", "-fPIC", "main.cpp"];
    compile(root, "dist/lib/libtorch_cpu.so", &another);
    bundle(root, "app --out dist").failed("dist/lib holds another libtorch");
    write(&root.join("dist/lib/libtorch_cpu.so"), "another");
    let before = contents(&root.join("dist"));
    bundle(root, "app --out dist").failed("dist/lib holds another libtorch");
    assert_eq!(contents(&root.join("dist")), before);
    bundle(root, "app --out dist/notes.txt").failed("cannot create dist/notes.txt/lib");
}

#[test]
fn it_refuses_what_could_not_run() {
    let project = project();
    let root = project.path();
    program(root, "cdylib", root.join(TORCH), &["-shared", "-fPIC"]);
    program(root, "linked", root.join(TORCH), &["-ltorch_cpu"]);
    program(root, "documented", PathBuf::new(), &[]);
    program(root, "orphan", root.join("gone/lib"), &[]);
    write(&root.join("main.cpp"), PROGRAM);
    compile(root, "plain", &["main.cpp", "-ldl"]);
    fake_libtorch(root, 15, &[]);
    fake_libtorch(root, 16, &[]);
    for (arguments, cause) in [
        ("absent", "cannot read absent"),
        ("main.cpp", "it is no executable"),
        ("plain", "it makes no call to sconce"),
        ("cdylib", "it is a library"),
        ("linked", "it is linked to libtorch"),
        ("documented", "DOCS_RS"),
        ("orphan", "libtorch 2.16, but it is no longer in"),
        ("app --libtorch site", "is not a libtorch"),
        ("app --libtorch libtorch-2.15", "libtorch-2.15 is 2.15.0"),
        ("app --libtorch libtorch-2.16", "is truncated or no library"),
        ("app --libtorch libtorch-2.16 --cuda", "no libtorch_cuda.so"),
    ] {
        bundle(root, &format!("{arguments} --out dist")).failed(cause);
    }
    bundle(root, "orphan --out other --libtorch site/libtorch-2.16").ok();
    let whole = contents(&root.join(TORCH));
    bundle(root, "app --out site/./libtorch-2.16").failed("is the libtorch to copy");
    assert_eq!(contents(&root.join(TORCH)), whole);
    fs::remove_file(root.join(TORCH).join("libc10.so")).unwrap();
    bundle(root, "app --out dist").failed("has no libc10.so");
    assert!(!root.join("dist").exists());
}
