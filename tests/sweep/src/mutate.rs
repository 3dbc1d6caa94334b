//! Spoils a call in one place, as a slip of the user's would.

use fastrand::Rng;
use sconce_dispatch::{Kind, Overload};

use crate::call::{Arg, Call, SHARINGS, Spec};
use crate::invent::{
    is_list, odd_dtype, odd_float, odd_int, odd_item, odd_shape, odd_size, one_in, pick,
};
use crate::make::{DENSE_FORMS, OTHER_FORMS};

pub fn mutate(rng: &mut Rng, overload: &Overload, call: &mut Call) {
    if overload.params.is_empty() || one_in(rng, 4) && together(rng, call).is_some() {
        return;
    }
    let param = pick(rng, overload.params);
    let position = call.args.iter().position(|(name, _)| name == param.name);
    let position = position.unwrap_or_else(|| {
        call.args.push((param.name.to_owned(), Arg::None));
        call.args.len() - 1
    });
    match &mut call.args[position].1 {
        arg if param.is_nullable && one_in(rng, 8) => *arg = Arg::None,
        arg @ Arg::Tensor(_) if param.is_written && position > 0 && one_in(rng, 4) => {
            *arg = alias(rng, position);
        }
        Arg::List(items) => list(rng, param.kind, items),
        arg if is_list(param.kind) => {
            let length = if let Kind::Ints(length @ 1..) = param.kind {
                length
            } else {
                rng.usize(1..3)
            };
            let usual = if matches!(param.kind, Kind::Ints(_)) {
                Arg::Int(1)
            } else {
                odd_item(rng, param.kind)
            };
            let mut items = vec![usual; length];
            list(rng, param.kind, &mut items);
            *arg = Arg::List(items);
        }
        arg => item(rng, param.kind, arg),
    }
}

/// An alias of one of the first `count` tensors.
fn alias(rng: &mut Rng, count: usize) -> Arg {
    let [same, view, part] = SHARINGS;
    Arg::Alias {
        of: rng.usize(..count),
        sharing: pick(rng, &[same, same, view, part]),
    }
}

/// Gives some of the tensors a form or a dtype, or for `alias` makes one an alias of another.
pub fn impose(rng: &mut Rng, focus: &str, call: &mut Call) {
    let count = call.tensors().count();
    let (chosen, is_for_all) = (rng.usize(..count.max(1)), one_in(rng, 3));
    let tensors = call.leaves().filter(|leaf| matches!(leaf, Arg::Tensor(_)));
    for (index, arg) in tensors.enumerate() {
        match arg {
            _ if focus == "alias" && index == chosen.max(1) => *arg = alias(rng, index),
            Arg::Tensor(spec)
                if focus != "alias"
                    && (index == chosen || is_for_all && !spec.dtype.starts_with("int")) =>
            {
                let is_form = DENSE_FORMS.contains(&focus) || OTHER_FORMS.contains(&focus);
                focus.clone_into(if is_form {
                    &mut spec.form
                } else {
                    &mut spec.dtype
                });
            }
            _ => {}
        }
    }
}

/// Changes all the arguments alike, which gets past the checks that compare them.
fn together(rng: &mut Rng, call: &mut Call) -> Option<()> {
    let specs: Vec<Spec> = call.tensors().map(|spec| spec.clone()).collect();
    let model = rng.choice(specs)?;
    match rng.u8(..9) {
        // The one quotient that overflows.
        8 => {
            let (dtype, least) = pick(rng, &[("int64", i64::MIN), ("int32", i32::MIN.into())]);
            let mut values = std::iter::once(least)
                .chain(std::iter::repeat(-1))
                .map(Arg::Int);
            for leaf in call.leaves() {
                match leaf {
                    Arg::Tensor(spec) => {
                        (spec.dtype, spec.values) = (dtype.to_owned(), vec![values.next()?])
                    }
                    Arg::Int(_) => *leaf = values.next()?,
                    _ => {}
                }
            }
        }
        0..3 => {
            let (old, new, lists_too) = (*rng.choice(&model.shape)?, odd_size(rng), rng.bool());
            for leaf in call.leaves() {
                match leaf {
                    Arg::Tensor(spec) => spec
                        .shape
                        .iter_mut()
                        .filter(|size| **size == old)
                        .for_each(|size| *size = new),
                    Arg::Int(value) if lists_too && *value == old => *value = new,
                    _ => {}
                }
            }
        }
        3..5 => {
            let dtype = odd_dtype(rng);
            call.tensors()
                .filter(|spec| spec.dtype == model.dtype)
                .for_each(|spec| spec.dtype.clone_from(&dtype));
        }
        _ => {
            let mut changed = model.clone();
            tensor(rng, &mut changed);
            for spec in call
                .tensors()
                .filter(|spec| spec.shape.len() == model.shape.len())
            {
                spec.form.clone_from(&changed.form);
                if spec.shape == model.shape {
                    spec.shape.clone_from(&changed.shape);
                }
            }
        }
    }
    Some(())
}

fn list(rng: &mut Rng, kind: Kind, items: &mut Vec<Arg>) {
    if items.is_empty() {
        return items.push(odd_item(rng, kind));
    }
    let index = rng.usize(..items.len());
    match rng.u8(..10) {
        0 => items.clear(),
        1 => drop(items.remove(index)),
        2 => items.push(items[index].clone()),
        3 | 4 => {
            item(rng, kind, &mut items[index]);
            *items = vec![items[index].clone(); items.len()];
        }
        _ => item(rng, kind, &mut items[index]),
    }
}

fn item(rng: &mut Rng, kind: Kind, arg: &mut Arg) {
    match arg {
        Arg::Tensor(_) if one_in(rng, 12) => *arg = alias(rng, 1),
        Arg::Tensor(spec) if !one_in(rng, 10) => tensor(rng, spec),
        Arg::Int(value) if matches!(kind, Kind::Int | Kind::Ints(_)) && one_in(rng, 5) => {
            *value = value.wrapping_add(pick(rng, &[-1, 1]));
        }
        Arg::Bool(value) if kind == Kind::Bool => *value = !*value,
        _ => *arg = odd_item(rng, kind),
    }
}

fn tensor(rng: &mut Rng, spec: &mut Spec) {
    let rank = spec.shape.len();
    match rng.u8(..21) {
        0..4 if rank > 0 => spec.shape[rng.usize(..rank)] = odd_size(rng),
        4 | 5 if rank > 0 => drop(spec.shape.remove(rng.usize(..rank))),
        6 if rank > 1 => spec.shape.swap(rng.usize(..rank), rng.usize(..rank)),
        0..8 => spec
            .shape
            .insert(rng.usize(..=rank), pick(rng, &[0, 1, 1, 2])),
        8 | 9 => spec.shape = odd_shape(rng),
        10 | 11 => spec.dtype = odd_dtype(rng),
        12 | 13 => spec.form = pick(rng, DENSE_FORMS).to_owned(),
        14 | 15 => spec.form = pick(rng, OTHER_FORMS).to_owned(),
        _ => {
            let is_float = spec.dtype.contains("float") && !one_in(rng, 4);
            let value = if is_float {
                odd_float(rng)
            } else {
                odd_int(rng)
            };
            if spec.values.is_empty() || one_in(rng, 4) {
                spec.values = vec![Arg::Int(1); rng.usize(1..4)];
            }
            let index = rng.usize(..spec.values.len());
            spec.values[index] = value;
        }
    }
}
