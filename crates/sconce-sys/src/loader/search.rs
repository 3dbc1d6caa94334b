//! The places where a program looks for libtorch.

use std::ffi::c_void;
use std::path::{self, Path, PathBuf};
use std::{env, hint, mem};

use sconce_libtorch::{Stamp, layout};

use super::needs::with_needs;
use crate::RELEASE;
use crate::platform::{Opened, library_file, returned_constant};

static STAMP: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/stamp"));

/// A function of every libtorch since 2.9, which returns its version.
const VERSION: &str = "aoti_torch_abi_version";
const TOO_OLD: &str = "it does not tell its version, so it is older than 2.9 or no libtorch";

/// An open libtorch of the release that the shim was compiled against.
pub(crate) struct Found {
    pub lib_dir: PathBuf,
    pub version: [u8; 3],
    pub was_in_process: bool,
}

/// Why a place did not give a libtorch.
enum Miss {
    /// The next place may.
    Passed(String),
    /// The process now holds a wrong libtorch, whose sonames no other can take.
    Stuck(String),
}

pub(crate) fn find() -> Result<Found, String> {
    let name = PathBuf::from(library_file("torch_cpu"));
    if let Some(library) = Opened::already("torch_cpu") {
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
    let built = Stamp::find(hint::black_box(STAMP)).map(|stamp| stamp.lib_dir);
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
            built.filter(|path| path.is_absolute()).ok_or("nowhere"),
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
    // SAFETY: libtorch asks nothing of whoever opens it.
    unsafe { Opened::lazily(&name) }
        .and_then(|library| accept(&library, false))
        .map_err(|why| not_found(tried, "the system's loader path", &why))
}

fn open_file(path: &Path) -> Result<Found, Miss> {
    let passed = |why: String| Miss::Passed(format!("{}: {why}", path.display()));
    if !path.is_file() {
        return Err(passed("no such file".into()));
    }
    // A library of the wrong release cannot be closed again, and would keep the right one's names. A
    // truncated one would crash the dynamic linker.
    if let Some(number) = returned_constant(path, VERSION, TOO_OLD).map_err(passed)? {
        check(number).map_err(passed)?;
    }
    // SAFETY: libtorch asks nothing of whoever opens it.
    let library = with_needs(path.parent().unwrap_or(path), || unsafe {
        Opened::lazily(path)
    })
    .map_err(passed)?;
    accept(&library, false).map_err(Miss::Stuck)
}

fn accept(library: &Opened, was_in_process: bool) -> Result<Found, String> {
    let function = library.symbol(VERSION).ok_or(TOO_OLD)?;
    let file = Opened::file_of(function).unwrap_or_default();
    // SAFETY: this is the function's signature in libtorch's stable C interface.
    let number = unsafe { mem::transmute::<*mut c_void, extern "C" fn() -> u64>(function)() };
    Ok(Found {
        lib_dir: file.parent().map(Path::to_owned).unwrap_or_default(),
        version: check(number).map_err(|why| format!("{}: {why}", file.display()))?,
        was_in_process,
    })
}

fn check(number: u64) -> Result<[u8; 3], String> {
    match number.to_be_bytes() {
        [major, minor, patch, ..] if (major, minor) == RELEASE => Ok([major, minor, patch]),
        [major, minor, patch, ..] => Err(format!("it is libtorch {major}.{minor}.{patch}")),
    }
}

/// The folder of the library `name`, in any layout that a build takes as `LIBTORCH`. A deployed
/// program needs no headers, so the folder of the libraries will do as well.
fn lib_dir_in(root: &Path, name: &Path) -> PathBuf {
    let mut folders = layout::roots(root)
        .map(|it| it.join("lib"))
        .chain([root.to_owned()]);
    folders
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
