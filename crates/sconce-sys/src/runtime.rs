//! Loads libtorch and the shims on first use, and readies them for the process and for each thread.
//!
//! Nothing is linked to libtorch, so a program needs no rpath and no `LD_LIBRARY_PATH`, and a
//! missing library is an error that it can report.

use std::cell::Cell;
use std::ffi::c_void;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::abi::HandleList;
use crate::functions::{Host, Pool, connect, init_thread, memory_install, memory_wrap};
use crate::loader::{needs, search};
use crate::platform::{self, Opened, exit};
use crate::warnings::warn;
use crate::{ErrorKind, Failure};

static SHIM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shim"));
static EMPTY_LIBTORCH_SO: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/empty_libtorch_so"));

thread_local! {
    static THREAD_IS_READY: Cell<bool> = const { Cell::new(false) };
}

/// The loaded libtorch, with the shim connected to it. Both stay until the process ends.
pub struct Library {
    /// The folder that it was loaded from.
    pub lib_dir: PathBuf,
    /// Its major, minor and patch version.
    pub version: [u8; 3],
    /// Whether something else had loaded it before.
    pub was_in_process: bool,
    /// Why its CUDA library is not loaded, if it is not.
    pub cuda_error: Option<String>,
    /// A limit on the default number of threads. libtorch counts cores, and misses a container's quota.
    most_threads: usize,
    shim: Shim,
}

/// An open shim, which can call back into Rust.
pub struct Shim(Opened);

fn unloaded(why: String) -> Box<Failure> {
    Failure::new(ErrorKind::Load, why)
}

/// Loads libtorch and the shim, unless that is done.
///
/// # Errors
/// `Load`, with the places that were tried.
pub fn library() -> Result<&'static Library, Box<Failure>> {
    static LIBRARY: OnceLock<Result<Library, Box<Failure>>> = OnceLock::new();
    exit::register_thread();
    // Python's libtorch must come first. The import may wait for other threads, so it is made outside the lock.
    #[cfg(feature = "pyo3")]
    if LIBRARY.get().is_none() {
        let import = pyo3::Python::try_attach(|py| py.import("torch").map(drop));
        (import.transpose()).map_err(|why| unloaded(format!("cannot import PyTorch: {why}")))?;
    }
    LIBRARY
        .get_or_init(Library::open)
        .as_ref()
        .map_err(Clone::clone)
}

pub(crate) fn own_shim() -> Result<&'static Shim, Box<Failure>> {
    Ok(&library()?.shim)
}

#[inline]
pub(crate) fn thread_is_ready() -> bool {
    THREAD_IS_READY.get()
}

pub(crate) fn ready_thread() -> Result<(), Box<Failure>> {
    if !thread_is_ready() {
        let Library {
            shim, most_threads, ..
        } = library()?;
        // SAFETY: `warn` is the callback that it expects, and the shim is connected.
        unsafe { init_thread.find_in(shim)?(warn, *most_threads) }.map_or(Ok(()), Err)?;
        THREAD_IS_READY.set(true);
    }
    Ok(())
}

impl Library {
    fn open() -> Result<Self, Box<Failure>> {
        let search::Found {
            lib_dir,
            version,
            was_in_process,
        } = search::find().map_err(unloaded)?;
        let cuda_error = needs::open_cuda(&lib_dir).err();
        // SAFETY: the build script compiled it against this release.
        let shim = unsafe { Shim::open(SHIM) }.map_err(|why| {
            unloaded(format!(
                "cannot open sconce's shim with the libtorch in {}: {why}\nhelp: set LIBTORCH to the \
                 libtorch that the program was built against, or build it against this one",
                lib_dir.display(),
            ))
        })?;
        exit::note_libtorch(&lib_dir);
        // SAFETY: a libtorch that has only just been loaded has allocated nothing.
        unsafe {
            match was_in_process {
                true => memory_wrap.find_in(&shim)?(),
                false => memory_install.find_in(&shim)?(Pool::chosen()?),
            }
        }
        let is_set = |name| std::env::var_os(name).is_some();
        let is_chosen = was_in_process || is_set("OMP_NUM_THREADS") || is_set("MKL_NUM_THREADS");
        let quota = std::thread::available_parallelism()
            .ok()
            .filter(|_| !is_chosen);
        Ok(Self {
            most_threads: quota.map_or(usize::MAX, usize::from),
            lib_dir,
            version,
            was_in_process,
            cuda_error,
            shim,
        })
    }

    /// Opens `libtorch.so`, which compiled packages and custom operators are linked to. The real one has
    /// no code, but in a CUDA build it depends on all of CUDA. If it cannot be opened, an empty one is.
    ///
    /// # Errors
    /// The dynamic linker's message.
    pub fn open_libtorch_so(&self) -> Result<(), Box<Failure>> {
        static PROVIDED: OnceLock<Result<(), String>> = OnceLock::new();
        let file = |name| self.lib_dir.join(platform::library_file(name));
        let is_usable = self.cuda_error.is_none() || !file("torch_cuda").exists();
        // SAFETY: neither has any code.
        let provide = || unsafe {
            let is_open = Opened::already("torch").is_some()
                || (is_usable && Opened::lazily(&file("torch")).is_ok());
            if is_open {
                Ok(())
            } else {
                Opened::from_bytes(EMPTY_LIBTORCH_SO).map(drop)
            }
        };
        (PROVIDED.get_or_init(provide).clone())
            .map_err(|why| unloaded(format!("cannot provide libtorch.so: {why}")))
    }

    /// Opens a library of operators, after those that it needs.
    ///
    /// # Safety
    /// Its initialisers must be sound to run.
    ///
    /// # Errors
    /// The dynamic linker's message.
    pub unsafe fn open_extension(&self, path: &Path) -> Result<(), String> {
        // SAFETY: the caller vouches for it.
        needs::with_needs(&self.lib_dir, || unsafe { Opened::at_once(path) }).map(drop)
    }
}

impl Shim {
    /// Opens and connects a shim.
    ///
    /// # Safety
    /// `bytes` must be a shared object that was compiled against the loaded libtorch, with `shim/boundary.cpp`.
    ///
    /// # Errors
    /// The dynamic linker's message.
    pub unsafe fn open(bytes: &[u8]) -> Result<Self, String> {
        let host = Host {
            failure: Failure::from_shim,
            allocate_handles: HandleList::allocate,
            enter: crate::locks::enter,
            leave: crate::locks::leave,
            is_used_elsewhere: crate::locks::is_used_elsewhere,
        };
        // SAFETY: the caller vouches for it, and nothing reads the callbacks of a new shim.
        unsafe {
            let shim = Self(Opened::from_bytes(bytes)?);
            connect.find_in(&shim).map_err(|failure| failure.message)?(host);
            Ok(shim)
        }
    }

    pub(crate) fn symbol(&self, name: &str) -> Result<*mut c_void, Box<Failure>> {
        (self.0.symbol(name)).ok_or_else(|| unloaded(format!("the shim lacks `{name}`")))
    }
}

/// The shim of an optional crate, which is opened on first use.
pub struct FeatureShim {
    bytes: &'static [u8],
    purpose: &'static str,
    opened: OnceLock<Result<Shim, String>>,
}

impl FeatureShim {
    /// `purpose` goes after "cannot" in an error.
    ///
    /// # Safety
    /// `bytes` must be what `Feature::build` of `sconce-libtorch` wrote in this build.
    pub const unsafe fn new(bytes: &'static [u8], purpose: &'static str) -> Self {
        Self {
            bytes,
            purpose,
            opened: OnceLock::new(),
        }
    }

    /// Opens it, unless that has been tried.
    pub fn open(&'static self) -> Result<&'static Shim, Box<Failure>> {
        let (folder, purpose) = (library()?.lib_dir.display(), self.purpose);
        let open = || match self.bytes {
            [] => Err("the program was built against one without the headers for that".into()),
            // SAFETY: see `new`.
            bytes => unsafe { Shim::open(bytes) },
        };
        self.opened.get_or_init(open).as_ref().map_err(|why| {
            let message = format!("the libtorch in {folder} cannot {purpose}: {why}\nhelp: use one of PyTorch's own releases");
            Failure::new(ErrorKind::Unsupported, message)
        })
    }
}
