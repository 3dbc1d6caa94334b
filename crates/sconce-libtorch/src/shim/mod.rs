//! Builds a shim, or a program of the generator's, compiling only the units that no earlier build has compiled.

mod compiler;
mod declared;
mod feature;
mod sources;
mod store;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs, panic, thread};

pub use compiler::Compiler;
pub use feature::Feature;
use sources::Unit;
pub use sources::{FOLDER, Sources};
use store::Store;

use crate::Libtorch;

/// A result whose error a build script prints.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The `main` of a build script, which is given `OUT_DIR`.
pub fn script(build: impl FnOnce(&Path) -> Result<()>) -> ExitCode {
    let out = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set".into());
    let built = out.and_then(|out| build(out.as_ref()));
    built
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// The bytes of what `compiler` links from `sources`. `out` is a folder to work in.
pub fn build(
    compiler: &Compiler,
    libtorch: &Libtorch,
    sources: &Sources,
    out: &Path,
) -> Result<Vec<u8>> {
    // The size tells apart the builds of one version, whose configuration headers differ.
    let size = fs::metadata(&libtorch.libraries()[0])?.len();
    let tools = (compiler, libtorch.version(), size);
    let name = store::name((tools, sources), "so");
    if let Some(shim) = store::peek(&name) {
        return Ok(shim);
    }
    let store = Store::lock(&out.join("cache"))?;
    // Whoever held the lock may have built the same shim.
    if let Some(shim) = store.get(&name) {
        return Ok(shim);
    }

    let scratch = &out.join("scratch");
    if scratch.exists() {
        fs::remove_dir_all(scratch)?;
    }
    sources.copy_to(scratch)?;
    let make_object = |unit: &Unit| -> Result<String> {
        let text = unit.text();
        let object = store::name((tools, &text, sources.inputs(unit)), "o");
        if let Some(bytes) = store.get(&object) {
            return write(&scratch.join(&object), &bytes).map(|()| object);
        }
        let (source, start) = (format!("{object}.cpp"), Instant::now());
        write(&scratch.join(&source), text.as_bytes())?;
        compiler.compile(libtorch, scratch, &source, &object)?;
        let (version, taken) = (libtorch.version(), start.elapsed());
        eprintln!("compiled a unit of C++ for libtorch {version} in {taken:.1?}");
        store.put(&object, &read(&scratch.join(&object))?);
        Ok(object)
    };
    let units = sources.units();
    let objects: Vec<_> = if env::var("NUM_JOBS").is_ok_and(|jobs| jobs == "1") {
        units.iter().map(make_object).collect::<Result<_>>()?
    } else {
        thread::scope(|scope| {
            let threads =
                Vec::from_iter(units.iter().map(|unit| scope.spawn(|| make_object(unit))));
            let results = threads.into_iter().map(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause))
            });
            results.collect::<Result<_>>()
        })?
    };

    compiler.link(libtorch, scratch, &objects, &name)?;
    let shim = read(&scratch.join(&name))?;
    store.put(&name, &shim);
    store.prune();
    fs::remove_dir_all(scratch)?;
    Ok(shim)
}

/// A variable whose change runs this script again, and so rebuilds every crate above this one.
pub fn watched(name: &str) -> Option<OsString> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(path, bytes))
        .map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}

/// Reads a file.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()).into())
}
