//! Writes `torch.save` files and C++ archives.

use std::fmt::Write as _;
use std::io::Write;

use sconce_core::{DType, Device, Layout, QScheme, Result, Tensor, internal};

use super::names;
use super::storages::{self, Block, Place};
use crate::error::unfit;
use crate::formats::pickle::How;
use crate::state_dict::metadata_of;
use crate::{Object, StateDict, Value, files::archive, files::memory, formats::pickle};
use sconce_core::value::object::{Recipe, parts};

/// With the levels that a tensor adds, this stays within what is read.
const MAX_DEPTH: usize = 100;
const UTILS: &str = "torch._utils";

pub(crate) fn write(value: &Value, output: &mut dyn Write) -> Result<()> {
    let mut pickler = Pickler::new(true);
    pickler.value(value, 0)?;
    pickler.finish(&[], output)
}

/// Writes the tensors as the parameters of a TorchScript module that has no methods.
pub(crate) fn write_module(tensors: &StateDict, output: &mut dyn Write) -> Result<()> {
    let mut pickler = Pickler::new(false);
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
    /// The pickle without its dense tensors, whose storages can be chosen only once all are known.
    out: pickle::Writer,
    tensors: Vec<Tensor>,
    /// Where those tensors belong in `out`, in order.
    gaps: Vec<Gap>,
    /// Whether Python will read it, and not libtorch.
    is_for_python: bool,
}

/// A part of a tensor's description that is written last.
#[derive(Clone, Copy)]
enum Gap {
    /// At this position of the pickle, all up to the strides of the tensor with this number.
    Start(usize, usize),
    /// All after its quantizer.
    End(usize, usize),
}

impl Pickler {
    fn new(is_for_python: bool) -> Self {
        Self {
            out: pickle::Writer::new(),
            tensors: Vec::new(),
            gaps: Vec::new(),
            is_for_python,
        }
    }

    fn finish(self, members: &[(&str, &[u8])], output: &mut dyn Write) -> Result<()> {
        let (places, blocks) = storages::lay_out(&self.tensors)?;
        let pickle = self.filled(&places, &blocks)?;
        let mut zip = archive::Writer::new(output);
        let own: [(_, &[u8]); 3] = [
            ("data.pkl", &pickle),
            ("byteorder", b"little"),
            ("version", b"3\n"),
        ];
        for (name, bytes) in own.iter().chain(members) {
            zip.add(&format!("archive/{name}"), bytes)?;
        }
        for (key, block) in blocks.iter().enumerate() {
            zip.add_with(&format!("archive/data/{key}"), |member| {
                memory::write_elements(&block.gather()?, member)
            })?;
        }
        zip.finish()
    }

    fn filled(&self, places: &[Place], blocks: &[Block]) -> Result<Vec<u8>> {
        let mut out = pickle::Writer::new();
        // A storage is declared with the dtype of its first tensor, if that has a class of storage.
        let mut declared = vec![None; blocks.len()];
        let mut done = out.position();
        for &gap in &self.gaps {
            let (Gap::Start(position, number) | Gap::End(position, number)) = gap;
            out.resume(&self.out, std::mem::replace(&mut done, position)..position);
            let (tensor, place) = (&self.tensors[number], &places[number]);
            let (dtype, len) = (tensor.dtype(), blocks[place.block].len);
            let is_typed =
                names::storage_class(dtype).is_some() && len % dtype.itemsize() as i64 == 0;
            let stored =
                *declared[place.block].get_or_insert(if is_typed { dtype } else { DType::U8 });
            if stored != dtype && (dtype.is_quantized() || !self.is_for_python) {
                return Err(unfit(format!(
                    "a {dtype} tensor overlaps one of another dtype; `clone` one of them"
                )));
            }
            match gap {
                Gap::Start(..) => start_dense(&mut out, tensor, place, stored, len),
                Gap::End(..) => end_dense(&mut out, tensor, stored)?,
            }
        }
        out.resume(&self.out, done..self.out.position());
        Ok(out.finish())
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
            Value::Object(object) => return self.object(object, depth),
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
                let is_weight = |entry: &&(Value, Value)| entry.1.as_tensor().is_some();
                let mut others = entries.iter().filter(|entry| !is_weight(entry));
                match (others.next(), others.next()) {
                    // The metadata becomes an attribute, so that `load_state_dict` does not take it for a weight.
                    (Some(metadata), None) if metadata_of(metadata).is_some() => {
                        out.open_call("collections", "OrderedDict")
                            .close_call()
                            .open_contents();
                        self.entries(entries.iter().filter(is_weight), depth)?
                            .open_dict();
                        self.entries([metadata], depth)?.set_state()
                    }
                    _ => {
                        out.open_dict();
                        self.entries(entries, depth)?
                    }
                }
            }
            other => return Err(unfit(format!("a {} cannot be saved", other.type_name()))),
        };
        Ok(())
    }

    /// Writes the entries of a dict that is open, and closes it.
    fn entries<'v>(
        &mut self,
        entries: impl IntoIterator<Item = &'v (Value, Value)>,
        depth: usize,
    ) -> Result<&mut pickle::Writer> {
        for (key, value) in entries {
            hashable(key, depth)?;
            self.values([key, value], depth)?;
        }
        Ok(self.out.close_dict())
    }

    fn object(&mut self, object: &Object, depth: usize) -> Result<()> {
        let (class, object) = (object.class(), parts(object));
        let (how, callee) = match &object.recipe {
            Recipe::Called(callee) => (How::Call, callee),
            Recipe::New(class) if object.keywords.is_none() => (How::New, class),
            Recipe::New(class) => (How::NewWithKeywords, class),
            Recipe::Global(module) if !class.contains('\n') => {
                self.out.global(&class[..*module], &class[module + 1..]);
                return Ok(());
            }
            _ => {
                return Err(unfit(format!(
                    "Python would not get this `{}` back as it was; remove it, or put its data in \
                     its place, such as `StateDict::try_from(&model)?`",
                    class.escape_debug()
                )));
            }
        };
        self.values([callee], depth)?.open_tuple();
        self.values(&object.arguments, depth + 1)?.close_tuple();
        self.values(
            Some(&object.keywords).filter(|_| how == How::NewWithKeywords),
            depth,
        )?
        .make(how);
        if !object.items.is_empty() {
            self.out.open_contents();
            self.values(&object.items, depth)?.close_list();
        }
        if !object.entries.is_empty() {
            self.out.open_contents();
            self.entries(&object.entries, depth)?;
        }
        if let Some(state) = &object.state {
            self.values([state], depth)?.set_state();
        }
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

        let number = self.tensors.len();
        // Another thread may reshape the tensor, but not this alias.
        self.tensors.push(tensor.alias()?);
        self.gaps.push(Gap::Start(self.out.position(), number));
        if dtype.is_quantized() {
            self.quantizer(tensor)?;
        }
        self.gaps.push(Gap::End(self.out.position(), number));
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
        let (layout, requires_grad) = (tensor.layout(), tensor.requires_grad());
        let tensor = tensor.detach()?;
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
        if requires_grad {
            self.out.open_call(UTILS, "_rebuild_parameter");
        }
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
        if requires_grad {
            no_hooks(self.out.bool(true)).close_call();
        }
        Ok(())
    }
}

/// Python rebuilds a tensor over another dtype's storage in place, which fails if it requires a
/// gradient. So it becomes a parameter afterwards.
fn is_wrapped(tensor: &Tensor, stored: DType) -> bool {
    tensor.requires_grad() && stored != tensor.dtype()
}

/// `stored` is the dtype of the storage, and `len` its size in bytes.
fn start_dense(out: &mut pickle::Writer, tensor: &Tensor, place: &Place, stored: DType, len: i64) {
    if is_wrapped(tensor, stored) {
        out.open_call(UTILS, "_rebuild_parameter");
    }
    let function = match tensor.dtype() {
        dtype if dtype.is_quantized() => "_rebuild_qtensor",
        dtype if dtype == stored => "_rebuild_tensor_v2",
        _ => "_rebuild_tensor_v3",
    };
    out.open_call(UTILS, function).open_tuple().str("storage");
    out.global("torch", &names::storage_class(stored).unwrap_or_default());
    out.str(&place.block.to_string()).str("cpu");
    out.int(len / stored.itemsize() as i64).close_persistent();
    out.int(place.offset)
        .ints(&tensor.shape())
        .ints(&place.strides);
}

fn end_dense(out: &mut pickle::Writer, tensor: &Tensor, stored: DType) -> Result<()> {
    let is_wrapped = is_wrapped(tensor, stored);
    no_hooks(out.bool(tensor.requires_grad() && !is_wrapped));
    if stored != tensor.dtype() {
        out.global("torch", &tensor.dtype().to_string());
    }
    let flags = [("conj", tensor.is_conj()?), ("neg", tensor.is_neg()?)];
    if flags.iter().any(|&(_, is_set)| is_set) {
        out.open_dict();
        for (flag, _) in flags.iter().filter(|&&(_, is_set)| is_set) {
            out.str(flag).bool(true);
        }
        out.close_dict();
    }
    out.close_call();
    if is_wrapped {
        no_hooks(out.bool(true)).close_call();
    }
    Ok(())
}

fn no_hooks(out: &mut pickle::Writer) -> &mut pickle::Writer {
    out.open_call("collections", "OrderedDict").close_call()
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
