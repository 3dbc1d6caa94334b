//! PyTorch's own files: a pickle that describes the objects, and the storages that it refers to.

mod names;
mod objects;
mod read;
mod reference;
mod scalars;
mod storages;
mod tensors;
mod write;

pub(crate) use read::{read_legacy, read_module, read_zip};
pub(crate) use write::{write, write_module};

/// What C++'s `torch::save` calls a lone tensor.
pub(crate) const SOLE_KEY: &str = "0";
