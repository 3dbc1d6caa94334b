//! Checkpoints, TorchScript and exported models. Depend on `sconce`, which re-exports all of this.

mod state_dict;
mod value;

pub use state_dict::StateDict;
pub use value::Value;
