//! The public face of a program.

mod call;
mod capture;
mod held;
mod lock;
mod optimizing;
mod state;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex};

use sconce_core::args::IntoTensorList;
use sconce_core::modes::outside_inference_mode;
use sconce_core::threads::lock;
use sconce_core::{DType, Device, Error, ErrorKind, ModeGuard, Result, Tensor, Value};
use sconce_io::error::{cannot, within};
use sconce_io::files::source::Source;

use crate::file::{self, Entry, LoadOptions, Members};
use crate::graph::{Effects, Graph};
use crate::pool::WeightPool;
use crate::signature::{Input, Output, Signature};
pub use call::Cancellable;
use held::Held;
use lock::CallLock;
pub use optimizing::optimize_with_passes;

/// A model that `torch.export.save` wrote or [`trace`](Self::trace) has recorded, with its weights.
///
/// Threads can share it. If it writes to its buffers, as for a cache, their calls run one at a time and see
/// each other's writes; give each conversation a [`fork`](Self::fork). `Display` prints its graph.
pub struct Program {
    code: Arc<Code>,
    /// The weights and buffers. A call keeps the `Arc` that it started with.
    held: Mutex<Arc<Held>>,
    call_lock: CallLock,
}

/// What forks have in common.
struct Code {
    /// Without its constants.
    graph: Graph,
    signature: Arc<Signature>,
    device: Device,
    entries: Vec<Entry>,
    pool: Option<WeightPool>,
    /// The positions of the inputs that the graph writes to.
    written: Vec<usize>,
    writes_own: bool,
    is_optimized: bool,
    /// What `save` writes, unless it is optimized.
    members: Option<Members>,
}

impl Code {
    /// The graph has its dtypes from the export, whatever the caller's modes are.
    fn enter(&self) -> Result<Vec<ModeGuard>> {
        // The graph leaves a dtype out wherever the model did, and would then take the default.
        if sconce_core::default_dtype() != DType::F32 {
            let message = "an exported program needs the default dtype to be float32; call `set_default_dtype`";
            return Err(Error::new(ErrorKind::Unsupported, message));
        }
        let devices = [Device::Cpu, self.device].into_iter();
        devices
            .filter(|&it| sconce_core::autocast_dtype(it).is_some())
            .map(sconce_core::no_autocast_guard)
            .collect()
    }
}

impl Program {
    /// Loads a `.pt2` file onto `device`, wherever it was exported.
    ///
    /// No pickle or other code in the file is run, and operators are checked as in [`Tensor`]'s methods.
    /// But a graph can call any operator, also those that no check makes safe, so load only programs
    /// from someone you trust.
    ///
    /// # Errors
    /// [`ErrorKind::Format`] for a damaged file or one of another kind. [`ErrorKind::Unsupported`] for
    /// a later format or an unknown operator; [`load_library`](sconce_core::load_library) adds custom ones.
    #[doc(alias = "torch.export.load")]
    pub fn load(path: impl AsRef<Path>, device: Device) -> Result<Self> {
        Self::load_with(path, device, |options| options)
    }

    /// [`load`](Self::load) with options.
    pub fn load_with(
        path: impl AsRef<Path>,
        device: Device,
        options: impl FnOnce(LoadOptions) -> LoadOptions,
    ) -> Result<Self> {
        let (path, plain) = (path.as_ref(), sconce_io::LoadOptions::default());
        (Source::open(path, &plain)
            .and_then(|source| Self::read(&source, device, options(LoadOptions::default()))))
        .map_err(cannot("load", path))
    }

    /// [`load`](Self::load) for a file's content. The weights are copied out of it.
    pub fn from_bytes(bytes: &[u8], device: Device) -> Result<Self> {
        Self::from_bytes_with(bytes, device, |options| options)
    }

    /// [`from_bytes`](Self::from_bytes) with options.
    pub fn from_bytes_with(
        bytes: &[u8],
        device: Device,
        options: impl FnOnce(LoadOptions) -> LoadOptions,
    ) -> Result<Self> {
        let plain = sconce_io::LoadOptions::default();
        (Source::in_memory(bytes.into(), &plain)
            .and_then(|source| Self::read(&source, device, options(LoadOptions::default()))))
        .map_err(within("cannot load the program".into()))
    }

    fn read(source: &Source, device: Device, options: LoadOptions) -> Result<Self> {
        outside_inference_mode(|| {
            let (contents, file) = file::read(source, device, &options)?;
            let signature = Arc::new(Signature::new(&file, &contents.graph)?);
            Self::new(contents, signature, options.pool, false)
        })
    }

    fn new(
        contents: file::Contents,
        signature: Arc<Signature>,
        pool: Option<WeightPool>,
        is_optimized: bool,
    ) -> Result<Self> {
        let file::Contents {
            mut graph,
            mut entries,
            device,
            members,
        } = contents;
        graph.prepare();
        let effects = Effects::of(&graph);
        let held = Held::new(&mut graph, &effects, pool.is_some())?;
        entries.retain(|entry| !is_optimized || effects.is_written(entry.id));
        let is_written = |&position: &usize| {
            graph.inputs[position]
                .id()
                .is_some_and(|id| effects.is_written(id))
        };
        let code = Code {
            written: (0..graph.inputs.len()).filter(is_written).collect(),
            writes_own: held.written().next().is_some(),
            graph,
            signature,
            device,
            entries,
            pool,
            is_optimized,
            members,
        };
        Ok(Self::holding(Arc::new(code), held))
    }

    fn holding(code: Arc<Code>, held: Held) -> Self {
        Self {
            code,
            held: Mutex::new(Arc::new(held)),
            call_lock: CallLock::default(),
        }
    }

    fn held(&self) -> Arc<Held> {
        lock(&self.held).clone()
    }

    /// The tensors that [`run`](Self::run) takes, in order.
    pub fn inputs(&self) -> &[Input] {
        &self.code.signature.tensors
    }

    /// The tensors that [`run`](Self::run) returns, in order.
    pub fn outputs(&self) -> &[Output] {
        &self.code.signature.outputs
    }

    /// Runs the model on a flat list of tensors: those of the export's arguments and then of its
    /// keyword arguments, with containers opened in order. It returns the tensors of the result in
    /// the same way. An argument that was no tensor keeps its value from the export.
    ///
    /// If the model writes to an input, so does this. Gradients reach the inputs and the
    /// [`parameters`](Self::parameters), but do not pass through a buffer into an earlier call.
    ///
    /// # Errors
    /// [`ErrorKind::Value`] if an input breaks a rule of the export: its dtype, its device, a size or a guard.
    pub fn run(&self, inputs: impl IntoTensorList) -> Result<Vec<Tensor>> {
        self.uncancellable().run(inputs)
    }

    /// Runs the model on its own arguments, with their containers and numbers, and returns its own
    /// structure. A dataclass, or an output class of `transformers`, is a dict of its fields.
    pub fn call(&self, arguments: &[Value]) -> Result<Value> {
        self.call_with(arguments, &[])
    }

    /// [`call`](Self::call) with keyword arguments. Any argument may be given by name, and those
    /// that the export gave by name must be.
    pub fn call_with(&self, arguments: &[Value], keywords: &[(&str, Value)]) -> Result<Value> {
        self.uncancellable().call_with(arguments, keywords)
    }

    fn uncancellable(&self) -> Cancellable<'_> {
        Cancellable {
            program: self,
            should_stop: None,
        }
    }

    /// For calls that ask `should_stop` before each node, and end with [`ErrorKind::Cancelled`] once it is true.
    ///
    /// Such a call first copies the buffers and inputs that the model writes to, and restores them if it
    /// is cancelled or fails.
    ///
    /// ```no_run
    /// # use std::time::{Duration, Instant};
    /// # use sconce_core::{Device, Tensor};
    /// # let program = sconce_export::export::Program::load("model.pt2", Device::Cpu)?;
    /// let deadline = Instant::now() + Duration::from_millis(50);
    /// let outputs = program.cancel_if(&|| Instant::now() > deadline).run([Tensor::ones([1, 64])?])?;
    /// # Ok::<(), sconce_core::Error>(())
    /// ```
    pub fn cancel_if<'a>(&'a self, should_stop: &'a dyn Fn() -> bool) -> Cancellable<'a> {
        Cancellable {
            program: self,
            should_stop: Some(should_stop),
        }
    }

    /// Another program in this one's present state. It shares the weights, and has its own copy of each
    /// buffer that the model writes to, so a conversation costs only its cache.
    ///
    /// Weights that [`parameters`](Self::parameters) has handed out are copied too.
    pub fn fork(&self) -> Result<Self> {
        let _lock = self.call_lock.take()?;
        let held = outside_inference_mode(|| self.held().fork())?;
        Ok(Self::holding(self.code.clone(), held))
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.code.graph.print(f, "")
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inputs = Vec::from_iter(self.inputs().iter().map(Input::to_string));
        f.debug_struct("Program")
            .field("inputs", &inputs)
            .field("device", &self.code.device)
            .finish_non_exhaustive()
    }
}
