//! Makes the live arguments of a call, with safe functions only.

use sconce_core::{Complex, DType, Device, Generator, Layout, MemoryFormat, Scalar, Tensor};
use sconce_dispatch::{Kind, Overload, Value};

use crate::Result;
use crate::call::{Arg, Call, Spec};

/// The ways that a dense tensor can lie in memory.
pub const DENSE_FORMS: &[&str] = &[
    "transposed",
    "stepped",
    "offset",
    "expanded",
    "channels_last",
    "conj",
    "grad",
];
pub const OTHER_FORMS: &[&str] = &[
    "coo",
    "hybrid",
    "csr",
    "csc",
    "bsr",
    "bsc",
    "blocks",
    "loose",
    "grad_coo",
    "grad_csr",
    "grad_csc",
    "meta",
    "mkldnn",
    "grad_mkldnn",
    "per_channel",
    "raw_bool",
];
#[rustfmt::skip]
pub const DTYPES: &[DType] = {
    use DType::*;
    &[
        F32, F64, I64, I32, Bool, U8, F16, BF16, ComplexF32, ComplexF64, I8, I16, QU8, QI8, QI32,
        ComplexF16, U16, U64, F8E4M3Fn, QU4x2, Bits8, U4,
    ]
};
pub const LAYOUTS: &[Layout] = {
    use Layout::*;
    &[
        Strided, SparseCoo, SparseCsr, SparseCsc, SparseBsr, SparseBsc, Mkldnn, Jagged,
    ]
};
pub const MEMORY_FORMATS: &[MemoryFormat] = {
    use MemoryFormat::*;
    &[Contiguous, Preserve, ChannelsLast, ChannelsLast3d]
};
pub const DEVICES: &[Device] = &[Device::Cpu, Device::Meta];
const MOST_ELEMENTS: i64 = 1 << 14;

pub fn arguments(overload: &Overload, call: &Call) -> Result<Vec<Value>> {
    Builder::new(&[]).arguments(overload, call)
}

pub struct Builder<'a> {
    /// The tensors of a chain's earlier steps.
    earlier: &'a [Vec<Tensor>],
    /// Each tensor of the call.
    made: Vec<Tensor>,
    /// Those among them that are new.
    pub fresh: Vec<Tensor>,
}

impl<'a> Builder<'a> {
    pub fn new(earlier: &'a [Vec<Tensor>]) -> Self {
        let (made, fresh) = (Vec::new(), Vec::new());
        Self {
            earlier,
            made,
            fresh,
        }
    }

    pub fn arguments(&mut self, overload: &Overload, call: &Call) -> Result<Vec<Value>> {
        let values = overload
            .params
            .iter()
            .map(|param| match call.get(param.name) {
                Some(arg) => self.value(param.kind, arg),
                None => Ok(Value::Omitted),
            });
        values.collect()
    }

    fn value(&mut self, kind: Kind, arg: &Arg) -> Result<Value> {
        Ok(match (kind, arg) {
            (_, Arg::None) => Value::None,
            (Kind::Bools(_), Arg::List(items)) => {
                Value::Bools(each(items, |item| Ok(*item == Arg::Bool(true)))?)
            }
            (Kind::Ints(_), Arg::List(items)) => Value::Ints(each(items, int)?),
            (Kind::Floats, Arg::List(items)) => Value::Floats(each(items, float)?),
            (Kind::Scalars, Arg::List(items)) => Value::Scalars(each(items, scalar)?),
            (Kind::Tensors, Arg::List(items)) => {
                Value::Tensors(each(items, |item| self.tensor(item))?)
            }
            (Kind::OptionalTensors, Arg::List(items)) => {
                Value::OptionalTensors(each(items, |item| {
                    (*item != Arg::None).then(|| self.tensor(item)).transpose()
                })?)
            }
            (Kind::Bool, Arg::Bool(value)) => Value::Bool(*value),
            (Kind::Int | Kind::Ints(_) | Kind::Code(_), _) => Value::Int(int(arg)?),
            (Kind::Float, _) => Value::Float(float(arg)?),
            (Kind::Scalar, _) => Value::Scalar(scalar(arg)?),
            (Kind::Str | Kind::Word(_), Arg::Word(word)) => Value::Str(word.clone()),
            (Kind::DType, Arg::Word(word)) => Value::DType(named(DTYPES, word)?),
            (Kind::Device, Arg::Word(word)) => Value::Device(named(DEVICES, word)?),
            (Kind::Layout, Arg::Word(word)) => Value::Layout(named(LAYOUTS, word)?),
            (Kind::MemoryFormat, Arg::Word(word)) => {
                Value::MemoryFormat(named(MEMORY_FORMATS, word)?)
            }
            (Kind::Generator, _) => Value::Generator(Generator::seeded(int(arg)? as u64)?),
            (Kind::Storage, _) => Value::Storage(self.tensor(arg)?.storage()?),
            (Kind::Tensor, _) => Value::Tensor(self.tensor(arg)?),
            _ => return Err(format!("{arg} is no {kind:?}").into()),
        })
    }

    pub fn tensor(&mut self, arg: &Arg) -> Result<Tensor> {
        let tensor = match *arg {
            Arg::Tensor(ref spec) => {
                let tensor = tensor(spec)?;
                self.fresh.push(tensor.shallow_clone());
                tensor
            }
            Arg::Earlier { step, place } => {
                let found = self.earlier.get(step).and_then(|step| step.get(place));
                found.ok_or("no such tensor")?.shallow_clone()
            }
            Arg::Alias { of, sharing } => {
                let earlier = self
                    .made
                    .get(of)
                    .or(self.made.last())
                    .ok_or("no tensor to alias")?;
                match sharing {
                    "same" => earlier.shallow_clone(),
                    "view" => earlier.alias()?,
                    _ if earlier.layout() != Layout::Strided => earlier.values()?,
                    _ => {
                        let rows = earlier.size(0)?;
                        earlier.narrow(0, rows / 2, rows - rows / 2)?
                    }
                }
            }
            _ => return Err(format!("{arg} is not a tensor").into()),
        };
        self.made.push(tensor.shallow_clone());
        Ok(tensor)
    }
}

/// A list with no spare capacity, so that it ends at its guard.
fn each<T>(items: &[Arg], mut convert: impl FnMut(&Arg) -> Result<T>) -> Result<Vec<T>> {
    let mut list = Vec::with_capacity(items.len());
    for item in items {
        list.push(convert(item)?);
    }
    Ok(list)
}

fn named<T: Copy + ToString>(constants: &[T], name: &str) -> Result<T> {
    let found = constants
        .iter()
        .find(|constant| constant.to_string() == name);
    Ok(*found.ok_or_else(|| format!("no constant is named {name}"))?)
}

fn int(arg: &Arg) -> Result<i64> {
    match *arg {
        Arg::Int(value) => Ok(value),
        _ => Err(format!("{arg} is not an integer").into()),
    }
}

fn float(arg: &Arg) -> Result<f64> {
    Ok(arg
        .number()
        .ok_or_else(|| format!("{arg} is not a number"))?)
}

fn scalar(arg: &Arg) -> Result<Scalar> {
    Ok(match *arg {
        Arg::Bool(value) => value.into(),
        Arg::Int(value) => value.into(),
        Arg::Imaginary(value) => Complex::new(0.0, value).into(),
        _ => float(arg)?.into(),
    })
}

fn dense(spec: &Spec) -> Result<Tensor> {
    let dtype = named(DTYPES, &spec.dtype)?;
    let count = spec
        .shape
        .iter()
        .try_fold(1, |count: i64, &size| count.checked_mul(size));
    let count = count
        .filter(|count| (0..=MOST_ELEMENTS).contains(count))
        .ok_or("too large")? as usize;
    let is_real = dtype.is_floating_point() || dtype.is_complex() || dtype.is_quantized();
    let flat = match each(&spec.values, int) {
        Ok(ints) if !ints.is_empty() => filled(count, |index| ints[index % ints.len()]),
        Ok(_) if is_real => filled(count, |index| {
            ((index * index * 31 + index * 17) % 97 + 1) as f64 / 99.0
        }),
        Ok(_) => filled(count, |index| index as i64 % 2),
        Err(_) => {
            let floats = each(&spec.values, float)?;
            filled(count, |index| floats[index % floats.len()])
        }
    };
    let shaped = flat?.reshape(&spec.shape[..])?;
    Ok(match dtype.is_quantized() {
        true => shaped
            .to_dtype(DType::F32)?
            .quantize_per_tensor(0.1, 0, dtype)?,
        false => shaped.to_dtype(dtype)?,
    })
}

fn filled<E: sconce_core::Element>(count: usize, element: impl Fn(usize) -> E) -> Result<Tensor> {
    Ok(Tensor::from_slice(
        &(0..count).map(element).collect::<Vec<_>>(),
    )?)
}

fn tensor(spec: &Spec) -> Result<Tensor> {
    let dense = dense(spec)?;
    let moved = |from, to| dense.movedim(from, to)?.contiguous()?.movedim(to, from);
    Ok(match &*spec.form {
        "" => dense,
        "transposed" => moved(0, -1)?,
        "channels_last" => moved(1, -1)?,
        "stepped" => Tensor::stack([&dense, &dense], -1)?.select(-1, 1)?,
        "offset" => Tensor::stack([&dense, &dense], 0)?.select(0, 1)?,
        "expanded" => dense
            .reshape([-1])?
            .select(0, 0)?
            .try_clone()?
            .expand(&spec.shape[..])?,
        "conj" => dense.conj()?,
        "grad" => dense.with_grad()?,
        // Booleans that are neither 0 nor 1, as `view_dtype` may give.
        "raw_bool" => dense
            .to_dtype(DType::U8)?
            .mul_scalar(91)?
            .view_dtype(DType::Bool)?,
        "coo" => dense.to_sparse()?,
        "hybrid" => dense.to_sparse_with(|o| o.dense_dim(1))?,
        "csr" => dense.to_sparse_csr()?,
        "csc" => dense.to_sparse_csc()?,
        "bsr" => dense.to_sparse_bsr(1)?,
        "bsc" => dense.to_sparse_bsc(1)?,
        "blocks" => {
            let side = |dim| dense.size(dim).map(|size| 2 - size % 2);
            match spec.shape.iter().sum::<i64>() % 3 {
                0 => dense.to_sparse_bsc([side(-2)?, side(-1)?])?,
                _ => dense.to_sparse_bsr([side(-2)?, side(-1)?])?,
            }
        }
        // Not coalesced: each position is there twice.
        "loose" => {
            let sparse = dense.to_sparse()?;
            let (indices, values) = (sparse.indices()?, sparse.values()?);
            let values = Tensor::cat([&values, &values], 0)?;
            Tensor::cat([&indices, &indices], 1)?.sparse_coo_tensor(&values, &spec.shape[..])?
        }
        "grad_coo" => dense.to_sparse()?.with_grad()?,
        "grad_csr" => dense.to_sparse_csr()?.with_grad()?,
        "grad_csc" => dense.to_sparse_csc()?.with_grad()?,
        "mkldnn" => dense.to_mkldnn()?,
        "grad_mkldnn" => dense.to_mkldnn()?.with_grad()?,
        "per_channel" => {
            let channels = dense.size(0)? as usize;
            let (scales, zeros) = (filled(channels, |_| 0.1)?, filled(channels, |_| 0i64)?);
            dense
                .dequantize()?
                .quantize_per_channel(&scales, &zeros, 0, DType::QU8)?
        }
        "meta" => dense.empty_like_with(|o| o.device(Device::Meta))?,
        form => return Err(format!("no form is named {form}").into()),
    })
}
