//! Compiles the shim around c10d, against the libtorch that `sconce-sys` has found.

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use sconce_libtorch::Libtorch;
use sconce_libtorch::shim::{self, Compiler, Result, Sources, read, watched, write};

/// What the shim shares with that of `sconce-sys`.
const BOUNDARY: [&str; 4] = ["arguments.h", "boundary.cpp", "boundary.h", "declared.h"];
/// What libtorch's header for Gloo includes. See `shim/gloo.cpp`.
const GLOO: [&str; 5] = [
    "algorithm.h",
    "common/error.h",
    "context.h",
    "rendezvous/store.h",
    "transport/device.h",
];
const C10D: &str = "include/torch/csrc/distributed/c10d/ProcessGroupGloo.hpp";

fn main() -> ExitCode {
    shim::script(|out| write(&out.join("shim"), &compile(out)?))
}

/// The shim, which is empty if there is nothing to compile it against.
fn compile(out: &Path) -> Result<Vec<u8>> {
    println!("cargo::rerun-if-changed={}", shim::FOLDER);
    if watched("DOCS_RS").is_some() {
        return Ok(Vec::new());
    }
    let libtorch = Libtorch::open(&path("DEP_SCONCE_LIBTORCH")?)?;
    if !libtorch.root().join(C10D).is_file() {
        return Ok(Vec::new());
    }
    let (mut sources, sys) = (Sources::read()?, path("DEP_SCONCE_ROOT")?);
    sources.declare(
        &["src/ffi.rs".into()],
        &sys.join("src/abi.rs"),
        "boundary/declared.h",
        "sconce::distributed",
    )?;
    for name in BOUNDARY {
        let text = read(&sys.join(shim::FOLDER).join(name))?;
        sources.add(Path::new("boundary").join(name), text);
    }
    for name in GLOO {
        sources.add(Path::new("empty/gloo").join(name), Vec::new());
    }
    let compiler = Compiler::find()?.for_optional_parts("empty");
    shim::build(&compiler, &libtorch, &sources, out)
}

fn path(variable: &str) -> Result<PathBuf> {
    let value = env::var_os(variable).ok_or_else(|| format!("{variable} is not set"))?;
    Ok(value.into())
}
