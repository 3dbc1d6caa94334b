//! Where things lie: a libtorch in a folder, its parts in a wheel, and the user's cache.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The folder `sconce` in `$XDG_CACHE_HOME`, or else in `~/.cache`.
pub fn user_cache() -> Option<PathBuf> {
    let named = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let folders = named
        .into_iter()
        .chain(env::home_dir().map(|home| home.join(".cache")));
    folders
        .map(|folder| folder.join("sconce"))
        .find(|folder| folder.is_absolute())
}

/// What is in a folder, in order. It is nothing if that cannot be read.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = found.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The places in `folder` that may hold a libtorch's `include` and `lib`.
pub fn roots(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let pythons = entries(&folder.join("lib")).into_iter();
    let own = [
        folder.to_owned(),
        folder.join("libtorch"),
        folder.join("torch"),
    ];
    own.into_iter()
        .chain(pythons.map(|python| python.join("site-packages/torch")))
}

/// The folders with the libraries of NVIDIA's wheels in `site`, a folder on Python's path.
pub fn nvidia_lib_dirs(site: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let wheels = entries(&site.join("nvidia"));
    wheels.into_iter().map(|wheel| wheel.join("lib"))
}

/// What the CPU needs on any platform. A CUDA build of `libtorch_cpu` needs the last two even there.
const LIBRARIES: &str = "libtorch_cpu. libc10. libgomp libomp. libtorch.dylib libarm_compute libnvpl_ \
    libgfortran libcudart libcupti";

/// The path of `member` in the cached folder, or `None` if it is left out. With `cuda`, only Python's library is.
///
/// All libraries go into one folder, where `libtorch_cpu` finds them through `$ORIGIN`.
pub(crate) fn destination(member: &str, cuda: bool) -> Option<String> {
    let parts: Vec<_> = member.split('/').collect();
    if parts
        .iter()
        .any(|part| matches!(*part, "" | "." | "..") || part.contains(['\\', '\n', '\t']))
    {
        return None;
    }
    match parts[..] {
        ["torch" | "libtorch", "include", _, ..] => Some(parts[1..].join("/")),
        ["torch" | "libtorch", "lib", name] | ["nvidia", _, "lib", name] => {
            let is_shared = name.contains(".so") || name.ends_with(".dylib");
            let is_needed = match cuda {
                true => !name.starts_with("libtorch_python."),
                false => LIBRARIES.split(' ').any(|prefix| name.starts_with(prefix)),
            };
            (is_shared && is_needed).then(|| format!("lib/{name}"))
        }
        _ => None,
    }
}
