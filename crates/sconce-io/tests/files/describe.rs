//! Prints a value as `describe` in `oracle.py` does.

use sconce_core::{Device, Layout, Storage, Tensor};
use sconce_io::Value;

/// With strides, offsets, sharing and `requires_grad`.
pub fn exactly(value: &Value) -> String {
    describe(value, &mut Some(Vec::new()))
}

/// With each tensor's dtype, shape and elements.
pub fn loosely(value: impl Into<Value>) -> String {
    describe(&value.into(), &mut None)
}

fn describe(value: &Value, storages: &mut Option<Vec<Storage>>) -> String {
    let mut each = |items: Vec<&Value>| -> String {
        items
            .iter()
            .map(|item| describe(item, storages) + "\n")
            .collect()
    };
    match value {
        Value::Tensor(found) => tensor(found, storages),
        Value::None => "None".into(),
        Value::Bool(value) => value.to_string(),
        Value::Int(value) => value.to_string(),
        Value::BigInt(bytes) => format!("int {bytes:?}"),
        Value::Float(value) => format!("float {:016x}", value.to_bits()),
        Value::Complex(z) => format!("complex {}", each(vec![&z.re.into(), &z.im.into()])),
        Value::String(text) => format!("'{text}'"),
        Value::Bytes(bytes) => format!("bytes {bytes:?}"),
        Value::DType(dtype) => dtype.to_string(),
        Value::Device(device) => device.to_string(),
        Value::Dict(entries) => {
            // Python keeps the metadata apart.
            let entries = entries.iter();
            format!(
                "dict(\n{})",
                each(
                    entries
                        .filter(|(k, _)| k.as_str() != Some("__metadata__"))
                        .flat_map(|(k, v)| [k, v])
                        .collect()
                )
            )
        }
        _ => format!(
            "{}(\n{})",
            value.type_name(),
            each(value.as_slice().unwrap().iter().collect())
        ),
    }
}

fn tensor(t: &Tensor, storages: &mut Option<Vec<Storage>>) -> String {
    let mut head = format!("{} {}", t.dtype(), t.shape());
    if t.layout() != Layout::Strided {
        return format!("{} {}", t.layout(), tensor(&t.must_to_dense(), &mut None));
    }
    if t.device() == Device::Meta {
        return format!("meta {head}");
    }
    if let Some(storages) = storages {
        let storage = t.must_storage();
        let index = storages
            .iter()
            .position(|seen| *seen == storage)
            .unwrap_or_else(|| {
                storages.push(storage);
                storages.len() - 1
            });
        let (strides, offset) = (t.must_strides(), t.must_storage_offset());
        head += &format!(" {strides} +{offset} in {index} grad {}", t.requires_grad());
    }
    let plain = match t.dtype().is_quantized() {
        true => t.must_dequantize(),
        false => t.must_detach().must_resolve_conj().must_resolve_neg(),
    };
    if t.numel() == 0 {
        return format!("{head} crc 0");
    }
    let flat = plain.must_contiguous().must_as_strided([t.numel()], [1]);
    let bytes = flat
        .must_view_dtype(sconce_core::DType::U8)
        .must_to_vec::<u8>();
    format!("{head} crc {}", crc32fast::hash(&bytes))
}

/// Fails at the first line that differs.
#[track_caller]
pub fn assert_same(ours: &str, pythons: &str, what: &str) {
    for (line, (ours, pythons)) in ours.lines().zip(pythons.lines()).enumerate() {
        assert_eq!(ours, pythons, "{what}, line {line}");
    }
    assert_eq!(ours.len(), pythons.len(), "{what}");
}

/// Fails unless `result` is an error that says each of `parts`, and returns its kind.
#[track_caller]
pub fn refused<T>(result: sconce_core::Result<T>, parts: &[&str]) -> sconce_core::ErrorKind {
    let Err(error) = result else {
        panic!("expected an error that says {parts:?}");
    };
    for part in parts {
        assert!(error.to_string().contains(part), "no `{part}` in: {error}");
    }
    error.kind()
}
