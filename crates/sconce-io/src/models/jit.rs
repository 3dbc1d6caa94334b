//! TorchScript: the models that `torch.jit.script` and `torch.jit.trace` save.
//!
//! PyTorch has deprecated it in favour of the packages that [`aoti`](crate::aoti) runs.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::path::Path;

use sconce_core::call::{call, run};
use sconce_core::raw::{Raw, handle};
use sconce_core::{Device, Error, ErrorKind, Result};
use sconce_sys::abi::Slice;
use sconce_sys::functions::{self, Script};

use crate::error::{cannot, damaged, within};
use crate::files::archive::{Archive, Content};
use crate::files::source::Source;
use crate::save::unchanged;
use crate::{LoadOptions, StateDict, Value, files::atomic};
use sconce_core::value::boxed::{Arena, receive};

/// A TorchScript module.
///
/// The file is a program, so load only what you trust. [`load`](crate::load) reads its tensors
/// without running anything. Its operators have the checks of [`Tensor`](sconce_core::Tensor)'s
/// methods, so an argument that would crash libtorch is an error.
///
/// Threads can share one. Calls of a method that may write to its own module, as a batch norm in
/// training does, run alone; the rest run side by side.
///
/// ```no_run
/// # use sconce_core::{Device, Tensor};
/// # use sconce_io::jit;
/// let mut model = jit::Module::load("model.pt", Device::Cpu)?;
/// model.eval()?;
/// let logits = model.forward(&[Tensor::zeros([1, 3, 224, 224])?.into()])?;
/// println!("{}", logits.as_tensor().expect("the model returns one tensor"));
/// # Ok::<(), sconce_core::Error>(())
/// ```
pub struct Module {
    script: Script,
    extra_files: BTreeMap<String, Vec<u8>>,
}

// SAFETY: libtorch may run and free a module on any thread.
unsafe impl Send for Module {}
// SAFETY: the interpreter allows concurrent calls, and what changes the module takes `&mut self`.
// The shim lets a method that writes to its module run alone.
unsafe impl Sync for Module {}

impl Module {
    /// Loads a file, with its tensors on `device`.
    pub fn load(path: impl AsRef<Path>, device: Device) -> Result<Self> {
        let path = path.as_ref();
        let load = || {
            let options = LoadOptions::default();
            let source = Source::open(path, &options)?;
            Self::new(&source, path.as_os_str().as_encoded_bytes(), false, device)
        };
        load().map_err(cannot("load", path))
    }

    /// Loads a file's content, with its tensors on `device`.
    pub fn from_bytes(bytes: &[u8], device: Device) -> Result<Self> {
        let options = LoadOptions::default();
        let load = || {
            Self::new(
                &Source::in_memory(bytes.into(), &options)?,
                bytes,
                true,
                device,
            )
        };
        load().map_err(within("cannot load TorchScript from memory".into()))
    }

    /// `raw` is the content of `source` if `in_memory`, and otherwise its path.
    fn new(source: &Source, raw: &[u8], in_memory: bool, device: Device) -> Result<Self> {
        let archive = Archive::open(source)?;
        let folder = match archive.content() {
            Content::Script(folder) => folder + "extra/",
            other => return Err(other.refusal()),
        };
        let mut extra_files = BTreeMap::new();
        for member in &archive.names {
            if let Some(name) = member.strip_prefix(&folder) {
                extra_files.insert(name.to_owned(), archive.bytes(member)?);
            }
        }
        // A missing device is no fault of the file's.
        sconce_core::Tensor::empty_with([0], |o| o.device(device))?;
        let device = device.to_string();
        // SAFETY: both slices outlive the call, and the module keeps neither.
        let script = unsafe {
            call(
                &functions::script_load,
                (raw.raw(), in_memory, device.raw()),
            )
        };
        Ok(Self {
            script: script.map_err(damaged)?,
            extra_files,
        })
    }

    /// The files that were saved with it as `_extra_files`, such as labels, by name.
    pub fn extra_files(&self) -> &BTreeMap<String, Vec<u8>> {
        &self.extra_files
    }

    /// [`extra_files`](Self::extra_files), to change before a [`save`](Self::save).
    pub fn extra_files_mut(&mut self) -> &mut BTreeMap<String, Vec<u8>> {
        &mut self.extra_files
    }

    /// Runs `forward` with its hooks, as `model(x)` does in Python. See [`call`](Self::call).
    pub fn forward(&self, arguments: &[Value]) -> Result<Value> {
        self.call("forward", arguments)
    }

    /// Runs a method, or a submodule's, as in `encoder.forward`.
    ///
    /// The arguments take their types from the method's schema: an integer serves as a `float`, and
    /// an empty list as a list of anything. Named tuples come back as tuples, enums as their values
    /// and objects as dicts of their attributes, and each may be passed in that form. A `forward` runs
    /// with its module's hooks.
    ///
    /// # Errors
    /// `Type` if the arguments do not fit. An error in the script carries its trace, and an
    /// operator's is of the kind that [`Tensor`](sconce_core::Tensor)'s method gives.
    ///
    /// `Value` if the method has changed a list, a dict or an object among the arguments, and does
    /// not return it. The script gets copies of those; see [`call_mut`](Self::call_mut).
    pub fn call(&self, method: &str, arguments: &[Value]) -> Result<Value> {
        self.call_with(method, arguments, &[])
    }

    /// [`call`](Self::call) with keyword arguments too.
    pub fn call_with(
        &self,
        method: &str,
        arguments: &[Value],
        keywords: &[(&str, Value)],
    ) -> Result<Value> {
        self.run(method, arguments, keywords, false)
    }

    /// [`call`](Self::call) for a method that changes a list, a dict or an object that it is given.
    /// Each argument that it has changed is replaced by its new value.
    pub fn call_mut(&self, method: &str, arguments: &mut [Value]) -> Result<Value> {
        let Value::Tuple(mut sent) = self.run(method, arguments, &[], true)? else {
            return Err(Error::new(ErrorKind::Runtime, "the shim sent no tuple"));
        };
        if let Some(Value::Dict(changed)) = sent.pop() {
            for (position, value) in changed {
                let argument = position
                    .as_int()
                    .and_then(|it| arguments.get_mut(it as usize));
                if let Some(argument) = argument {
                    *argument = value;
                }
            }
        }
        Ok(sent.pop().unwrap_or_default())
    }

    fn run(
        &self,
        method: &str,
        arguments: &[Value],
        keywords: &[(&str, Value)],
        sends_arguments: bool,
    ) -> Result<Value> {
        let mut arena = Arena::default();
        let [positional, named] = arena.arguments(arguments, keywords)?;
        // SAFETY: the module, the arguments and the arena outlive the call.
        receive(|sink| unsafe {
            run(
                &functions::script_run,
                (
                    self.script,
                    method.raw(),
                    positional,
                    named,
                    sends_arguments,
                    sink,
                ),
            )
        })
    }

    /// An attribute, a parameter or a buffer, by a path such as `head.weight`.
    pub fn attribute(&self, path: &str) -> Result<Value> {
        // SAFETY: the module and the path outlive the call.
        receive(|sink| unsafe { run(&functions::script_get, (self.script, path.raw(), sink)) })
    }

    /// Replaces an attribute, a parameter or a buffer with a value of its type.
    pub fn set_attribute(&mut self, path: &str, value: impl Into<Value>) -> Result<()> {
        let (value, mut arena) = (value.into(), Arena::default());
        let node = arena.value(&value, 0)?;
        // SAFETY: all outlive the call, and no method is running.
        unsafe { run(&functions::script_set, (self.script, path.raw(), node)) }
    }

    /// The module's very own parameters and those of its children, which an optimizer can train.
    /// A tied one is there once.
    pub fn named_parameters(&self) -> Result<StateDict> {
        self.tensors(true, false).map(distinct)
    }

    /// Its buffers and those of its children.
    pub fn named_buffers(&self) -> Result<StateDict> {
        self.tensors(false, true).map(distinct)
    }

    /// Its parameters and buffers, in PyTorch's order.
    pub fn state_dict(&self) -> Result<StateDict> {
        self.tensors(true, true)
    }

    fn tensors(&self, parameters: bool, buffers: bool) -> Result<StateDict> {
        // SAFETY: the module outlives the call.
        receive(|sink| unsafe {
            run(
                &functions::script_tensors,
                (self.script, parameters, buffers, sink),
            )
        })?
        .try_into()
    }

    /// Moves its parameters, their gradients and its buffers to `device`, all or none. Handles to them follow.
    ///
    /// Tensors that a trace or freezing has made constants stay, as do those in lists. To move those too, [`load`](Self::load)
    /// the module onto the device.
    pub fn to(&mut self, device: Device) -> Result<()> {
        let moved = |(_, tensor): (String, sconce_core::Tensor)| {
            let grad = tensor.grad().map(|grad| grad.to(device)).transpose()?;
            Ok((tensor.detach()?.to(device)?, grad, tensor))
        };
        let tensors = distinct(self.state_dict()?).into_iter();
        sconce_core::modes::outside_inference_mode(|| {
            for (data, grad, mut tensor) in Result::<Vec<_>>::from_iter(tensors.map(moved))? {
                tensor.set_data(&data)?;
                tensor.set_grad(&grad)?;
            }
            Ok(())
        })
    }

    /// Puts it and its children in training mode. A frozen module has none, which is an error.
    pub fn train(&mut self) -> Result<()> {
        // SAFETY: the module outlives the call, and no method is running.
        unsafe { run(&functions::script_train, (self.script, true)) }
    }

    /// Puts it and its children in evaluation mode.
    pub fn eval(&mut self) -> Result<()> {
        // SAFETY: as in `train`.
        unsafe { run(&functions::script_train, (self.script, false)) }
    }

    /// Whether it is in training mode. It starts in the mode that it was saved in.
    pub fn is_training(&self) -> bool {
        matches!(self.attribute("training"), Ok(Value::Bool(true)))
    }

    /// Saves it for `torch.jit.load`, with its extra files. The file appears whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let files = self
            .extra_files
            .iter()
            .flat_map(|(name, bytes)| [name.as_bytes(), bytes]);
        let files: Vec<_> = files.map(Slice::new).collect();
        let write = |_: &_, draft: &Path| {
            let draft = Slice::new(draft.as_os_str().as_encoded_bytes());
            // Only the parameters can change meanwhile, by an optimizer. The module's own methods wait for the save.
            let parameters = self.named_parameters()?;
            unchanged(&Vec::from_iter(parameters.values()), || {
                // SAFETY: the module, the path and the files outlive the call.
                unsafe {
                    run(
                        &functions::script_save,
                        (self.script, draft, Slice::new(&files)),
                    )
                }
                .map_err(|error| Error::new(ErrorKind::Io, error.message()))
            })
        };
        atomic::replace(path, write).map_err(cannot("save", path))
    }
}

fn distinct(tensors: StateDict) -> StateDict {
    let mut seen = HashSet::new();
    (tensors.into_iter())
        .filter(|(_, tensor)| seen.insert(handle(tensor)))
        .collect()
}

impl Drop for Module {
    fn drop(&mut self) {
        // SAFETY: `self` owns the module, and is not used again.
        unsafe { functions::script_release.loaded()(self.script) }
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module").finish_non_exhaustive()
    }
}
