//! The safetensors format: the length of a header, the header in JSON, and the tensors' bytes.

use std::io::Write;

use indexmap::IndexMap;
use sconce_core::{DType, Result, Tensor};
use serde_json::json;

use super::json::Object;
use crate::error::{bad, unfit, within};
use crate::files::source::Source;
use crate::formats::view::View;
use crate::state_dict::METADATA;
use crate::{StateDict, Value, files::memory};

/// The format's own limit.
const MAX_HEADER: u64 = 100_000_000;
/// A file's metadata if nobody chose any, because `transformers` asks for it.
const USUAL_KEY: &str = "format";
const USUAL_TEXT: &str = "pt";

const DTYPES: [(&str, DType); 20] = [
    ("BOOL", DType::Bool),
    ("U8", DType::U8),
    ("U16", DType::U16),
    ("U32", DType::U32),
    ("U64", DType::U64),
    ("I8", DType::I8),
    ("I16", DType::I16),
    ("I32", DType::I32),
    ("I64", DType::I64),
    ("F16", DType::F16),
    ("BF16", DType::BF16),
    ("F32", DType::F32),
    ("F64", DType::F64),
    ("C64", DType::ComplexF32),
    ("F8_E5M2", DType::F8E5M2),
    ("F8_E4M3", DType::F8E4M3Fn),
    ("F8_E5M2FNUZ", DType::F8E5M2Fnuz),
    ("F8_E4M3FNUZ", DType::F8E4M3Fnuz),
    ("F8_E8M0", DType::F8E8M0Fnu),
    // The file counts the 4-bit values of the last dimension, and PyTorch counts their pairs.
    ("F4", DType::F4E2M1FnX2),
];

pub(crate) fn read(source: &Source) -> Result<Value> {
    let mut len = [0; 8];
    source.read_at(&mut len, 0)?;
    let len = u64::from_le_bytes(len);
    source.check(8, len)?;
    if len > MAX_HEADER {
        return Err(bad(format!(
            "its header has {len} bytes, over the limit of {MAX_HEADER}"
        )));
    }
    let mut header = vec![0; len as usize];
    source.read_at(&mut header, 8)?;
    let malformed = |why| bad(format!("its safetensors header is wrong: {why}"));
    let mut header = Object::parse(&header).map_err(malformed)?;
    let texts = match header.0.get(METADATA).map(|it| it.get()) {
        None | Some("null") => Ok(Default::default()),
        Some(_) => header.object(METADATA).and_then(|texts| texts.texts()),
    };
    let texts = texts.map_err(malformed)?;
    header.0.shift_remove(METADATA);
    let entry = |name: &String| {
        Entry::read(&header.object(name)?).map_err(|why| format!("`{name}`: {why}"))
    };
    let entries: Result<Vec<_>, _> = header.0.keys().map(entry).collect();
    let entries = entries.map_err(malformed)?;

    let (start, data_len) = (8 + len, data_len(&entries).map_err(malformed)?);
    source.check(start, data_len)?;
    if start + data_len < source.len {
        let extra = source.len - start - data_len;
        return Err(bad(format!("it has {extra} bytes after its last tensor")));
    }
    let mut tensors = StateDict::new();
    for (name, entry) in header.0.into_keys().zip(entries) {
        let (len, alignment) = (entry.end - entry.start, entry.dtype.itemsize());
        let block = source.block(start + entry.start, len, alignment, &mut None);
        let tensor = block.and_then(|it| View::dense(entry.dtype, entry.shape, false).over(&it));
        let tensor = tensor.map_err(within(format!("`{name}`")))?;
        tensors.insert(name, tensor);
    }
    if texts.keys().ne([USUAL_KEY]) || texts[USUAL_KEY] != USUAL_TEXT {
        tensors.metadata_mut().extend(texts);
    }
    Ok(tensors.into())
}

/// What the header says of one tensor, in PyTorch's terms.
struct Entry {
    dtype: DType,
    shape: Vec<i64>,
    start: u64,
    end: u64,
}

impl Entry {
    fn read(fields: &Object) -> Result<Self, String> {
        let name = fields.text("dtype")?;
        let dtype = DTYPES.iter().find(|(theirs, _)| *theirs == name);
        let &(_, dtype) = dtype.ok_or_else(|| format!("PyTorch has no dtype {name}"))?;
        let mut shape = fields.ints("shape")?;
        if dtype == DType::F4E2M1FnX2 {
            let last = shape.last_mut().filter(|last| **last % 2 == 0);
            *last.ok_or("4-bit floats need an even last dimension")? /= 2;
        }
        let times = |len: i64, &size: &i64| len.checked_mul(size).filter(|_| size >= 0);
        let len = shape.iter().try_fold(dtype.itemsize() as i64, times);
        match fields.ints("data_offsets")?[..] {
            [start, end] if start >= 0 && len.is_some() && end.checked_sub(start) == len => {
                let (start, end) = (start as u64, end as u64);
                Ok(Self {
                    dtype,
                    shape,
                    start,
                    end,
                })
            }
            _ => Err("its offsets do not fit its shape and dtype".into()),
        }
    }
}

/// The bytes of all tensors, which must follow one another with no gap.
fn data_len(entries: &[Entry]) -> Result<u64, String> {
    let mut ranges = Vec::from_iter(entries.iter().map(|entry| (entry.start, entry.end)));
    ranges.sort_unstable();
    ranges
        .into_iter()
        .try_fold(0, |at, (start, end)| match start == at {
            true => Ok(end),
            false => Err(format!(
                "a tensor has the offset {start}, where {at} is next"
            )),
        })
}

pub(crate) fn write(tensors: &StateDict, output: &mut dyn Write) -> Result<()> {
    if tensors.contains_key(METADATA) {
        return Err(unfit(format!("safetensors reserves the name `{METADATA}`")));
    }
    // The widest elements go first, which aligns all. The header keeps the caller's order.
    let by_width = || {
        let of_width = |width| {
            tensors
                .iter()
                .filter(move |(_, it)| it.dtype().itemsize() == width)
        };
        [8, 4, 2, 1].into_iter().flat_map(of_width)
    };
    let bytes =
        |tensor: &Tensor| (tensor.numel() as u64).saturating_mul(tensor.dtype().itemsize() as u64);
    // Where the next tensor goes, for each width.
    let mut offsets = [0u64; 17];
    for (_, tensor) in by_width() {
        for offset in &mut offsets[..tensor.dtype().itemsize()] {
            *offset = offset.saturating_add(bytes(tensor));
        }
    }
    let metadata = tensors.metadata().iter();
    let mut metadata: IndexMap<_, _> = metadata.map(|(key, text)| (&**key, json!(text))).collect();
    if metadata.is_empty() {
        metadata.insert(USUAL_KEY, json!(USUAL_TEXT));
    }
    let mut header = IndexMap::from([(METADATA, metadata)]);
    for (name, tensor) in tensors.iter() {
        let (dtype, shape) = dtype_and_shape(tensor).map_err(within(format!("`{name}`")))?;
        let end = &mut offsets[tensor.dtype().itemsize()];
        let start = std::mem::replace(end, end.saturating_add(bytes(tensor)));
        let fields = [
            ("dtype", json!(dtype)),
            ("shape", json!(shape)),
            ("data_offsets", json!([start, end])),
        ];
        header.insert(name, fields.into());
    }
    let mut header = serde_json::to_vec(&header).map_err(|error| unfit(error.to_string()))?;
    header.resize(header.len().next_multiple_of(8), b' ');
    if header.len() as u64 > MAX_HEADER {
        return Err(unfit(format!(
            "safetensors takes no header of over {MAX_HEADER} bytes"
        )));
    }
    output.write_all(&(header.len() as u64).to_le_bytes())?;
    output.write_all(&header)?;
    for (name, tensor) in by_width() {
        memory::write_elements(tensor, output).map_err(within(format!("`{name}`")))?;
    }
    Ok(())
}

fn dtype_and_shape(tensor: &Tensor) -> Result<(&'static str, Vec<i64>)> {
    let ours = tensor.dtype();
    let dtype = DTYPES.iter().find(|(_, dtype)| *dtype == ours);
    let &(dtype, _) = dtype.ok_or_else(|| unfit(format!("safetensors has no dtype {ours}")))?;
    let mut shape = tensor.shape().to_vec();
    if ours == DType::F4E2M1FnX2 {
        *(shape.last_mut()).ok_or_else(|| unfit("4-bit floats need a dimension"))? *= 2;
    }
    Ok((dtype, shape))
}
