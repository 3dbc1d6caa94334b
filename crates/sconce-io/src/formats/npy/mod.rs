//! NumPy's `.npy`, and `.npz`, which is a zip archive of those.

mod header;

use std::io::Write;

use sconce_core::{DType, Device, Result, Tensor};
use sconce_sys::platform::HAS_80_BIT_FLOATS;

use crate::error::{bad, unfit, within};
use crate::files::archive::{self, Archive};
use crate::files::source::Source;
use crate::formats::view::View;
use crate::{Object, StateDict, Value, files::memory};
use header::Header;
use sconce_core::value::object::{Parts, Recipe};

const DTYPES: [(&str, DType); 14] = [
    ("b1", DType::Bool),
    ("i1", DType::I8),
    ("i2", DType::I16),
    ("i4", DType::I32),
    ("i8", DType::I64),
    ("u1", DType::U8),
    ("u2", DType::U16),
    ("u4", DType::U32),
    ("u8", DType::U64),
    ("f2", DType::F16),
    ("f4", DType::F32),
    ("f8", DType::F64),
    ("c8", DType::ComplexF32),
    ("c16", DType::ComplexF64),
];

/// How the elements lie in a file.
struct Array {
    view: View,
    is_big_endian: bool,
    /// Each real number is x86's 80-bit float in 16 bytes, which is rounded to an `f64`.
    is_extended: bool,
    len: u64,
}

/// The dtype that holds the elements, and whether they are extended floats.
fn element_type(header: &Header) -> Option<(DType, bool)> {
    let (name, is_extended) = match header.descr.trim_start_matches(['<', '>', '|', '=']) {
        "f16" if HAS_80_BIT_FLOATS => ("f8", true),
        "c32" if HAS_80_BIT_FLOATS => ("c16", true),
        name => (name, false),
    };
    let found = DTYPES.iter().find(|(known, _)| *known == name);
    found.map(|&(_, dtype)| (dtype, is_extended))
}

impl Array {
    fn new(header: Header) -> Result<Self> {
        let Some((dtype, is_extended)) = element_type(&header) else {
            let what = match header
                .descr
                .trim_start_matches(['<', '>', '|', '='])
                .bytes()
                .next()
            {
                Some(b'V') => "records",
                Some(b'O') => "pickled objects",
                Some(b'U' | b'S') => "strings",
                Some(b'M' | b'm') => "dates or times",
                _ => "elements",
            };
            let descr = &header.descr;
            return Err(bad(format!(
                "it holds {what} of type `{descr}`, which no tensor can"
            )));
        };
        let view = View::dense(dtype, header.shape, header.fortran_order);
        Ok(Self {
            len: view.bytes()? << u8::from(is_extended),
            is_big_endian: header.descr.starts_with('>'),
            is_extended,
            view,
        })
    }

    fn over(&self, mut block: Tensor) -> Result<Tensor> {
        let (dtype, device) = (self.view.dtype, block.device());
        if (self.is_big_endian || self.is_extended) && device != Device::Meta {
            let width = dtype.itemsize() >> u8::from(dtype.is_complex());
            block = memory::edited(block.to(Device::Cpu)?, |bytes| {
                if self.is_big_endian {
                    let width = width << u8::from(self.is_extended);
                    bytes.chunks_exact_mut(width).for_each(<[u8]>::reverse);
                }
                if self.is_extended {
                    for i in 0..bytes.len() / 16 {
                        let number = round_extended(&bytes[16 * i..]);
                        bytes[8 * i..][..8].copy_from_slice(&number.to_le_bytes());
                    }
                }
                Ok(())
            })?
            .to(device)?;
        }
        self.view.over(&block)
    }
}

fn round_extended(bytes: &[u8]) -> f64 {
    let significand = u64::from_le_bytes(std::array::from_fn(|i| bytes[i]));
    let top = u16::from_le_bytes([bytes[8], bytes[9]]);
    let size = match i32::from(top & 0x7fff) {
        0x7fff if significand << 1 == 0 => f64::INFINITY,
        0x7fff => f64::NAN,
        exponent => {
            // In two steps, since the whole power may be out of range where the product is not.
            let power = (exponent - 16383 - 63).clamp(-2000, 2000);
            significand as f64 * 2f64.powi(power / 2) * 2f64.powi(power - power / 2)
        }
    };
    if top >> 15 == 1 { -size } else { size }
}

pub(crate) fn read(source: &Source) -> Result<Value> {
    let (header, start) = Header::read(source.reader()).map_err(bad)?;
    let array = Array::new(header)?;
    let block = source.block(start, array.len, array.view.dtype.itemsize(), &mut None)?;
    array.over(block).map(Value::from)
}

pub(crate) fn read_zip(archive: Archive) -> Result<Value> {
    let names = archive.names.clone();
    let mut entries = Vec::new();
    for name in &names {
        let value = read_member(&archive, name).map_err(within(format!("`{name}`")))?;
        entries.push((name.strip_suffix(".npy").unwrap_or(name), value));
    }
    Ok(Value::dict(entries))
}

fn read_member(archive: &Archive, name: &str) -> Result<Value> {
    let (input, size) = archive.member(name)?;
    let (header, start) = Header::read(input).map_err(bad)?;
    if element_type(&header).is_none() {
        return Ok(inert(&header, archive.bytes(name)?, start as usize).into());
    }
    let array = Array::new(header)?;
    if size.checked_sub(start) != Some(array.len) {
        let (shape, len, found) = (&array.view.shape, array.len, size.saturating_sub(start));
        return Err(bad(format!(
            "the shape {shape:?} takes {len} bytes, but it has {found}"
        )));
    }
    let block = archive.block(name, start, array.view.dtype.itemsize())?;
    array.over(block).map(Value::from)
}

/// An array that no tensor can hold, from its whole file. Strings are its items, in the file's order.
fn inert(header: &Header, file: Vec<u8>, start: usize) -> Object {
    /// An item takes far more memory than a short string does in the file.
    const MOST_ITEMS: usize = 1 << 20;
    let mut array = Parts::new("numpy.ndarray", Recipe::Array);
    let code = header.descr.trim_start_matches(['<', '>', '|', '=']);
    let elements = |unit: usize| {
        let width = code[1..]
            .parse::<usize>()
            .ok()?
            .checked_mul(unit)
            .filter(|&it| it > 0)?;
        Some(file.get(start..)?.chunks_exact(width)).filter(|all| all.len() <= MOST_ITEMS)
    };
    let text = |element: &[u8]| {
        let number = if header.descr.starts_with('>') {
            u32::from_be_bytes
        } else {
            u32::from_le_bytes
        };
        let characters = element
            .as_chunks()
            .0
            .iter()
            .map(|bytes| char::from_u32(number(*bytes)));
        Some(
            characters
                .collect::<Option<String>>()?
                .trim_end_matches('\0')
                .into(),
        )
    };
    let bytes = |element: &[u8]| {
        let len = element
            .iter()
            .rposition(|&byte| byte != 0)
            .map_or(0, |last| last + 1);
        element[..len].into()
    };
    let items = match code.bytes().next() {
        Some(b'U') => elements(4).and_then(|all| all.map(text).collect()),
        Some(b'S') => elements(1).map(|all| all.map(bytes).collect()),
        _ => None,
    };
    array.items = items.unwrap_or_default();
    array.arguments.push(file.into());
    array.whole()
}

fn header(tensor: &Tensor) -> Result<Vec<u8>> {
    let dtype = tensor.dtype();
    let Some((name, _)) = DTYPES.iter().find(|(_, known)| *known == dtype) else {
        return Err(unfit(format!(
            "NumPy has no dtype {dtype}; convert the tensor first"
        )));
    };
    if tensor.dim() > 64 {
        return Err(unfit("NumPy has at most 64 dimensions"));
    }
    let order = if dtype.itemsize() == 1 { '|' } else { '<' };
    let header = Header {
        descr: format!("{order}{name}"),
        fortran_order: false,
        shape: tensor.shape().to_vec(),
    };
    Ok(header.to_bytes())
}

pub(crate) fn write(tensor: &Tensor, output: &mut dyn Write) -> Result<()> {
    output.write_all(&header(tensor)?)?;
    memory::write_elements(tensor, output)
}

pub(crate) fn write_zip(tensors: &StateDict, output: &mut dyn Write) -> Result<()> {
    let mut zip = archive::Writer::new(output);
    for (name, tensor) in tensors {
        zip.add_with(&format!("{name}.npy"), |member| write(tensor, member))
            .map_err(within(format!("`{name}`")))?;
    }
    for (name, array) in &tensors.arrays {
        let file = array.arguments().first().and_then(Value::as_bytes);
        if !tensors.contains_key(name) {
            zip.add(&format!("{name}.npy"), file.unwrap_or_default())?;
        }
    }
    zip.finish()
}
