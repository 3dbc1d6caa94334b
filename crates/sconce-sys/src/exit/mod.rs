//! Lets the process end while other threads are inside libtorch.
//!
//! `exit` destroys libtorch's globals, under the feet of any such thread. So if a thread that has
//! used libtorch is still alive, an exit handler that runs before all of libtorch's ends the process
//! itself. Only glibc has what that takes; elsewhere these functions do nothing.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc;

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(crate) use glibc::{enlist_thread, get_ahead, note_libtorch};

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn enlist_thread() {}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn get_ahead() {}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn note_libtorch(_: &std::path::Path) {}
