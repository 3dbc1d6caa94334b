//! Layers whose weight is computed from other tensors, as with `torch.nn.utils.parametrize`.
//!
//! The layer keeps its own parameter, which is the *original*. For each call, a clone of the layer
//! holds the computed weight in that field and shares all its other tensors. So the layer needs no
//! code for this, and calls on several threads do not disturb each other.

/// Gives a wrapper of a [`Parametrized`] layer the methods that all such wrappers have.
macro_rules! wrapper {
    ($name:ident $(<$generic:ident>)?, $layer:ty) => {
        impl $(<$generic: Module + Clone>)? $name $(<$generic>)? {
            /// Computes the weight as it is in evaluation. Gradients flow through it.
            #[inline]
            pub fn weight(&self) -> Result<Tensor> {
                self.0.weight()
            }

            /// The plain layer that computes what this one does in evaluation, and has the plain keys.
            ///
            /// It is a copy with its own parameters, so it needs a new optimizer. Its weight is frozen if
            /// that of [`inner`](Self::inner) is.
            #[doc(alias("remove_parametrizations", "merge"))]
            #[inline]
            pub fn merged(&self) -> Result<$layer> {
                self.0.merged()
            }

            /// The layer inside. Its weight is the original, from which [`weight`](Self::weight) is computed.
            #[inline]
            pub fn inner(&self) -> &$layer {
                &self.0.layer
            }

            /// The same, to change it. A new value of its weight changes only the original: a weight norm keeps
            /// its magnitudes, and a spectral norm its vectors. To start from other weights, wrap a layer that has them.
            #[inline]
            pub fn inner_mut(&mut self) -> &mut $layer {
                &mut self.0.layer
            }
        }

        impl $(<$generic: Module>)? Module for $name $(<$generic>)? {
            #[inline]
            fn fields<'a>(&'a self, fields: &mut Fields<'a>) {
                self.0.list(fields);
            }
        }
    };
}

/// Like `wrapper!`, for one that takes any layer and runs it with the computed weight.
macro_rules! generic_wrapper {
    ($name:ident) => {
        wrapper!($name<M>, M);

        impl<M: Module + Clone> $name<M> {
            /// Calls the layer in another way than through [`Forward`], as in
            /// `normed.with_layer(|lstm| lstm.forward_from(x, state))`. It counts as one `forward`.
            ///
            /// `call` gets a clone of the layer that has the computed weight, and shares the other parameters
            /// and the buffers. A field that is marked `#[module(skip)]` is cloned each time, so put a large or
            /// changing one in an `Arc`.
            pub fn with_layer<T>(&self, call: impl FnOnce(&M) -> Result<T>) -> Result<T> {
                call(&self.0.for_call()?)
            }
        }

        impl<M: Module + Clone + Forward> Forward for $name<M> {
            fn forward(&self, x: &Tensor) -> Result<Tensor> {
                self.with_layer(|layer| layer.forward(x))
            }
        }
    };
}

mod lora;
mod spectral_norm;
mod weight_norm;

use std::panic::RefUnwindSafe;

use sconce_core::{Device, Error, ErrorKind, Result, Tensor, autocast_dtype, no_autocast, no_grad};
use sconce_io::StateDict;

pub use self::lora::{LoRA, LoRAOptions};
pub use self::spectral_norm::{SpectralNorm, SpectralNormOptions};
pub use self::weight_norm::{WeightNorm, WeightNormOptions};
use super::copies::with_field;
use super::load::{Loading, Slot, copy_all};
use super::utils::skip;
use super::{Fields, Module, Parameter};

/// A way to compute a weight from its original, with the tensors that this takes.
trait Parametrization: Sync + RefUnwindSafe {
    /// The keys that a load takes too. Each pair has the key after `parametrizations.weight.`, and
    /// what follows `weight` in the other spelling.
    const SPELLINGS: &[(&str, &str)];

    /// Adds the original and its own tensors, under their keys after `parametrizations.weight.`.
    fn list<'a>(&'a self, original: &'a Parameter, fields: &mut Fields<'a>);

    /// The weight, with no change of state.
    fn weight(&self, original: &Tensor) -> Result<Tensor>;

    /// The weight for a call of the layer, which may change state.
    fn weight_for_call(&self, original: &Tensor) -> Result<Tensor> {
        self.weight(original)
    }

    /// Its tensors whose first values follow from the original.
    fn derived(&self) -> Vec<&Tensor> {
        Vec::new()
    }

    /// Those values, in the same order.
    fn derive(&self, _original: &Tensor) -> Result<Vec<Tensor>> {
        Ok(Vec::new())
    }

    /// Gives the derived tensors for which `is_wanted` holds their first values.
    fn initialise(&self, original: &Tensor, is_wanted: fn(&Tensor) -> bool) -> Result<()> {
        let derived = self.derived();
        if !derived.iter().any(|it| is_wanted(it)) {
            return Ok(());
        }
        no_grad(|| {
            let values = in_own_dtype(original, || self.derive(original))?;
            let pairs = derived.into_iter().map(Tensor::shallow_clone).zip(values);
            copy_all(pairs.filter(|it| is_wanted(&it.0)).collect())
        })
    }
}

/// A layer whose parameter `name` is computed by `P`.
#[derive(Clone, Debug)]
struct Parametrized<M, P> {
    layer: M,
    name: String,
    parametrization: P,
}

impl<M: Module, P: Parametrization> Parametrized<M, P> {
    fn original(&self) -> Result<&Parameter> {
        find(&Fields::of(&self.layer), &self.name)
    }

    /// The same, once the tensors that follow from it have values. Under `skip_init` they wait for its own.
    fn ready_original(&self) -> Result<&Parameter> {
        let original = self.original()?;
        if !skip::is_blank(original) {
            self.parametrization.finish_load(original)?;
        }
        Ok(original)
    }

    fn weight(&self) -> Result<Tensor> {
        let original = self.ready_original()?;
        in_own_dtype(original, || self.parametrization.weight(original))
    }

    /// Adds the layer's fields, with the original moved to where PyTorch has it.
    fn list<'a>(&'a self, fields: &mut Fields<'a>) {
        const CHILD: &str = "parametrizations";
        self.layer.fields(fields);
        let Some(index) = fields.parameters.iter().rposition(|it| it.0 == self.name) else {
            return;
        };
        let ((name, original), mut own) = (fields.parameters.remove(index), Fields::default());
        self.parametrization.list(original, &mut own);
        fields
            .parametrized
            .push((&self.name, original, &self.parametrization));
        // A wrapper inside this one has made the child for another parameter.
        if let Some((_, all)) = fields.children.iter_mut().find(|it| it.0 == CHILD) {
            return all.children.push((name, own));
        }
        let mut all = Fields::default();
        all.children.push((name, own));
        fields.children.push((CHILD.to_owned(), all));
    }
}

impl<M: Module + Clone, P: Parametrization> Parametrized<M, P> {
    /// `make` gets the original, and the dimension along which that has the layer's outputs.
    fn new(layer: M, name: String, make: impl FnOnce(&Tensor, i64) -> Result<P>) -> Result<Self> {
        let fields = Fields::of(&layer);
        let original = find(&fields, &name)?;
        let parametrization = make(original, fields.output_dim)?;
        let this = Self {
            layer,
            name,
            parametrization,
        };
        let original = this.original()?;
        // A layer whose weight cannot be replaced is refused now, and not at its first call.
        this.clone_layer(original, original.shallow_clone(), true)?;
        if skip::is_blank(original) {
            let derived = this.parametrization.derived();
            derived.into_iter().for_each(skip::defer_to_layer);
        } else {
            this.parametrization.initialise(original, |_| true)?;
        }
        Ok(this)
    }

    /// The layer with the computed weight, for one call.
    fn for_call(&self) -> Result<M> {
        let original = self.ready_original()?;
        let weight = in_own_dtype(original, || self.parametrization.weight_for_call(original))?;
        self.clone_layer(original, weight, true)
    }

    fn merged(&self) -> Result<M> {
        let original = self.original()?;
        ensure!(
            !skip::is_blank(original),
            "`{}` has had no values since `skip_init`; load the layer before merging it",
            self.name
        );
        let mut weight = no_grad(|| self.weight())?;
        if original.requires_grad() {
            weight.requires_grad_()?;
        }
        self.clone_layer(original, weight, false)
    }

    fn clone_layer(&self, original: &Parameter, weight: Tensor, is_sharing: bool) -> Result<M> {
        let field = (original.place(), weight);
        let (layer, is_replaced) = with_field(field, is_sharing, || self.layer.clone())?;
        ensure!(
            is_replaced,
            "`{}` is behind an `Arc`, so it cannot be replaced; wrap the layer first, and put that in the `Arc`",
            self.name
        );
        Ok(layer)
    }
}

impl<P: Parametrization> Loading for P {
    fn follow_spelling(&self, prefix: &str, name: &str, slots: &mut [Slot], state: &StateDict) {
        for (own, suffix) in P::SPELLINGS {
            let key = format!("{prefix}parametrizations.{name}.{own}");
            let other = format!("{prefix}{name}{suffix}");
            if !state.contains_key(&key)
                && state.contains_key(&other)
                && let Some(slot) = slots.iter_mut().find(|slot| slot.key == key)
            {
                slot.key = other;
            }
        }
    }

    fn finish_load(&self, original: &Tensor) -> Result<()> {
        self.initialise(original, skip::is_blank)
    }
}

/// The layer's own parameter of this name.
#[inline]
fn find<'a>(layer: &Fields<'a>, name: &str) -> Result<&'a Parameter> {
    let found = layer.parameters.iter().find(|it| it.0 == name);
    found.map(|it| it.1).ok_or_else(|| {
        let names = Vec::from_iter(layer.parameters.iter().map(|it| &it.0));
        let message = match layer.parametrized.iter().any(|it| it.0 == name) {
            true => format!("`{name}` is computed by a wrapper already, and cannot have a second"),
            false => format!("the layer has no parameter `{name}` of its own; it has {names:?}"),
        };
        Error::new(ErrorKind::Value, message)
    })
}

/// Runs `work` without autocast, so that a computed weight has the precision of its original.
fn in_own_dtype<T>(original: &Tensor, work: impl FnOnce() -> Result<T>) -> Result<T> {
    match autocast_dtype(original.device()) {
        Some(_) => no_autocast(original.device(), work),
        None => work(),
    }
}

/// Refuses a weight that has values, unless `is_nonzero` holds for them. `what` names the part that may be zero.
fn check_nonzero(
    weight: &Tensor,
    what: &str,
    is_nonzero: impl FnOnce() -> Result<Tensor>,
) -> Result<()> {
    let awaits_load = skip::is_skipping() || skip::is_blank(weight);
    let has_values = !awaits_load && weight.numel() > 0 && weight.device() != Device::Meta;
    ensure!(
        !has_values || is_nonzero()?.item::<bool>()?,
        "{what} is all zeros, which dividing by its norm would turn into NaN; give it other values first, or \
         build the layer under `skip_init` if a load follows"
    );
    Ok(())
}

/// Makes `dim` count from the first dimension of `weight`.
#[inline]
fn wrap_dim(dim: i64, weight: &Tensor) -> Result<i64> {
    ensure!(
        (-weight.dim()..weight.dim()).contains(&dim),
        "`dim` is {dim}, but the weight has the shape {}",
        weight.shape()
    );
    Ok(dim.rem_euclid(weight.dim()))
}
