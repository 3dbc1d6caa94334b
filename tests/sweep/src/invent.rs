//! Draws arguments: plausible ones by a parameter's name, and careless ones.

use fastrand::Rng;
use sconce_dispatch::{Kind, Overload, Param};

use crate::call::{Arg, Call};
use crate::make::{DEVICES, DTYPES, LAYOUTS, MEMORY_FORMATS};

#[rustfmt::skip]
const EXTREME_INTS: &[i64] = &[
    i64::MAX, i64::MIN, i64::MAX - 1, i64::MIN + 1, 1 << 62, -(1 << 62), 1 << 46, 1 << 32,
    (1 << 32) + 1, 1 << 31, (1 << 31) - 1, -(1 << 31), 100_000_000, -100_000_000, 65536,
];
const ODD_INTS: &[i64] = &[0, 0, 0, 1, 1, 2, 3, 4, 5, 7, 50, -1, -1, -1, -2, -3, -50];
#[rustfmt::skip]
const ODD_FLOATS: &[f64] = &[
    0.0, 0.0, -1.0, 1.0, 0.5, -0.5, 2.5, 50.0, 1e-30, 1e10, 1e30, -1e30, f64::MAX, f64::NAN,
    f64::INFINITY, f64::NEG_INFINITY,
];
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "", "sum", "mean", "max", "L", "U", "fro", "nuc", "left", "right", "ij", "xy", "gels", "gelsd",
    "ij,jk->ik", "ii", "...i,...i", "i->ii", "->", "é",
];
const SIZES: &[i64] = &[0, 0, 1, 1, 2, 3, 4, 5, 7, 33];

pub fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())].clone()
}

pub fn one_in(rng: &mut Rng, count: u32) -> bool {
    rng.u32(..count) == 0
}

pub fn odd_int(rng: &mut Rng) -> Arg {
    let ints = if one_in(rng, 3) {
        EXTREME_INTS
    } else {
        ODD_INTS
    };
    Arg::Int(pick(rng, ints))
}

pub fn odd_float(rng: &mut Rng) -> Arg {
    Arg::Float(pick(rng, ODD_FLOATS))
}

pub fn odd_size(rng: &mut Rng) -> i64 {
    pick(rng, SIZES)
}

pub fn odd_shape(rng: &mut Rng) -> Vec<i64> {
    (0..pick(rng, &[0, 0, 1, 1, 1, 2, 2, 3, 4, 5]))
        .map(|_| odd_size(rng))
        .collect()
}

/// The everyday ones come first in the list, and are drawn most.
pub fn odd_dtype(rng: &mut Rng) -> String {
    let count = pick(rng, &[5, 12, DTYPES.len()]);
    pick(rng, &DTYPES[..count]).to_string()
}

/// One value of a kind, or one item of it if it is a list.
pub fn odd_item(rng: &mut Rng, kind: Kind) -> Arg {
    match kind {
        Kind::Bool | Kind::Bools(_) => Arg::Bool(rng.bool()),
        Kind::Code(codes) => Arg::Int(pick(rng, codes)),
        Kind::DType => Arg::Word(odd_dtype(rng)),
        Kind::Device => Arg::Word(pick(rng, DEVICES).to_string()),
        Kind::Layout => Arg::Word(pick(rng, LAYOUTS).to_string()),
        Kind::MemoryFormat => Arg::Word(pick(rng, MEMORY_FORMATS).to_string()),
        Kind::Float | Kind::Floats => odd_float(rng),
        Kind::Generator | Kind::Int | Kind::Ints(_) => odd_int(rng),
        Kind::Scalar | Kind::Scalars => match rng.u8(..12) {
            0 => Arg::Bool(rng.bool()),
            1 => Arg::Imaginary(1.0),
            2..7 => odd_int(rng),
            _ => odd_float(rng),
        },
        Kind::Str => Arg::word(pick(rng, WORDS)),
        Kind::Word(words) => Arg::word(pick(rng, words)),
        Kind::OptionalTensors if one_in(rng, 3) => Arg::None,
        Kind::OptionalTensors | Kind::Storage | Kind::Tensor | Kind::Tensors => {
            Arg::tensor(&odd_dtype(rng), &odd_shape(rng))
        }
    }
}

/// What the tensors of one call have in common.
struct Theme {
    dtype: String,
    shape: Vec<i64>,
}

/// A call that may well work, with the arguments of `model` that fit.
pub fn plausible(rng: &mut Rng, overload: &Overload, model: Option<&Call>) -> Call {
    let first = model.and_then(|model| model.clone().tensors().next().cloned());
    let theme = match first {
        Some(spec) => Theme {
            dtype: spec.dtype,
            shape: spec.shape,
        },
        None => {
            let (side, is_even) = (rng.i64(2..5), rng.bool());
            let rank = pick(rng, &[1, 2, 2, 2, 3, 3, 4, 5]);
            Theme {
                dtype: pick(
                    rng,
                    &[
                        "float32",
                        "float32",
                        "float32",
                        "float64",
                        "int64",
                        "complex64",
                    ],
                )
                .to_owned(),
                shape: (0..rank)
                    .map(|_| if is_even { side } else { rng.i64(1..5) })
                    .collect(),
            }
        }
    };
    let argument = |param: &Param| {
        let arg = match model.and_then(|model| model.get(param.name)) {
            Some(arg) if fits(param, arg) => arg.clone(),
            _ if param.is_option && (model.is_some() || !one_in(rng, 4)) => return None,
            _ if param.is_nullable && one_in(rng, 3) => Arg::None,
            _ => guess(
                rng,
                param,
                &theme,
                param.is_written && param.name != overload.params[0].name,
            ),
        };
        Some((param.name.to_owned(), arg))
    };
    Call {
        name: overload.name.to_owned(),
        args: overload.params.iter().filter_map(argument).collect(),
    }
}

pub fn is_list(kind: Kind) -> bool {
    use Kind::*;
    matches!(
        kind,
        Bools(_) | Floats | Ints(_) | OptionalTensors | Scalars | Tensors
    )
}

fn fits(param: &Param, arg: &Arg) -> bool {
    use Kind::*;
    let item_fits = |item: &Arg| match item {
        Arg::None => param.kind == OptionalTensors,
        Arg::Bool(_) => matches!(param.kind, Bool | Bools(_) | Scalar | Scalars),
        Arg::Int(_) => matches!(
            param.kind,
            Code(_) | Generator | Int | Ints(_) | Scalar | Scalars
        ),
        Arg::Float(_) => matches!(param.kind, Float | Floats | Scalar | Scalars),
        Arg::Imaginary(_) => matches!(param.kind, Scalar | Scalars),
        Arg::Word(_) => matches!(
            param.kind,
            DType | Device | Layout | MemoryFormat | Str | Word(_)
        ),
        Arg::Tensor(_) | Arg::Alias { .. } | Arg::Earlier { .. } => {
            matches!(param.kind, OptionalTensors | Storage | Tensor | Tensors)
        }
        Arg::List(_) => false,
    };
    match arg {
        Arg::None => param.is_nullable,
        Arg::List(items) => is_list(param.kind) && items.iter().all(item_fits),
        _ => !is_list(param.kind) && item_fits(arg),
    }
}

fn guess(rng: &mut Rng, param: &Param, theme: &Theme, is_out: bool) -> Arg {
    let is_named = |parts: &[&str]| parts.iter().any(|part| param.name.contains(part));
    let rank = theme.shape.len().max(1) as i64;
    let int = |rng: &mut Rng| match () {
        () if is_named(&["dim", "axis"]) => Arg::Int(rng.i64(0..rank)),
        () if is_named(&["pad", "offset", "start", "low", "from"]) => Arg::Int(rng.i64(0..2)),
        () => Arg::Int(rng.i64(1..4)),
    };
    let tensor = |rng: &mut Rng| {
        let dtype = match () {
            () if is_named(&["ind", "offsets", "lengths", "repeats"])
                || param.kind == Kind::OptionalTensors =>
            {
                "int64"
            }
            () if is_named(&["mask", "condition"]) => "bool",
            () if is_named(&["pivots", "info"]) => "int32",
            () if is_out && one_in(rng, 3) => pick(rng, &["int64", "bool", "float32", "complex64"]),
            () => &theme.dtype,
        };
        match rng.u8(..10) {
            _ if is_out => Arg::tensor(dtype, &[0]),
            0 => Arg::tensor(dtype, &[]),
            1 | 2 => Arg::tensor(dtype, &theme.shape[theme.shape.len().saturating_sub(1)..]),
            _ => Arg::tensor(dtype, &theme.shape),
        }
    };
    match param.kind {
        Kind::Int => int(rng),
        Kind::Ints(_) if is_named(&["size", "shape"]) && one_in(rng, 3) => {
            Arg::List(theme.shape.iter().copied().map(Arg::Int).collect())
        }
        Kind::Ints(0) => Arg::List((0..pick(rng, &[1, 2, rank])).map(|_| int(rng)).collect()),
        Kind::Ints(length) => Arg::List((0..length).map(|_| int(rng)).collect()),
        Kind::Bools(length) => Arg::List(vec![Arg::Bool(true); length]),
        Kind::Float => Arg::Float(pick(rng, &[0.1, 0.5, 1.0, 2.0])),
        Kind::Scalar => Arg::Int(rng.i64(0..4)),
        Kind::Floats | Kind::Scalars => Arg::List(vec![Arg::Float(2.0); rng.usize(1..4)]),
        Kind::Storage | Kind::Tensor => tensor(rng),
        Kind::OptionalTensors | Kind::Tensors => Arg::List(vec![tensor(rng); rng.usize(1..4)]),
        Kind::DType => Arg::word(&theme.dtype),
        kind => odd_item(rng, kind),
    }
}
