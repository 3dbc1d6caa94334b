//! NumPy's `.npy`, and `.npz`, which is a zip archive of those.

mod header;

use std::fs::File;
use std::io::{BufWriter, Write};

use sconce_core::{DType, Device, Result, Tensor};

use crate::archive::{self, Archive};
use crate::error::{bad, unfit, within};
use crate::source::Source;
use crate::view::View;
use crate::{StateDict, Value, memory};
use header::Header;
pub(crate) use header::MAGIC;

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

impl Array {
    fn new(header: Header) -> Result<Self> {
        let name = header.descr.trim_start_matches(['<', '>', '|', '=']);
        let (name, is_extended) = match name {
            "f16" if cfg!(target_arch = "x86_64") => ("f8", true),
            "c32" if cfg!(target_arch = "x86_64") => ("c16", true),
            _ => (name, false),
        };
        let Some(&(_, dtype)) = DTYPES.iter().find(|(known, _)| *known == name) else {
            let what = match name.bytes().next() {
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
    let (header, start) = Header::read(&source.file).map_err(bad)?;
    let array = Array::new(header)?;
    let block = source.block(start, array.len, array.view.dtype.itemsize(), &mut None)?;
    array.over(block).map(Value::from)
}

pub(crate) fn read_zip(mut archive: Archive) -> Result<Value> {
    let names: Vec<_> = archive.zip.file_names().map(str::to_owned).collect();
    let mut entries = Vec::new();
    for name in &names {
        let tensor = read_member(&mut archive, name).map_err(within(format!("`{name}`")))?;
        entries.push((name.strip_suffix(".npy").unwrap_or(name), tensor.into()));
    }
    Ok(Value::dict(entries))
}

fn read_member(archive: &mut Archive, name: &str) -> Result<Tensor> {
    let (input, size) = archive.member(name)?;
    let (header, start) = Header::read(input).map_err(bad)?;
    let array = Array::new(header)?;
    if size.checked_sub(start) != Some(array.len) {
        let (shape, len, found) = (&array.view.shape, array.len, size.saturating_sub(start));
        return Err(bad(format!(
            "the shape {shape:?} takes {len} bytes, but it has {found}"
        )));
    }
    array.over(archive.block(name, start, array.view.dtype.itemsize())?)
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

pub(crate) fn write(tensor: &Tensor, output: &mut impl Write) -> Result<()> {
    output.write_all(&header(tensor)?)?;
    memory::with_elements(tensor, |bytes| Ok(output.write_all(bytes)?))
}

pub(crate) fn write_zip(tensors: &StateDict, output: &mut BufWriter<&File>) -> Result<()> {
    let mut zip = archive::Writer::new(output);
    for (name, tensor) in tensors {
        let add = |bytes: &[u8]| zip.add(&format!("{name}.npy"), &[&header(tensor)?, bytes]);
        memory::with_elements(tensor, add).map_err(within(format!("`{name}`")))?;
    }
    zip.finish()
}
