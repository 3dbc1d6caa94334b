//! Puts off random initialisation, which a load then mostly makes needless.

use std::cell::Cell;
use std::sync::Arc;

use sconce_core::lineage;
use sconce_core::{Device, Result, Tensor, inference_mode, no_grad};

use crate::nn::place::{Draw, Owed, Record, lock};

fn owed(tensor: &Tensor) -> Option<Owed> {
    lock(&*Record::find(tensor)?).owed.clone()
}

fn owe(tensor: &Tensor, draw: Arc<Draw>, is_unwritten: bool) {
    let version = is_unwritten.then(|| lineage::version(tensor));
    lock(&Record::of(tensor)).owed = Some(Owed { draw, version });
}

thread_local! {
    static IS_SKIPPING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `build` with random initialisation turned off on this thread, for a model whose weights are
/// loaded next.
///
/// The random functions of [`init`](crate::nn::init), and so the layers' constructors, then leave
/// their tensors as they are. A new layer's are zeros, which on the CPU take no memory. A load that
/// is not strict initialises those that it lacks.
pub fn skip_init<T>(build: impl FnOnce() -> T) -> T {
    struct Restore(bool);

    impl Drop for Restore {
        fn drop(&mut self) {
            IS_SKIPPING.set(self.0);
        }
    }

    let _restore = Restore(IS_SKIPPING.replace(true));
    build()
}

pub(in crate::nn) fn is_skipping() -> bool {
    IS_SKIPPING.get()
}

/// Notes the draw that was skipped.
pub(in crate::nn) fn put_off(tensor: &Tensor, draw: Arc<Draw>) {
    owe(tensor, draw, true);
}

/// Whether the tensor still has the zeros that it was left with.
pub(in crate::nn) fn is_blank(tensor: &Tensor) -> bool {
    owed(tensor).is_some_and(|owed| owed.version == Some(lineage::version(tensor)))
}

/// Notes that the tensor has got all its values, and returns whether it was owed any.
pub(in crate::nn) fn forget(tensor: &Tensor) -> bool {
    Record::find(tensor).is_some_and(|record| lock(&record).owed.take().is_some())
}

/// Notes that `heir` has the values of `tensor`, and so is owed the same.
pub(in crate::nn) fn pass_on(tensor: &Tensor, heir: &Tensor) {
    if let Some(Owed { draw, version }) = owed(tensor) {
        owe(heir, draw, version == Some(lineage::version(tensor)));
    }
}

/// Runs a write that leaves the values as they are, such as a conversion.
pub(in crate::nn) fn keeping_owed(
    tensor: &mut Tensor,
    write: impl FnOnce(&mut Tensor) -> Result<()>,
) -> Result<()> {
    let before = Some(lineage::version(tensor));
    write(tensor)?;
    if let Some(owed) = owed(tensor).filter(|owed| owed.version == before) {
        put_off(tensor, owed.draw);
    }
    Ok(())
}

/// Makes the draws that any of these tensors are owed.
pub(in crate::nn) fn catch_up<'a>(
    tensors: impl Iterator<Item = (&'a str, &'a Tensor)>,
) -> Result<()> {
    let mut draws = Vec::new();
    for (key, tensor) in tensors.filter(|(_, tensor)| tensor.device() != Device::Meta) {
        let Some(Owed { draw, version }) = owed(tensor) else {
            continue;
        };
        if version == Some(lineage::version(tensor)) {
            draws.push((tensor, draw));
            continue;
        }
        // It was given values, unless the write only scaled those that it should have had.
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
