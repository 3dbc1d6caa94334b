//! For work of several calls on tensors that other threads may change.

use sconce_sys::Turn;
use sconce_sys::functions::{self, Access, Role, Use};

use crate::call::call;
use crate::raw::Raw;
use crate::{Result, Storage, Tensor, lineage};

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

fn used(tensor: &Tensor, access: Access) -> Use {
    let tensor = tensor.handle();
    Use { tensor, access }
}

/// The versions of the tensors, once the writes that other threads have begun are over.
pub fn settled_versions(tensors: &[&Tensor]) -> Vec<i64> {
    let uses = Vec::from_iter(tensors.iter().map(|it| used(it, Access::Read)));
    // SAFETY: the tensors are alive.
    let _turn = unsafe { Turn::new(Role::Apart, &uses) };
    tensors.iter().copied().map(lineage::version).collect()
}
