//! What an ELF file asks of the dynamic linker.

use elf::abi::{DT_NEEDED, DT_RPATH, DT_RUNPATH, PT_INTERP, SHF_ALLOC};
use elf::endian::AnyEndian;
use elf::{ElfBytes, ParseError};

#[derive(Default)]
pub struct Linkage {
    /// As opposed to a shared library.
    pub is_executable: bool,
    /// The bytes of the sections that it has in memory.
    pub loaded_size: u64,
    /// The file names of the libraries that it is linked to.
    pub needed: Vec<String>,
    /// The folders that it names for them, with `$ORIGIN` for its own.
    pub rpath: Vec<String>,
}

impl Linkage {
    pub fn parse(bytes: &[u8]) -> Result<Self, ParseError> {
        let file = ElfBytes::<AnyEndian>::minimal_parse(bytes)?;
        let mut segments = file.segments().into_iter().flatten();
        let sections = file.section_headers().into_iter().flatten();
        let loaded = sections.filter(|section| section.sh_flags & u64::from(SHF_ALLOC) != 0);
        let mut linkage = Self {
            is_executable: segments.any(|segment| segment.p_type == PT_INTERP),
            loaded_size: loaded.fold(0, |sum, section| sum.wrapping_add(section.sh_size)),
            ..Self::default()
        };
        let tables = file.find_common_data()?;
        let (Some(entries), Some(names)) = (tables.dynamic, tables.dynsyms_strs) else {
            return Ok(linkage);
        };
        for entry in entries {
            let (tag, at) = (entry.d_tag, entry.d_val() as usize);
            if tag == DT_NEEDED {
                linkage.needed.push(names.get(at)?.into());
            } else if tag == DT_RPATH || tag == DT_RUNPATH {
                (linkage.rpath).extend(names.get(at)?.split(':').map(String::from));
            }
        }
        Ok(linkage)
    }
}
