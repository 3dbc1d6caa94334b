//! Operations that go on while the caller does something else.

use std::thread::{self, JoinHandle};
use std::{fmt, panic};

use sconce_core::Result;

/// An operation that is under way, and will give a `T`.
///
/// It works on copies, so the tensors that it was given are free to use at once. Dropping it waits
/// for the operation too, unless the thread is panicking, and discards any error.
#[must_use = "the result, or the error, comes from `wait`"]
pub struct Work<T>(Option<JoinHandle<Result<T>>>);

impl<T> Work<T> {
    pub(crate) fn spawn(finish: impl FnOnce() -> Result<T> + Send + 'static) -> Result<Self>
    where
        T: Send + 'static,
    {
        let thread = thread::Builder::new().name("sconce-work".into());
        Ok(Self(Some(thread.spawn(finish)?)))
    }

    /// Waits for the operation to end, and gives its result.
    pub fn wait(mut self) -> Result<T> {
        let thread = self.0.take().expect("only `wait` and `drop` take it");
        (thread.join()).unwrap_or_else(|cause| panic::resume_unwind(cause))
    }

    /// Whether it has ended, well or not, so that [`wait`](Self::wait) would return at once.
    pub fn is_completed(&self) -> bool {
        self.0.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl<T> Drop for Work<T> {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take().filter(|_| !thread::panicking()) {
            let _ = thread.join();
        }
    }
}

impl<T> fmt::Debug for Work<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Work")
            .field("is_completed", &self.is_completed())
            .finish()
    }
}
