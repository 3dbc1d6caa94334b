//! Locks for work of several calls, and helpers for mutexes and thread-locals.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::LocalKey;

use sconce_sys::TensorLock;
use sconce_sys::functions::{self, Access, Role, Use};

use crate::call::call;
use crate::raw::Raw;
use crate::{Result, Storage, Tensor};

/// An alias of a dense tensor whose memory stays where it is, whatever other threads do to the tensor.
pub fn pinned(tensor: &Tensor) -> Result<Tensor> {
    // SAFETY: the tensor outlives the call.
    unsafe { call(&functions::dlpack_pinned, (tensor.raw(),)) }
}

/// One lock for several calls, which write the elements of the first tensors and read the others.
pub fn lock_tensors<'a>(
    written: impl IntoIterator<Item = &'a mut Tensor>,
    read: impl IntoIterator<Item = &'a Tensor>,
) -> TensorLock {
    let written = written.into_iter().map(|it| used(it, Access::Write));
    let uses = Vec::from_iter(written.chain(read.into_iter().map(|it| used(it, Access::Read))));
    // SAFETY: the tensors are alive, and the written ones are borrowed mutably.
    unsafe { TensorLock::new(Role::Call, &uses) }
}

/// A read lock on a storage. Under it, pointing a new tensor at existing bytes of the storage waits for no other thread.
pub fn lock_storage(storage: &Storage) -> TensorLock {
    // SAFETY: the storage's tensor is alive.
    unsafe { TensorLock::reading(&storage.raw()) }
}

pub(crate) fn used(tensor: &Tensor, access: Access) -> Use {
    let tensor = tensor.handle();
    Use { tensor, access }
}

/// Locks a mutex, even one that a panic has poisoned.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` while a thread-local has this value.
pub fn with_local<V: Copy, T>(
    key: &'static LocalKey<Cell<V>>,
    value: V,
    work: impl FnOnce() -> T,
) -> T {
    struct Restore<V: Copy + 'static>(&'static LocalKey<Cell<V>>, V);
    impl<V: Copy> Drop for Restore<V> {
        fn drop(&mut self) {
            self.0.set(self.1);
        }
    }
    let _restore = Restore(key, key.replace(value));
    work()
}
