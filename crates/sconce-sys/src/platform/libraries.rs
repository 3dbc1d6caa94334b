//! The dynamic linker.

use std::error::Error;
use std::ffi::{CStr, OsStr, c_int, c_void};
use std::fs::{self, File};
use std::io::{self, Write};
use std::mem::{ManuallyDrop, MaybeUninit};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{env, process};

use libloading::os::unix::Library;

/// `libNAME.so`, or the platform's like.
pub(crate) fn library_file(name: &str) -> String {
    [env::consts::DLL_PREFIX, name, env::consts::DLL_SUFFIX].concat()
}

/// An open library. It is never closed: libtorch's threads and registries outlive any use of it.
///
/// Whoever opens one must know that its initialisers are sound to run.
pub(crate) struct Opened(ManuallyDrop<Library>);

impl Opened {
    /// Its symbols stay out of the global scope, where they could displace those of other libraries.
    unsafe fn open(path: &Path, mode: c_int) -> Result<Self, String> {
        // SAFETY: the caller vouches for it.
        let library = unsafe { Library::open(Some(path), mode | libc::RTLD_LOCAL) };
        library
            .map(ManuallyDrop::new)
            .map(Self)
            .map_err(|error| error.source().unwrap_or(&error).to_string())
    }

    /// A bare name is searched for on the system's loader path.
    pub unsafe fn lazily(path: &Path) -> Result<Self, String> {
        // SAFETY: the caller vouches for it.
        unsafe { Self::open(path, libc::RTLD_LAZY) }
    }

    /// Binds every symbol, so that a missing one is an error here, and no crash later.
    pub unsafe fn at_once(path: &Path) -> Result<Self, String> {
        // SAFETY: the caller vouches for it.
        unsafe { Self::open(path, libc::RTLD_NOW) }
    }

    /// One of libtorch's libraries, if the process has it already.
    pub fn already(name: &str) -> Option<Self> {
        let place = if cfg!(target_os = "macos") {
            "@rpath/"
        } else {
            ""
        };
        let name = format!("{place}{}", library_file(name));
        // SAFETY: this loads nothing.
        unsafe { Self::open(name.as_ref(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) }.ok()
    }

    /// Opens it from memory, or else from a file of this process's own, which does not stay.
    pub unsafe fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        if bytes.is_empty() {
            return Err("the program has none, as after a build with DOCS_RS set".into());
        }
        let name = format!(
            "sconce-{}-{}",
            process::id(),
            UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos()
        );
        let folders = sconce_libtorch::layout::user_cache()
            .into_iter()
            .chain([env::temp_dir()]);
        let on_disk = folders.map(|folder| {
            let path = folder.join(library_file(&name));
            Ok((
                fs::create_dir_all(folder).and_then(|()| File::create_new(&path))?,
                path,
            ))
        });
        let mut reasons = String::new();
        for made in file_in_memory().into_iter().chain(on_disk) {
            let opened = made.and_then(|(mut file, path): (File, PathBuf)| {
                // SAFETY: the caller vouches for the bytes.
                let opened = file
                    .write_all(bytes)
                    .and_then(|()| unsafe { Self::at_once(&path) }.map_err(io::Error::other));
                // The linker knows a library by its path, so a later one with the same number would get this one.
                if fs::remove_file(path).is_err() {
                    std::mem::forget(file);
                }
                opened
            });
            match opened {
                Ok(library) => return Ok(library),
                Err(why) => reasons += &format!("\n  {why}"),
            }
        }
        Err(reasons)
    }

    pub fn symbol(&self, name: &str) -> Option<*mut c_void> {
        // SAFETY: only the address is taken.
        unsafe { self.0.get::<*mut c_void>(name) }
            .ok()
            .map(|symbol| symbol.into_raw())
    }

    /// The file that an address was loaded from.
    pub fn file_of(address: *mut c_void) -> Option<PathBuf> {
        let mut info = MaybeUninit::<libc::Dl_info>::uninit();
        // SAFETY: `dladdr` fills `info` unless it returns 0, with a name that lives as long as the library.
        unsafe {
            let name = (libc::dladdr(address, info.as_mut_ptr()) != 0)
                .then(|| info.assume_init().dli_fname)?;
            Some(OsStr::from_bytes(CStr::from_ptr(name).to_bytes()).into())
        }
    }
}

fn file_in_memory() -> Option<io::Result<(File, PathBuf)>> {
    #[cfg(target_os = "linux")]
    // SAFETY: the name is a C string.
    return Some(
        match unsafe { libc::memfd_create(c"sconce".as_ptr(), libc::MFD_CLOEXEC) } {
            ..0 => Err(io::Error::last_os_error()),
            number => {
                // SAFETY: nothing else owns it.
                let file = unsafe { std::os::fd::FromRawFd::from_raw_fd(number) };
                // A debugger opens this path too, and would take `self` for itself and hang on its own pipe.
                // The link gives the number that `/proc` knows, which in a container may not be our own id.
                fs::read_link("/proc/self")
                    .map(|own| (file, format!("/proc/{}/fd/{number}", own.display()).into()))
            }
        },
    );
    #[cfg(not(target_os = "linux"))]
    None
}
