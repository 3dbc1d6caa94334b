//! Tells a save whether other threads have changed its tensors, or are half-way through changing them.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{self, Arc, Mutex};
use std::thread::{self, ThreadId};

use sconce_sys::functions::{Access, Role};
use sconce_sys::{TensorLock, WriteObserver};

use crate::threads::{lock, used};
use crate::weak::Weak;
use crate::{Layout, Result, Storage, Tensor, internal, lineage};

/// The updates and the saves that are under way. Each that starts is compared with those of the other kind.
static RUNNING: Mutex<Running> = Mutex::new(Running {
    updates: Vec::new(),
    saves: Vec::new(),
});

struct Running {
    updates: Vec<(ThreadId, Arc<[Weak]>)>,
    /// One that has ended stays until the next of either kind starts.
    saves: Vec<sync::Weak<Save>>,
}

/// Marks tensors that several calls change as one, as an optimizer's step does, for as long as it lives.
#[must_use]
pub struct Update(Arc<[Weak]>);

impl Update {
    /// Make it before the first of the calls.
    pub fn new<'a>(tensors: impl IntoIterator<Item = &'a Tensor>) -> Self {
        let tensors: Arc<[Weak]> = tensors.into_iter().map(Weak::new).collect();
        let mut running = lock(&RUNNING);
        (running.updates).push((thread::current().id(), Arc::clone(&tensors)));
        running.saves.retain(|save| save.strong_count() > 0);
        let saves = Vec::from_iter(running.saves.iter().filter_map(sync::Weak::upgrade));
        drop(running);
        saves.iter().for_each(|save| save.meet(&tensors));
        Self(tensors)
    }
}

impl Drop for Update {
    fn drop(&mut self) {
        (lock(&RUNNING).updates).retain(|(_, tensors)| !Arc::ptr_eq(tensors, &self.0));
    }
}

struct Save {
    storages: HashSet<Storage>,
    overlaps_update: AtomicBool,
}

impl Save {
    fn start(tensors: &[&Tensor]) -> Arc<Self> {
        let save = Arc::new(Self {
            storages: tensors.iter().filter_map(|it| it.storage().ok()).collect(),
            overlaps_update: AtomicBool::new(false),
        });
        let mut running = lock(&RUNNING);
        running.saves.retain(|save| save.strong_count() > 0);
        running.saves.push(Arc::downgrade(&save));
        let updates = running.updates.clone();
        drop(running);
        // On its own thread, an update can only have called a closure between two whole states.
        let others = updates
            .iter()
            .filter(|(it, _)| *it != thread::current().id());
        others.for_each(|(_, tensors)| save.meet(tensors));
        save
    }

    fn meet(&self, updated: &[Weak]) {
        let mut storages = updated.iter().filter_map(|it| it.upgrade()?.storage().ok());
        if storages.any(|it| self.storages.contains(&it)) {
            self.overlaps_update.store(true, SeqCst);
        }
    }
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
    let save = Save::start(&all);
    let result = work();
    let _lock = lock_all();
    let is_written = observer.has_seen_write() || versions() != before;
    Ok((result, is_written || save.overlaps_update.load(SeqCst)))
}

fn stored_values(sparse: &Tensor) -> Result<Tensor> {
    match sparse.layout() {
        // SAFETY: it is a view of the values, as `values` gives for a coalesced tensor.
        Layout::SparseCoo => unsafe { internal::_values(sparse) },
        _ => sparse.detach()?.values(),
    }
}
