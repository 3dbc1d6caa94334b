//! Which version a `libtorch_cpu` is, before it is opened and after.

use std::ffi::{CStr, c_void};
use std::path::Path;
use std::ptr::NonNull;
use std::{fmt, mem};

use super::dynamic::Handle;

/// A function of every libtorch since 2.9, which returns its version.
pub(super) const SYMBOL: &CStr = c"aoti_torch_abi_version";
const TOO_OLD: &str = "it does not tell its version, so it is older than 2.9 or no libtorch";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Version {
    pub major: u8,
    pub minor: u8,
    pub patch: u8,
}

impl Version {
    fn from_abi(number: u64) -> Self {
        let [major, minor, patch, ..] = number.to_be_bytes();
        Self {
            major,
            minor,
            patch,
        }
    }

    pub fn of_open(library: &Handle) -> Result<Self, String> {
        let function = library.symbol(SYMBOL).ok_or(TOO_OLD)?;
        // SAFETY: this is the function's signature in libtorch's stable C interface.
        let number =
            unsafe { mem::transmute::<NonNull<c_void>, extern "C" fn() -> u64>(function)() };
        Ok(Self::from_abi(number))
    }

    /// Reads the version out of the file, or gives `None` if only opening it can tell.
    ///
    /// A library of the wrong release cannot be closed again, and would keep the right one's
    /// sonames. A truncated one would crash the dynamic linker.
    #[cfg(target_os = "linux")]
    pub fn of_file(path: &Path) -> Result<Option<Self>, String> {
        use super::elf_file::{Map, function};

        let map = Map::open(path).map_err(|error| format!("it cannot be read: {error}"))?;
        let code = function(map.bytes(), SYMBOL)
            .map_err(|error| format!("it is truncated or no library: {error}"))?;
        Ok(returned_constant(code.ok_or(TOO_OLD)?).map(Self::from_abi))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn of_file(_: &Path) -> Result<Option<Self>, String> {
        Ok(None)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}

/// The constant of an x86-64 function whose only work is `movabs rax, constant`.
#[cfg(target_os = "linux")]
fn returned_constant(code: &[u8]) -> Option<u64> {
    const MOVABS_RAX: &[u8] = &[0x48, 0xb8];
    if !cfg!(target_arch = "x86_64") || code.len() > 32 {
        return None;
    }
    let constant = code
        .windows(10)
        .find_map(|bytes| bytes.strip_prefix(MOVABS_RAX))?;
    Some(u64::from_le_bytes(constant.try_into().ok()?))
}
