//! Notices writes that autograd does not count: those to inference tensors and running statistics.

use std::cell::Cell;
use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::arguments::Uses;
use super::fields::storage_of;
use crate::abi::Handle;
use crate::functions::{Access, Use};

static ALL: Mutex<Vec<Arc<Observed>>> = Mutex::new(Vec::new());
static IS_ANY: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// The memory that this thread's innermost [`first_written`] watches, and the least position that was written.
    static OWN: Cell<(*const [usize], usize)> = const { Cell::new((&[], 0)) };
}

/// Runs `work`, and gives the position in `memory` of the first storage that this thread has written meanwhile, or
/// else its length. A tensor without a storage stands for itself.
pub fn first_written(memory: &[usize], work: impl FnOnce()) -> usize {
    struct Restore((*const [usize], usize));
    impl Drop for Restore {
        fn drop(&mut self) {
            OWN.set(self.0);
        }
    }
    let _outer = Restore(OWN.replace((memory, memory.len())));
    work();
    OWN.get().1
}

struct Observed {
    memory: HashSet<usize>,
    /// The tensors whose shapes are observed too.
    shapes: HashSet<usize>,
    is_written: AtomicBool,
}

/// Learns of each call that writes to some tensors or their aliases, for as long as it lives.
pub struct WriteObserver(Arc<Observed>);

impl WriteObserver {
    /// Observes the elements of `tensors`, and the shapes and autograd state of `shapes`.
    ///
    /// # Safety
    /// The thread's lock must hold the tensors, and they must outlive the observer.
    pub unsafe fn new(
        tensors: impl Iterator<Item = Handle>,
        shapes: impl Iterator<Item = Handle>,
    ) -> Self {
        let observed = Arc::new(Observed {
            // SAFETY: the caller's duties are the same.
            memory: tensors.map(|it| unsafe { memory_of(it) }).collect(),
            shapes: shapes.map(|it| it.addr().get()).collect(),
            is_written: AtomicBool::new(false),
        });
        if !observed.memory.is_empty() {
            let mut all = all();
            all.push(Arc::clone(&observed));
            IS_ANY.store(true, Relaxed);
        }
        Self(observed)
    }

    /// Whether a tensor was written. Lock the tensors first, or another thread's write may not show yet.
    pub fn has_seen_write(&self) -> bool {
        self.0.is_written.load(Relaxed)
    }
}

impl Drop for WriteObserver {
    fn drop(&mut self) {
        let mut all = all();
        all.retain(|it| !Arc::ptr_eq(it, &self.0));
        IS_ANY.store(!all.is_empty(), Relaxed);
    }
}

fn all() -> MutexGuard<'static, Vec<Arc<Observed>>> {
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

/// Tells the observers what a call writes. A write that locks no stripe need not call this: it has the only
/// handle to its tensor, so no observer has that tensor.
///
/// # Safety
/// The thread's lock must hold the uses.
#[inline]
pub(super) unsafe fn notify(uses: &(impl Uses + ?Sized)) {
    let (memory, mut first) = OWN.get();
    if !memory.is_empty() {
        // SAFETY: `first_written` keeps the slice alive, and the caller's duties are the same.
        unsafe {
            uses.each(|Use { tensor, access }| {
                if matches!(access, Access::Write | Access::Reallocate) {
                    let found = (*memory).iter().position(|it| *it == memory_of(tensor));
                    first = first.min(found.unwrap_or(first));
                }
            });
        }
        OWN.set((memory, first));
    }
    if !IS_ANY.load(Relaxed) {
        return;
    }
    let all = all();
    // SAFETY: the caller's duties are the same.
    unsafe {
        uses.each(|Use { tensor, access }| {
            let observers = all.iter().filter(|it| match access {
                Access::Read | Access::Grow => false,
                Access::Reshape => it.shapes.contains(&tensor.addr().get()),
                Access::Write | Access::Reallocate => it.memory.contains(&memory_of(tensor)),
            });
            observers.for_each(|it| it.is_written.store(true, Relaxed));
        });
    }
}
