//! The places where a program looks for libtorch.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{self, Path, PathBuf};
use std::{env, fs, hint};

use super::dynamic::{Handle, file_name};
use super::version::{self, Version};
use crate::RELEASE;

/// A `sconce_libtorch::Stamp`, whose last field is the folder that the program was built against.
static STAMP: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/stamp"));

/// An open libtorch of the release that the shim was compiled against.
pub(super) struct Found {
    pub lib_dir: PathBuf,
    pub version: Version,
    pub was_in_process: bool,
}

/// Why a place did not give a libtorch.
enum Miss {
    /// The next place may.
    Passed(String),
    /// The process now holds a wrong libtorch, whose sonames no other can take.
    Stuck(String),
}

pub(super) fn find() -> Result<Found, String> {
    let name = file_name("torch_cpu");
    if let Some(library) = Handle::if_loaded(&name) {
        return accept(&library, true).map_err(|why| {
            let (major, minor) = RELEASE;
            format!(
                "this program was built against libtorch {major}.{minor}, but the process has \
                 loaded another: {why}\nhelp: build it again, with LIBTORCH set to that one"
            )
        });
    }

    let named = env::var_os("LIBTORCH").filter(|value| !value.is_empty());
    let named = named.and_then(|root| path::absolute(root).ok());
    let beside = env::current_exe().map(|executable| executable.with_file_name("lib"));
    // `sconce-gen bundle` looks for the whole stamp, so the optimiser must not cut it down.
    let built = hint::black_box(STAMP).rsplit(|&byte| byte == 0).nth(1);
    let built = PathBuf::from(OsStr::from_bytes(built.unwrap_or_default()));
    let places = [
        (
            "LIBTORCH",
            named.map(|root| lib_dir_in(&root, &name)).ok_or("not set"),
        ),
        (
            "beside the executable",
            beside.or(Err("its path is unknown")),
        ),
        (
            "where it was at build time",
            Some(built)
                .filter(|path| path.is_absolute())
                .ok_or("nowhere"),
        ),
    ];

    let mut tried = Vec::new();
    for (place, folder) in places {
        let Ok(folder) = folder.inspect_err(|why| tried.push(format!("{place}: {why}"))) else {
            continue;
        };
        match open_file(&folder.join(&name)) {
            Ok(found) => return Ok(found),
            Err(Miss::Passed(why)) => tried.push(format!("{place}: {why}")),
            Err(Miss::Stuck(why)) => return Err(not_found(tried, place, &why)),
        }
    }
    Handle::open(&name, libc::RTLD_LAZY)
        .and_then(|library| accept(&library, false))
        .map_err(|why| not_found(tried, "the system's loader path", &why))
}

fn open_file(path: &Path) -> Result<Found, Miss> {
    let passed = |why: String| Miss::Passed(format!("{}: {why}", path.display()));
    if !path.is_file() {
        return Err(passed("no such file".into()));
    }
    if let Some(version) = Version::of_file(path).map_err(passed)? {
        check(version).map_err(passed)?;
    }
    let library = Handle::open(path, libc::RTLD_LAZY).map_err(passed)?;
    accept(&library, false).map_err(Miss::Stuck)
}

fn accept(library: &Handle, was_in_process: bool) -> Result<Found, String> {
    let file = library
        .file_of(version::SYMBOL)
        .unwrap_or_else(|| file_name("torch_cpu"));
    let version = Version::of_open(library)
        .and_then(check)
        .map_err(|why| format!("{}: {why}", file.display()))?;
    let lib_dir = file.parent().map(Path::to_owned).unwrap_or_default();
    Ok(Found {
        lib_dir,
        version,
        was_in_process,
    })
}

fn check(version: Version) -> Result<Version, String> {
    if (version.major, version.minor) == RELEASE {
        Ok(version)
    } else {
        Err(format!("it is libtorch {version}"))
    }
}

/// The folder of the library `name`, in any layout that a build takes as `LIBTORCH`. A deployed
/// program needs no headers, so the folder of the libraries will do as well.
fn lib_dir_in(root: &Path, name: &Path) -> PathBuf {
    let mut pythons: Vec<_> = (fs::read_dir(root.join("lib"))
        .into_iter()
        .flatten()
        .flatten())
    .filter(|entry| entry.file_name().as_bytes().starts_with(b"python"))
    .map(|entry| entry.path().join("site-packages/torch/lib"))
    .collect();
    pythons.sort();
    (["lib", "libtorch/lib", "torch/lib"]
        .map(|folder| root.join(folder))
        .into_iter())
    .chain(pythons)
    .chain([root.to_owned()])
    .find(|folder| folder.join(name).is_file())
    .unwrap_or_else(|| root.join("lib"))
}

fn not_found(mut tried: Vec<String>, last_place: &str, why: &str) -> String {
    let (major, minor) = RELEASE;
    tried.push(format!("{last_place}: {why}"));
    format!(
        "cannot load libtorch {major}.{minor}, which this program was built against. It looked \
         in:\n  - {}\nhelp: set LIBTORCH to a libtorch {major}.{minor}, put its libraries in \
         `lib/` beside the executable, or build the program again",
        tried.join("\n  - "),
    )
}
