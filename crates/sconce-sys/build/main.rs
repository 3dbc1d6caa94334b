//! Finds libtorch, and compiles the shim against it into a shared object that the crate embeds.

#[path = "../src/generated/releases.rs"]
#[rustfmt::skip]
#[allow(clippy::type_complexity, reason = "plain tuples need no types shared with the crate")]
mod releases;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use sconce_libtorch::shim::{self, Compiler, Result, Sources, watched, write};
use sconce_libtorch::{Libtorch, Release, Stamp, Wheel, layout};

fn main() -> ExitCode {
    shim::script(build)
}

fn build(out: &Path) -> Result<()> {
    let listed = listed();
    if watched("DOCS_RS").is_some() {
        let (newest, _) = listed.last().ok_or("no release is listed")?;
        write(&out.join("empty_libtorch_so"), &[])?;
        return embed(out, *newest, Path::new(""), &[]);
    }

    // Before the search, so that nobody waits for a download to learn that it is of no use.
    let compiler = Compiler::find()?;
    if watched("LIBTORCH").is_none() {
        watched("VIRTUAL_ENV");
        watched("CONDA_PREFIX");
    }
    let libtorch = match cfg!(feature = "cuda") {
        true => sconce_libtorch::find_with_cuda(&listed),
        false => sconce_libtorch::find(&listed, cfg!(feature = "download")),
    }?;
    watch(&libtorch);
    println!("cargo::rerun-if-changed={}", shim::FOLDER);
    // For a crate that compiles a shim of its own against the same libtorch and the same boundary.
    println!("cargo::metadata=libtorch={}", libtorch.root().display());
    println!("cargo::metadata=root={}", env::current_dir()?.display());

    let (mut sources, abi) = (Sources::read()?, PathBuf::from("src/abi.rs"));
    let declaring = [layout::entries("src/functions".as_ref()), vec![abi.clone()]].concat();
    sources.declare(&declaring, &abi, "shim/declared.h", "sconce::boxed")?;
    sources.stand_in_for(&["nlohmann/json.hpp"]);
    let shim = shim::build(&compiler, &libtorch, &sources, out)?;
    compiler.link_empty_libtorch_so(&libtorch, out)?;
    embed(out, libtorch.release(), &libtorch.lib_dir(), &shim)
}

/// Cargo notices only a file that is newer or gone, and another release at the same path may be older.
/// But each lacks some header that the others have. The cache never changes.
fn watch(libtorch: &Libtorch) {
    let is_cached = layout::user_cache().is_some_and(|cache| libtorch.root().starts_with(cache));
    let named = env::var_os("LIBTORCH").filter(|it| !it.is_empty());
    // As it is named, since that may be a link.
    let root = named.and_then(|it| {
        layout::roots(it.as_ref())
            .find(|it| it.canonicalize().is_ok_and(|it| it == libtorch.root()))
    });
    let root = root.unwrap_or(libtorch.root().to_owned());
    let mut paths = vec![libtorch.libraries()[0].clone()];
    if !is_cached || root != libtorch.root() {
        paths.extend([
            root.join("include"),
            root.join("lib")
                .join(paths[0].file_name().unwrap_or_default()),
        ]);
    }
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(
                layout::entries(&path)
                    .into_iter()
                    .filter(|it| !it.ends_with("ATen/ops")),
            );
        } else {
            println!("cargo::rerun-if-changed={}", path.display());
        }
    }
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
