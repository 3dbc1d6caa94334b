//! Finds libtorch, and compiles the shim against it into a shared object that the crate embeds.

#[path = "../src/generated/releases.rs"]
#[rustfmt::skip]
#[allow(clippy::type_complexity, reason = "plain tuples need no types shared with the crate")]
mod releases;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use sconce_libtorch::shim::{self, Compiler, Result, Sources, watched, write};
use sconce_libtorch::{Release, Stamp, Wheel};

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
    let compiler = Compiler::find()?;
    if watched("LIBTORCH").is_none() {
        watched("VIRTUAL_ENV");
        watched("CONDA_PREFIX");
    }
    let libtorch = sconce_libtorch::find(&listed, cfg!(feature = "download"))?;
    println!(
        "cargo::rerun-if-changed={}",
        libtorch.libraries()[0].display()
    );
    println!("cargo::rerun-if-changed={}", shim::FOLDER);
    // For a crate that compiles a shim of its own against the same libtorch and the same boundary.
    println!("cargo::metadata=libtorch={}", libtorch.root().display());
    let folder = env::current_dir()?.join(shim::FOLDER);
    println!("cargo::metadata=shim={}", folder.display());

    let shim = shim::build(&compiler, &libtorch, &Sources::read()?, &out)?;
    embed(&out, libtorch.release(), &libtorch.lib_dir(), &shim)
}

/// Hands the loader what it needs.
fn embed(out: &Path, release: Release, lib_dir: &Path, shim: &[u8]) -> Result<()> {
    println!("cargo::rustc-env=SCONCE_RELEASE_MAJOR={}", release.major);
    println!("cargo::rustc-env=SCONCE_RELEASE_MINOR={}", release.minor);
    let lib_dir = lib_dir.to_owned();
    write(&out.join("stamp"), &Stamp { release, lib_dir }.to_bytes())?;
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
