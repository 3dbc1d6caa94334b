//! Reads and replaces files and archives, whatever they hold.

pub(crate) mod archive;
pub(crate) mod atomic;
pub(crate) mod identify;
pub(crate) mod memory;
pub(crate) mod options;
pub(crate) mod source;
