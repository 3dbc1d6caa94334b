//! Provides `libtorch.so`, which compiled packages and custom operators are linked to.
//!
//! That library has no code. It only names the others, and in a CUDA build all of CUDA, so sconce
//! neither downloads nor opens it. An empty library of the same name takes its place.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::Path;
use std::sync::OnceLock;

use sconce_core::__private::library;
use sconce_core::{Error, ErrorKind, Result};

use crate::operators::open;

pub(crate) fn provide() -> Result<()> {
    static PROVIDED: OnceLock<Result<(), String>> = OnceLock::new();
    let library = library()?;
    let provide = || {
        let file = |name| format!("{DLL_PREFIX}{name}{DLL_SUFFIX}");
        let (name, folder) = (file("torch"), library.lib_dir());
        let is_usable = library.cuda_error().is_none() || !folder.join(file("torch_cuda")).exists();
        // SAFETY: both are libtorch's own library.
        let is_open = unsafe {
            open(Path::new(&name), libc::RTLD_LAZY | libc::RTLD_NOLOAD).is_ok()
                || (is_usable && open(&folder.join(&name), libc::RTLD_LAZY).is_ok())
        };
        if is_open { Ok(()) } else { open_stand_in() }
    };
    (PROVIDED.get_or_init(provide).clone()).map_err(|why| {
        Error::new(
            ErrorKind::Load,
            format!("cannot provide libtorch.so: {why}"),
        )
    })
}

#[cfg(not(target_os = "linux"))]
fn open_stand_in() -> Result<(), String> {
    Err("set LIBTORCH to a complete libtorch".into())
}

#[cfg(target_os = "linux")]
fn open_stand_in() -> Result<(), String> {
    use std::fs::File;
    use std::io::{Error, Write};
    use std::os::fd::{FromRawFd, IntoRawFd};

    // SAFETY: the name is a C string.
    let descriptor = unsafe { libc::memfd_create(c"sconce-libtorch".as_ptr(), libc::MFD_CLOEXEC) };
    if descriptor < 0 {
        return Err(format!("memfd_create: {}", Error::last_os_error()));
    }
    // SAFETY: the descriptor is new, and nothing else owns it.
    let mut file = unsafe { File::from_raw_fd(descriptor) };
    file.write_all(&stand_in()).map_err(|why| why.to_string())?;
    // It stays open: the linker knows a library by its path, so the number must not be used again.
    let path = format!("/proc/self/fd/{}", file.into_raw_fd());
    // SAFETY: the library has no code.
    unsafe { open(Path::new(&path), libc::RTLD_LAZY) }
}

/// A 64-bit ELF library with a name, two dependencies and no symbols.
#[cfg(target_os = "linux")]
fn stand_in() -> Vec<u8> {
    const NAMES: &[u8] = b"\0libtorch.so\0libtorch_cpu.so\0libc10.so\0";
    const READ_WRITE: u64 = 6 << 32;
    // Where each part starts.
    const SEGMENTS: u64 = 64;
    const DYNAMIC: u64 = SEGMENTS + 3 * 56;
    const HASH: u64 = DYNAMIC + 9 * 16;
    const SYMBOLS: u64 = HASH + 16;
    const STRINGS: u64 = SYMBOLS + 24;
    const END: u64 = STRINGS + NAMES.len() as u64;
    let machine: u64 = if cfg!(target_arch = "aarch64") {
        183
    } else {
        62
    };

    #[rustfmt::skip]
    let words: [&[u64]; 9] = [
        // The header: a little-endian shared object of version 1, with three segments of 56 bytes.
        &[u64::from_le_bytes(*b"\x7fELF\x02\x01\x01\0"), 0, 3 | machine << 16 | 1 << 32],
        &[0, SEGMENTS, 0, 64 << 32 | 56 << 48, 3],
        // PT_LOAD of the whole file, PT_DYNAMIC, and PT_GNU_STACK for a stack that is not executable.
        &[1 | READ_WRITE, 0, 0, 0, END, END, 1 << 16],
        &[2 | READ_WRITE, DYNAMIC, DYNAMIC, DYNAMIC, HASH - DYNAMIC, HASH - DYNAMIC, 8],
        &[0x6474_e551 | READ_WRITE, 0, 0, 0, 0, 0, 16],
        // DT_SONAME and DT_NEEDED twice, as places in `NAMES`.
        &[14, 1, 1, 13, 1, 29],
        // DT_HASH, DT_STRTAB, DT_SYMTAB, DT_STRSZ, DT_SYMENT and DT_NULL.
        &[4, HASH, 5, STRINGS, 6, SYMBOLS, 10, NAMES.len() as u64, 11, 24, 0, 0],
        // A hash table with one empty bucket, and the null symbol.
        &[1 | 1 << 32, 0],
        &[0, 0, 0],
    ];
    let bytes = words.concat().into_iter().flat_map(u64::to_le_bytes);
    bytes.chain(NAMES.iter().copied()).collect()
}
