//! Finds or fetches a libtorch release, for sconce's build script and its generator.
//!
//! [`find`] is the search that a build makes. [`Libtorch`] describes a folder that holds a
//! release, and [`Cache`] fills such folders from wheels. The pins are the caller's.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

mod cache;
mod error;
mod find;
mod layout;
mod libtorch;
mod metadata;
mod pip;
mod progress;
mod python;
mod release;
pub mod shim;
mod stamp;
#[cfg(feature = "unpack")]
mod unpack;
mod wheel;

pub use cache::Cache;
pub use error::{Error, Result};
pub use find::find;
pub use libtorch::Libtorch;
pub use release::Release;
pub use stamp::Stamp;
pub use wheel::Wheel;
