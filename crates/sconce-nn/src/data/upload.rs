//! Moves batches to a device, one ahead of the loop that uses them.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use sconce_core::{
    Device, Error, ErrorKind, Layout, Pending, Result, Stream, Tensor, run_unshared,
};

/// Lists a batch's tensors, or gives `None` if nobody has said where they are.
pub(super) type Tensors<B> = Arc<dyn Fn(&mut B) -> Option<Vec<&mut Tensor>> + Send + Sync>;

fn replace_each<B>(
    mut batch: B,
    tensors: &Tensors<B>,
    replace: impl Fn(&Tensor) -> Result<Tensor>,
) -> Result<B> {
    let unknown = || {
        let message =
            "`device` needs to know a batch's tensors; name them with `DataLoader::with_tensors`";
        Error::new(ErrorKind::Value, message)
    };
    for tensor in tensors(&mut batch).ok_or_else(unknown)? {
        *tensor = replace(tensor)?;
    }
    Ok(batch)
}

/// Puts a batch in memory from which `device` can copy without the host. That is new memory, since a dataset may
/// write its own again before the copy.
pub(super) fn pin<B>(batch: B, tensors: &Tensors<B>, device: Device) -> Result<B> {
    replace_each(batch, tensors, |tensor| {
        let is_plain = tensor.layout() == Layout::Strided && !tensor.is_nested();
        match (tensor.device(), device) {
            (Device::Cpu, Device::Cuda(_)) if is_plain => {
                let mut pinned = tensor.new_empty_with(tensor.shape(), |o| o.pin_memory(true))?;
                pinned.copy_(tensor)?;
                Ok(pinned)
            }
            _ => Ok(tensor.shallow_clone()),
        }
    })
}

/// Yields the batches of `source` on the device of `stream`, which copies each while the one before is used.
pub(super) fn ahead<B: Send + 'static>(
    mut source: impl Iterator<Item = Result<B>> + Send,
    tensors: Tensors<B>,
    stream: Stream,
) -> impl Iterator<Item = Result<B>> + Send {
    let mut start = move || -> Option<Result<Pending<'static, B>>> {
        let (tensors, device) = (Arc::clone(&tensors), stream.device());
        let copy = move |tensor: &Tensor| tensor.to_with(device, |o| o.non_blocking(true));
        let run = |batch| run_unshared(stream, move || replace_each(batch, &tensors, copy));
        Some(source.next()?.and_then(run))
    };
    let mut started = None;
    std::iter::from_fn(move || {
        let batch = match started.take() {
            Some(Ok(batch)) => batch,
            Some(Err(panic)) => resume_unwind(panic),
            None => start(),
        }?;
        let batch = batch.and_then(Pending::join);
        if stream.device() != Device::Cpu {
            // A panic waits for its turn, so that this batch is not lost.
            started = Some(catch_unwind(AssertUnwindSafe(&mut start)));
        }
        Some(batch)
    })
}
