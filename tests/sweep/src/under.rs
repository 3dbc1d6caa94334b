//! Makes each call inside a function transform, if `--under` names one.

use std::sync::OnceLock;

use sconce_core::{Layout, Result, Tensor};
use sconce_dispatch::{Failure, Overload, Value};
use sconce_func::{Randomness, jvp, vjp, vmap_with};

pub const NAMES: [&str; 3] = ["vmap", "grad", "jvp"];
pub static TRANSFORM: OnceLock<String> = OnceLock::new();

pub fn tensors(value: &mut Value) -> Vec<&mut Tensor> {
    match value {
        Value::Tensor(tensor) => vec![tensor],
        Value::Tensors(list) => list.iter_mut().collect(),
        Value::OptionalTensors(list) => list.iter_mut().flatten().collect(),
        Value::Tuple(values) => values.iter_mut().flat_map(tensors).collect(),
        _ => Vec::new(),
    }
}

/// The same call always has the same of its tensors transformed, and the same size of a batch.
///
/// # Safety
/// The overload must be a safe function.
pub unsafe fn call(
    name: &str,
    overload: &Overload,
    arguments: &mut [Value],
    seed: u64,
) -> Result<Value, Failure> {
    let mut random = fastrand::Rng::with_seed(seed);
    let (takes_all, size) = (random.bool(), [2, 2, 3, 1, 0][random.usize(..5)]);
    let (mut places, mut inputs) = (Vec::new(), Vec::new());
    for (place, tensor) in arguments.iter_mut().flat_map(tensors).enumerate() {
        let is_dense = tensor.layout() == Layout::Strided && !tensor.dtype().is_quantized();
        let input = match name {
            "vmap" => tensor
                .unsqueeze(0)
                .and_then(|it| {
                    it.index_select(0, &Tensor::from_slice(&vec![0i64; size])?.to(it.device())?)
                })
                .ok(),
            _ => (tensor.dtype().is_floating_point() || tensor.dtype().is_complex())
                .then(|| tensor.shallow_clone()),
        };
        if let Some(input) = input.filter(|_| is_dense && (takes_all || random.bool())) {
            places.push(place);
            inputs.push(input);
        }
    }
    // A call is inside a transform even if none of its tensors is an input.
    inputs.push(Tensor::must_ones([size as i64]));

    let mut misfit = None;
    let mut function = |given: &[Tensor]| {
        let mut slots = Vec::from_iter(arguments.iter_mut().flat_map(tensors));
        for (&place, tensor) in places.iter().zip(given) {
            // A copy, since autograd lets nothing write to a leaf.
            *slots[place] = if overload.params.iter().any(|it| it.is_written) {
                tensor.try_clone()?
            } else {
                tensor.shallow_clone()
            };
        }
        // SAFETY: the caller vouches for the overload.
        let mut results = match unsafe { overload.call(arguments) } {
            Ok(mut result) => Vec::from_iter(
                tensors(&mut result)
                    .into_iter()
                    .map(|it| it.shallow_clone()),
            ),
            Err(Failure::Error(error)) => return Err(error),
            Err(other) => return Ok(Vec::new()).inspect(|_| misfit = Some(other)),
        };
        let written = overload
            .params
            .iter()
            .zip(&mut *arguments)
            .filter(|it| it.0.is_written);
        results.extend(
            written
                .flat_map(|it| tensors(it.1))
                .map(|it| it.shallow_clone()),
        );
        Ok(results)
    };
    let results = match name {
        "vmap" => vmap_with(&inputs, function, |o| {
            o.randomness([Randomness::Same, Randomness::Different][random.usize(..2)])
        }),
        "grad" => vjp(&inputs, function).map(|(mut results, pullback)| {
            crate::child::reach("in backward: ");
            results.extend(pullback.call(&results).unwrap_or_default());
            results
        }),
        _ => jvp(&inputs, &inputs, &mut function)
            .map(|(values, slopes)| values.into_iter().chain(slopes).collect()),
    };
    misfit.map_or(results.map(Value::Tensors).map_err(Failure::Error), Err)
}
