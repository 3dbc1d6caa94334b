//! What is compared about a value: the tree that `record/observe.py` builds.

use sconce_core::{DType, Device, Layout, QScheme, Scalar, Storage, Tensor};
use sconce_dispatch::Value;

use crate::record::Tree;
use crate::{Result, ops};

fn map(fields: Vec<(&str, Tree)>) -> Tree {
    Tree::Map(
        fields
            .into_iter()
            .map(|(key, value)| (key.into(), value))
            .collect(),
    )
}

fn ints(values: &[i64]) -> Tree {
    Tree::Array(values.iter().map(|&value| value.into()).collect())
}

fn scalar(value: Scalar) -> Tree {
    match value {
        Scalar::Bool(value) => value.into(),
        Scalar::Int(value) => value.into(),
        Scalar::UInt(value) => value.into(),
        Scalar::Float(value) => value.into(),
        Scalar::Complex(value) => map(vec![("real", value.re.into()), ("imag", value.im.into())]),
        other => other.to_string().into(),
    }
}

fn is(name: &str, tensor: &Tensor) -> Result<bool> {
    Ok(matches!(ops::of(name, tensor)?, Value::Bool(true)))
}

/// The bytes of the elements as they are stored, in logical order.
fn element_bytes(tensor: &Tensor) -> Result<Vec<u8>> {
    if tensor.numel() == 0 {
        return Ok(Vec::new());
    }
    let size = tensor.dtype().itemsize() as i64;
    let shape = tensor.shape().iter().copied().chain([size]).collect();
    let strides = tensor
        .strides()?
        .iter()
        .map(|stride| stride * size)
        .chain([1])
        .collect();
    let offset = tensor.storage_offset()? * size;
    Ok(ops::view(tensor.storage()?, DType::U8, offset, shape, strides)?.to_vec()?)
}

/// Each sparse tensor has indices of its own, and each quantized one scales, so only their values count.
fn index_values(indices: &Tensor) -> Result<Tree> {
    Ok(map(vec![
        ("dtype", indices.dtype().to_string().into()),
        ("shape", ints(&indices.shape())),
        ("data", Tree::Binary(element_bytes(indices)?)),
    ]))
}

/// The ops that give the values which make up a tensor that is not plain memory.
fn part_names(tensor: &Tensor) -> Result<&'static [&'static str]> {
    Ok(match tensor.layout() {
        Layout::SparseCoo => &["_indices", "_values", "is_coalesced"],
        Layout::SparseCsr | Layout::SparseBsr => &["crow_indices", "col_indices", "values"],
        Layout::SparseCsc | Layout::SparseBsc => &["ccol_indices", "row_indices", "values"],
        Layout::Mkldnn => &["to_dense"],
        _ if !tensor.dtype().is_quantized() => &[],
        _ => match ops::of("qscheme", tensor)? {
            Value::QScheme(QScheme::PerTensorAffine) => &["int_repr", "q_scale", "q_zero_point"],
            _ => &[
                "int_repr",
                "q_per_channel_scales",
                "q_per_channel_zero_points",
                "q_per_channel_axis",
            ],
        },
    })
}

/// Numbers storages in the order it meets them, which shows what aliases what.
#[derive(Default)]
pub struct Observer(Vec<Storage>);

impl Observer {
    pub fn value(&mut self, value: Value) -> Result<Tree> {
        Ok(match value {
            Value::None => Tree::Nil,
            Value::Bool(value) => value.into(),
            Value::Int(value) => value.into(),
            Value::Float(value) => value.into(),
            Value::Scalar(value) => scalar(value),
            Value::DType(dtype) => dtype.to_string().into(),
            Value::QScheme(scheme) => scheme.to_string().into(),
            Value::Storage(storage) => map(vec![("storage", self.storage(storage))]),
            Value::Generator(_) => self.value(ops::draw(value)?)?,
            Value::Tensor(tensor) => self.tensor(&tensor)?,
            Value::Tuple(values) => self.list(values)?,
            Value::Tensors(tensors) => self.list(tensors.into_iter().map(Value::Tensor))?,
            Value::OptionalTensors(tensors) => self.list(
                tensors
                    .into_iter()
                    .map(|tensor| tensor.map_or(Value::None, Value::Tensor)),
            )?,
            other => return Err(format!("cannot compare {other:?}").into()),
        })
    }

    fn list(&mut self, values: impl IntoIterator<Item = Value>) -> Result<Tree> {
        let trees: Result<_> = values.into_iter().map(|value| self.value(value)).collect();
        trees.map(Tree::Array)
    }

    fn storage(&mut self, storage: Storage) -> Tree {
        let known = self.0.iter().position(|known| *known == storage);
        let number = known.unwrap_or_else(|| {
            self.0.push(storage);
            self.0.len() - 1
        });
        number.into()
    }

    fn tensor(&mut self, tensor: &Tensor) -> Result<Tree> {
        let mut seen = vec![
            ("dtype", tensor.dtype().to_string().into()),
            ("layout", tensor.layout().to_string().into()),
            ("device", tensor.device().to_string().into()),
            ("requires_grad", tensor.requires_grad().into()),
        ];
        if ops::of("_nested_tensor_size", tensor).is_ok() {
            seen.push(("parts", self.value(ops::unbind(tensor)?)?));
            return Ok(map(seen));
        }
        seen.push(("shape", ints(&tensor.shape())));
        if tensor.device() == Device::Meta || is("_is_zerotensor", tensor)? {
            return Ok(map(seen));
        }
        let parts = part_names(tensor)?.iter().map(|name| ops::of(name, tensor));
        let parts = parts.collect::<Result<Vec<_>>>()?;
        if parts.is_empty() {
            seen.extend([
                ("strides", ints(&tensor.strides()?)),
                ("offset", tensor.storage_offset()?.into()),
                ("storage", self.storage(tensor.storage()?)),
                ("conj", is("is_conj", tensor)?.into()),
                ("neg", is("is_neg", tensor)?.into()),
                ("data", Tree::Binary(element_bytes(tensor)?)),
            ]);
        } else {
            let own = match tensor.layout() {
                Layout::SparseCoo => 0..1,
                // Its scales and zero points, if it is quantized by channel.
                _ if tensor.dtype().is_quantized() && parts.len() == 4 => 1..3,
                layout => 0..2 * usize::from(layout.is_sparse()),
            };
            let part = |(position, part)| match part {
                Value::Tensor(indices) if own.contains(&position) => index_values(&indices),
                other => self.value(other),
            };
            let parts: Result<_> = parts.into_iter().enumerate().map(part).collect();
            seen.push(("parts", Tree::Array(parts?)));
        }
        Ok(map(seen))
    }
}
