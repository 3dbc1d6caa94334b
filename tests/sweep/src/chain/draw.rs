//! Draws the next step of a chain, to suit the tensors that there are.

use fastrand::Rng;
use sconce_core::Tensor;
use sconce_dispatch::{Overload, Safety};

use super::run::{MODES, OPTIMIZERS, Pool, ROUTED};
use crate::call::{Arg, Call, Spec};
use crate::invent::{one_in, pick, plausible};
use crate::mutate::mutate;
use crate::search::family;

/// Ops whose results share something with their arguments.
#[rustfmt::skip]
const SHARERS: &[&str] = &[
    "t", "t", "transpose.int", "permute", "detach", "data", "alias", "values", "values", "indices",
    "crow_indices", "col_indices", "ccol_indices", "row_indices", "coalesce", "select.int", "narrow",
    "expand", "unsqueeze", "view", "view.dtype", "as_strided", "conj", "to.dtype", "to_sparse",
    "to_sparse_csr", "to_sparse_csc", "to_sparse_bsr", "to_sparse_bsc", "to_dense", "sparse_mask",
    "empty_like", "zeros_like", "clone", "mul.Tensor", "add.Tensor", "mm", "matmul", "sgn", "sin",
    "relu", "max.dim", "sort.stable", "embedding", "gather", "index_select", "sum",
];

/// Ops that change a tensor's shape, storage or structure, and the commonest other writers.
#[rustfmt::skip]
const WRITERS: &[&str] = &[
    "add_.Tensor", "add_.Tensor", "sub_.Tensor", "mul_.Tensor", "mul_.Scalar", "copy_", "zero_",
    "fill_.Scalar", "add_.Scalar", "neg_", "relu_", "addmm_", "resize_", "resize_as_",
    "resize_as_sparse_", "sparse_resize_", "sparse_resize_and_clear_", "t_", "transpose_",
    "squeeze_", "unsqueeze_", "as_strided_", "set_", "set_.source_Tensor", "set_.source_Storage",
    "set_.source_Tensor_storage_offset", "set_data", "set_data", "requires_grad_", "requires_grad_",
    "detach_", "add.out", "mul.out", "mm.out", "addmm.out", "neg.out", "cat.out", "new_empty.out",
    "empty.out", "zeros.out", "clone.out", "sparse_mask.out", "sparse_sampled_addmm.out",
];

#[rustfmt::skip]
const FORMS: &[&str] = &[
    "", "", "", "grad", "grad", "grad", "transposed", "offset", "expanded", "coo", "coo", "loose",
    "hybrid", "csr", "csr", "csc", "bsr", "bsc", "blocks", "blocks", "grad_coo", "grad_csr", "grad_csc",
];
const SHAPES: &[&[i64]] = &[
    &[4, 4],
    &[4, 4],
    &[2, 2],
    &[4, 6],
    &[3, 2],
    &[1, 3],
    &[5, 1],
    &[2, 4, 4],
    &[4],
];

pub fn common_ops() -> impl Iterator<Item = &'static str> {
    SHARERS.iter().chain(WRITERS).copied()
}

pub struct Drawer<'a> {
    all: Vec<&'static Overload>,
    writers: Vec<&'static Overload>,
    /// Calls that work, each with the overloads that it is for.
    models: Vec<(&'a Call, Vec<&'static Overload>)>,
}

impl<'a> Drawer<'a> {
    pub fn new(models: &'a [Call]) -> Self {
        let all: Vec<_> = sconce_dispatch::overloads()
            .filter(|it| it.safety == Safety::Safe)
            .collect();
        let writes = |it: &&Overload| it.params.iter().any(|param| param.is_written);
        let fitting = |model: &'a Call| {
            let is_for = |it: &&Overload| model.name.split('|').any(|name| name == family(it.name));
            (
                model,
                all.iter().copied().filter(is_for).collect::<Vec<_>>(),
            )
        };
        Self {
            writers: all.iter().copied().filter(writes).collect(),
            models: models
                .iter()
                .map(fitting)
                .filter(|(_, all)| !all.is_empty())
                .collect(),
            all,
        }
    }

    pub fn next(&self, rng: &mut Rng, pool: &Pool) -> Call {
        let known = pool.known();
        loop {
            let call = match rng.u8(..20) {
                _ if known.is_empty() && one_in(rng, 3) => self.model(rng, &known),
                _ if known.is_empty() => action("new", vec![("a", fresh(rng, None))]),
                0 => self.model(rng, &known),
                kind @ 1..15 => {
                    let overload = match kind {
                        ..6 => named(pick(rng, SHARERS)),
                        6..12 => named(pick(rng, WRITERS)),
                        12..14 => pick(rng, &self.all),
                        _ => pick(rng, &self.writers),
                    };
                    on_pool(rng, overload, &known)
                }
                _ => other(rng, &known),
            };
            if call.is_modest() {
                return call;
            }
        }
    }

    /// The same, but an operator is called as a graph or a script calls it.
    pub fn routed(&self, rng: &mut Rng, pool: &Pool) -> Call {
        let mut call = self.next(rng, pool);
        if !call.name.starts_with('!') {
            call.name.insert(0, ROUTED);
        }
        call
    }

    /// A call that works, and records a gradient. Its arguments are there for later steps to change.
    fn model(&self, rng: &mut Rng, known: &[(Arg, &Tensor)]) -> Call {
        let (model, overloads) = &self.models[rng.usize(..self.models.len())];
        let overload = pick(rng, overloads);
        let mut call = plausible(rng, overload, Some(model));
        for spec in call
            .tensors()
            .filter(|spec| spec.form.is_empty() && spec.dtype.contains("float"))
        {
            spec.form = if one_in(rng, 4) { "" } else { "grad" }.into();
        }
        reuse(rng, &mut call, known, 8);
        call
    }
}

fn named(name: &str) -> &'static Overload {
    sconce_dispatch::find(name).unwrap_or_else(|| panic!("there is no overload {name}"))
}

pub fn action(name: &str, args: Vec<(&str, Arg)>) -> Call {
    Call {
        name: format!("!{name}"),
        args: (args.into_iter())
            .map(|(name, arg)| (name.to_owned(), arg))
            .collect(),
    }
}

/// Mostly like `model`. Its zeros lie so that two sparse tensors seldom have the same indices.
fn fresh(rng: &mut Rng, model: Option<&Spec>) -> Arg {
    let model = model.filter(|_| !one_in(rng, 6));
    let dtypes = [
        "float32",
        "float32",
        "float32",
        "float64",
        "int64",
        "complex64",
    ];
    Arg::Tensor(Spec {
        dtype: model.map_or_else(|| pick(rng, &dtypes).to_owned(), |it| it.dtype.clone()),
        shape: model.map_or_else(|| pick(rng, SHAPES).to_vec(), |it| it.shape.clone()),
        values: (0..rng.usize(1..12))
            .map(|_| Arg::Int(pick(rng, &[0, 0, 0, 1, 2])))
            .collect(),
        form: pick(rng, FORMS).to_owned(),
    })
}

fn spec_of(tensor: &Tensor) -> Spec {
    let is_small = tensor.shape().iter().all(|size| (0..64).contains(size));
    Spec {
        dtype: tensor.dtype().to_string(),
        shape: if is_small {
            tensor.shape().to_vec()
        } else {
            vec![2]
        },
        values: Vec::new(),
        form: String::new(),
    }
}

/// Puts an earlier tensor in the place of one in `odds` of a call's own.
fn reuse(rng: &mut Rng, call: &mut Call, known: &[(Arg, &Tensor)], odds: u32) {
    for leaf in call.leaves().filter(|leaf| matches!(leaf, Arg::Tensor(_))) {
        if let Some((earlier, _)) = rng.choice(known).filter(|_| one_in(rng, odds)) {
            *leaf = earlier.clone();
        }
    }
}

/// A call whose written tensor, or else its first, is an earlier one.
fn on_pool(rng: &mut Rng, overload: &Overload, known: &[(Arg, &Tensor)]) -> Call {
    let (earlier, tensor) = &known[rng.usize(..known.len())];
    let theme = spec_of(tensor);
    let mut call = plausible(
        rng,
        overload,
        Some(&action("", vec![("", Arg::Tensor(theme.clone()))])),
    );
    // Options such as `sparse` are left out where there is a model.
    let guessed = plausible(rng, overload, None).args.into_iter();
    let options: Vec<_> = guessed
        .filter(|(name, _)| call.get(name).is_none())
        .collect();
    call.args.extend(options);
    for leaf in call.leaves() {
        if matches!(leaf, Arg::Tensor(spec) if spec.dtype == theme.dtype) && rng.bool() {
            *leaf = fresh(rng, Some(&theme));
        }
    }
    if one_in(rng, 4) {
        mutate(rng, overload, &mut call);
    }
    reuse(rng, &mut call, known, 3);
    let written = overload.params.iter().find(|param| param.is_written);
    let main = written.or(overload.params.first()).map(|param| param.name);
    if let Some((_, arg @ Arg::Tensor(_))) =
        call.args.iter_mut().find(|(name, _)| Some(&**name) == main)
    {
        *arg = earlier.clone();
    }
    call
}

fn other(rng: &mut Rng, known: &[(Arg, &Tensor)]) -> Call {
    // One that the step can do something with, if there is any.
    let mut some = |fits: fn(&Tensor) -> bool| {
        let fitting: Vec<_> = known.iter().filter(|(_, tensor)| fits(tensor)).collect();
        let (arg, tensor) = rng
            .choice(fitting)
            .unwrap_or_else(|| &known[rng.usize(..known.len())]);
        (arg.clone(), spec_of(tensor))
    };
    let (any, _) = some(|_| true);
    let (recorded, spec) = some(Tensor::requires_grad);
    let [(trained, _), (second, _)] = [(); 2].map(|()| some(|tensor| tensor.grad().is_some()));
    let like = if rng.bool() {
        any.clone()
    } else {
        fresh(rng, Some(&spec))
    };
    match rng.u8(..14) {
        0..3 => action("backward", vec![("a", recorded)]),
        3 => action("seeded_backward", vec![("a", recorded), ("b", like)]),
        4 => action("grad", vec![("a", trained)]),
        5 => action("set_grad", vec![("a", recorded), ("b", like)]),
        6 => action("dlpack", vec![("a", any)]),
        7..10 => action("mode", vec![("how", Arg::word(pick(rng, MODES)))]),
        10 => sparse_from_parts(rng),
        _ => {
            let mut args = vec![
                ("how", Arg::word(pick(rng, OPTIMIZERS))),
                ("a", trained.clone()),
            ];
            args.extend((second != trained).then_some(("b", second)));
            action("step", args)
        }
    }
}

/// Its indices and values are there for later steps to change.
fn sparse_from_parts(rng: &mut Rng) -> Call {
    let pattern = |rng: &mut Rng| Arg::List((0..2).map(|_| Arg::Int(rng.i64(2..5))).collect());
    let ints = |shape: &[i64], values: &[i64]| {
        let values = values.iter().copied().map(Arg::Int).collect();
        Arg::Tensor(Spec {
            dtype: "int64".into(),
            shape: shape.to_vec(),
            values,
            form: String::new(),
        })
    };
    let values = Spec {
        dtype: "float32".into(),
        shape: vec![2],
        values: Vec::new(),
        form: pick(rng, &["", "grad"]).into(),
    };
    let (name, mut args) = match rng.bool() {
        true => (
            "sparse_coo_tensor.indices_size",
            vec![("indices", ints(&[2, 2], &[0, 1, 1, 0]))],
        ),
        false => (
            "sparse_csr_tensor.crow_col_value_size",
            vec![
                ("crow_indices", ints(&[3], &[0, 1, 2])),
                ("col_indices", ints(&[2], &[1, 0])),
            ],
        ),
    };
    args.extend([("values", Arg::Tensor(values)), ("size", pattern(rng))]);
    Call {
        name: name.to_owned(),
        ..action("", args)
    }
}
