//! Checkpoints, TorchScript and compiled packages.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

pub mod error;
pub mod files;
pub mod formats;
#[cfg(feature = "hub")]
pub mod hub;
mod load;
mod models;
mod save;
mod state_dict;

pub use api::*;

/// What `sconce` re-exports. The other public modules are for sconce's own crates.
pub mod api {
    pub use crate::files::options::LoadOptions;
    #[cfg(feature = "hub")]
    pub use crate::hub;
    pub use crate::load::{
        load, load_bytes, load_bytes_with, load_from, load_from_with, load_with,
    };
    pub use crate::models::{aoti, jit};
    pub use crate::save::{FileFormat, save, save_to};
    pub use crate::state_dict::StateDict;
    pub use sconce_core::{Object, Value};
}
