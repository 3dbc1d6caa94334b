//! The random numbers of a piece of work, recorded so that it can run again with them.

use std::ffi::c_void;
use std::ptr::NonNull;

use super::EnteredMode;
use crate::abi::Status;

/// The draws of a first run, or of a later one.
pub type Draws = NonNull<c_void>;

functions! {
    /// Makes the empty record of a first run.
    fn draws_record(draws: *mut Draws) -> Status;
    /// Makes that of a later run, which gets the numbers of `recorded`.
    fn draws_replay(recorded: Draws, draws: *mut Draws) -> Status;
    /// Has the calling thread's random ops use `draws`, which must outlive the mode.
    fn draws_enter(draws: Draws, mode: *mut EnteredMode) -> Status;
    /// Fails unless a later run has used all its draws.
    fn draws_check_used(draws: Draws, results: *mut ()) -> Status;
    /// Frees `draws`.
    fn draws_free(draws: Draws);
}
