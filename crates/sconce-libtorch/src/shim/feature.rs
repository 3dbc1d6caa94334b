//! The shim of an optional crate, which is compiled against the libtorch that `sconce-sys` has found.

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{Compiler, FOLDER, Result, Sources, read, watched, write};
use crate::Libtorch;

/// What it shares with the shim of `sconce-sys`.
const BOUNDARY: [&str; 7] = [
    "arguments.h",
    "boundary.cpp",
    "boundary.h",
    "declared.h",
    "functorch.h",
    "locks.h",
    "transforms.h",
];

/// Its sources are in `shim/`, and `src/ffi.rs` declares its functions.
pub struct Feature<'a> {
    /// The innermost namespace of its C++.
    pub namespace: &'a str,
    /// A header without which the shim is empty, as a path under `include`.
    pub needs: &'a str,
    /// Headers that libtorch's include but that it does not ship. They are given as empty files.
    pub unshipped: &'a [&'a str],
}

impl Feature<'_> {
    /// The `main` of the crate's build script. It writes the file `shim` in `OUT_DIR`.
    pub fn build(&self) -> ExitCode {
        super::script(|out| write(&out.join("shim"), &self.compile(out)?))
    }

    fn compile(&self, out: &Path) -> Result<Vec<u8>> {
        println!("cargo::rerun-if-changed={FOLDER}");
        if watched("DOCS_RS").is_some() {
            return Ok(Vec::new());
        }
        let libtorch = Libtorch::open(&path("DEP_SCONCE_LIBTORCH")?)?;
        let compiler = Compiler::find()?.for_optional_parts();
        let needed = libtorch.root().join("include").join(self.needs);
        if !needed.is_file() && compiler.is_strict {
            let (namespace, needed) = (self.namespace, needed.display());
            return Err(format!(
                "the shim of {namespace} would be empty, since {needed} is missing"
            )
            .into());
        } else if !needed.is_file() {
            return Ok(Vec::new());
        }
        let (mut sources, sys) = (Sources::read()?, path("DEP_SCONCE_ROOT")?);
        sources.declare(
            &["src/ffi.rs".into()],
            &sys.join("src/abi.rs"),
            "boundary/declared.h",
            self.namespace,
        )?;
        for name in BOUNDARY {
            sources.add(
                Path::new("boundary").join(name),
                read(&sys.join(FOLDER).join(name))?,
            );
        }
        sources.stand_in_for(self.unshipped);
        super::build(&compiler, &libtorch, &sources, out)
    }
}

fn path(variable: &str) -> Result<PathBuf> {
    let value = env::var_os(variable).ok_or_else(|| format!("{variable} is not set"))?;
    Ok(value.into())
}
