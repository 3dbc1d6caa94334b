//! Opens libtorch and the embedded shim on first use.
//!
//! Nothing is linked to libtorch, so a program needs no rpath and no `LD_LIBRARY_PATH`, and a
//! missing library is an error that it can report.

mod dynamic;
#[cfg(target_os = "linux")]
mod elf_file;
mod embedded;
mod search;
mod version;

use std::ffi::{CStr, c_void};
use std::fs;
use std::path::{Path, PathBuf};
use std::ptr::NonNull;
use std::sync::OnceLock;

pub(crate) use dynamic::Handle;
use dynamic::file_name;

/// libtorch and the shim, which stay loaded until the process ends.
pub(crate) struct Loaded {
    libtorch: search::Found,
    shim: Handle,
    cuda_error: Option<String>,
}

/// Loads libtorch and the shim, unless that has been tried.
pub(crate) fn load() -> Result<&'static Loaded, String> {
    static LOADED: OnceLock<Result<Loaded, String>> = OnceLock::new();
    LOADED
        .get_or_init(Loaded::open)
        .as_ref()
        .map_err(String::clone)
}

impl Loaded {
    fn open() -> Result<Self, String> {
        let libtorch = search::find()?;
        let cuda_error = open_cuda(&libtorch.lib_dir).err();
        let shim = embedded::open(embedded::SHIM).map_err(|why| {
            format!(
                "cannot open sconce's shim with libtorch {} in {}: {why}\nhelp: set LIBTORCH to \
                 the libtorch that the program was built against, or build it against this one",
                libtorch.version,
                libtorch.lib_dir.display(),
            )
        })?;
        Ok(Self {
            libtorch,
            shim,
            cuda_error,
        })
    }

    /// The address of one of the shim's symbols.
    pub(crate) fn symbol(&self, name: &CStr) -> Option<NonNull<c_void>> {
        self.shim.symbol(name)
    }

    /// Opens another shim, which was compiled against the same libtorch.
    pub(crate) fn open_beside(&self, bytes: &[u8]) -> Result<Handle, String> {
        embedded::open(bytes)
    }

    pub(crate) fn lib_dir(&self) -> &Path {
        &self.libtorch.lib_dir
    }

    pub(crate) fn version(&self) -> (u8, u8, u8) {
        let version::Version {
            major,
            minor,
            patch,
        } = self.libtorch.version;
        (major, minor, patch)
    }

    pub(crate) fn was_in_process(&self) -> bool {
        self.libtorch.was_in_process
    }

    /// Why `libtorch_cuda` is not loaded, if it is not.
    pub(crate) fn cuda_error(&self) -> Option<&str> {
        self.cuda_error.as_deref()
    }
}

/// Opens `libtorch_cuda`, which registers its own kernels. Without a driver that would only cost
/// time and memory.
fn open_cuda(lib_dir: &Path) -> Result<(), String> {
    let name = file_name("torch_cuda");
    if Handle::if_loaded(&name).is_some() {
        return Ok(());
    }
    let path = lib_dir.join(&name);
    if !path.is_file() {
        return Err(format!(
            "{} has no {}; for CUDA, set LIBTORCH to a complete CUDA build of the same release",
            lib_dir.display(),
            name.display(),
        ));
    }
    Handle::open(Path::new("libcuda.so.1"), libc::RTLD_LAZY)
        .map_err(|why| format!("no NVIDIA driver is installed ({why})"))?;
    open_compilers(lib_dir);
    Handle::open(&path, libc::RTLD_LAZY)
        .map(drop)
        .map_err(|why| format!("cannot open {}: {why}", path.display()))
}

/// Opens the run-time compilers in `lib_dir`, as of a bundle, or in NVIDIA's wheels beside it.
///
/// cuDNN, cuSPARSE and NVRTC itself ask for these by name alone, and would get a system's copy of
/// another version, or none. PyTorch opens them beforehand too. Any that fails is missed later, by
/// the operator that needs it.
fn open_compilers(lib_dir: &Path) {
    const NAMES: [&str; 3] = ["libnvrtc.so.", "libnvrtc-builtins.so.", "libnvJitLink.so."];
    let entries = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten();
    let wheels = entries(lib_dir.join("../../nvidia"));
    let in_wheels = wheels.flat_map(|wheel| entries(wheel.path().join("lib")));
    for file in entries(lib_dir.to_owned()).chain(in_wheels) {
        let name = file.file_name();
        if NAMES
            .iter()
            .any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
        {
            let _ = Handle::open(&file.path(), libc::RTLD_LAZY);
        }
    }
}
