//! The search for libtorch that a build makes.

use std::env;
use std::path::{Path, PathBuf};

use crate::error::SET_LIBTORCH;
use crate::{Cache, Error, Libtorch, Platform, Release, Result, Wheel};

/// Finds one of the `listed` releases, each given with its pins. It takes the first of:
///
/// 1. `LIBTORCH`, which must then hold a listed release;
/// 2. the active virtualenv or conda environment, if it holds a listed release;
/// 3. the newest listed release in the user's cache;
/// 4. if `download` is set, the newest listed release that has pins, fetched into that cache.
pub fn find(listed: &[(Release, Vec<Wheel>)], download: bool) -> Result<Libtorch> {
    search(listed, download, false)
}

/// Like [`find`] with `download`, but it passes over an environment or a cached release that lacks CUDA. Where
/// there is no CUDA, as on macOS, it is the same.
pub fn find_with_cuda(listed: &[(Release, Vec<Wheel>)]) -> Result<Libtorch> {
    search(
        listed,
        true,
        Platform::wanted().is_some_and(Platform::is_linux),
    )
}

fn search(listed: &[(Release, Vec<Wheel>)], download: bool, cuda: bool) -> Result<Libtorch> {
    let mut listed: Vec<_> = listed.iter().collect();
    listed.sort_by_key(|(release, _)| *release);
    let releases: Vec<_> = listed.iter().map(|(release, _)| *release).collect();

    if let Some(path) = variable("LIBTORCH") {
        return named(&path, &releases);
    }
    let active = (["VIRTUAL_ENV", "CONDA_PREFIX"]
        .into_iter()
        .filter_map(variable))
    .filter_map(|prefix| Libtorch::open_for_target(&prefix).ok())
    .filter(|libtorch| !cuda || libtorch.lib_dir().join("libtorch_cuda.so").is_file())
    .find(|libtorch| releases.contains(&libtorch.release()));
    if let Some(libtorch) = active {
        return Ok(libtorch);
    }

    let cache = Cache::user()?.with_cuda(cuda);
    for (release, wheels) in listed.iter().rev() {
        if let Some(libtorch) = cache.cached(*release, wheels)? {
            return Ok(libtorch);
        }
    }
    let why_not = match listed.iter().rfind(|(_, wheels)| !wheels.is_empty()) {
        Some((release, wheels)) if download => return cache.fetch(*release, wheels),
        Some(_) => "the feature `download` is off",
        None => "no download is pinned",
    };
    Err(Error::new(
        format!(
            "no libtorch was found: LIBTORCH is not set, neither an active environment nor {} \
             holds a listed release ({}), and {why_not}",
            cache.root().display(),
            list(&releases),
        ),
        SET_LIBTORCH,
    ))
}

fn named(path: &Path, releases: &[Release]) -> Result<Libtorch> {
    let libtorch = Libtorch::open_for_target(path).map_err(|error| {
        error.within(match path.is_absolute() {
            true => "LIBTORCH",
            false => "LIBTORCH (a relative path, which a build reads from sconce's own folder)",
        })
    })?;
    let release = libtorch.release();
    if releases.contains(&release) {
        return Ok(libtorch);
    }
    Err(Error::new(
        format!(
            "LIBTORCH ({}) is libtorch {}, and this sconce lists only {}",
            path.display(),
            libtorch.version(),
            list(releases),
        ),
        format!(
            "point LIBTORCH at a listed release, or unset it; or add {release} with \
             `cargo gen upgrade {release}` in a checkout of sconce"
        ),
    ))
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

fn list(releases: &[Release]) -> String {
    releases
        .iter()
        .map(Release::to_string)
        .collect::<Vec<_>>()
        .join(", ")
}
