//! A program's weights, for saving, loading and training.

use std::collections::HashSet;
use std::sync::Arc;

use sconce_core::lineage;
use sconce_core::modes::outside_inference_mode;
use sconce_core::raw::handle;
use sconce_core::threads::lock;
use sconce_core::{Error, ErrorKind, Result, Tensor};
use sconce_io::StateDict;

use super::Program;
use super::held::Held;
use crate::file::Entry;

impl Program {
    fn entries<'a>(&'a self, held: &'a Held) -> impl Iterator<Item = (&'a Entry, &'a Tensor)> {
        (self.code.entries.iter()).filter_map(|entry| Some((entry, held.tensor(entry.id)?)))
    }

    /// The parameters and the persistent buffers, by PyTorch's names. `clone` it for a snapshot.
    ///
    /// They share the program's memory, and so that of its forks and its pool. To change the weights of
    /// this program alone, use [`load_state_dict`](Self::load_state_dict). Once that or
    /// [`parameters`](Self::parameters) has given the program its own copy of a shared weight, an earlier state dict
    /// keeps the old values.
    ///
    /// An [optimized](Self::optimize) program has only the buffers that it writes to.
    pub fn state_dict(&self) -> StateDict {
        let held = self.held();
        self.entries(&held)
            .map(|(entry, tensor)| (entry.key.clone(), lineage::entry(tensor)))
            .collect()
    }

    /// Copies new values into the tensors of [`state_dict`](Self::state_dict), as a module does. No other
    /// program changes: a shared weight that gets other values becomes this program's own.
    ///
    /// # Errors
    /// If a key is missing, unexpected or of another shape, or a value does not fit its dtype. If `state` is
    /// this program's own, and was not cloned before a call or training changed it. Nothing has changed then.
    pub fn load_state_dict(&mut self, state: &StateDict) -> Result<()> {
        let ids = self.code.entries.iter().map(|entry| entry.id).collect();
        let load = |held: &Held| {
            let own = self.entries(held).map(|(entry, tensor)| sconce_nn::Slot {
                key: entry.key.clone(),
                tensor: tensor.shallow_clone(),
                is_buffer: !entry.is_parameter,
                is_required: true,
            });
            sconce_nn::load_state(own.collect(), state, "program")
        };
        outside_inference_mode(|| Arc::make_mut(&mut lock(&self.held)).edit(&ids, load)).map_err(
            |error| {
                let is_known = |key| self.code.entries.iter().any(|entry| entry.key == key);
                match self.code.is_optimized && !state.keys().all(is_known) {
                    true => Error::new(
                        error.kind(),
                        format!(
                            "{error}\n  help: load weights before `optimize`, which rewrites them"
                        ),
                    ),
                    false => error,
                }
            },
        )
    }

    /// Each parameter once, as an optimizer takes them. From then on, calls record their gradients.
    ///
    /// They become this program's own, so training changes no fork. Those that were frozen in the
    /// export stay so until you call `requires_grad_` on them. Dropout and batch norms act as they did
    /// in the export, so export a model in `train()` mode to fine-tune it with those.
    ///
    /// # Errors
    /// If this program is optimized.
    pub fn parameters(&self) -> Result<Vec<Tensor>> {
        Ok(self
            .named_parameters()?
            .into_iter()
            .map(|(_, tensor)| tensor)
            .collect())
    }

    /// The same, each under the first key that it has.
    pub fn named_parameters(&self) -> Result<Vec<(String, Tensor)>> {
        if self.code.is_optimized {
            let message = "an optimized program has no parameters; train the one that was loaded, and optimize it afterwards";
            return Err(Error::new(ErrorKind::Value, message));
        }
        let (_lock, mut held) = (self.call_lock.take()?, lock(&self.held));
        let ids = self
            .code
            .entries
            .iter()
            .filter(|it| it.is_parameter)
            .map(|it| it.id);
        let new = outside_inference_mode(|| Arc::make_mut(&mut held).train(&ids.collect()))?;
        let (mut seen, mut parameters) = (HashSet::new(), Vec::new());
        for (entry, tensor) in self
            .entries(&held)
            .filter(|it| it.0.is_parameter && seen.insert(handle(it.1)))
        {
            let mut tensor = tensor.shallow_clone();
            if entry.requires_grad && new.contains(&entry.id) {
                tensor.requires_grad_()?;
            }
            parameters.push((entry.key.clone(), tensor));
        }
        lineage::name(parameters.iter().map(|(key, tensor)| (&**key, tensor)));
        Ok(parameters)
    }
}
