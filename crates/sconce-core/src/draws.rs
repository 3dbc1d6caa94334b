//! Runs work again with the random numbers that it had.

use sconce_sys::functions;

use crate::Result;
use crate::call::{call, run};
use crate::modes::{Mode, ModeGuard};

/// What the calling thread's random operators drew during some work, from any generator.
pub struct Draws(functions::Draws);

// SAFETY: only the work that it was made for changes it, and that has ended.
unsafe impl Send for Draws {}
// SAFETY: as for `Send`.
unsafe impl Sync for Draws {}

impl Draws {
    /// Runs `work`, which draws as it would without this.
    pub fn record<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, Self)> {
        // SAFETY: it takes no arguments.
        let draws = Self(unsafe { call(&functions::draws_record, ()) }?);
        Ok((draws.around(work)?, draws))
    }

    /// Runs `work` with the same numbers. It changes no generator, not even by seeding one.
    ///
    /// # Errors
    /// If it calls other random operators than the recorded work.
    pub fn replay<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        // SAFETY: `self` keeps the record alive.
        let again = Self(unsafe { call(&functions::draws_replay, (self.0,)) }?);
        let result = again.around(work)?;
        // SAFETY: `again` keeps the record alive.
        unsafe { run(&functions::draws_check_used, (again.0,)) }?;
        Ok(result)
    }

    fn around<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        ModeGuard::try_enter(Mode::Draws(Unowned(self.0)))?.around(work)
    }
}

impl Drop for Draws {
    fn drop(&mut self) {
        // SAFETY: `self` owns the record, and its mode has ended.
        unsafe { functions::draws_free.loaded()(self.0) }
    }
}

/// The record of a [`Draws`], for a mode that ends before that is dropped.
#[derive(Clone, Copy)]
pub(crate) struct Unowned(functions::Draws);

// SAFETY: it is only ever in the stack of modes of the thread that made it.
unsafe impl Send for Unowned {}
// SAFETY: as for `Send`.
unsafe impl Sync for Unowned {}

impl Unowned {
    pub(crate) fn enter(self) -> Result<functions::EnteredMode> {
        // SAFETY: `Draws::around` keeps the record alive for as long as the mode lasts.
        unsafe { call(&functions::draws_enter, (self.0,)) }
    }
}
