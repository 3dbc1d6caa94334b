//! The safetensors format. The crate of that name parses and checks the header, and the tensors go
//! straight between the file and their own memory.

use std::collections::BTreeMap;
use std::io::Write;

use indexmap::IndexMap;
use safetensors::Dtype;
use safetensors::tensor::{Metadata, TensorInfo};
use sconce_core::{DType, Result, Tensor};
use serde::de::IgnoredAny;

use crate::error::{bad, unfit, within};
use crate::files::source::Source;
use crate::formats::view::View;
use crate::state_dict::METADATA;
use crate::{StateDict, Value, files::memory};

/// The format's own limit.
const MAX_HEADER: u64 = 100_000_000;

const DTYPES: [(Dtype, DType); 20] = [
    (Dtype::BOOL, DType::Bool),
    (Dtype::U8, DType::U8),
    (Dtype::U16, DType::U16),
    (Dtype::U32, DType::U32),
    (Dtype::U64, DType::U64),
    (Dtype::I8, DType::I8),
    (Dtype::I16, DType::I16),
    (Dtype::I32, DType::I32),
    (Dtype::I64, DType::I64),
    (Dtype::F16, DType::F16),
    (Dtype::BF16, DType::BF16),
    (Dtype::F32, DType::F32),
    (Dtype::F64, DType::F64),
    (Dtype::C64, DType::ComplexF32),
    (Dtype::F8_E5M2, DType::F8E5M2),
    (Dtype::F8_E4M3, DType::F8E4M3Fn),
    (Dtype::F8_E5M2FNUZ, DType::F8E5M2Fnuz),
    (Dtype::F8_E4M3FNUZ, DType::F8E4M3Fnuz),
    (Dtype::F8_E8M0, DType::F8E8M0Fnu),
    // The file counts the 4-bit values of the last dimension, and PyTorch counts their pairs.
    (Dtype::F4, DType::F4E2M1FnX2),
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
    let malformed = |error| bad(format!("its safetensors header is wrong: {error}"));
    let metadata: Metadata = serde_json::from_slice(&header).map_err(malformed)?;
    // `Metadata` forgets the order of the names.
    let names: IndexMap<String, IgnoredAny> = serde_json::from_slice(&header).map_err(malformed)?;

    let (start, data_len) = (8 + len, metadata.data_len() as u64);
    source.check(start, data_len)?;
    if start + data_len < source.len {
        let extra = source.len - start - data_len;
        return Err(bad(format!("it has {extra} bytes after its last tensor")));
    }
    let mut tensors = StateDict::new();
    for name in names.into_keys() {
        if let Some(info) = metadata.info(&name) {
            let tensor = tensor(source, start, info).map_err(within(format!("`{name}`")))?;
            tensors.insert(name, tensor);
        }
    }
    let texts = BTreeMap::from_iter(metadata.metadata().clone().unwrap_or_default());
    if texts != usual_metadata() {
        *tensors.metadata_mut() = texts;
    }
    Ok(tensors.into())
}

/// What a file has if nobody chose its metadata, because `transformers` asks for it.
fn usual_metadata() -> BTreeMap<String, String> {
    [("format".into(), "pt".into())].into()
}

fn tensor(source: &Source, start: u64, info: &TensorInfo) -> Result<Tensor> {
    let dtype = DTYPES.iter().find(|(theirs, _)| *theirs == info.dtype);
    let &(_, dtype) = dtype.ok_or_else(|| bad(format!("PyTorch has no dtype {}", info.dtype)))?;
    let mut shape: Vec<_> = info.shape.iter().map(|&size| size as i64).collect();
    if info.dtype == Dtype::F4 {
        let last = shape.last_mut().filter(|last| **last % 2 == 0);
        *last.ok_or_else(|| bad("4-bit floats need an even last dimension"))? /= 2;
    }
    let (from, to) = (info.data_offsets.0 as u64, info.data_offsets.1 as u64);
    let block = source.block(start + from, to - from, dtype.itemsize(), &mut None)?;
    View::dense(dtype, shape, false).over(&block)
}

pub(crate) fn write(tensors: &StateDict, output: &mut dyn Write) -> Result<()> {
    if tensors.contains_key(METADATA) {
        return Err(unfit(format!("safetensors reserves the name `{METADATA}`")));
    }
    // The widest elements go first, which aligns all. The header keeps the caller's order.
    let mut by_width: Vec<_> = tensors.iter().collect();
    by_width.sort_by_key(|(_, tensor)| std::cmp::Reverse(tensor.dtype().itemsize()));
    let mut infos: IndexMap<_, _> = tensors.keys().map(|name| (name, None)).collect();
    let mut end = 0;
    for &(name, tensor) in &by_width {
        let info = info(tensor, end).map_err(within(format!("`{name}`")))?;
        end = info.data_offsets.1;
        infos[name] = Some(info);
    }
    let infos = serde_json::to_string(&infos).map_err(std::io::Error::from)?;
    let metadata = Some(tensors.metadata().clone()).filter(|texts| !texts.is_empty());
    let metadata = serde_json::Value::from_iter(metadata.unwrap_or_else(usual_metadata));
    let comma = if tensors.is_empty() { "" } else { "," };
    let mut header = format!(r#"{{"{METADATA}":{metadata}{comma}{}"#, &infos[1..]);
    header.extend(std::iter::repeat_n(
        ' ',
        header.len().next_multiple_of(8) - header.len(),
    ));
    if header.len() as u64 > MAX_HEADER {
        return Err(unfit(format!(
            "safetensors takes no header of over {MAX_HEADER} bytes"
        )));
    }
    output.write_all(&(header.len() as u64).to_le_bytes())?;
    output.write_all(header.as_bytes())?;
    for (name, tensor) in by_width {
        memory::with_elements(tensor, |bytes| Ok(output.write_all(bytes)?))
            .map_err(within(format!("`{name}`")))?;
    }
    Ok(())
}

fn info(tensor: &Tensor, start: usize) -> Result<TensorInfo> {
    let ours = tensor.dtype();
    let dtype = DTYPES.iter().find(|(_, dtype)| *dtype == ours);
    let &(dtype, _) = dtype.ok_or_else(|| unfit(format!("safetensors has no dtype {ours}")))?;
    let mut shape: Vec<_> = tensor.shape().iter().map(|&size| size as usize).collect();
    if dtype == Dtype::F4 {
        *(shape.last_mut()).ok_or_else(|| unfit("4-bit floats need a dimension"))? *= 2;
    }
    let len = (tensor.numel() as usize).saturating_mul(ours.itemsize());
    Ok(TensorInfo {
        dtype,
        shape,
        data_offsets: (start, start.saturating_add(len)),
    })
}
