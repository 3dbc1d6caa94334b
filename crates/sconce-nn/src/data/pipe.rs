//! Stages for sources that can only be read in order.

use std::iter::from_fn;

use sconce_core::{Generator, Result, Tensor};

use super::Collate;
use super::workers::{Workers, draw_seed};

/// What `map`, `filter` and the other iterator adapters lack for loading data. Every iterator of
/// results has these methods.
///
/// An error passes through each stage as soon as it is read, and costs no other sample.
///
/// ```
/// # use sconce_nn::data::Pipe;
/// let mut batches = (0..5i64).map(Ok).batched(2, false)?.prefetched(2)?;
/// assert_eq!(batches.next().unwrap()?.to_vec::<i64>()?, [0, 1]);
/// assert_eq!(batches.count(), 2);
/// # Ok::<(), sconce_core::Error>(())
/// ```
pub trait Pipe<T>: Iterator<Item = Result<T>> + Sized {
    /// Holds up to `buffer_size` samples and yields a random one of them each time.
    fn shuffled(self, buffer_size: usize, seed: u64) -> Result<impl Iterator<Item = Result<T>>> {
        ensure!(buffer_size > 0, "`buffer_size` must be at least 1");
        let generator = Generator::seeded(seed)?;
        let (mut source, mut buffer, mut draws) = (self.fuse(), Vec::new(), Vec::new());
        let mut next = move || {
            fill(&mut buffer, buffer_size, &mut source)?;
            if buffer.is_empty() {
                return Ok(None);
            }
            if draws.is_empty() {
                draws = Tensor::randint_with(i64::MAX, [256], |o| o.generator(&generator))?
                    .to_vec::<i64>()?;
            }
            Ok(draws
                .pop()
                .map(|draw| buffer.swap_remove(draw as usize % buffer.len())))
        };
        Ok(from_fn(move || next().transpose()))
    }

    /// Gathers `size` samples at a time. `drop_last` leaves out a last group that is not full.
    fn chunked(self, size: usize, drop_last: bool) -> Result<impl Iterator<Item = Result<Vec<T>>>> {
        ensure!(size > 0, "the size of a batch must be at least 1");
        let (mut source, mut chunk) = (self.fuse(), Vec::new());
        let least = if drop_last { size } else { 1 };
        Ok(from_fn(move || match fill(&mut chunk, size, &mut source) {
            Ok(()) => (chunk.len() >= least).then(|| Ok(std::mem::take(&mut chunk))),
            Err(error) => Some(Err(error)),
        }))
    }

    /// [`chunked`](Self::chunked), with each group collated into a batch.
    fn batched(self, size: usize, drop_last: bool) -> Result<impl Iterator<Item = Result<T::Batch>>>
    where
        T: Collate,
    {
        Ok(self
            .chunked(size, drop_last)?
            .map(|chunk| T::collate(chunk?)))
    }

    /// Runs the stages so far on a thread, up to `ahead` items ahead. Dropping the result waits for
    /// the item that the thread is working on.
    ///
    /// Like a loader's worker, the thread has this one's modes, and a seed that is drawn here.
    fn prefetched(self, ahead: usize) -> Result<impl Iterator<Item = Result<T>>>
    where
        Self: Send + 'static,
        T: Send + 'static,
    {
        ensure!(
            ahead > 0,
            "the number of items to prefetch must be at least 1"
        );
        Workers::spawn([self], ahead, draw_seed(None)?)
    }
}

impl<T, I: Iterator<Item = Result<T>>> Pipe<T> for I {}

fn fill<T>(
    buffer: &mut Vec<T>,
    size: usize,
    source: impl Iterator<Item = Result<T>>,
) -> Result<()> {
    for item in source.take(size - buffer.len()) {
        buffer.push(item?);
    }
    Ok(())
}
