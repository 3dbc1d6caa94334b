//! The formats of checkpoints.

mod json;
pub(crate) mod npy;
mod pickle;
pub(crate) mod safetensors;
pub(crate) mod shards;
pub(crate) mod torch;
pub mod view;
