//! Checkpoints, TorchScript and exported models.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

mod error;
mod files;
mod formats;
#[cfg(feature = "hub")]
pub mod hub;
mod load;
mod models;
mod save;
mod state_dict;

pub use files::options::LoadOptions;
pub use load::{load, load_bytes, load_bytes_with, load_from, load_from_with, load_with};
pub use models::{aoti, jit};
pub use save::{FileFormat, save, save_to};
pub use sconce_core::{Object, Value};
pub use state_dict::StateDict;
