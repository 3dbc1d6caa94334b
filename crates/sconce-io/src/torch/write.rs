//! Writes `torch.save` files and C++ archives.

use std::fmt::Write;
use std::fs::File;
use std::io::BufWriter;

use indexmap::IndexMap;
use sconce_core::{DType, Device, Layout, QScheme, Result, Storage, Tensor, internal};

use super::names;
use crate::error::unfit;
use crate::{StateDict, Value, archive, memory, pickle};

/// With the levels that a tensor adds, this stays within what is read.
const MAX_DEPTH: usize = 100;
const UTILS: &str = "torch._utils";

pub(crate) fn write(value: &Value, output: &mut BufWriter<&File>) -> Result<()> {
    let mut pickler = Pickler::new();
    pickler.value(value, 0)?;
    pickler.finish(&[], output)
}

/// Writes the tensors as the parameters of a TorchScript module that has no methods.
pub(crate) fn write_module(tensors: &StateDict, output: &mut BufWriter<&File>) -> Result<()> {
    let mut pickler = Pickler::new();
    let (mut list, mut types) = (String::new(), String::new());
    pickler.out.open_object("__torch__", "Module");
    for (name, tensor) in tensors {
        if name.contains(|c: char| c.is_control() || "\"\\|".contains(c)) {
            return Err(unfit(format!(
                "a C++ archive cannot hold the name {name:?}"
            )));
        }
        if tensor.layout() != Layout::Strided || names::storage_class(tensor.dtype()).is_none() {
            let (layout, dtype) = (tensor.layout(), tensor.dtype());
            return Err(unfit(format!(
                "a C++ archive cannot hold `{name}`, {layout} of {dtype}"
            )));
        }
        let _ = write!(list, "\"{name}\", ");
        let _ = writeln!(types, "  __annotations__[\"{name}\"] = Tensor");
        pickler.out.str(name);
        pickler.tensor(tensor)?;
    }
    pickler.out.close_object();
    let code = format!(
        "class Module(Module):\n  __parameters__ = [{list}]\n  __buffers__ = []\n  \
         __annotations__ = []\n{types}"
    );
    let mut constants = pickle::Writer::new();
    constants.ints(&[]);
    let members = [
        ("code/__torch__.py", code.as_bytes()),
        ("constants.pkl", &constants.finish()),
    ];
    pickler.finish(&members, output)
}

struct Pickler {
    out: pickle::Writer,
    /// Each storage, keyed by its position, with the dtype that it is declared as and its device.
    storages: IndexMap<Storage, (DType, Device)>,
}

impl Pickler {
    fn new() -> Self {
        Self {
            out: pickle::Writer::new(),
            storages: IndexMap::new(),
        }
    }

    fn finish(self, members: &[(&str, &[u8])], output: &mut BufWriter<&File>) -> Result<()> {
        let mut zip = archive::Writer::new(output);
        let pickle = self.out.finish();
        let own: [(_, &[u8]); 3] = [
            ("data.pkl", &pickle),
            ("byteorder", b"little"),
            ("version", b"3\n"),
        ];
        for (name, bytes) in own.iter().chain(members) {
            zip.add(&format!("archive/{name}"), &[bytes])?;
        }
        for (key, (storage, &(_, device))) in self.storages.iter().enumerate() {
            let mut block = Tensor::empty_with([0], |o| o.dtype(DType::U8).device(device))?;
            block.set_storage_(storage)?;
            memory::with_elements(&block, |bytes| {
                zip.add(&format!("archive/data/{key}"), &[bytes])
            })?;
        }
        zip.finish()
    }

    fn value(&mut self, value: &Value, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            return Err(unfit(format!(
                "the value is nested more than {MAX_DEPTH} levels deep"
            )));
        }
        let out = &mut self.out;
        match value {
            Value::None => out.none(),
            Value::Bool(value) => out.bool(*value),
            Value::Int(value) => out.int(*value),
            Value::BigInt(bytes) if bytes.len() > 255 => {
                return Err(unfit(
                    "`torch.load` takes no integer of more than 255 bytes",
                ));
            }
            Value::BigInt(bytes) => out.big_int(bytes),
            Value::Float(value) => out.float(*value),
            Value::Complex(value) => out
                .open_call("builtins", "complex")
                .float(value.re)
                .float(value.im)
                .close_call(),
            Value::String(text) => out.str(short(text)?),
            Value::Bytes(bytes) => {
                let text: String = bytes.iter().copied().map(char::from).collect();
                out.open_call("_codecs", "encode")
                    .str(short(&text)?)
                    .str("latin1")
                    .close_call()
            }
            Value::DType(dtype) => out.global("torch", &dtype.to_string()),
            Value::Device(device) => out
                .open_call("torch", "device")
                .str(&device.to_string())
                .close_call(),
            Value::Tensor(tensor) => return self.tensor(tensor),
            Value::List(items) => {
                out.open_list();
                self.values(items, depth)?.close_list()
            }
            Value::Tuple(items) => {
                out.open_tuple();
                self.values(items, depth)?.close_tuple()
            }
            Value::Set(items) => {
                items.iter().try_for_each(|item| hashable(item, depth))?;
                out.open_call("builtins", "set").open_list();
                self.values(items, depth)?.close_list().close_call()
            }
            Value::Dict(entries) => {
                out.open_dict();
                for (key, value) in entries {
                    hashable(key, depth)?;
                    self.values([key, value], depth)?;
                }
                self.out.close_dict()
            }
        };
        Ok(())
    }

    fn values<'v>(
        &mut self,
        values: impl IntoIterator<Item = &'v Value>,
        depth: usize,
    ) -> Result<&mut pickle::Writer> {
        for value in values {
            self.value(value, depth + 1)?;
        }
        Ok(&mut self.out)
    }

    fn tensor(&mut self, tensor: &Tensor) -> Result<()> {
        if tensor.layout() != Layout::Strided {
            return self.sparse(tensor);
        }
        let (dtype, shape) = (tensor.dtype(), tensor.shape());
        let strides = tensor.strides();
        let strides = strides.map_err(|_| unfit("a nested tensor cannot be saved; `unbind` it"))?;
        if tensor.device() == Device::Meta {
            self.out.open_call(UTILS, "_rebuild_meta_tensor_no_storage");
            self.out
                .global("torch", &dtype.to_string())
                .ints(&shape)
                .ints(&strides);
            self.out.bool(tensor.requires_grad()).close_call();
            return Ok(());
        }

        let storage = tensor.storage()?;
        let size = storage.nbytes();
        let is_typed =
            names::storage_class(dtype).is_some() && size.is_multiple_of(dtype.itemsize());
        let entry = self.storages.entry(storage);
        let key = entry.index().to_string();
        let (stored, _) =
            *entry.or_insert((if is_typed { dtype } else { DType::U8 }, tensor.device()));
        let function = match stored == dtype {
            _ if dtype.is_quantized() => "_rebuild_qtensor",
            true => "_rebuild_tensor_v2",
            false => "_rebuild_tensor_v3",
        };
        self.out
            .open_call(UTILS, function)
            .open_tuple()
            .str("storage");
        self.out
            .global("torch", &names::storage_class(stored).unwrap_or_default());
        self.out
            .str(&key)
            .str("cpu")
            .int((size / stored.itemsize()) as i64)
            .close_persistent();
        self.out
            .int(tensor.storage_offset()?)
            .ints(&shape)
            .ints(&strides);
        if dtype.is_quantized() {
            self.quantizer(tensor)?;
        }
        self.out.bool(tensor.requires_grad());
        self.out
            .open_call("collections", "OrderedDict")
            .close_call();
        if stored != dtype {
            self.out.global("torch", &dtype.to_string());
        }
        let flags = [("conj", tensor.is_conj()?), ("neg", tensor.is_neg()?)];
        if flags.iter().any(|&(_, is_set)| is_set) {
            self.out.open_dict();
            for (flag, _) in flags.iter().filter(|&&(_, is_set)| is_set) {
                self.out.str(flag).bool(true);
            }
            self.out.close_dict();
        }
        self.out.close_call();
        Ok(())
    }

    fn quantizer(&mut self, tensor: &Tensor) -> Result<()> {
        self.out.open_tuple();
        if tensor.qscheme()? == QScheme::PerTensorAffine {
            self.out.global("torch", "per_tensor_affine");
            self.out
                .float(tensor.q_scale()?)
                .int(tensor.q_zero_point()?);
        } else {
            self.out.global("torch", "per_channel_affine");
            self.tensor(&tensor.q_per_channel_scales()?)?;
            self.tensor(&tensor.q_per_channel_zero_points()?)?;
            self.out.int(tensor.q_per_channel_axis()?);
        }
        self.out.close_tuple();
        Ok(())
    }

    fn sparse(&mut self, tensor: &Tensor) -> Result<()> {
        let (layout, tensor) = (tensor.layout(), tensor.detach()?);
        let parts = match layout {
            // SAFETY: the tensor has this layout, and the parts are only read.
            Layout::SparseCoo => unsafe {
                vec![internal::_indices(&tensor)?, internal::_values(&tensor)?]
            },
            Layout::SparseCsr | Layout::SparseBsr => {
                vec![
                    tensor.crow_indices()?,
                    tensor.col_indices()?,
                    tensor.values()?,
                ]
            }
            Layout::SparseCsc | Layout::SparseBsc => {
                vec![
                    tensor.ccol_indices()?,
                    tensor.row_indices()?,
                    tensor.values()?,
                ]
            }
            _ => {
                return Err(unfit(format!(
                    "a tensor of layout {layout} cannot be saved"
                )));
            }
        };
        self.out.open_call(UTILS, "_rebuild_sparse_tensor");
        self.out.open_call("torch.serialization", "_get_layout");
        self.out
            .str(&format!("torch.{layout}"))
            .close_call()
            .open_tuple();
        parts.iter().try_for_each(|part| self.tensor(part))?;
        self.out.ints(&tensor.shape());
        if layout == Layout::SparseCoo {
            self.out.bool(tensor.is_coalesced()?);
        }
        self.out.close_tuple().close_call();
        Ok(())
    }
}

fn short(text: &str) -> Result<&str> {
    let too_long = |_| unfit("`torch.load` takes no string or bytes of 4 GiB; use a tensor");
    u32::try_from(text.len()).map(|_| text).map_err(too_long)
}

fn hashable(key: &Value, depth: usize) -> Result<()> {
    match key {
        Value::List(_) | Value::Set(_) | Value::Dict(_) => Err(unfit(format!(
            "in Python, a {} cannot be a key or a member of a set",
            key.type_name()
        ))),
        Value::Tuple(items) if depth <= MAX_DEPTH => {
            items.iter().try_for_each(|item| hashable(item, depth + 1))
        }
        _ => Ok(()),
    }
}
