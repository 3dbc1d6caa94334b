//! Threads that run iterators ahead of their reader.

use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::{self, JoinHandle};

use sconce_core::modes::ThreadState;
use sconce_core::{DType, Generator, Result, Tensor};

/// Draws a seed as PyTorch's loader does.
pub(super) fn draw_seed(generator: Option<&Generator>) -> Result<u64> {
    let mut seed = Tensor::empty_with([], |o| o.dtype(DType::I64))?;
    Ok(seed
        .random_with_(|o| o.generator(generator))?
        .item::<i64>()? as u64)
}

/// Yields one item from each thread in turn, so the order does not depend on their speed. It ends
/// with the first thread that has no more.
pub(super) struct Workers<T> {
    queues: Vec<Receiver<Result<T>>>,
    threads: Vec<JoinHandle<()>>,
    next_queue: usize,
}

impl<T: Send + 'static> Workers<T> {
    /// Runs each source on a thread, at most `ahead` items ahead, which must be one or more.
    ///
    /// The threads have the caller's modes and GPU. As in PyTorch, each draws its random numbers
    /// from `seed` plus its index.
    pub fn spawn(
        sources: impl IntoIterator<Item: Iterator<Item = Result<T>> + Send + 'static>,
        ahead: usize,
        seed: u64,
    ) -> Result<Self> {
        let mut workers = Self {
            queues: Vec::new(),
            threads: Vec::new(),
            next_queue: 0,
        };
        for (index, mut source) in sources.into_iter().enumerate() {
            // A waiting thread holds one more item. The queue is allocated whole, so it is capped.
            let (sender, queue) = sync_channel(ahead.min(1 << 16) - 1);
            let surroundings = ThreadState::current();
            let work = move || match surroundings.enter(seed.wrapping_add(index as u64)) {
                Ok(_guard) => drop(source.try_for_each(|item| sender.send(item))),
                Err(error) => drop(sender.send(Err(error))),
            };
            let thread = thread::Builder::new()
                .name(format!("sconce-data-{index}"))
                .spawn(work)?;
            workers.queues.push(queue);
            workers.threads.push(thread);
        }
        Ok(workers)
    }
}

impl<T> Workers<T> {
    fn stop(&mut self) {
        // A thread ends when it finds its queue closed.
        self.queues.clear();
        for thread in self.threads.drain(..) {
            // Nobody asked for the item that this one may have panicked on.
            let _ = thread.join();
        }
    }
}

impl<T> Iterator for Workers<T> {
    type Item = Result<T>;

    fn next(&mut self) -> Option<Result<T>> {
        if let Ok(item) = self.queues.get(self.next_queue)?.recv() {
            self.next_queue = (self.next_queue + 1) % self.queues.len();
            return Some(item);
        }
        let ended = self.threads.remove(self.next_queue).join();
        self.stop();
        ended.map_or_else(|panic| std::panic::resume_unwind(panic), |()| None)
    }
}

impl<T> Drop for Workers<T> {
    fn drop(&mut self) {
        self.stop();
    }
}
