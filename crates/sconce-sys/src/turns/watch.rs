//! Notices writes to tensors whose writes autograd does not count.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::arguments::Uses;
use super::peek::storage_of;
use crate::abi::Handle;
use crate::functions::Access;

static ALL: Mutex<Vec<Arc<Watched>>> = Mutex::new(Vec::new());
static IS_ANY: AtomicBool = AtomicBool::new(false);

struct Watched {
    memory: HashSet<usize>,
    is_written: AtomicBool,
}

/// Learns of each call that writes to some tensors or their aliases, for as long as it lives.
pub struct Watch(Arc<Watched>);

impl Watch {
    /// # Safety
    /// The thread's turn must hold the tensors, and they must outlive the watch.
    pub unsafe fn new(tensors: impl IntoIterator<Item = Handle>) -> Self {
        let watched = Arc::new(Watched {
            // SAFETY: the caller's duties are the same.
            memory: (tensors.into_iter().map(|it| unsafe { memory_of(it) })).collect(),
            is_written: AtomicBool::new(false),
        });
        if !watched.memory.is_empty() {
            let mut all = all();
            all.push(Arc::clone(&watched));
            IS_ANY.store(true, Relaxed);
        }
        Self(watched)
    }

    /// It knows of every write that came before a turn that this thread has since had on the tensors.
    pub fn has_seen_write(&self) -> bool {
        self.0.is_written.load(Relaxed)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut all = all();
        all.retain(|it| !Arc::ptr_eq(it, &self.0));
        IS_ANY.store(!all.is_empty(), Relaxed);
    }
}

fn all() -> MutexGuard<'static, Vec<Arc<Watched>>> {
    ALL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// # Safety
/// The tensor must be held.
unsafe fn memory_of(tensor: Handle) -> usize {
    // SAFETY: the caller's duties are the same.
    let storage = unsafe { storage_of(tensor) };
    match storage.is_null() {
        true => tensor.as_ptr().addr(),
        false => storage.addr(),
    }
}

/// Tells the watches what a turn writes. One that needs no lock has the only handle, which none watches.
///
/// # Safety
/// The thread's turn must hold the uses.
#[inline]
pub(super) unsafe fn announce(uses: &(impl Uses + ?Sized)) {
    if !IS_ANY.load(Relaxed) {
        return;
    }
    let all = all();
    // SAFETY: the caller's duties are the same.
    unsafe {
        uses.each(|it| {
            if !matches!(it.access, Access::Read | Access::Grow) {
                let memory = memory_of(it.tensor);
                let watching = all.iter().filter(|it| it.memory.contains(&memory));
                watching.for_each(|it| it.is_written.store(true, Relaxed));
            }
        });
    }
}
