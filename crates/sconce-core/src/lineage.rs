//! Tells a module's parameters from their copies, and a state dict's tensors from a snapshot.
//!
//! All are plain tensors to their users, so what is known of them is kept beside them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sconce_sys::functions;

use crate::Tensor;
use crate::memory::weak::{TensorMap, Weak};
use crate::raw::Raw;

/// Where a tensor comes from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// It is a module's parameter, with the key under which it was last listed.
    Parameter(Arc<str>),
    /// `clone` made it from the parameter with this key.
    Copy(Arc<str>),
    /// It stands in a state dict for the parameter with this key.
    Entry(Arc<str>),
}

#[derive(Default)]
struct Record {
    origin: Option<Origin>,
    /// How often it was about to be trained, loaded or initialised.
    updates: u64,
    /// For an entry of a state dict.
    taken: Option<Taken>,
}

/// The tensor that an entry stands for, and how things stood when the entry was made.
struct Taken {
    owner: Weak,
    updates: u64,
    version: i64,
}

static RECORDS: Mutex<TensorMap<Record>> = Mutex::new(TensorMap::new());
/// Until these are set, a program pays for no lock.
static HAS_PARAMETERS: AtomicBool = AtomicBool::new(false);
static HAS_ENTRIES: AtomicBool = AtomicBool::new(false);

fn records() -> MutexGuard<'static, TensorMap<Record>> {
    RECORDS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What is known of where the tensor comes from.
pub fn origin(tensor: &Tensor) -> Option<Origin> {
    records().get(tensor)?.origin.clone()
}

/// Notes that these are a module's parameters.
pub fn name<'a>(parameters: impl IntoIterator<Item = (&'a str, &'a Tensor)>) {
    HAS_PARAMETERS.store(true, Ordering::Relaxed);
    let mut records = records();
    for (key, tensor) in parameters {
        let origin = &mut records.get_or(tensor, Record::default).origin;
        if !matches!(origin, Some(Origin::Parameter(known)) if **known == *key) {
            *origin = Some(Origin::Parameter(key.into()));
        }
    }
}

pub(crate) fn note_copy(original: &Tensor, copy: &Tensor) {
    if !HAS_PARAMETERS.load(Ordering::Relaxed) {
        return;
    }
    let mut records = records();
    let origin = records.get(original).and_then(|known| known.origin.clone());
    if let Some(Origin::Parameter(key) | Origin::Copy(key)) = origin {
        records.get_or(copy, Record::default).origin = Some(Origin::Copy(key));
    }
}

/// Makes the entry of a state dict for `owner`: another tensor that shares its data.
pub fn entry(owner: &Tensor) -> Tensor {
    let Ok(entry) = owner.detach() else {
        return owner.shallow_clone();
    };
    HAS_ENTRIES.store(true, Ordering::Relaxed);
    let mut records = records();
    let known = records.get_or(owner, Record::default);
    let record = Record {
        origin: match &known.origin {
            Some(Origin::Parameter(key)) => Some(Origin::Entry(Arc::clone(key))),
            _ => None,
        },
        updates: 0,
        taken: Some(Taken {
            owner: Weak::new(owner),
            updates: known.updates,
            version: version(owner),
        }),
    };
    records.insert(&entry, record);
    entry
}

/// Notes that a tensor is being trained, loaded or initialised, as opposed to edited through an entry.
#[inline]
pub fn note_update(owner: &Tensor) {
    if HAS_ENTRIES.load(Ordering::Relaxed)
        && let Some(record) = records().get_mut(owner)
    {
        record.updates += 1;
    }
}

/// Whether `entry` was made for `owner`, and has changed with it in an update since.
pub fn has_followed(entry: &Tensor, owner: &Tensor) -> bool {
    let records = records();
    let taken = records.get(entry).and_then(|known| known.taken.as_ref());
    taken.is_some_and(|taken| {
        let is_updated = |known: &Record| known.updates != taken.updates;
        taken.owner.is(owner)
            && records.get(owner).is_some_and(is_updated)
            && (taken.version < 0 || version(entry) != taken.version)
            && matches!((entry.storage(), owner.storage()), (Ok(a), Ok(b)) if a == b)
    })
}

/// How many writes to the tensor and its aliases autograd has counted, or -1 if it counts none.
pub fn version(tensor: &Tensor) -> i64 {
    // SAFETY: the tensor is alive.
    unsafe { functions::autograd_version.loaded()(tensor.raw()) }
}

/// Tells autograd of a write by a kernel that does not.
pub fn note_write(tensor: &Tensor) {
    // SAFETY: the tensor is alive.
    unsafe { functions::autograd_note_write.loaded()(tensor.raw()) }
}
