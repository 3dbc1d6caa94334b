//! TorchScript: the models that `torch.jit.script` and `torch.jit.trace` save.
//!
//! PyTorch has deprecated it in favour of the packages that [`aoti`](crate::aoti) runs.

use std::fmt;
use std::io::Cursor;
use std::path::Path;

use sconce_core::__private::{Raw, call, run};
use sconce_core::{Device, Error, ErrorKind, Result};
use sconce_sys::abi::Slice;
use sconce_sys::functions::{self, Script};

use crate::archive::{self, Archive, Content};
use crate::boxed::{Arena, receive};
use crate::error::{bad, cannot, damaged, within};
use crate::identify::{Format, HEAD, identify};
use crate::source::Source;
use crate::{LoadOptions, StateDict, Value, atomic};

/// A TorchScript module.
///
/// The file is a program, so load only what you trust. [`load`](crate::load) reads its tensors
/// without running anything.
///
/// Threads can share one. As in PyTorch, a method that writes to its own module, as a batch norm in
/// training does, must not run on two of them at once.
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
pub struct Module(Script);

// SAFETY: libtorch may run and free a module on any thread.
unsafe impl Send for Module {}
// SAFETY: the interpreter allows concurrent calls, and what changes the module takes `&mut self`.
// Methods that write to their module are the documented exception.
unsafe impl Sync for Module {}

impl Module {
    /// Loads a file, with its tensors on `device`.
    pub fn load(path: impl AsRef<Path>, device: Device) -> Result<Self> {
        let path = path.as_ref();
        let load = || {
            let options = LoadOptions::default();
            let source = Source::open(path, &options)?;
            expect_zip(source.format)?;
            let content = Content::of(&Archive::open(&source)?.zip);
            Self::new(content, path.as_os_str().as_encoded_bytes(), false, device)
        };
        load().map_err(cannot("load", path))
    }

    /// Loads a file's content, with its tensors on `device`.
    pub fn from_bytes(bytes: &[u8], device: Device) -> Result<Self> {
        let load = || {
            expect_zip(identify(&bytes[..bytes.len().min(HEAD)])?)?;
            let content = Content::of(&archive::open(
                Cursor::new(bytes),
                bytes.len() as u64,
                None,
            )?);
            Self::new(content, bytes, true, device)
        };
        load().map_err(within("cannot load TorchScript from memory".into()))
    }

    fn new(content: Content, source: &[u8], in_memory: bool, device: Device) -> Result<Self> {
        if !matches!(content, Content::Script(_)) {
            return Err(content.refusal());
        }
        // A missing device is no fault of the file's.
        sconce_core::Tensor::empty_with([0], |o| o.device(device))?;
        let device = device.to_string();
        // SAFETY: both slices outlive the call, and the module keeps neither.
        unsafe {
            call(
                &functions::script_load,
                (source.raw(), in_memory, device.raw()),
            )
        }
        .map(Self)
        .map_err(damaged)
    }

    /// Runs `forward`, as [`call`](Self::call) does.
    pub fn forward(&self, arguments: &[Value]) -> Result<Value> {
        self.call("forward", arguments)
    }

    /// Runs a method, or a submodule's, as in `encoder.forward`.
    ///
    /// The arguments take their types from the method's schema: an integer serves as a `float`, and
    /// an empty list as a list of anything. Named tuples come back as tuples, enums as their values
    /// and objects as dicts.
    ///
    /// # Errors
    /// `Type` if the arguments do not fit. An error in the script carries its trace.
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
        let mut arena = Arena::default();
        let [positional, named] = arena.arguments(arguments, keywords)?;
        // SAFETY: the module, the arguments and the arena outlive the call.
        receive(|sink| unsafe {
            run(
                &functions::script_run,
                (self.0, method.raw(), positional, named, sink),
            )
        })
    }

    /// An attribute, a parameter or a buffer, by a path such as `head.weight`.
    pub fn attribute(&self, path: &str) -> Result<Value> {
        // SAFETY: the module and the path outlive the call.
        receive(|sink| unsafe { run(&functions::script_get, (self.0, path.raw(), sink)) })
    }

    /// Replaces an attribute, a parameter or a buffer with a value of its type.
    pub fn set_attribute(&mut self, path: &str, value: impl Into<Value>) -> Result<()> {
        let (value, mut arena) = (value.into(), Arena::default());
        let node = arena.value(&value, 0)?;
        // SAFETY: all outlive the call, and no method is running.
        unsafe { run(&functions::script_set, (self.0, path.raw(), node)) }
    }

    /// The module's very own parameters and those of its children, which an optimizer can train.
    pub fn named_parameters(&self) -> Result<StateDict> {
        self.tensors(true, false)
    }

    /// Its buffers and those of its children.
    pub fn named_buffers(&self) -> Result<StateDict> {
        self.tensors(false, true)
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
                (self.0, parameters, buffers, sink),
            )
        })?
        .try_into()
    }

    /// Puts it and its children in training mode. A frozen module has none, which is an error.
    pub fn train(&mut self) -> Result<()> {
        // SAFETY: the module outlives the call, and no method is running.
        unsafe { run(&functions::script_train, (self.0, true)) }
    }

    /// Puts it and its children in evaluation mode.
    pub fn eval(&mut self) -> Result<()> {
        // SAFETY: as in `train`.
        unsafe { run(&functions::script_train, (self.0, false)) }
    }

    /// Whether it is in training mode. It starts in the mode that it was saved in.
    pub fn is_training(&self) -> bool {
        matches!(self.attribute("training"), Ok(Value::Bool(true)))
    }

    /// Saves it for `torch.jit.load`. The file appears whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let write = |_: &_, draft: &Path| {
            let draft = Slice::new(draft.as_os_str().as_encoded_bytes());
            // SAFETY: the module and the path outlive the call.
            unsafe { run(&functions::script_save, (self.0, draft)) }
                .map_err(|error| Error::new(ErrorKind::Io, error.message()))
        };
        atomic::replace(path, write).map_err(cannot("save", path))
    }
}

fn expect_zip(format: Format) -> Result<()> {
    match format {
        Format::Zip => Ok(()),
        _ => Err(bad(
            "it holds data and no TorchScript; open it with `sconce::load`",
        )),
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        // SAFETY: `self` owns the module, and is not used again.
        unsafe { functions::script_release.loaded()(self.0) }
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module").finish_non_exhaustive()
    }
}
