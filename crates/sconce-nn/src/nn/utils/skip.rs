//! Defers random initialisation, which a load then mostly makes needless.

use std::cell::Cell;
use std::sync::Arc;

use sconce_core::lineage;
use sconce_core::threads::{lock, with_local};
use sconce_core::{Device, Result, Tensor, inference_mode, no_grad};

use crate::nn::place::{DeferredDraw, Draw, Record};

fn deferred(tensor: &Tensor) -> Option<DeferredDraw> {
    lock(&*Record::find(tensor)?).deferred.clone()
}

fn set_deferred(tensor: &Tensor, draw: Arc<Draw>, is_unwritten: bool) {
    let version = is_unwritten.then(|| lineage::version(tensor));
    lock(&Record::of(tensor)).deferred = Some(DeferredDraw { draw, version });
}

thread_local! {
    static IS_SKIPPING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `build` with random initialisation turned off on this thread, for a model whose weights are
/// loaded next.
///
/// The random functions of [`init`](crate::nn::init), and so the layers' constructors, then leave
/// their tensors as they are. A new layer's are zeros, which on the CPU take no memory. A load that
/// is not strict initialises those that it lacks, and an optimizer refuses a weight that still has no values.
///
/// Loaded weights share the state dict's memory until either is written. So the peak is one copy of the
/// weights, or two with libtorch 2.11.
pub fn skip_init<T>(build: impl FnOnce() -> T) -> T {
    with_local(&IS_SKIPPING, true, build)
}

pub(in crate::nn) fn is_skipping() -> bool {
    IS_SKIPPING.get()
}

/// Notes the draw that was skipped.
pub(in crate::nn) fn defer(tensor: &Tensor, draw: Arc<Draw>) {
    set_deferred(tensor, draw, true);
}

/// Marks a tensor that stays blank through a load which lacks it, for its layer to compute afterwards.
#[inline]
pub(in crate::nn) fn defer_to_layer(tensor: &Tensor) {
    let stay_blank = |tensor: &mut Tensor| {
        defer_to_layer(tensor);
        Ok(())
    };
    defer(tensor, Arc::new(stay_blank));
}

/// Whether the tensor still has the zeros that it was left with.
pub(in crate::nn) fn is_blank(tensor: &Tensor) -> bool {
    deferred(tensor).is_some_and(|deferred| deferred.version == Some(lineage::version(tensor)))
}

/// Notes that the tensor has got all its values, and returns whether it had a deferred draw.
pub(in crate::nn) fn forget(tensor: &Tensor) -> bool {
    Record::find(tensor).is_some_and(|record| lock(&record).deferred.take().is_some())
}

/// Gives `copy`, which has the values of `tensor`, the same deferred draw.
pub(in crate::nn) fn copy_deferred(tensor: &Tensor, copy: &Tensor) {
    if let Some(DeferredDraw { draw, version }) = deferred(tensor) {
        set_deferred(copy, draw, version == Some(lineage::version(tensor)));
    }
}

/// Runs a write that leaves the values as they are, such as a conversion.
pub(in crate::nn) fn keeping_deferred(
    tensor: &mut Tensor,
    write: impl FnOnce(&mut Tensor) -> Result<()>,
) -> Result<()> {
    let before = Some(lineage::version(tensor));
    write(tensor)?;
    if let Some(deferred) = deferred(tensor).filter(|deferred| deferred.version == before) {
        defer(tensor, deferred.draw);
    }
    Ok(())
}

/// Runs the deferred draws of these tensors.
pub(in crate::nn) fn run_deferred<'a>(
    tensors: impl Iterator<Item = (&'a str, &'a Tensor)>,
) -> Result<()> {
    let mut draws = Vec::new();
    for (key, tensor) in tensors.filter(|(_, tensor)| tensor.device() != Device::Meta) {
        let Some(DeferredDraw { draw, version }) = deferred(tensor) else {
            continue;
        };
        if version == Some(lineage::version(tensor)) {
            draws.push((tensor, draw));
            continue;
        }
        // A write has given it values, unless it is still all zeros, as after scaling the values that it never got.
        ensure!(
            tensor.detach()?.any()?.item::<bool>()?,
            "the state dict lacks `{key}`, which is all zeros: it was changed after `skip_init` left \
             it without values; give it some with a function of `nn::init`, then load again"
        );
    }
    for (tensor, draw) in draws {
        // A tied tensor is listed under each of its keys.
        if forget(tensor) {
            let draw = || draw(&mut tensor.shallow_clone());
            if tensor.is_inference()? {
                inference_mode(draw)
            } else {
                no_grad(draw)
            }?;
        }
    }
    Ok(())
}
