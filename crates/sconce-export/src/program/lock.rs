//! The lock that a call holds while it writes to the program's buffers.

use std::sync::{Mutex, MutexGuard};
use std::thread::{self, ThreadId};

use sconce_core::threads::lock;
use sconce_core::{Error, ErrorKind, Result};

#[derive(Default)]
pub struct CallLock {
    mutex: Mutex<()>,
    holder: Mutex<Option<ThreadId>>,
}

pub struct CallGuard<'a> {
    owner: &'a CallLock,
    _guard: MutexGuard<'a, ()>,
}

impl CallLock {
    /// Waits for the other threads. It fails if this thread holds the lock already.
    pub fn take(&self) -> Result<CallGuard<'_>> {
        let this = Some(thread::current().id());
        if *lock(&self.holder) == this {
            let message = "the program is in the middle of a call on this thread, so its buffers are half written; do this after the call";
            return Err(Error::new(ErrorKind::Runtime, message));
        }
        let guard = CallGuard {
            owner: self,
            _guard: lock(&self.mutex),
        };
        *lock(&self.holder) = this;
        Ok(guard)
    }
}

impl Drop for CallGuard<'_> {
    fn drop(&mut self) {
        *lock(&self.owner.holder) = None;
    }
}
