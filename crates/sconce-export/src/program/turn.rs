//! The lock that a call holds while it writes to the program's buffers.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};

use sconce_core::{Error, ErrorKind, Result};

#[derive(Default)]
pub struct Turns {
    lock: Mutex<()>,
    holder: Mutex<Option<ThreadId>>,
}

pub struct Turn<'a> {
    turns: &'a Turns,
    _guard: MutexGuard<'a, ()>,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Turns {
    /// Waits for the other threads. It fails if this one has the turn already.
    pub fn take(&self) -> Result<Turn<'_>> {
        let this = Some(thread::current().id());
        if *lock(&self.holder) == this {
            let message = "the program is in the middle of a call on this thread, so its buffers are half written; do this after the call";
            return Err(Error::new(ErrorKind::Runtime, message));
        }
        let turn = Turn {
            turns: self,
            _guard: lock(&self.lock),
        };
        *lock(&self.holder) = this;
        Ok(turn)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *lock(&self.turns.holder) = None;
    }
}
