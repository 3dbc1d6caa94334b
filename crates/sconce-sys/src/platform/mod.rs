//! All that sconce knows of the operating system and the processor.

pub(crate) mod barrier;
#[cfg(target_os = "linux")]
pub(crate) mod exit;
pub mod files;
mod libraries;
#[cfg(target_os = "linux")]
mod objects;
#[cfg(target_os = "linux")]
mod thread_locals;
mod vectors;

pub use vectors::Vectors;

use std::mem::MaybeUninit;
use std::path::Path;

pub(crate) use libraries::{Opened, library_file};

/// Whether C's `long double` is x86's extended float.
pub const HAS_80_BIT_FLOATS: bool = cfg!(target_arch = "x86_64");

/// Only glibc has what the handler takes.
#[cfg(not(target_os = "linux"))]
pub(crate) mod exit {
    pub fn after_thread_locals(_: extern "C" fn(*mut std::ffi::c_void)) {}
    pub fn register_thread() {}
    pub fn register_handler() {}
    pub fn note_libtorch(_: &std::path::Path) {}
}

/// Asks for huge pages under a block that is about to be written whole. Faulting in 4 KiB at a time
/// takes longer than the writing does. The system may ignore it.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn advise_huge_pages<T>(block: &mut [MaybeUninit<T>]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE: usize = 2 << 20;
        let (size, start) = (size_of_val(block), block.as_mut_ptr().cast::<u8>());
        let skipped = start.align_offset(HUGE).min(size);
        let mut len = (size - skipped) / HUGE * HUGE;
        // SAFETY: the ranges lie in the block, which holds nothing yet.
        unsafe {
            let aligned = start.add(skipped);
            // The pool packs nothing behind a large block, so a huge page for its last bytes would add up
            // to an eighth. Once a small page is there, the rest of them are small too.
            if size >= 8 * HUGE && skipped + len < size {
                libc::madvise(aligned.add(len).cast(), 1, libc::MADV_NOHUGEPAGE);
                aligned.add(len).write_volatile(0);
                len += 1;
            }
            if len > 0 {
                libc::madvise(aligned.cast(), len, libc::MADV_HUGEPAGE);
            }
        }
    }
}

/// What a library's function returns, if all that it does is return a constant that can be read from
/// the file. `missing` is the error if there is no such function.
pub(crate) fn returned_constant(
    path: &Path,
    function: &str,
    missing: &str,
) -> Result<Option<u64>, String> {
    if !cfg!(target_os = "linux") {
        return Ok(None);
    }
    // SAFETY: that a library does not change while it is mapped is what the dynamic linker assumes too.
    let map = std::fs::File::open(path).and_then(|file| unsafe { memmap2::Mmap::map(&file) });
    let map = map.map_err(|error| format!("it cannot be read: {error}"))?;
    let damaged = |error| format!("it is truncated or no library: {error}");
    let file = elf::ElfBytes::<elf::endian::AnyEndian>::minimal_parse(&map).map_err(damaged)?;
    let tables = file.find_common_data().map_err(damaged)?;
    let (Some(hashes), Some(symbols), Some(names), Some(sections)) = (
        tables.gnu_hash,
        tables.dynsyms,
        tables.dynsyms_strs,
        file.section_headers(),
    ) else {
        return Ok(None);
    };
    let (_, symbol) = hashes
        .find(function.as_bytes(), &symbols, &names)
        .map_err(damaged)?
        .ok_or(missing)?;
    let section = sections.get(symbol.st_shndx.into()).map_err(damaged)?;
    let at = symbol
        .st_value
        .wrapping_sub(section.sh_addr)
        .wrapping_add(section.sh_offset);
    let code = map
        .get(at as usize..)
        .and_then(|rest| rest.get(..symbol.st_size as usize));
    Ok(code
        .filter(|code| code.len() <= 32)
        .and_then(|code| match file.ehdr.e_machine {
            // `movabs rax, constant`
            elf::abi::EM_X86_64 => (code.windows(10)).find_map(|it| {
                Some(u64::from_le_bytes(
                    it.strip_prefix(b"\x48\xb8")?.try_into().ok()?,
                ))
            }),
            // `movz x0, part` and any `movk x0, part`, each of 16 bits.
            elf::abi::EM_AARCH64 => (code.as_chunks().0.iter().map(|it| u32::from_le_bytes(*it)))
                .filter(|word| word & 0xdf80_001f == 0xd280_0000)
                .map(|word| u64::from(word >> 5 & 0xffff) << (16 * (word >> 21 & 3)))
                .reduce(|a, b| a | b),
            _ => None,
        }))
}
