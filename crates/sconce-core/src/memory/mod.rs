//! How much memory CPU tensors take, and which tensors are still alive.
//!
//! A tensor's memory is freed when the last tensor, view or graph node that uses it is dropped.

mod tracker;

use sconce_sys::abi::Tuple2;
use sconce_sys::functions;
pub(crate) use tracker::note;
pub use tracker::{Report, Survivor, Tracker, name};

use crate::call::library;
use crate::{Error, ErrorKind, Result};

/// The memory of all CPU tensors of the process, and of the buffers that operators use meanwhile.
///
/// It includes vectors and arrays that tensors took over, but no memory that is only lent to them,
/// as by `from_blob` or DLPack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The bytes in use now.
    pub live_bytes: usize,
    /// The most that were in use at once, since the start or since [`reset_peak`].
    pub peak_bytes: usize,
}

/// Measures the memory of CPU tensors.
///
/// # Errors
/// `Unsupported` if something else, such as Python or `tch`, loaded libtorch before sconce did.
pub fn stats() -> Result<Stats> {
    require_counting()?;
    // SAFETY: it takes no arguments.
    let Tuple2(live, peak) = unsafe { functions::memory_stats.loaded()() };
    Ok(Stats {
        live_bytes: live as usize,
        peak_bytes: peak as usize,
    })
}

/// Lowers the peak of [`stats`] to the bytes in use now.
pub fn reset_peak() -> Result<()> {
    require_counting()?;
    // SAFETY: it takes no arguments.
    unsafe { functions::memory_reset_peak.loaded()() };
    Ok(())
}

/// Returns to the system the memory of dropped tensors that is being kept for new ones.
///
/// That happens by itself within ten seconds; this does it at once. It does nothing without the
/// feature `mimalloc`.
pub fn empty_cache() {
    sconce_sys::allocator::empty_cache();
}

fn require_counting() -> Result<()> {
    if library()?.was_in_process {
        let message = "CPU memory is not counted: libtorch was loaded before sconce, and its \
                       allocator cannot be replaced once it may have been used";
        return Err(Error::new(ErrorKind::Unsupported, message));
    }
    Ok(())
}

/// A vector that a tensor owns, and that [`stats`] therefore counts.
pub(crate) struct Counted<E>(Vec<E>);

impl<E> Counted<E> {
    pub(crate) fn new(elements: Vec<E>) -> Result<Self> {
        library()?;
        let counted = Self(elements);
        counted.count(1);
        Ok(counted)
    }

    fn count(&self, sign: i64) {
        let bytes = (self.0.capacity() * size_of::<E>()) as i64;
        // SAFETY: the only argument is a number.
        unsafe { functions::memory_count.loaded()(sign * bytes) }
    }
}

impl<E> Drop for Counted<E> {
    fn drop(&mut self) {
        self.count(-1);
    }
}
