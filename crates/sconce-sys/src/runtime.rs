//! Readies the shim for use, once for the process and once for each thread.

use std::cell::Cell;
use std::ffi::{CStr, CString, c_void};
use std::path::Path;
use std::ptr::NonNull;
use std::sync::OnceLock;

use crate::abi::{HandleList, OptionalHandle, Slice};
use crate::allocator::Pool;
use crate::exit;
use crate::failure::{Failure, FailureKind, Status};
use crate::loader::{self, Loaded};
use crate::warnings::{Warn, warn};

/// `Host` in `shim/boundary.h`.
#[repr(C)]
struct Host {
    failure: unsafe extern "C" fn(FailureKind, Slice<u8>, Slice<u8>) -> Status,
    allocate_handles: extern "C" fn(usize) -> *mut OptionalHandle,
}

const HOST: Host = Host {
    failure: Failure::from_shim,
    allocate_handles: HandleList::allocate,
};

type Connect = unsafe extern "C" fn(Host);
type Install = unsafe extern "C" fn(Pool);
type InitThread = unsafe extern "C" fn(Warn) -> Status;

thread_local! {
    static THREAD_IS_READY: Cell<bool> = const { Cell::new(false) };
}

/// The loaded libtorch, with the shim connected to it.
pub struct Library {
    loaded: &'static Loaded,
    init_thread: InitThread,
}

/// Loads libtorch and the shim, unless that is done.
///
/// # Errors
/// `Load`, with the places that were tried.
pub fn library() -> Result<&'static Library, Box<Failure>> {
    static LIBRARY: OnceLock<Result<Library, Box<Failure>>> = OnceLock::new();
    exit::enlist_thread();
    LIBRARY
        .get_or_init(Library::connect)
        .as_ref()
        .map_err(Clone::clone)
}

#[inline]
pub(crate) fn thread_is_ready() -> bool {
    THREAD_IS_READY.get()
}

impl Library {
    fn connect() -> Result<Self, Box<Failure>> {
        let loaded = loader::load().map_err(|message| Failure::new(FailureKind::Load, message))?;
        exit::note_libtorch(loaded.lib_dir());
        let (connect, init_thread) = (symbol(loaded, "connect")?, symbol(loaded, "init_thread")?);
        // SAFETY: these are the signatures in `shim/boundary.cpp` and `shim/process.cpp`, and nothing
        // has called the shim yet, so nothing reads the callbacks while they are set.
        let init_thread = unsafe {
            std::mem::transmute::<NonNull<c_void>, Connect>(connect)(HOST);
            std::mem::transmute::<NonNull<c_void>, InitThread>(init_thread)
        };
        if loaded.was_in_process() {
            let wrap = symbol(loaded, "memory_wrap")?;
            // SAFETY: this is the signature in `shim/memory.cpp`.
            unsafe { std::mem::transmute::<NonNull<c_void>, unsafe extern "C" fn()>(wrap)() };
        } else {
            let (install, pool) = (symbol(loaded, "memory_install")?, Pool::chosen()?);
            // SAFETY: this is the signature in `shim/memory.cpp`, and a libtorch that has only just
            // been loaded has allocated nothing.
            unsafe { std::mem::transmute::<NonNull<c_void>, Install>(install)(pool) };
        }
        Ok(Self {
            loaded,
            init_thread,
        })
    }

    /// Gives the calling thread libtorch's thread counts, without which MKL would use its own,
    /// and has its warnings come to Rust.
    pub(crate) fn ready_thread(&self) -> Result<(), Box<Failure>> {
        if thread_is_ready() {
            return Ok(());
        }
        // SAFETY: the argument is the callback that it expects, and the shim is connected.
        if let Some(failure) = unsafe { (self.init_thread)(warn) } {
            return Err(failure);
        }
        THREAD_IS_READY.set(true);
        Ok(())
    }

    pub(crate) fn symbol(&self, name: &str) -> Result<NonNull<c_void>, Box<Failure>> {
        symbol(self.loaded, name)
    }

    /// Opens and connects the shim of another crate, and gives the way to look up its symbols.
    ///
    /// # Safety
    /// `bytes` must be a shared object that was compiled against this libtorch, and that includes
    /// `shim/boundary.cpp`.
    ///
    /// # Errors
    /// The dynamic linker's message.
    pub unsafe fn open_shim(
        &self,
        bytes: &[u8],
    ) -> Result<impl Fn(&CStr) -> Option<NonNull<c_void>> + use<>, String> {
        let shim = self.loaded.open_beside(bytes)?;
        let connect = shim.symbol(c"sconce_connect").ok_or("it is not a shim")?;
        // SAFETY: this is the signature in `shim/boundary.cpp`, and the shim is new.
        unsafe { std::mem::transmute::<NonNull<c_void>, Connect>(connect)(HOST) };
        Ok(move |name: &CStr| shim.symbol(name))
    }

    /// The folder that libtorch was loaded from.
    pub fn lib_dir(&self) -> &Path {
        self.loaded.lib_dir()
    }

    /// Its major, minor and patch version.
    pub fn version(&self) -> (u8, u8, u8) {
        self.loaded.version()
    }

    /// Whether something else had loaded it before.
    pub fn was_in_process(&self) -> bool {
        self.loaded.was_in_process()
    }

    /// Why its CUDA library is not loaded, if it is not.
    pub fn cuda_error(&self) -> Option<&str> {
        self.loaded.cuda_error()
    }
}

fn symbol(loaded: &Loaded, name: &str) -> Result<NonNull<c_void>, Box<Failure>> {
    CString::new(format!("sconce_{name}"))
        .ok()
        .and_then(|symbol| loaded.symbol(&symbol))
        .ok_or_else(|| Failure::new(FailureKind::Load, format!("the shim lacks `sconce_{name}`")))
}
