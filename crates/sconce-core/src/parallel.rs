//! A loop on libtorch's threads.

use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use sconce_sys::functions::{self, RunRange};

use crate::call::run;
use crate::threads::lock;
use crate::{Error, ErrorKind, Result};

/// Calls `work` with the index and the items of each chunk of `items`, on [libtorch's threads](crate::num_threads).
///
/// The last chunk may be shorter than `chunk_len`. Waking the threads takes microseconds, so a sole chunk runs on
/// the calling thread, as does a loop inside another. A panic in `work` resumes here.
///
/// ```
/// let mut squares = vec![0; 100_000];
/// sconce::parallel_chunks(&mut squares, 1 << 15, |index, chunk| {
///     for (square, at) in chunk.iter_mut().zip(index << 15..) {
///         *square = at * at;
///     }
/// })?;
/// assert_eq!(squares[40_000], 1_600_000_000);
/// ```
///
/// # Errors
/// If there are items, and `chunk_len` is zero.
pub fn parallel_chunks<T: Send>(
    items: &mut [T],
    chunk_len: usize,
    work: impl Fn(usize, &mut [T]) + Sync,
) -> Result<()> {
    match items.len() {
        0 => return Ok(()),
        _ if chunk_len == 0 => {
            return Err(Error::new(ErrorKind::Value, "`chunk_len` must not be zero"));
        }
        len if len <= chunk_len => {
            work(0, items);
            return Ok(());
        }
        _ => {}
    }
    let (len, first) = (items.len(), items.as_mut_ptr().expose_provenance());
    each_index(len.div_ceil(chunk_len), &|index| {
        let (first, start) = (
            std::ptr::with_exposed_provenance_mut::<T>(first),
            index * chunk_len,
        );
        // SAFETY: each index comes once, so the chunks are disjoint parts of `items`, which outlive the loop.
        let chunk =
            unsafe { std::slice::from_raw_parts_mut(first.add(start), chunk_len.min(len - start)) };
        work(index, chunk);
    })
}

pub(crate) fn each_index(count: usize, work: &(dyn Fn(usize) + Sync)) -> Result<()> {
    type Range<'a> = &'a (dyn Fn(i64, i64) + Sync);
    unsafe extern "C" fn run_range(begin: i64, end: i64, range: *mut c_void) {
        // SAFETY: it is the pointer below, and the shim returns only when all ranges have run.
        unsafe { (*range.cast::<Range>())(begin, end) }
    }
    let panicked = Mutex::new(None);
    let mut range: Range = &|begin, end| {
        let all = AssertUnwindSafe(|| (begin as usize..end as usize).for_each(work));
        if let Err(payload) = panic::catch_unwind(all) {
            *lock(&panicked) = Some(payload);
        }
    };
    let count = i64::try_from(count).map_err(Error::other)?;
    let arguments = (count, run_range as RunRange, (&raw mut range).cast());
    // SAFETY: the callback expects this state, which is `Sync`, and does not unwind.
    unsafe { run(&functions::parallel_for, arguments) }?;
    let payload = lock(&panicked).take();
    payload.map_or(Ok(()), |payload| panic::resume_unwind(payload))
}
