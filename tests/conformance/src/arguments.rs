//! Makes a case's arguments, as `Builder` in `record/values.py` does.

use sconce_core::{
    Complex, DType, Device, Generator, Layout, MemoryFormat, Scalar, Storage, Tensor,
};
use sconce_dispatch::{Kind, Overload, Param, Value};

use crate::record::{Fields, Tree, tagged};
use crate::{Result, ops};

#[rustfmt::skip]
const DTYPES: &[DType] = {
    use DType::*;
    &[
        Bool, U8, U16, U32, U64, I8, I16, I32, I64, F16, BF16, F32, F64, ComplexF16, ComplexBF16,
        ComplexF32, ComplexF64, QI8, QU8, QI32, QU4x2, QU2x4, F8E4M3Fn, F8E4M3Fnuz, F8E5M2,
        F8E5M2Fnuz, F8E8M0Fnu, F4E2M1FnX2,
    ]
};
const LAYOUTS: &[Layout] = {
    use Layout::*;
    &[
        Strided, SparseCoo, SparseCsr, SparseCsc, SparseBsr, SparseBsc, Mkldnn, Jagged,
    ]
};
const MEMORY_FORMATS: &[MemoryFormat] = {
    use MemoryFormat::*;
    &[Contiguous, Preserve, ChannelsLast, ChannelsLast3d]
};
const DEVICES: &[Device] = &[Device::Cpu, Device::Meta];

/// The constant that prints as `name`, so that a wrong name or code in sconce's enum is a mismatch.
fn named<T: Copy + ToString>(constants: &[T], name: &Tree) -> Result<T> {
    let found = constants
        .iter()
        .find(|constant| constant.to_string() == name.text());
    Ok(*found.ok_or_else(|| format!("no constant is named {name}"))?)
}

fn scalar(tree: &Tree) -> Result<Scalar> {
    Ok(match (tree, tagged(tree)) {
        (Tree::Boolean(value), _) => Scalar::from(*value),
        (Tree::F64(value), _) => Scalar::from(*value),
        (Tree::Integer(value), _) => value
            .as_u64()
            .map_or_else(|| tree.int().into(), Scalar::from),
        (_, Some(("complex", [real, imag]))) => Complex::new(float(real)?, float(imag)?).into(),
        _ => return Err(format!("{tree} is not a number").into()),
    })
}

fn float(tree: &Tree) -> Result<f64> {
    Ok(tree
        .as_f64()
        .ok_or_else(|| format!("{tree} is not a float"))?)
}

/// Python takes a boolean for an integer, and the reverse.
fn int(tree: &Tree) -> i64 {
    tree.as_bool().map_or_else(|| tree.int(), i64::from)
}

fn each<T>(tree: &Tree, convert: impl Fn(&Tree) -> Result<T>) -> Result<Vec<T>> {
    tree.list().iter().map(convert).collect()
}

/// The text of the only value that an adapted function passes for this recorded argument.
fn fixed(overload: &Overload, argument: &Tree) -> Option<&'static str> {
    let mut fixed = overload.adapter.iter().flat_map(|it| it.fixed);
    let (_, text) = fixed.find(|(name, _)| *name == argument[0].text())?;
    Some(text)
}

/// Whether a function that follows an older schema has a way to make the recorded call.
pub fn can_express(overload: &Overload, recorded: &Tree) -> bool {
    let fits = |argument: &Tree| {
        let (is_given, value) = (argument[1].flag(), &argument[2]);
        let param = overload
            .params
            .iter()
            .find(|it| it.name == argument[0].text());
        match (
            fixed(overload, argument),
            param.map(|it| (it.kind, it.is_nullable)),
        ) {
            (Some(""), _) => !is_given,
            (Some(text), _) => value.to_string() == text,
            (_, Some((_, is_nullable))) if value.is_nil() => is_nullable,
            (_, Some((Kind::Int, _))) if value.is_array() => value.list().len() == 1,
            (_, Some((Kind::Int | Kind::Bool, _))) => value.is_i64() || value.is_bool(),
            (_, Some((Kind::Float, _))) => value.is_number(),
            _ => true,
        }
    };
    overload.adapter.is_none() || recorded.list().iter().all(fits)
}

/// The storages of one case.
pub struct Builder(Vec<Tensor>);

impl Builder {
    pub fn new(case: &Tree) -> Result<Self> {
        let bytes = |storage: &Tree| Ok(Tensor::from_slice(storage.as_slice().expect("bytes"))?);
        each(&case["storages"], bytes).map(Self)
    }

    pub fn arguments(&self, overload: &Overload, recorded: &Tree) -> Result<Vec<Value>> {
        let is_free = |argument: &&Tree| fixed(overload, argument).is_none();
        let recorded = recorded.list().iter().filter(is_free);
        let names = recorded.clone().map(|argument| argument[0].text());
        if !names.eq(overload.params.iter().map(|param| param.name)) {
            return Err("its arguments are not those of PyTorch's schema".into());
        }
        let argument = |(param, recorded): (&Param, &Tree)| {
            // An adapted function may have other defaults than PyTorch.
            if param.is_option && !recorded[1].flag() && overload.adapter.is_none() {
                return Ok(Value::Omitted);
            }
            self.value(param.kind, &recorded[2])
        };
        overload.params.iter().zip(recorded).map(argument).collect()
    }

    fn value(&self, kind: Kind, tree: &Tree) -> Result<Value> {
        let field = || {
            Ok::<_, String>(
                &tagged(tree)
                    .ok_or_else(|| format!("{tree} is no {kind:?}"))?
                    .1[0],
            )
        };
        Ok(match kind {
            _ if tree.is_nil() => Value::None,
            Kind::Bool => Value::Bool(int(tree) != 0),
            Kind::Bools(_) => Value::Bools(each(tree, |flag| Ok(flag.flag()))?),
            Kind::Ints(_) if tree.is_array() => Value::Ints(tree.list().iter().map(int).collect()),
            Kind::Int if tree.is_array() => Value::Int(int(&tree[0])),
            Kind::Int | Kind::Ints(_) | Kind::Code(_) => Value::Int(int(tree)),
            Kind::Float => Value::Float(float(tree)?),
            Kind::Floats => Value::Floats(each(tree, float)?),
            Kind::Scalar => Value::Scalar(scalar(tree)?),
            Kind::Scalars => Value::Scalars(each(tree, scalar)?),
            Kind::Str | Kind::Word(_) => Value::Str(tree.text().to_owned()),
            Kind::DType => Value::DType(named(DTYPES, field()?)?),
            Kind::Device => Value::Device(named(DEVICES, field()?)?),
            Kind::Layout => Value::Layout(named(LAYOUTS, field()?)?),
            Kind::MemoryFormat => Value::MemoryFormat(named(MEMORY_FORMATS, field()?)?),
            Kind::Generator => {
                Value::Generator(Generator::seeded(field()?.as_u64().expect("a seed"))?)
            }
            Kind::Storage => Value::Storage(self.storage(tree)?),
            Kind::Tensor => Value::Tensor(self.tensor(tree)?),
            Kind::Tensors => Value::Tensors(each(tree, |tensor| self.tensor(tensor))?),
            Kind::OptionalTensors => Value::OptionalTensors(each(tree, |tensor| {
                (!tensor.is_nil()).then(|| self.tensor(tensor)).transpose()
            })?),
        })
    }

    fn storage(&self, tree: &Tree) -> Result<Storage> {
        Ok(self.0[tree["storage"][0].int() as usize].storage()?)
    }

    fn tensor(&self, tree: &Tree) -> Result<Tensor> {
        match tagged(tree) {
            Some(("dense", [storage, dtype, shape, strides, offset])) => {
                let (storage, dtype) = (self.storage(storage)?, named(DTYPES, dtype)?);
                ops::view(storage, dtype, offset.int(), shape.ints(), strides.ints())
            }
            Some(("result", [name, arguments])) => self.result(name.text(), arguments),
            _ => Err(format!("{tree} is not a tensor").into()),
        }
    }

    fn result(&self, name: &str, recorded: &Tree) -> Result<Tensor> {
        let overload =
            sconce_dispatch::find(name).ok_or_else(|| format!("an argument needs `{name}`"))?;
        let mut arguments = self.arguments(overload, recorded)?;
        // SAFETY: PyTorch has made the same call.
        let result = unsafe { overload.call(&mut arguments) };
        // An op that works in place leaves its result in its first argument.
        match (result, arguments.into_iter().next()) {
            (Ok(Value::Tensor(tensor)), _) | (Ok(Value::None), Some(Value::Tensor(tensor))) => {
                Ok(tensor)
            }
            (result, _) => Err(format!("making an argument with `{name}` gave {result:?}").into()),
        }
    }
}
