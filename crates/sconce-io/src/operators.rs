//! Custom operators, and calls by name.

use std::ffi::{CStr, CString};
use std::fs;
use std::path::Path;

use sconce_core::__private::{Raw, library, run};
use sconce_core::{Error, ErrorKind, Result};
use sconce_sys::functions;

use crate::boxed::{Arena, receive};
use crate::{Value, umbrella};

/// Loads a shared library of custom operators, as `torch.ops.load_library` does. It stays loaded.
///
/// Its operators are then open to [`call`], to TorchScript and to `.pt2` packages.
///
/// # Safety
/// The library's code runs. It must have been built for the release of libtorch that is in use.
pub unsafe fn load_library(path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    umbrella::provide()?;
    let failed = |kind, why| Error::new(kind, format!("cannot load {}: {why}", path.display()));
    // A bare name would be looked for on the system's loader path.
    let file = (path.canonicalize()).map_err(|error| failed(ErrorKind::Io, error.to_string()))?;
    // SAFETY: the caller vouches for the library.
    unsafe { open_with_needs(&file, libc::RTLD_NOW, library()?.lib_dir(), &mut Vec::new()) }
        .map_err(|why| failed(ErrorKind::Load, why))
}

/// Opens a library after those that it needs from libtorch's folder, or from NVIDIA's wheels beside
/// that. In Python, `import torch` has opened them, so a wheel's library does not say where they are.
///
/// # Safety
/// As for [`open`].
unsafe fn open_with_needs(
    path: &Path,
    mode: i32,
    lib_dir: &Path,
    tried: &mut Vec<String>,
) -> Result<(), String> {
    // SAFETY: the caller vouches for this library, and the others are libtorch's own.
    while let Err(why) = unsafe { open(path, mode) } {
        // The linker's message starts with the name of what it could not find.
        let name = why.split(':').next().unwrap_or_default();
        if name.contains('/') || !name.contains(".so") || tried.iter().any(|other| other == name) {
            return Err(why);
        }
        tried.push(name.to_owned());
        let wheels = fs::read_dir(lib_dir.join("../../nvidia"))
            .into_iter()
            .flatten()
            .flatten();
        let mut folders = [lib_dir.to_owned()]
            .into_iter()
            .chain(wheels.map(|it| it.path().join("lib")));
        let Some(needed) = folders.find_map(|it| Some(it.join(name)).filter(|it| it.is_file()))
        else {
            return Err(format!(
                "{why}\nhelp: the libtorch in {} has no {name}; set LIBTORCH to the PyTorch that the \
                 library was installed with, or use a build of the library for the CPU",
                lib_dir.display()
            ));
        };
        // SAFETY: as above.
        unsafe { open_with_needs(&needed, libc::RTLD_LAZY, lib_dir, tried) }?;
    }
    Ok(())
}

/// Opens a library for good.
///
/// # Safety
/// Its initialisers must be sound to run.
pub(crate) unsafe fn open(path: &Path, mode: i32) -> Result<(), String> {
    let path = CString::new(path.as_os_str().as_encoded_bytes()).map_err(|why| why.to_string())?;
    // SAFETY: the path is a C string, and `dlerror` gives null or one that lasts until its next use.
    unsafe {
        if !libc::dlopen(path.as_ptr(), mode | libc::RTLD_LOCAL).is_null() {
            return Ok(());
        }
        let why = libc::dlerror();
        let why = if why.is_null() {
            c"not loaded"
        } else {
            CStr::from_ptr(why)
        };
        Err(why.to_string_lossy().into_owned())
    }
}

/// Runs any operator that is registered with libtorch's dispatcher, as `torch.ops` does.
///
/// `name` is `namespace::op`, for the first overload that the arguments fit, or
/// `namespace::op.overload`. Several results come as a tuple.
///
/// ```
/// # use sconce_core::Tensor;
/// # use sconce_io as sconce;
/// let x = Tensor::ones([2])?;
/// // SAFETY: `add` checks its arguments.
/// let sum = unsafe { sconce::call("aten::add", &[(&x).into(), 2.into()]) }?;
/// assert_eq!(sum.as_tensor().unwrap().to_vec::<f32>()?, [3., 3.]);
/// # Ok::<(), sconce_core::Error>(())
/// ```
///
/// # Safety
/// The operator must be sound for these arguments. This reaches the private ones too, and skips the
/// checks that [`Tensor`](sconce_core::Tensor)'s methods add to libtorch's own.
pub unsafe fn call(name: &str, arguments: &[Value]) -> Result<Value> {
    // SAFETY: the caller's duties are the same.
    unsafe { call_with(name, arguments, &[]) }
}

/// [`call`] with keyword arguments too.
///
/// # Safety
/// As for [`call`].
pub unsafe fn call_with(
    name: &str,
    arguments: &[Value],
    keywords: &[(&str, Value)],
) -> Result<Value> {
    let mut arena = Arena::default();
    let [positional, named] = arena.arguments(arguments, keywords)?;
    // SAFETY: the arguments and the arena outlive the call, and the caller vouches for the operator.
    receive(|sink| unsafe {
        run(
            &functions::call_by_name,
            (name.raw(), positional, named, sink),
        )
    })
}
