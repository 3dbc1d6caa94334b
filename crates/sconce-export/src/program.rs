//! The public face of a program.

use std::collections::HashSet;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use sconce_core::__private::{handle, outside_inference_mode, to_tensors};
use sconce_core::args::TensorList;
use sconce_core::{Device, Error, ErrorKind, ModeGuard, Result, Storage, Tensor, Value};
use sconce_io::__private::cannot;
use sconce_io::StateDict;

use crate::graph::{Effects, Graph, Id};
use crate::optimize::{self, OptimizeOptions};
use crate::signature::{Input, Signature};
use crate::{file, state};

/// A model that `torch.export.save` wrote, with its weights.
///
/// Threads can share it. If it writes to its buffers, as for a cache, their calls take turns.
/// `Display` prints its graph.
pub struct Program {
    graph: Graph,
    signature: Arc<Signature>,
    device: Device,
    /// The entries of the state dict.
    names: Vec<(String, Id)>,
    /// Those of the tensors that it holds, which it does not hand out.
    storages: HashSet<Storage>,
    /// The positions of the inputs that the graph writes to.
    written: Vec<usize>,
    /// Only if the graph writes to a tensor that it holds.
    turn: Option<Mutex<()>>,
    is_optimized: bool,
}

impl Program {
    /// Loads a `.pt2` file onto `device`, wherever it was exported.
    ///
    /// No pickle or other code in the file is run. But a graph can call any operator, without the
    /// checks that sconce's methods add, so load only programs from someone you trust.
    ///
    /// # Errors
    /// [`ErrorKind::Format`] for a damaged file or one of another kind. [`ErrorKind::Unsupported`] for
    /// a later format or an unknown operator; [`load_library`](sconce_core::load_library) adds custom ones.
    #[doc(alias = "torch.export.load")]
    pub fn load(path: impl AsRef<Path>, device: Device) -> Result<Self> {
        let path = path.as_ref();
        let contents =
            outside_inference_mode(|| file::read(path, device)).map_err(cannot("load", path))?;
        let file::Contents {
            graph,
            signature,
            names,
            device,
        } = contents;
        Ok(Self::new(graph, Arc::new(signature), device, names))
    }

    fn new(
        mut graph: Graph,
        signature: Arc<Signature>,
        device: Device,
        names: Vec<(String, Id)>,
    ) -> Self {
        graph.plan_frees();
        let effects = Effects::of(&graph);
        let is_written = |&position: &usize| {
            graph.inputs[position]
                .id()
                .is_some_and(|id| effects.is_written(id))
        };
        let writes_own =
            (0..graph.values.len()).any(|id| graph.tensor(id).is_some() && effects.is_written(id));
        Self {
            storages: state::storages(&graph),
            written: (0..graph.inputs.len()).filter(is_written).collect(),
            turn: writes_own.then(Mutex::default),
            is_optimized: false,
            graph,
            signature,
            device,
            names,
        }
    }

    /// The tensors that [`run`](Self::run) takes, in order.
    pub fn inputs(&self) -> &[Input] {
        &self.signature.tensors
    }

    /// Runs the model on a flat list of tensors: those of the export's arguments and then of its
    /// keyword arguments, with containers opened in order. It returns the tensors of the result in
    /// the same way. An argument that was no tensor keeps its value from the export.
    ///
    /// If the model writes to an input, so does this. Gradients reach the inputs, but not the weights.
    ///
    /// # Errors
    /// [`ErrorKind::Value`] if an input breaks a rule of the export: its dtype, its device, a size or a guard.
    pub fn run(&self, inputs: impl TensorList) -> Result<Vec<Tensor>> {
        let outputs = self.run_leaves(self.signature.spread(to_tensors(inputs))?)?;
        let tensor = |output| match output {
            Value::Tensor(tensor) => Some(tensor),
            _ => None,
        };
        Ok(outputs.into_iter().filter_map(tensor).collect())
    }

    /// Runs the model on its own arguments, with their containers and numbers, and returns its own
    /// structure. A dataclass, or an output class of `transformers`, is a dict of its fields.
    pub fn call(&self, arguments: &[Value]) -> Result<Value> {
        self.call_with(arguments, &[])
    }

    /// [`call`](Self::call) with keyword arguments. Any argument may be given by name, and those
    /// that the export gave by name must be.
    pub fn call_with(&self, arguments: &[Value], keywords: &[(&str, Value)]) -> Result<Value> {
        let outputs = self.run_leaves(self.signature.bind(arguments, keywords)?)?;
        Ok(self.signature.result.build(&mut outputs.into_iter()))
    }

    fn run_leaves(&self, given: Vec<Option<Value>>) -> Result<Vec<Value>> {
        check_default_dtype()?;
        let _modes = (
            self.without_autocast()?,
            self.is_optimized.then(sconce_core::no_grad_guard),
        );
        let inputs = self.signature.check(&given)?;
        let tensor = |position: usize| given[position].as_ref()?.as_tensor();
        self.refuse_overlaps((0..given.len()).map(tensor))?;
        let copied = self.written.iter().filter_map(|&position| {
            let (own, used) = (tensor(position)?, inputs[position].as_tensor()?);
            (handle(own) != handle(used)).then(|| (own.shallow_clone(), used.shallow_clone()))
        });
        let copied = Vec::from_iter(copied);

        let _turn = self.take_turn();
        let mut outputs = self.graph.run(inputs)?;
        for (mut own, used) in copied {
            own.copy_(&used)?;
        }
        for output in &mut outputs {
            if let Value::Tensor(tensor) = output
                && tensor
                    .storage()
                    .is_ok_and(|storage| self.storages.contains(&storage))
            {
                *tensor = tensor.try_clone()?;
            }
        }
        Ok(outputs)
    }

    fn take_turn(&self) -> impl Sized {
        self.turn
            .as_ref()
            .map(|turn| turn.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The graph has its dtypes from the export, whatever the caller's mode is.
    fn without_autocast(&self) -> Result<Vec<ModeGuard>> {
        let devices = [Device::Cpu, self.device].into_iter();
        devices
            .filter(|&it| sconce_core::autocast_dtype(it).is_some())
            .map(sconce_core::no_autocast_guard)
            .collect()
    }

    /// The export assumed that no other input sees a write to one.
    fn refuse_overlaps<'a>(&self, inputs: impl Iterator<Item = Option<&'a Tensor>>) -> Result<()> {
        if self.written.is_empty() {
            return Ok(());
        }
        let extents = Vec::from_iter(inputs.map(|input| input.and_then(state::extent)));
        for &written in &self.written {
            let Some((storage, bytes)) = &extents[written] else {
                continue;
            };
            let overlaps = |&other: &usize| {
                (extents[other].as_ref()).is_some_and(|it| {
                    it.0 == *storage && it.1.start.max(bytes.start) < it.1.end.min(bytes.end)
                })
            };
            if let Some(other) = (0..extents.len())
                .filter(|&other| other != written)
                .find(overlaps)
            {
                let [written, other] = [written, other].map(|it| self.signature.name(it));
                let message = format!(
                    "the input `{written}` is written to, so it must not share memory with `{other}`"
                );
                return Err(Error::new(ErrorKind::Value, message));
            }
        }
        Ok(())
    }

    /// The parameters and the persistent buffers, by PyTorch's names. They share the program's memory.
    ///
    /// An [optimized](Self::optimize) program has only the buffers that it writes to.
    pub fn state_dict(&self) -> StateDict {
        let entry = |(name, id): &(String, Id)| {
            Some((name.clone(), self.graph.tensor(*id)?.shallow_clone()))
        };
        self.names.iter().filter_map(entry).collect()
    }

    /// Copies new values into the tensors of [`state_dict`](Self::state_dict). Tied weights need
    /// only one of their keys.
    ///
    /// # Errors
    /// If a key is missing or unexpected, or a shape differs. Nothing has changed then.
    pub fn load_state_dict(&mut self, state: &StateDict) -> Result<()> {
        let hint = if self.is_optimized {
            "\nhelp: load weights before `optimize`, which rewrites them"
        } else {
            ""
        };
        outside_inference_mode(|| state::load(&self.state_dict(), state, hint))
    }

    /// A faster program for inference, whose results differ from this one's only by rounding.
    ///
    /// It folds constants and batch norms, and fuses activations and sums into linear and
    /// convolutional layers. On an x86-64 CPU it packs their weights for oneDNN. Dynamic sizes stay
    /// dynamic. It records no gradients, and shares no memory with this program, which you can drop.
    pub fn optimize(&self) -> Result<Self> {
        self.optimize_with(|options| options)
    }

    /// [`optimize`](Self::optimize) with options.
    ///
    /// # Errors
    /// If this program is optimized already.
    pub fn optimize_with(
        &self,
        options: impl FnOnce(OptimizeOptions) -> OptimizeOptions,
    ) -> Result<Self> {
        self.rewritten(&options(OptimizeOptions::default()), |_| true)
    }

    fn rewritten(
        &self,
        options: &OptimizeOptions,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<Self> {
        if self.is_optimized {
            return Err(Error::new(
                ErrorKind::Value,
                "the program is optimized already; optimize the one that was loaded",
            ));
        }
        check_default_dtype()?;
        let (_modes, _turn) = (self.without_autocast()?, self.take_turn());
        outside_inference_mode(|| {
            let mut graph = self.graph.clone();
            for (_, pass) in optimize::PASSES.iter().filter(|pass| is_wanted(pass.0)) {
                pass(&mut graph, options)?;
            }
            state::unshare(&mut graph, &self.storages)?;
            let effects = Effects::of(&graph);
            let names = self
                .names
                .iter()
                .filter(|name| effects.is_written(name.1))
                .cloned()
                .collect();
            Ok(Self {
                is_optimized: true,
                ..Self::new(graph, self.signature.clone(), self.device, names)
            })
        })
    }
}

/// A graph leaves the dtype out wherever the model did.
fn check_default_dtype() -> Result<()> {
    let message =
        "an exported program needs the default dtype to be float32; call `set_default_dtype`";
    match sconce_core::default_dtype() {
        sconce_core::DType::F32 => Ok(()),
        _ => Err(Error::new(ErrorKind::Unsupported, message)),
    }
}

/// For the tests: the program after only the named passes.
pub fn rewritten_by(
    program: &Program,
    passes: &[&str],
    options: OptimizeOptions,
) -> Result<Program> {
    program.rewritten(&options, |name| passes.contains(&name))
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.graph.print(f, "")
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inputs = Vec::from_iter(self.inputs().iter().map(Input::to_string));
        f.debug_struct("Program")
            .field("inputs", &inputs)
            .field("device", &self.device)
            .finish_non_exhaustive()
    }
}
