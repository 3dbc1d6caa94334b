//! Builds a shim for a build script, compiling only the units that no earlier build has compiled.

mod compiler;
mod declared;
mod feature;
mod sources;
mod store;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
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

/// The bytes of the shared object.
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
    let object_name = |unit: &Unit| store::name((tools, unit.text(), sources.inputs(unit)), "o");
    let make_object = |unit: &Unit, object: &str| {
        if let Some(bytes) = store.get(object) {
            return write(&scratch.join(object), &bytes);
        }
        let (source, text, start) = (format!("{object}.cpp"), unit.text(), Instant::now());
        write(&scratch.join(&source), text.as_bytes())?;
        compiler.compile(libtorch, scratch, &source, object)?;
        eprintln!(
            "compiled {} files of the shim in {:.1?}",
            text.matches("#include").count(),
            start.elapsed()
        );
        store.put(object, &read(&scratch.join(object))?);
        Ok(())
    };
    let jobs = env::var("NUM_JOBS")
        .ok()
        .and_then(|jobs| jobs.parse().ok())
        .unwrap_or(1);
    let units = sources.units(jobs);
    let objects: Vec<_> = units.iter().map(object_name).collect();
    in_parallel(jobs, units.len(), |index| {
        make_object(&units[index], &objects[index])
    })?;

    compiler.link(libtorch, scratch, &objects, &name)?;
    let shim = read(&scratch.join(&name))?;
    store.put(&name, &shim);
    store.prune();
    fs::remove_dir_all(scratch)?;
    Ok(shim)
}

/// Runs the tasks `0..count` in order, `jobs` at a time, and starts none after a failure.
fn in_parallel(jobs: usize, count: usize, task: impl Fn(usize) -> Result<()> + Sync) -> Result<()> {
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= count {
                return Ok(());
            }
            task(index).inspect_err(|_| next.store(count, Ordering::Relaxed))?;
        }
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs.min(count).max(1))
            .map(|_| scope.spawn(work))
            .collect();
        workers.into_iter().try_for_each(|worker| {
            worker
                .join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    })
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
