//! For work of several calls on tensors that other threads may change.

use sconce_sys::functions::{self, Access, Role, Use};
use sconce_sys::{Turn, Watch};

use crate::call::call;
use crate::raw::Raw;
use crate::{Layout, Result, Storage, Tensor, internal, lineage};

/// An alias of a dense tensor whose memory stays where it is, whatever other threads do to the tensor.
pub fn pinned(tensor: &Tensor) -> Result<Tensor> {
    // SAFETY: the tensor outlives the call.
    unsafe { call(&functions::dlpack_pinned, (tensor.raw(),)) }
}

/// A turn for several calls, which write the elements of the first tensors and read the others.
pub fn turn_for<'a>(
    written: impl IntoIterator<Item = &'a mut Tensor>,
    read: impl IntoIterator<Item = &'a Tensor>,
) -> Turn {
    let written = written.into_iter().map(|it| used(it, Access::Write));
    let uses = Vec::from_iter(written.chain(read.into_iter().map(|it| used(it, Access::Read))));
    // SAFETY: the tensors are alive, and the written ones are borrowed mutably.
    unsafe { Turn::new(Role::Call, &uses) }
}

/// A turn in which a new tensor can be pointed at a part of this storage that exists, with no waiting.
pub fn turn_on(storage: &Storage) -> Turn {
    // SAFETY: the storage's tensor is alive.
    unsafe { Turn::reading(&storage.raw()) }
}

pub(crate) fn used(tensor: &Tensor, access: Access) -> Use {
    let tensor = tensor.handle();
    Use { tensor, access }
}

/// Runs `work`, and tells whether any of the tensors was written meanwhile.
pub fn notice_writes<T>(tensors: &[&Tensor], work: impl FnOnce() -> T) -> Result<(T, bool)> {
    let uncounted = tensors.iter().filter(|it| lineage::version(it) < 0);
    let sparse = uncounted.clone().filter(|it| it.layout().is_sparse());
    let values = Result::<Vec<_>>::from_iter(sparse.map(|it| stored_values(it)))?;
    let uncounted = Vec::from_iter(uncounted.copied().chain(&values));

    let all = tensors.iter().copied().chain(&values);
    let uses = Vec::from_iter(all.map(|it| used(it, Access::Read)));
    // SAFETY: the tensors are alive. The turn waits for the writes that other threads have begun.
    let settle = || unsafe { Turn::new(Role::Apart, &uses) };
    let versions = || Vec::from_iter(tensors.iter().copied().map(lineage::version));
    let (before, watch) = {
        let _turn = settle();
        let handles = uncounted.iter().map(|it| it.handle());
        // SAFETY: the turn holds them, and they outlive this call.
        (versions(), unsafe { Watch::new(handles) })
    };
    let result = work();
    let _turn = settle();
    Ok((result, watch.has_seen_write() || versions() != before))
}

fn stored_values(sparse: &Tensor) -> Result<Tensor> {
    match sparse.layout() {
        // SAFETY: it is a view of the values, as `values` gives for a coalesced tensor.
        Layout::SparseCoo => unsafe { internal::_values(sparse) },
        _ => sparse.values(),
    }
}
