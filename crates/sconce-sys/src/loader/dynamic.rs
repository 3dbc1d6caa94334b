//! The dynamic linker.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::{CStr, CString, OsStr, c_int, c_void};
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::ptr::NonNull;

/// An open library. It is never closed: libtorch's threads and registries outlive any use of it.
pub(crate) struct Handle(NonNull<c_void>);

// SAFETY: the handle is only passed to `dlsym`, which any thread may call at any time.
unsafe impl Send for Handle {}
// SAFETY: as for `Send`.
unsafe impl Sync for Handle {}

impl Handle {
    /// Opens `path`, or searches the system's loader path for a bare name. Its symbols stay out of
    /// the global scope, where they could displace those of the program's other libraries.
    pub fn open(path: &Path, mode: c_int) -> Result<Self, String> {
        let path = CString::new(path.as_os_str().as_bytes()).map_err(|error| error.to_string())?;
        // SAFETY: the path is a C string. The initialisers that this runs are those of libtorch,
        // its dependencies or the shim, which ask nothing of the caller.
        let handle = unsafe { libc::dlopen(path.as_ptr(), mode | libc::RTLD_LOCAL) };
        NonNull::new(handle).map(Self).ok_or_else(last_error)
    }

    /// The library with this soname, if the process has it already.
    pub fn if_loaded(name: &Path) -> Option<Self> {
        Self::open(name, libc::RTLD_LAZY | libc::RTLD_NOLOAD).ok()
    }

    pub fn symbol(&self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the handle is open, and the name is a C string.
        NonNull::new(unsafe { libc::dlsym(self.0.as_ptr(), name.as_ptr()) })
    }

    /// The file that defines the symbol `name`.
    pub fn file_of(&self, name: &CStr) -> Option<PathBuf> {
        let address = self.symbol(name)?;
        let mut info = MaybeUninit::<libc::Dl_info>::uninit();
        // SAFETY: `dladdr` fills `info` unless it returns 0, with a name that lives as long as the
        // library, which is never closed.
        let file = unsafe {
            if libc::dladdr(address.as_ptr(), info.as_mut_ptr()) == 0 {
                return None;
            }
            CStr::from_ptr(info.assume_init().dli_fname)
        };
        Some(OsStr::from_bytes(file.to_bytes()).into())
    }
}

/// `libNAME.so`, or the platform's like.
pub(super) fn file_name(name: &str) -> PathBuf {
    [DLL_PREFIX, name, DLL_SUFFIX].concat().into()
}

fn last_error() -> String {
    // SAFETY: `dlerror` gives null, or a C string that lasts until this thread's next such call.
    unsafe {
        let message = libc::dlerror();
        if message.is_null() {
            return "it is not loaded".into();
        }
        CStr::from_ptr(message).to_string_lossy().into_owned()
    }
}
