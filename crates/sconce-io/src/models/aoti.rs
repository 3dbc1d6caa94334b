//! Models that `torch._inductor.aoti_compile_and_package` compiled into a `.pt2` package.

use std::fmt;
use std::path::Path;

use sconce_core::args::IntoTensorList;
use sconce_core::call::call;
use sconce_core::raw::Raw;
use sconce_core::{Error, ErrorKind, Result, Tensor, collect_tensors};
use sconce_sys::functions::{self, Package};

use super::package_inputs::Inputs;
use crate::LoadOptions;
use crate::error::{cannot, damaged};
use crate::files::archive::{Archive, Content};
use crate::files::source::Source;

/// The options of [`Model::load_with`].
#[derive(Clone, Debug)]
#[must_use]
pub struct ModelOptions {
    name: String,
    runners: usize,
}

impl ModelOptions {
    /// Which model to take from a package of several. The default is `model`.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.name = name.into();
        self
    }

    /// How many calls may run at once, on shared weights. Further ones wait. The default is 1.
    pub fn runners(mut self, runners: usize) -> Self {
        self.runners = runners.max(1);
        self
    }
}

/// A compiled model. It runs on the device that it was compiled for, and threads can share it.
///
/// ```no_run
/// # use sconce_core::Tensor;
/// # use sconce_io::aoti;
/// // SAFETY: we compiled this package ourselves, and no other thread has started.
/// let model = unsafe { aoti::Model::load("model.pt2") }?;
/// let outputs = model.run([Tensor::zeros([1, 3, 224, 224])?])?;
/// println!("{}", outputs[0]);
/// # Ok::<(), sconce_core::Error>(())
/// ```
pub struct Model {
    package: Package,
    inputs: usize,
    shapes: Inputs,
}

// SAFETY: libtorch may run and free a model on any thread.
unsafe impl Send for Model {}
// SAFETY: libtorch gives each call a runner of its own, and waits for one if all are busy.
unsafe impl Sync for Model {}

impl Model {
    /// Loads a package.
    ///
    /// # Safety
    /// A package is machine code, which this runs. It must come from someone you trust, and have
    /// been compiled for this processor and for the release of libtorch that is in use.
    ///
    /// So that the code checks its inputs, this sets `AOTI_RUNTIME_CHECK_INPUTS=1` unless the
    /// variable is set already. In that case no other thread may use the environment meanwhile.
    pub unsafe fn load(path: impl AsRef<Path>) -> Result<Self> {
        // SAFETY: the caller's duties are the same.
        unsafe { Self::load_with(path, |options| options) }
    }

    /// [`load`](Self::load) with options.
    ///
    /// # Safety
    /// As for [`load`](Self::load).
    pub unsafe fn load_with(
        path: impl AsRef<Path>,
        options: impl FnOnce(ModelOptions) -> ModelOptions,
    ) -> Result<Self> {
        let path = path.as_ref();
        let ModelOptions { name, runners } = options(ModelOptions {
            name: "model".into(),
            runners: 1,
        });
        let load = || {
            let shapes = read_shapes(path, &name)?;
            sconce_core::value::by_name::open_libtorch_so()?;
            let path = path.as_os_str().as_encoded_bytes();
            // SAFETY: both slices outlive the call, and the caller vouches for the package.
            let package =
                unsafe { call(&functions::package_load, (path.raw(), name.raw(), runners)) };
            let mut model = Self {
                package: package.map_err(damaged)?,
                inputs: 0,
                shapes,
            };
            // SAFETY: the model outlives the call.
            model.inputs = unsafe { call(&functions::package_inputs, (model.package,)) }?;
            Ok(model)
        };
        load().map_err(cannot("load", path))
    }

    /// Runs the model. Inputs and outputs are flat: the tensors of the exported program's arguments
    /// and then of its keyword arguments, with containers opened in order. A `None`, and an argument
    /// that was no tensor in the export, are left out.
    ///
    /// # Errors
    /// If the inputs differ from the export's examples in number, dtype, device, strides, number of
    /// dimensions or a fixed size, or if sizes that the export ties differ.
    ///
    /// A package from PyTorch 2.16 records which sizes are tied to each other. One from 2.11 records only that a size is
    /// tied, and its bounds, so the size must equal some free size with the same bounds. Give each `Dim` its own `max`
    /// to make that check exact. A derived size, such as `2 * batch`, is then checked only against its bounds.
    pub fn run(&self, inputs: impl IntoTensorList) -> Result<Vec<Tensor>> {
        let inputs = collect_tensors(inputs)?;
        if inputs.len() != self.inputs {
            let (wanted, given) = (self.inputs, inputs.len());
            let message = format!("the model takes {wanted} inputs, but {given} were given");
            return Err(Error::new(ErrorKind::Value, message));
        }
        let _lock = sconce_core::threads::lock_tensors([], &inputs);
        self.shapes.check(&inputs)?;
        // SAFETY: the model and the tensors outlive the call, and the model checks them.
        unsafe { call(&functions::package_run, (self.package, inputs[..].raw())) }
    }
}

/// Refuses a file that is no package. If it lacks the model, libtorch will say so.
fn read_shapes(path: &Path, model: &str) -> Result<Inputs> {
    let options = LoadOptions::default();
    let source = Source::open(path, &options)?;
    let archive = Archive::open(&source)?;
    match archive.content() {
        Content::Compiled => {}
        other => return Err(other.refusal()),
    }
    let folder = format!("data/aotinductor/{model}/");
    let is_source = |name: &&String| name.contains(&folder) && name.ends_with(".wrapper.cpp");
    let text = archive
        .names
        .iter()
        .find(is_source)
        .map(|name| archive.bytes(name));
    let text = text.transpose()?.unwrap_or_default();
    Ok(Inputs::parse(&String::from_utf8_lossy(&text)))
}

impl Drop for Model {
    fn drop(&mut self) {
        // SAFETY: `self` owns the model, and is not used again.
        unsafe { functions::package_release.loaded()(self.package) }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model")
            .field("inputs", &self.inputs)
            .finish_non_exhaustive()
    }
}
