//! Finds or fetches a libtorch release, for sconce's build script and its generator.
//!
//! [`find`] is the search that a build makes. [`Libtorch`] describes a folder that holds a
//! release, and [`Cache`] fills such folders from wheels. The pins are the caller's.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

#![cfg_attr(not(feature = "build"), allow(dead_code))]

#[cfg(feature = "build")]
mod cache;
mod error;
#[cfg(feature = "build")]
mod find;
pub mod layout;
#[cfg(feature = "build")]
mod libtorch;
#[cfg(feature = "build")]
mod platform;
mod release;
#[cfg(feature = "build")]
pub mod shim;
mod stamp;
#[cfg(feature = "build")]
mod wheel;

pub use error::{Error, Result};
pub use release::Release;
pub use stamp::Stamp;

#[cfg(feature = "build")]
pub use {
    cache::Cache,
    find::{find, find_with_cuda},
    libtorch::Libtorch,
    platform::Platform,
    wheel::Wheel,
};
