//! The unsafe layer under `sconce`: the C++ shim around libtorch, its loader, and a typed pointer
//! to each of its functions.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

pub mod abi;
pub mod allocator;
mod failure;
mod function;
pub mod functions;
#[rustfmt::skip]
mod generated;
mod loader;
mod locks;
pub mod platform;
mod release;
mod runtime;
mod warnings;

pub use abi::{ErrorKind, Status};
pub use failure::Failure;
pub use function::{Function, Signature};
pub use generated::ops;
pub use locks::{Arguments, TensorLock, WriteObserver, first_written};
pub use release::{RELEASE, Span, require};
pub use runtime::{FeatureShim, Library, Shim, library};
pub use warnings::{Warning, set_warning_handler, warn_of_missing_gpu};
