//! Finds libtorch, and compiles the shim against it into a shared object that the crate embeds.

mod compiler;
#[path = "../src/generated/releases.rs"]
#[rustfmt::skip]
#[allow(clippy::type_complexity, reason = "plain tuples need no types shared with the crate")]
mod releases;
mod shim;
mod sources;
mod store;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use sconce_libtorch::{Release, Wheel};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let listed = listed();
    if watched("DOCS_RS").is_some() {
        let (newest, _) = listed.last().ok_or("no release is listed")?;
        return embed(&out, *newest, Path::new(""), &[]);
    }

    // Before the search, so that nobody waits for a download to learn that it is of no use.
    let compiler = compiler::Compiler::find()?;
    if watched("LIBTORCH").is_none() {
        watched("VIRTUAL_ENV");
        watched("CONDA_PREFIX");
    }
    let libtorch = sconce_libtorch::find(&listed, cfg!(feature = "download"))?;
    println!(
        "cargo::rerun-if-changed={}",
        libtorch.libraries()[0].display()
    );
    println!("cargo::rerun-if-changed={}", sources::FOLDER);

    let shim = shim::build(&compiler, &libtorch, &out)?;
    embed(&out, libtorch.release(), &libtorch.lib_dir(), &shim)
}

/// Hands the loader what it needs.
fn embed(out: &Path, release: Release, lib_dir: &Path, shim: &[u8]) -> Result<()> {
    println!("cargo::rustc-env=SCONCE_RELEASE_MAJOR={}", release.major);
    println!("cargo::rustc-env=SCONCE_RELEASE_MINOR={}", release.minor);
    write(&out.join("lib_dir"), lib_dir.as_os_str().as_encoded_bytes())?;
    write(&out.join("shim"), shim)
}

fn listed() -> Vec<(Release, Vec<Wheel>)> {
    let wheel = |&(file, sha256): &(&str, &str)| Wheel {
        file: file.into(),
        sha256: sha256.into(),
    };
    releases::RELEASES
        .iter()
        .map(|&(major, minor, pins)| (Release::new(major, minor), pins.iter().map(wheel).collect()))
        .collect()
}

/// A variable whose change runs this script again, and so rebuilds every crate above this one.
fn watched(name: &str) -> Option<OsString> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Writes a file, and the folders that lead to it.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(path, bytes))
        .map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()).into())
}
