//! The traits of modules.

use std::collections::HashSet;
use std::sync::Arc;

use sconce_core::args::Target;
use sconce_core::lineage;
use sconce_core::{Result, Tensor};
use sconce_io::StateDict;

use super::copies::keeping_ties;
use super::load::Slot;
use super::names::Names;
use super::parameter::Persistence;
use super::place::identity;
use super::{Child, Fields, LoadReport, LoadStateDictOptions, Summary, captured, convert, load};

/// A layer or a model: a tree of parameters, buffers and other modules.
///
/// Derive it. The tensors that its methods return are handles to the module's own, and they stay
/// valid across [`to`](Self::to) and [`load_state_dict`](Self::load_state_dict).
#[diagnostic::on_unimplemented(note = "add `#[derive(Module)]` to `{Self}`")]
pub trait Module {
    /// Adds each field that holds parameters, buffers, modules or a training flag.
    fn fields<'a>(&'a self, fields: &mut Fields<'a>);

    /// The name of its type, for summaries.
    #[doc(hidden)]
    fn type_name(&self) -> Option<&'static str> {
        Some(std::any::type_name::<Self>())
    }

    /// Each parameter once, as an optimizer takes them.
    ///
    /// Join two lists with `extend` or `chain`. `concat` and `clone` copy the tensors, which an
    /// optimizer then refuses.
    fn parameters(&self) -> Vec<Tensor> {
        self.named_parameters()
            .into_iter()
            .map(|(_, tensor)| tensor)
            .collect()
    }

    /// Each parameter once, under the first key that it has.
    fn named_parameters(&self) -> Vec<(String, Tensor)> {
        let parameters = keyed(self, |fields| {
            fields
                .parameters
                .iter()
                .map(|(name, tensor)| (name, &***tensor))
                .collect()
        });
        lineage::name(parameters.iter().map(|(key, tensor)| (&**key, tensor)));
        distinct(parameters)
    }

    /// Each buffer once.
    fn buffers(&self) -> Vec<Tensor> {
        self.named_buffers()
            .into_iter()
            .map(|(_, tensor)| tensor)
            .collect()
    }

    /// Each buffer once, under the first key that it has.
    fn named_buffers(&self) -> Vec<(String, Tensor)> {
        distinct(keyed(self, |fields| {
            fields
                .buffers
                .iter()
                .map(|(name, tensor)| (name, &***tensor))
                .collect()
        }))
    }

    /// The modules that it holds directly, in order, under their names in state-dict keys. A list or a
    /// map of modules is one child.
    ///
    /// ```
    /// # use sconce_nn::nn::{self, Module};
    /// let model = nn::Sequential::new()
    ///     .append_named("body", nn::Linear::new(4, 8)?)
    ///     .append_named("head", nn::Linear::new(8, 2)?);
    /// for (name, mut child) in model.named_children() {
    ///     if name != "head" {
    ///         child.freeze()?;
    ///     }
    /// }
    /// assert!(model.parameters().iter().map(|it| it.requires_grad()).eq([false, false, true, true]));
    /// # Ok::<(), sconce_core::Error>(())
    /// ```
    fn named_children(&self) -> Vec<(String, Child<'_>)> {
        Child::all(Fields::of(self))
    }

    /// The number of elements in all its parameters. Tied ones count once.
    fn num_parameters(&self) -> i64 {
        self.parameters().iter().map(Tensor::numel).sum()
    }

    /// Turns on dropout and the updating of running statistics. A new module starts so.
    fn train(&mut self) {
        set_training(self, true);
    }

    /// Turns them off. It does not turn off gradients; `no_grad` and `inference_mode` do.
    fn eval(&mut self) {
        set_training(self, false);
    }

    /// Drops the gradient of each parameter.
    fn zero_grad(&mut self) -> Result<()> {
        self.parameters().iter_mut().try_for_each(Tensor::zero_grad)
    }

    /// Stops gradients from being computed for its parameters.
    fn freeze(&mut self) -> Result<()> {
        set_requires_grad(self, false)
    }

    /// Undoes [`freeze`](Self::freeze).
    fn unfreeze(&mut self) -> Result<()> {
        set_requires_grad(self, true)
    }

    /// Converts its parameters, their gradients and its buffers in place; on an error, none of
    /// them. Only a narrowing on one device goes tensor by tensor, to need little memory. If another
    /// thread takes that memory meanwhile, the error says to call it again.
    ///
    /// A dtype must be a floating-point or complex one, and leaves integer tensors as they are and
    /// complex ones complex. A value that it cannot hold, such as 1e5 in float16, is an error, but
    /// in a buffer a value of -1e9 or less becomes `-inf`, as a mask needs. A memory format applies to the
    /// tensors that have its number of dimensions.
    ///
    /// It refuses an `Arc` that has other handles.
    fn to(&mut self, target: impl Target) -> Result<()>
    where
        Self: Sized,
    {
        refuse_shared(self)?;
        let slots = |is_buffer| {
            move |(key, tensor)| Slot {
                key,
                tensor,
                is_buffer,
                is_required: true,
            }
        };
        let parameters = self.named_parameters().into_iter().map(slots(false));
        convert::in_place(
            parameters
                .chain(self.named_buffers().into_iter().map(slots(true)))
                .collect(),
            target,
        )?;
        Fields::of(self).walk(&mut |_, fields| fields.stacks.iter().for_each(|it| it.flatten()));
        Ok(())
    }

    /// Its parameters and persistent buffers under PyTorch's keys, detached but sharing their data.
    /// `clone` it for a snapshot. A tied parameter is there under each of its keys.
    fn state_dict(&self) -> StateDict {
        state(self)
            .into_iter()
            .map(|slot| (slot.key, lineage::entry(&slot.tensor)))
            .collect()
    }

    /// Copies `state` into its tensors, converting to their dtypes and devices.
    ///
    /// # Errors
    /// If a key is missing, unexpected or of another shape, or a value does not fit the module's
    /// dtype. The error lists them all, with near names, and nothing is changed. One key is enough
    /// for a tied parameter.
    ///
    /// If `state` is this module's own, and was not cloned before training changed them both.
    ///
    /// If this is an `Arc` that has other handles, whose calls would mix both sets of weights.
    fn load_state_dict(&mut self, state: &StateDict) -> Result<()> {
        load_module(self, state, &LoadStateDictOptions::default()).map(drop)
    }

    /// Like [`load_state_dict`](Self::load_state_dict), with a closure that may turn off `strict`.
    fn load_state_dict_with(
        &mut self,
        state: &StateDict,
        options: impl FnOnce(LoadStateDictOptions) -> LoadStateDictOptions,
    ) -> Result<LoadReport>
    where
        Self: Sized,
    {
        load_module(self, state, &options(LoadStateDictOptions::default()))
    }

    /// A copy with its own leaf parameters, in which tied ones are tied again.
    ///
    /// `clone` also gives new leaves, but it copies each field alone, and panics at a tie.
    ///
    /// # Errors
    /// If the copy would share a tensor with this module, as it does behind an `Arc`.
    fn try_clone(&self) -> Result<Self>
    where
        Self: Clone,
    {
        let copy = keeping_ties(false, || self.clone())?;
        let tensors = |module: &Self| {
            module
                .named_parameters()
                .into_iter()
                .chain(module.named_buffers())
        };
        let own: HashSet<_> = tensors(self).map(|(_, tensor)| identity(&tensor)).collect();
        for (key, tensor) in tensors(&copy) {
            ensure!(
                !own.contains(&identity(&tensor)),
                "a copy would share `{key}`, which is behind an `Arc`; hold that module directly or \
                 in a `Box`, or use `clone` to share it"
            );
        }
        Ok(copy)
    }

    /// A printable tree of its modules, with the shapes of their parameters.
    fn summary(&self) -> Summary {
        Summary::new(&Fields::of(self), &self.parameters())
    }
}

/// A module that maps one tensor to another.
///
/// Layers with more inputs or outputs, such as the losses, have a `forward` of their own instead.
pub trait Forward {
    /// Applies the module.
    fn forward(&self, x: &Tensor) -> Result<Tensor>;
}

impl<F: Forward + ?Sized> Forward for Box<F> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        F::forward(self, x)
    }
}

impl<F: Forward + ?Sized> Forward for Arc<F> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        captured::behind(self, || F::forward(self, x))
    }
}

fn keyed<M: Module + ?Sized>(
    module: &M,
    own: impl for<'a> Fn(&'a Fields<'_>) -> Vec<(&'a String, &'a Tensor)>,
) -> Vec<(String, Tensor)> {
    let mut tensors = Vec::new();
    Fields::of(module).walk(&mut |prefix, fields| {
        let own = own(fields).into_iter();
        tensors
            .extend(own.map(|(name, tensor)| (format!("{prefix}{name}"), tensor.shallow_clone())));
    });
    tensors
}

fn distinct(mut tensors: Vec<(String, Tensor)>) -> Vec<(String, Tensor)> {
    let mut seen = HashSet::new();
    tensors.retain(|(_, tensor)| seen.insert(identity(tensor)));
    tensors
}

fn refuse_shared<M: Module + ?Sized>(module: &M) -> Result<()> {
    ensure!(
        !Fields::of(module).is_shared,
        "this model is behind an `Arc` that has other handles, so another thread may be using it, and \
         would mix old and new weights; load into a new model, and swap that in"
    );
    Ok(())
}

fn load_module<M: Module + ?Sized>(
    module: &M,
    source: &StateDict,
    options: &LoadStateDictOptions,
) -> Result<LoadReport> {
    refuse_shared(module)?;
    let (mut own, mut parametrized) = (state(module), Vec::new());
    Fields::of(module).walk(&mut |prefix, fields| {
        for &(name, original, parametrization) in &fields.parametrized {
            parametrization.follow_spelling(prefix, name, &mut own, source);
            parametrized.push((original, parametrization));
        }
    });
    let report = load::load(own, "module", source, options)?;
    for (original, parametrization) in parametrized {
        parametrization.finish_load(original)?;
    }
    Ok(report)
}

/// The tensors of its state dict, as they are in the module.
pub fn state<M: Module + ?Sized>(module: &M) -> Vec<Slot> {
    // An optimizer that is given these parameters one by one learns their keys from this.
    module.named_parameters();
    let (mut state, mut keys) = (Vec::new(), Names::default());
    Fields::of(module).walk(&mut |prefix, fields| {
        let parameters = fields
            .parameters
            .iter()
            .map(|(name, tensor)| (name, &***tensor, false, Persistence::Required));
        let buffers = fields
            .buffers
            .iter()
            .map(|(name, buffer)| (name, &***buffer, true, buffer.persistence));
        for (name, tensor, is_buffer, persistence) in parameters
            .chain(buffers)
            .filter(|(.., persistence)| *persistence != Persistence::NotSaved)
        {
            state.push(Slot {
                key: keys.take(&format!("{prefix}{name}")),
                tensor: tensor.shallow_clone(),
                is_buffer,
                is_required: persistence == Persistence::Required,
            });
        }
    });
    state
}

fn set_training<M: Module + ?Sized>(module: &M, training: bool) {
    Fields::of(module)
        .walk(&mut |_, fields| fields.modes.iter().for_each(|mode| mode.set(training)));
}

fn set_requires_grad<M: Module + ?Sized>(module: &M, required: bool) -> Result<()> {
    let mut parameters = Vec::new();
    Fields::of(module).walk(&mut |_, it| parameters.extend(it.parameters.iter().map(|it| it.1)));
    (parameters.iter()).try_for_each(|parameter| parameter.set_learning(required))
}
