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

/// What the optional crates read and write their files with. None of it is public API.
#[doc(hidden)]
pub mod __private {
    pub use crate::error::{bad, cannot, within};
    pub use crate::files::archive::{Archive, Content};
    pub use crate::files::atomic::replace;
    pub use crate::files::source::Source;
    pub use crate::formats::view::View;
}

pub use files::options::LoadOptions;
pub use load::{load, load_bytes, load_bytes_with, load_from, load_from_with, load_with};
pub use models::{aoti, jit};
pub use save::{FileFormat, save, save_to};
pub use sconce_core::{Object, Value};
pub use state_dict::StateDict;
