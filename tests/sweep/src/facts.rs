//! Compares what the table of ops says of an overload with what a working call of it does.

use std::sync::atomic::AtomicBool;

use sconce_core::description::Description;
use sconce_core::{DType, Device, Layout, Result, Tensor};
use sconce_dispatch::{Overload, Value};

use crate::call::{Arg, Call};
use crate::route::{Route, describe};
use crate::under::tensors;
use crate::{child, make};

pub static ARE_CHECKED: AtomicBool = AtomicBool::new(false);

/// The child dies if a fact is false. Only calls with ordinary, separate, dense tensors count.
pub fn check(overload: &Overload, call: &Call) {
    let mut call = call.clone();
    let is_ordinary = call.is_modest()
        && call.leaves().all(|arg| match arg {
            Arg::Tensor(spec) => ["", "transposed", "stepped", "offset"].contains(&&*spec.form),
            Arg::Alias { .. } => false,
            _ => true,
        });
    // Where two tensors cannot be compared, nothing is learnt.
    if let (true, Ok(Some(lie))) = (is_ordinary, find_lie(overload, &mut call)) {
        child::die(lie);
    }
}

fn find_lie(overload: &Overload, call: &mut Call) -> Result<Option<&'static str>> {
    let op = describe(overload)?;
    let (Some((mut arguments, results)), Ok(mut untouched)) =
        (run(overload, call), make::arguments(overload, call))
    else {
        return Ok(None);
    };
    let is_off = op
        .active_if
        .is_some_and(|it| matches!(arguments[it], Value::Bool(false)));
    for ((parameter, after), before) in op.parameters.iter().zip(&mut arguments).zip(&mut untouched)
    {
        for (after, before) in tensors(after).into_iter().zip(tensors(before)) {
            if !parameter.is_aliased
                && !op.may_return_argument
                && results.iter().any(|it| share(it, after))
            {
                return Ok(Some(
                    "it needs the fact `returns_argument`, or has `new_results` wrongly",
                ));
            }
            let nbytes = |it: &Tensor| it.storage().map(|it| it.nbytes());
            if !parameter.may_be_reallocated && nbytes(after)? != nbytes(before)? {
                return Ok(Some("it needs the fact `reallocates`"));
            }
            if !parameter.may_be_reshaped && structure(after)? != structure(before)? {
                return Ok(Some("it needs the fact `reshapes`"));
            }
            let may_change = parameter.is_written || parameter.is_mutated && !is_off;
            if !may_change && !are_close(after, before, 0.)? {
                return Ok(Some("it writes to an argument that is not in `mutates`"));
            }
        }
    }
    if let (Some(Value::Tensor(input)), Some(result)) = (arguments.first(), results.first()) {
        let is_same =
            || Ok::<_, sconce_core::Error>(share(input, result) && are_close(input, result, 0.)?);
        if op.is_identity && (is_off || op.active_if.is_none()) && input.numel() > 0 && !is_same()?
        {
            return Ok(Some("it is no `identity`"));
        }
        if op.only_selects && input.dtype().is_floating_point() && !selects(input, result)? {
            return Ok(Some("it does more than `selects` says"));
        }
    }
    Ok((!takes_its_layouts(op, overload, call, &results)?)
        .then_some("it does not take `any_layout`"))
}

/// The arguments after the call, and the tensors among its results.
fn run(overload: &Overload, call: &Call) -> Option<(Vec<Value>, Vec<Tensor>)> {
    let arguments = make::arguments(overload, call).ok()?;
    sconce_core::manual_seed(0).ok()?;
    // SAFETY: this is a child.
    let mut result = unsafe { Route::Graph.call(overload, &arguments) }.ok()?;
    let results = tensors(&mut result)
        .into_iter()
        .map(|it| it.shallow_clone());
    Some((arguments, results.collect()))
}

fn structure(tensor: &Tensor) -> Result<impl PartialEq + use<>> {
    let place = tensor.storage_offset()?;
    Ok((tensor.dtype(), tensor.shape(), tensor.strides()?, place))
}

fn share(first: &Tensor, second: &Tensor) -> bool {
    let is_dense = |it: &Tensor| it.layout() == Layout::Strided && it.device() == Device::Cpu;
    is_dense(first)
        && is_dense(second)
        && first
            .storage()
            .is_ok_and(|it| second.storage().ok() == Some(it))
}

fn are_close(first: &Tensor, second: &Tensor, tolerance: f64) -> Result<bool> {
    Ok(first.shape() == second.shape()
        && first.allclose_with(second, |o| {
            o.rtol(tolerance).atol(tolerance).equal_nan(true)
        })?)
}

fn selects(input: &Tensor, result: &Tensor) -> Result<bool> {
    let (input, result) = (input.to_dtype(DType::F64)?, result.to_dtype(DType::F64)?);
    // A window that holds only padding has the maximum `-inf`.
    let is_exempt = result
        .eq_scalar(0)?
        .logical_or(&result.isfinite()?.logical_not()?)?;
    result.isin(&input)?.logical_or(&is_exempt)?.all()?.item()
}

/// Whether its first result is the same with channels-last arguments, if the table says so.
fn takes_its_layouts(
    op: &Description,
    overload: &Overload,
    call: &mut Call,
    results: &[Tensor],
) -> Result<bool> {
    let is_off = |flag: usize| call.get(overload.params[flag].name) == Some(&Arg::Bool(false));
    let draws = op.is_random && !op.active_if.is_some_and(is_off);
    // `contiguous` then refuses all but a contiguous tensor, of which an export records no such call.
    if op.name == "aten::contiguous"
        && call.get("memory_format") == Some(&Arg::word("preserve_format"))
    {
        return Ok(true);
    }
    let has_out = overload.params.iter().skip(1).any(|it| it.is_written);
    let is_exact = call
        .tensors()
        .all(|it| ["float32", "float64", "int64", "bool"].contains(&&*it.dtype));
    let (true, Some(expected)) = (
        op.takes_any_layout && is_exact && !draws && !has_out,
        results.first(),
    ) else {
        return Ok(true);
    };
    let pictures = call.tensors().filter(|spec| spec.shape.len() > 2);
    pictures.for_each(|spec| spec.form = "channels_last".into());
    // Those are views, to which autograd refuses some writes.
    let writes = overload.params.iter().any(|it| it.is_written);
    run(overload, call).map_or(Ok(writes), |(_, results)| {
        are_close(&results[0], expected, 1e-3)
    })
}
