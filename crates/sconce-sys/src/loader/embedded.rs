//! Opens the shim from the bytes that the build script embedded.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, process};

use super::dynamic::{Handle, file_name};

pub(super) static SHIM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shim"));

/// Binds every symbol at once, so that one that libtorch lacks is an error here, not a crash later.
pub(super) fn open(bytes: &[u8]) -> Result<Handle, String> {
    if bytes.is_empty() {
        return Err("the program was built with DOCS_RS set, and so has none".into());
    }
    let mut reasons = Vec::new();
    #[cfg(target_os = "linux")]
    match from_memory(bytes) {
        Ok(shim) => return Ok(shim),
        Err(why) => reasons.push(why),
    }
    for folder in cache().into_iter().chain([env::temp_dir()]) {
        match from_file(bytes, &folder) {
            Ok(shim) => return Ok(shim),
            Err(why) => reasons.push(why),
        }
    }
    Err(format!("\n  {}", reasons.join("\n  ")))
}

#[cfg(target_os = "linux")]
fn from_memory(bytes: &[u8]) -> Result<Handle, String> {
    use std::os::fd::{AsRawFd, FromRawFd};

    // SAFETY: the name is a C string.
    let descriptor = unsafe { libc::memfd_create(c"sconce-shim".as_ptr(), libc::MFD_CLOEXEC) };
    if descriptor < 0 {
        return Err(format!("memfd_create: {}", std::io::Error::last_os_error()));
    }
    // SAFETY: the descriptor is new, and nothing else owns it.
    let mut file = unsafe { File::from_raw_fd(descriptor) };
    file.write_all(bytes)
        .map_err(|error| format!("memfd: {error}"))?;
    // A debugger opens this path too, and would take `self` for itself and hang on its own pipe.
    // The link gives the number that `/proc` knows, which in a container may not be our own id.
    let process = fs::read_link("/proc/self").map_err(|error| format!("/proc/self: {error}"))?;
    let path = Path::new("/proc")
        .join(process)
        .join(format!("fd/{}", file.as_raw_fd()));
    let shim = Handle::open(&path, libc::RTLD_NOW)?;
    // The linker knows a library by its path, so a later one with this number would get the shim.
    std::mem::forget(file);
    Ok(shim)
}

/// Writes a file of this process's own, and removes it once it is mapped.
fn from_file(bytes: &[u8], folder: &Path) -> Result<Handle, String> {
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
        .as_nanos();
    let path = folder.join(file_name(&format!("sconce-shim-{}-{now}", process::id())));
    let failed = |error| format!("{}: {error}", path.display());
    let mut file = fs::create_dir_all(folder)
        .and_then(|()| File::create_new(&path))
        .map_err(failed)?;
    let shim = file
        .write_all(bytes)
        .map_err(failed)
        .and_then(|()| Handle::open(&path, libc::RTLD_NOW));
    let _ = fs::remove_file(&path);
    shim
}

fn cache() -> Option<PathBuf> {
    (env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .filter(|path| path.is_absolute()))
    .or_else(|| Some(env::home_dir()?.join(".cache")))
    .map(|folder| folder.join("sconce"))
}
