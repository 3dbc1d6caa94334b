//! Looks into an ELF file, touching only a few of its pages.

use std::ffi::{CStr, c_void};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::path::Path;
use std::{io, ptr, slice};

use elf::endian::AnyEndian;
use elf::{ElfBytes, ParseError};

pub(super) struct Map {
    start: *mut c_void,
    size: usize,
}

impl Map {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let size = usize::try_from(file.metadata()?.len()).map_err(io::Error::other)?;
        if size == 0 {
            return Err(io::Error::other("the file is empty"));
        }
        // SAFETY: this makes a new read-only mapping, at an address of the kernel's choice.
        let start = unsafe {
            libc::mmap(
                ptr::null_mut(),
                size,
                libc::PROT_READ,
                libc::MAP_PRIVATE,
                file.as_raw_fd(),
                0,
            )
        };
        if start == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        Ok(Self { start, size })
    }

    pub fn bytes(&self) -> &[u8] {
        // SAFETY: the mapping has this size and lives as long as `self`. That a library's file
        // does not change while it is mapped is what the dynamic linker assumes too.
        unsafe { slice::from_raw_parts(self.start.cast(), self.size) }
    }
}

impl Drop for Map {
    fn drop(&mut self) {
        // SAFETY: the mapping is this value's own, and no borrow of it is left.
        unsafe { libc::munmap(self.start, self.size) };
    }
}

/// The code of an exported function: `None` if there is no such function, and empty if the
/// file lacks the tables to find it by.
pub(super) fn function<'a>(bytes: &'a [u8], name: &CStr) -> Result<Option<&'a [u8]>, ParseError> {
    let file = ElfBytes::<AnyEndian>::minimal_parse(bytes)?;
    let tables = file.find_common_data()?;
    let (Some(hashes), Some(symbols), Some(names), Some(segments)) = (
        tables.gnu_hash,
        tables.dynsyms,
        tables.dynsyms_strs,
        file.segments(),
    ) else {
        return Ok(Some(&[]));
    };
    let Some((_, symbol)) = hashes.find(name.to_bytes(), &symbols, &names)? else {
        return Ok(None);
    };
    let mut code = None;
    for segment in segments
        .iter()
        .filter(|segment| segment.p_type == elf::abi::PT_LOAD)
    {
        let data = file.segment_data(&segment)?;
        let rest =
            (symbol.st_value.checked_sub(segment.p_vaddr)).and_then(|at| data.get(at as usize..));
        code = code.or(rest.and_then(|rest| rest.get(..symbol.st_size as usize)));
    }
    Ok(Some(code.unwrap_or_default()))
}
