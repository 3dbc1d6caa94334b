//! Tells a module's parameters from their copies, and a state dict's tensors from a snapshot.
//!
//! All are plain tensors to their users, so what is known of them is kept beside them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::LocalKey;

use sconce_sys::functions;

use crate::Tensor;
use crate::raw::Raw;
use crate::threads::lock;
use crate::weak::{TensorMap, Weak};

/// What a tensor stands in for, though it is no parameter.
#[derive(Clone, Debug)]
pub enum Origin {
    /// `clone` made it from the parameter with this key.
    Copy(Arc<str>),
    /// It stands in a state dict for the parameter with this key.
    Entry(Arc<str>),
}

/// The key that one module has for a parameter. Each module that lists it adds its own.
struct Name {
    key: Arc<str>,
    /// The [`fingerprint`] of that module's parameters, and their number.
    list: u64,
    among: usize,
    /// Whether the module has other keys for it too.
    is_tied: bool,
}

impl Name {
    /// Whether `inner` is the key in a child of this one's module.
    fn encloses(&self, inner: &Self) -> bool {
        let prefix = self.key.strip_suffix(&*inner.key);
        prefix.is_some_and(|it| it.ends_with('.')) || self.is_tied && self.among > inner.among
    }
}

/// The key in the outermost module. If the parameter has moved to another, it is the key there.
fn outermost<'a>(names: impl Iterator<Item = &'a Name> + Clone) -> Option<Arc<str>> {
    let is_outermost = |name: &&Name| {
        let mut others = names.clone();
        !others.any(|other| other.among >= name.among && other.encloses(name))
    };
    Some(Arc::clone(&names.clone().filter(is_outermost).last()?.key))
}

/// Equal for lists of the same tensors in the same order.
fn fingerprint<'a>(tensors: impl Iterator<Item = &'a Tensor>) -> u64 {
    let mut hasher = DefaultHasher::new();
    tensors.for_each(|tensor| tensor.handle().hash(&mut hasher));
    hasher.finish()
}

#[derive(Default)]
struct Record {
    /// For a parameter.
    names: Vec<Name>,
    /// It is set when the tensor is made.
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

thread_local! {
    /// What [`cloned_by`] has found so far.
    static CLONED: RefCell<Option<Vec<Weak>>> = const { RefCell::new(None) };
    /// The same for [`copied_by`].
    static COPIED: RefCell<Option<Vec<Weak>>> = const { RefCell::new(None) };
}

/// What the tensor stands in for, unless it has become a parameter itself.
pub fn origin(tensor: &Tensor) -> Option<Origin> {
    let records = lock(&RECORDS);
    let known = records.get(tensor).filter(|known| known.names.is_empty())?;
    known.origin.clone()
}

/// Notes that these are all of a module's parameters. A tied one may be there under each of its keys.
pub fn name<'a>(parameters: impl IntoIterator<Item = (&'a str, &'a Tensor)>) {
    let mut counts = HashMap::<_, usize>::new();
    let is_first = |(_, tensor): &(_, &Tensor)| {
        let count = counts.entry(tensor.handle()).or_default();
        *count += 1;
        *count == 1
    };
    let parameters = Vec::from_iter(parameters.into_iter().filter(is_first));
    let (list, among) = (fingerprint(parameters.iter().map(|it| it.1)), counts.len());
    HAS_PARAMETERS.store(true, Ordering::Relaxed);
    let mut records = lock(&RECORDS);
    for (key, tensor) in parameters {
        let names = &mut records.get_or(tensor, Record::default).names;
        let is_same = |name: &mut Name| *name.key == *key && name.among == among;
        let known = names.extract_if(.., is_same).next();
        names.push(Name {
            key: known.map_or_else(|| key.into(), |name| name.key),
            list,
            among,
            is_tied: counts[&tensor.handle()] > 1,
        });
    }
}

/// The keys of these parameters, if all have one: those in the module whose `parameters()` they
/// are, or for any other choice of them those in the outermost module.
pub fn keys(parameters: &[Tensor]) -> Option<Vec<Arc<str>>> {
    let (list, records) = (fingerprint(parameters.iter()), lock(&RECORDS));
    let key = |tensor| {
        let names = records.get(tensor)?.names.iter();
        outermost(names.clone().filter(|name| name.list == list)).or_else(|| outermost(names))
    };
    parameters.iter().map(key).collect()
}

/// The tensors that `work` clones on this thread, which shows what a closure owns.
pub fn cloned_by(work: impl FnOnce()) -> Vec<Weak> {
    gather(&CLONED, work).1
}

/// The result of `work`, and the plain tensors that it has copied with `clone` on this thread.
pub fn copied_by<T>(work: impl FnOnce() -> T) -> (T, Vec<Weak>) {
    gather(&COPIED, work)
}

type Found = LocalKey<RefCell<Option<Vec<Weak>>>>;

fn gather<T>(found: &'static Found, work: impl FnOnce() -> T) -> (T, Vec<Weak>) {
    struct Restore(&'static Found, Option<Vec<Weak>>);

    impl Drop for Restore {
        fn drop(&mut self) {
            let _ = self.0.try_with(|found| found.replace(self.1.take()));
        }
    }

    let Ok(outer) = found.try_with(|found| found.replace(Some(Vec::new()))) else {
        return (work(), Vec::new());
    };
    let _restore = Restore(found, outer);
    (work(), found.take().unwrap_or_default())
}

fn note_in(found: &'static Found, tensor: &Tensor) -> bool {
    let note = |found: &mut Vec<Weak>| found.push(Weak::new(tensor));
    found.try_with(|found| found.borrow_mut().as_mut().map(note).is_some()) == Ok(true)
}

/// Tells [`cloned_by`] of a clone, and returns whether that is running. The clone is then thrown away.
pub fn note_clone(original: &Tensor) -> bool {
    note_in(&CLONED, original)
}

pub(crate) fn note_copy(original: &Tensor, copy: &Tensor) {
    note_in(&COPIED, original);
    if note_clone(original) || !HAS_PARAMETERS.load(Ordering::Relaxed) {
        return;
    }
    let mut records = lock(&RECORDS);
    let Some(known) = records.get(original) else {
        return;
    };
    let key = outermost(known.names.iter()).or_else(|| match &known.origin {
        Some(Origin::Copy(key)) => Some(Arc::clone(key)),
        _ => None,
    });
    if let Some(key) = key {
        records.get_or(copy, Record::default).origin = Some(Origin::Copy(key));
    }
}

/// Makes the entry of a state dict for `owner`: another tensor that shares its data.
pub fn entry(owner: &Tensor) -> Tensor {
    let Ok(entry) = owner.detach() else {
        return owner.shallow_clone();
    };
    HAS_ENTRIES.store(true, Ordering::Relaxed);
    let mut records = lock(&RECORDS);
    let known = records.get_or(owner, Record::default);
    let record = Record {
        names: Vec::new(),
        origin: outermost(known.names.iter()).map(Origin::Entry),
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
        && let Some(record) = lock(&RECORDS).get_mut(owner)
    {
        record.updates += 1;
    }
}

/// Whether `entry` was made for `owner`, and has since been changed through their shared memory by an update of `owner`.
pub fn was_updated_with(entry: &Tensor, owner: &Tensor) -> bool {
    let records = lock(&RECORDS);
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
    let _lock = tensor.read_lock();
    // SAFETY: the tensor is alive.
    unsafe { functions::autograd_version.loaded()(tensor.raw()) }
}

/// Tells autograd of a write by a kernel that does not. Call it under the same lock as the kernel.
pub fn note_write(tensor: &Tensor) {
    // SAFETY: the tensor is alive.
    unsafe { functions::autograd_note_write.loaded()(tensor.raw()) }
}
