//! Finds the tensors that outlive the code that made them.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::threads::lock;
use crate::weak::TensorMap;
use crate::{DType, Device, Shape, Tensor};

/// Whether there is any log. Reading it is all that the tracker costs while it is off.
static TRACKING: AtomicBool = AtomicBool::new(false);
static LOGS: Mutex<BTreeMap<u64, Log>> = Mutex::new(BTreeMap::new());

#[derive(Clone)]
struct Entry {
    serial: u64,
    name: Option<String>,
}

#[derive(Default)]
struct Log {
    entries: TensorMap<Entry>,
    made: u64,
}

impl Log {
    fn entry(&mut self, tensor: &Tensor) -> &mut Entry {
        self.entries.get_or(tensor, || {
            self.made += 1;
            Entry {
                serial: self.made,
                name: None,
            }
        })
    }
}

/// Tells the trackers, if there are any, of a tensor that has reached Rust.
#[inline]
pub(crate) fn note(tensor: &Tensor) {
    if TRACKING.load(Ordering::Relaxed) {
        record(tensor, None);
    }
}

/// Names a tensor in the reports of the running [`Tracker`]s. Without one it does nothing.
#[inline]
pub fn name(tensor: &Tensor, name: &str) {
    if TRACKING.load(Ordering::Relaxed) {
        record(tensor, Some(name));
    }
}

#[cold]
fn record(tensor: &Tensor, name: Option<&str>) {
    for log in lock(&LOGS).values_mut() {
        let entry = log.entry(tensor);
        if let Some(name) = name {
            entry.name = Some(name.to_owned());
        }
    }
}

/// Watches the tensors that any thread gets from now on, to report those that are still alive.
///
/// A tensor counts once however many handles it has, and also when only autograd's graph holds it.
/// Tracking ends when the tracker is dropped.
#[derive(Debug)]
pub struct Tracker(u64);

impl Tracker {
    /// Starts to watch.
    #[must_use = "tracking ends when the tracker is dropped"]
    #[inline]
    pub fn start() -> Self {
        let mut logs = lock(&LOGS);
        let id = logs.last_key_value().map_or(0, |(id, _)| id + 1);
        logs.insert(id, Log::default());
        TRACKING.store(true, Ordering::Relaxed);
        Self(id)
    }

    /// The number of watched tensors that are alive.
    #[inline]
    pub fn live_count(&self) -> usize {
        lock(&LOGS)
            .get_mut(&self.0)
            .map_or(0, |log| log.entries.prune())
    }

    /// Describes the watched tensors that are alive.
    #[inline]
    pub fn report(&self) -> Report {
        // These may turn out to be the last handles, so they are dropped after the lock.
        let alive: Vec<_> = (lock(&LOGS)[&self.0].entries.alive())
            .map(|(tensor, entry)| (tensor, entry.clone()))
            .collect();
        let (mut survivors, mut storages, mut total_bytes) = (Vec::new(), HashSet::new(), 0);
        for (tensor, Entry { serial, name }) in alive {
            let storage = (tensor.storage().ok()).filter(|_| tensor.device() != Device::Meta);
            let storage_bytes = storage.as_ref().map_or(0, |storage| storage.nbytes());
            if storages.insert(storage) {
                total_bytes += storage_bytes;
            }
            survivors.push(Survivor {
                name,
                serial,
                dtype: tensor.dtype(),
                shape: tensor.shape(),
                device: tensor.device(),
                storage_bytes,
            });
        }
        survivors.sort_by_key(|one| (std::cmp::Reverse(one.storage_bytes), one.serial));
        Report {
            survivors,
            total_bytes,
        }
    }
}

impl Drop for Tracker {
    #[inline]
    fn drop(&mut self) {
        let mut logs = lock(&LOGS);
        logs.remove(&self.0);
        TRACKING.store(!logs.is_empty(), Ordering::Relaxed);
    }
}

/// The tensors that a [`Tracker`] found alive. It prints as one line for each.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The tensors, the largest first.
    pub survivors: Vec<Survivor>,
    /// The memory that they keep alive. A storage that several share counts once.
    pub total_bytes: usize,
}

/// A tensor that is still alive.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Survivor {
    /// What [`name`] called it.
    pub name: Option<String>,
    /// Its position among the tensors that the tracker has seen, from 1.
    pub serial: u64,
    /// The type of its elements.
    pub dtype: DType,
    /// Its sizes.
    pub shape: Shape,
    /// Where it is.
    pub device: Device,
    /// The size of the storage that it keeps alive: for a view, that of its base. It is 0 for the
    /// sparse and oneDNN layouts, which have no storage.
    pub storage_bytes: usize,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, bytes) = (self.survivors.len(), self.total_bytes);
        write!(f, "live tensors: {count}, holding {bytes} bytes")?;
        (self.survivors.iter()).try_for_each(|survivor| write!(f, "\n  {survivor}"))
    }
}

impl fmt::Display for Survivor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "{name}")?,
            None => write!(f, "#{}", self.serial)?,
        }
        write!(f, ": {} {} on {}", self.dtype, self.shape, self.device)?;
        write!(f, ", {} bytes", self.storage_bytes)
    }
}
