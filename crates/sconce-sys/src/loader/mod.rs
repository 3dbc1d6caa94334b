//! Finds libtorch, and the libraries that it needs, at run time.

pub(crate) mod needs;
pub(crate) mod search;
