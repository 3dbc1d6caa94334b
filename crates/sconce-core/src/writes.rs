//! Tells a save whether other threads have changed its tensors, or are half-way through changing them.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use sconce_sys::functions::{Access, Role};
use sconce_sys::{TensorLock, WriteObserver};

use crate::threads::{lock, used};
use crate::weak::Weak;
use crate::{Layout, Result, Tensor, internal, lineage};

static UPDATES: Mutex<Vec<(ThreadId, Arc<[Weak]>)>> = Mutex::new(Vec::new());

/// Marks tensors that several calls change as one, as an optimizer's step does, for as long as it lives.
#[must_use]
pub struct Update(Arc<[Weak]>);

impl Update {
    /// Make it before the first of the calls.
    pub fn new<'a>(tensors: impl IntoIterator<Item = &'a Tensor>) -> Self {
        let tensors: Arc<[Weak]> = tensors.into_iter().map(Weak::new).collect();
        lock(&UPDATES).push((thread::current().id(), Arc::clone(&tensors)));
        Self(tensors)
    }
}

impl Drop for Update {
    fn drop(&mut self) {
        lock(&UPDATES).retain(|(_, tensors)| !Arc::ptr_eq(tensors, &self.0));
    }
}

/// Whether another thread has an [`Update`] of any of these tensors' memory.
fn is_being_updated(tensors: &[&Tensor]) -> bool {
    let (own, mut others) = (thread::current().id(), lock(&UPDATES).clone());
    others.retain(|(thread, _)| *thread != own);
    let updated = others.iter().flat_map(|(_, tensors)| tensors.iter());
    let updated = HashSet::<_>::from_iter(updated.filter_map(|it| it.upgrade()?.storage().ok()));
    !updated.is_empty()
        && (tensors.iter()).any(|it| it.storage().is_ok_and(|it| updated.contains(&it)))
}

/// Runs `work`, and tells whether it may have read the tensors in more than one state.
pub fn notice_writes<T>(tensors: &[&Tensor], work: impl FnOnce() -> T) -> Result<(T, bool)> {
    let sparse = tensors.iter().filter(|it| it.layout().is_sparse());
    let values = Result::<Vec<_>>::from_iter(sparse.map(|it| stored_values(it)))?;
    let all = Vec::from_iter(tensors.iter().copied().chain(&values));
    let uses = Vec::from_iter(all.iter().map(|it| used(it, Access::Read)));
    // SAFETY: the tensors are alive. The lock waits for the writes that other threads have begun.
    let lock_all = || unsafe { TensorLock::new(Role::BlockPasses, &uses) };
    // Backward passes and collectives cannot be observed, but they count their writes.
    let versions = || Vec::from_iter(tensors.iter().copied().map(lineage::version));
    let (before, observer) = {
        let _lock = lock_all();
        let uncounted = all.iter().filter(|it| lineage::version(it) < 0);
        let handles = (
            all.iter().map(|it| it.handle()),
            uncounted.map(|it| it.handle()),
        );
        // SAFETY: the lock holds them, and they outlive this call.
        (versions(), unsafe {
            WriteObserver::new(handles.0, handles.1)
        })
    };
    let is_mixed = is_being_updated(&all);
    let result = work();
    let _lock = lock_all();
    Ok((
        result,
        is_mixed || observer.has_seen_write() || versions() != before,
    ))
}

fn stored_values(sparse: &Tensor) -> Result<Tensor> {
    match sparse.layout() {
        // SAFETY: it is a view of the values, as `values` gives for a coalesced tensor.
        Layout::SparseCoo => unsafe { internal::_values(sparse) },
        _ => sparse.detach()?.values(),
    }
}
