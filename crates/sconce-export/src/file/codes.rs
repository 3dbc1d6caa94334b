//! The file's numbers for dtypes, layouts and memory formats, which are not libtorch's; and its devices.

use sconce_core::raw::dtype_from_code;
use sconce_core::{DType, Device, Error, ErrorKind, Result, Value};
use sconce_io::error::bad;

pub fn dtype(code: u32) -> Result<DType> {
    let own = match code {
        1..=12 => Some(code - 1),
        13 => Some(15),
        28..=35 => Some([27, 24, 23, 26, 25, 44, 28, 29][code as usize - 28]),
        _ => None,
    };
    own.and_then(|own| dtype_from_code(own.into()))
        .ok_or_else(|| bad(format!("it has the unknown dtype {code}")))
}

pub fn layout(code: u32) -> Result<Value> {
    renumbered("layout", code, &[1, 2, 4, 5, 6, 3, 0])
}

pub fn memory_format(code: u32) -> Result<Value> {
    renumbered("memory format", code, &[0, 2, 3, 1])
}

/// The file's number for a dtype.
pub fn of_dtype(own: DType) -> Result<u32> {
    let code = (1..64).find(|&code| dtype(code).is_ok_and(|it| it == own));
    code.ok_or_else(|| {
        Error::new(
            ErrorKind::Unsupported,
            format!("a program cannot have tensors of {own}"),
        )
    })
}

/// The file's number that `read` turns into libtorch's `own`.
pub fn number_of(what: &str, own: i64, read: fn(u32) -> Result<Value>) -> Result<u32> {
    let code = (1..16).find(|&code| read(code).is_ok_and(|it| it.as_int() == Some(own)));
    code.ok_or_else(|| {
        Error::new(
            ErrorKind::Unsupported,
            format!("a program cannot have the {what} {own}"),
        )
    })
}

fn renumbered(what: &str, code: u32, own: &[i64]) -> Result<Value> {
    let own = (code as usize)
        .checked_sub(1)
        .and_then(|position| own.get(position));
    own.map(|&own| own.into())
        .ok_or_else(|| bad(format!("it has the unknown {what} {code}")))
}

/// Where the devices that a graph names are now.
#[derive(Clone, Copy)]
pub struct Devices {
    pub target: Device,
    /// What a model on an accelerator keeps on the CPU stays there.
    pub keeps_cpu: bool,
}

impl Devices {
    pub fn moved(self, kind: &str) -> Device {
        if self.keeps_cpu && kind == "cpu" {
            Device::Cpu
        } else {
            self.target
        }
    }
}
