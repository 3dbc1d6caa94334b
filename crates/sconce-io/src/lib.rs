//! Checkpoints, TorchScript and exported models.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

pub mod aoti;
mod archive;
mod atomic;
mod boxed;
mod error;
#[cfg(feature = "hub")]
pub mod hub;
mod identify;
pub mod jit;
mod load;
mod memory;
mod npy;
mod object;
mod operators;
mod pickle;
mod safetensors;
mod save;
mod shards;
mod source;
mod state_dict;
mod torch;
mod umbrella;
mod value;
mod view;

pub use load::{
    LoadOptions, load, load_bytes, load_bytes_with, load_from, load_from_with, load_with,
};
pub use object::Object;
pub use operators::{call, call_with, load_library};
pub use save::{FileFormat, save, save_to};
pub use state_dict::StateDict;
pub use value::Value;
