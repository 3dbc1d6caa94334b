//! Reads and replaces files and archives, whatever they hold.

pub mod archive;
pub mod atomic;
pub(crate) mod identify;
pub(crate) mod memory;
pub(crate) mod options;
pub mod source;
