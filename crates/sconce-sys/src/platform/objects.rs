//! The shared objects that the process has loaded.

use std::ffi::{CStr, OsStr, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::slice;

pub(super) struct Object {
    pub path: PathBuf,
    /// What is added to the addresses in its file.
    pub base: usize,
    /// The tags and values of its dynamic section.
    entries: Vec<[usize; 2]>,
}

impl Object {
    /// In the order of their loading, from the program on.
    pub fn all() -> Vec<Self> {
        unsafe extern "C" fn visit(
            info: *mut libc::dl_phdr_info,
            _: usize,
            found: *mut c_void,
        ) -> c_int {
            // SAFETY: the dynamic linker describes a loaded object, whose dynamic section is a list of
            // tags and values that ends with tag 0. `found` is the vector below.
            unsafe {
                let (info, found) = (&*info, &mut *found.cast::<Vec<Object>>());
                let base = info.dlpi_addr as usize;
                let headers = slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into());
                let sections = headers.iter().filter(|it| it.p_type == libc::PT_DYNAMIC);
                let entries = sections.flat_map(|header| {
                    let first = (base + header.p_vaddr as usize) as *const [usize; 2];
                    let entries = (0..).map(move |index| *first.add(index));
                    entries.take_while(|[tag, _]| *tag != 0)
                });
                found.push(Object {
                    path: OsStr::from_bytes(CStr::from_ptr(info.dlpi_name).to_bytes()).into(),
                    base,
                    entries: entries.collect(),
                });
            }
            0
        }
        let mut found = Vec::new();
        // SAFETY: `visit` expects this vector, which outlives the call.
        unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut found).cast()) };
        found
    }

    fn value(&self, wanted: usize) -> Option<usize> {
        let found = self.entries.iter().find(|[tag, _]| *tag == wanted);
        found.map(|[_, value]| *value)
    }

    /// The dynamic linker has added the base to some addresses.
    pub fn address(&self, tag: usize) -> Option<usize> {
        (self.value(tag)).map(|it| if it < self.base { self.base + it } else { it })
    }

    /// The array whose address and size in bytes have these tags.
    ///
    /// # Safety
    /// The object must still be loaded, and the array hold `T`s.
    pub unsafe fn array<T>(&self, start: usize, size: usize) -> &[T] {
        match (self.address(start), self.value(size)) {
            // SAFETY: the caller vouches for it.
            (Some(start), Some(size)) => unsafe {
                slice::from_raw_parts(start as *const T, size / size_of::<T>())
            },
            _ => &[],
        }
    }
}
