//! Turns the operators that a closure calls into the file that `torch.export` would write.
//!
//! `dims` chooses the sizes to try, `record` runs the closure at each, `sizes` explains the numbers that differ, and
//! `document` writes the graph, with checks that `clamps` asks for.

mod clamps;
mod dims;
mod document;
mod location;
mod record;
mod sizes;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use sconce_core::{Device, Error, ErrorKind, Result, Tensor};
use sconce_nn::Slot;

pub use dims::TraceOptions;
use dims::Trials;
use record::Recording;

pub type Forward<'a> = &'a mut dyn FnMut(&[Tensor]) -> Result<Vec<Tensor>>;

/// A tensor of the module.
pub struct Owned {
    pub slot: Slot,
    pub is_in_state_dict: bool,
}

/// The file's content, and the device to load it on. `state` lists the module's tensors.
pub fn trace(
    state: &dyn Fn() -> Vec<Owned>,
    examples: &[Tensor],
    forward: Forward,
    options: &TraceOptions,
) -> Result<(Vec<u8>, Device)> {
    let (trials, owned) = (Trials::new(options, examples)?, state());
    let mut recordings = Vec::new();
    for trial in 0..trials.len() {
        let inputs = trials.inputs(examples, trial)?;
        let run = AssertUnwindSafe(|| Recording::of(forward, inputs, &owned));
        let recording = catch_unwind(run).unwrap_or_else(|payload| {
            if trial == trials.example {
                resume_unwind(payload);
            }
            // The caller has not chosen these sizes, and must learn of them.
            Err(sconce_core::panicked("the closure", &*payload))
        });
        recordings.push(recording.map_err(|error| trials.explain(error, trial))?);
        let is_kept = |(now, before): (&Owned, &Owned)| {
            record::identity(&now.slot.tensor) == record::identity(&before.slot.tensor)
        };
        let now = state();
        if now.len() != owned.len() || !now.iter().zip(&owned).all(is_kept) {
            let message = "the closure has replaced a tensor of the module, which a program cannot do; write to it in place";
            return Err(Error::new(ErrorKind::Value, message));
        }
    }
    document::write(&trials, &recordings, &owned, &trials.inputs(examples, 0)?)
}
