//! A chain of layers.

use std::any::Any;
use std::fmt;
use std::ops::{Index, IndexMut};

use sconce_core::call::must;
use sconce_core::{Result, Tensor};

use super::captured::Closure;
use super::copies::keeping_ties;
use super::names::Names;
use super::{Fields, Forward, Module};

/// Applies its layers in order. In state-dict keys they are numbered from 0, unless named.
///
/// `chain[index]` gives a [`Layer`], which `downcast_ref` turns back into its own type.
///
/// ```
/// # use sconce_core::Tensor;
/// # use sconce_nn::nn::{self, Forward, Module};
/// let mlp = nn::Sequential::new()
///     .append(nn::Linear::new(4, 8)?)
///     .append(nn::ReLU::new()?)
///     .append_fn(|x| x.mul_scalar(2))
///     .append(nn::Linear::new_with(8, 2, |o| o.bias(false))?);
/// assert_eq!(mlp.forward(&Tensor::ones([4])?)?.shape(), [2]);
/// assert!(mlp.state_dict().keys().eq(["0.weight", "0.bias", "3.weight"]));
/// # Ok::<(), sconce_core::Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Sequential(Vec<(String, Box<dyn Layer>)>, Names);

/// What a [`Sequential`] holds: any [`Module`] that is [`Forward`] and `Clone`.
pub trait Layer: Module + Forward + Any + Send + Sync {
    #[doc(hidden)]
    fn boxed_clone(&self) -> Box<dyn Layer>;
}

impl<L: Module + Forward + Clone + Send + Sync + 'static> Layer for L {
    fn boxed_clone(&self) -> Box<dyn Layer> {
        Box::new(self.clone())
    }
}

impl dyn Layer {
    /// The layer itself, if it is an `L`.
    pub fn downcast_ref<L: Layer>(&self) -> Option<&L> {
        (self as &dyn Any).downcast_ref()
    }

    /// The same, to change it.
    pub fn downcast_mut<L: Layer>(&mut self) -> Option<&mut L> {
        (self as &mut dyn Any).downcast_mut()
    }
}

impl Sequential {
    /// Makes an empty one, which returns its input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a layer at the end. It must be `Clone`, so that the chain is.
    pub fn append(self, layer: impl Module + Forward + Clone + Send + Sync + 'static) -> Self {
        let name = self.len().to_string();
        self.append_named(&name, layer)
    }

    /// Like [`append`](Self::append), under a name instead of a number. A name that is taken gets
    /// a number: the second `relu` is `relu_1`.
    pub fn append_named(
        mut self,
        name: &str,
        layer: impl Module + Forward + Clone + Send + Sync + 'static,
    ) -> Self {
        self.0.push((self.1.take(name), Box::new(layer)));
        self
    }

    /// Adds a function at the end. It takes a number like any layer.
    ///
    /// A layer that it captures is no part of the chain. Give that to [`append_with`](Self::append_with):
    /// a backward pass fails at a layer that nothing else reaches, unless it is frozen.
    /// A layer behind an `Arc` is detected only if the `Arc` has no other handle, not even in another
    /// closure, and the function calls it through [`Forward`] with no lock in between.
    ///
    /// To use one of the chain's own weights here, capture `weight.tied()`. A copy of the chain refuses to
    /// run if the function has a `shallow_clone` or a view of that weight, or a tie behind an `Arc`.
    pub fn append_fn(
        self,
        function: impl Fn(&Tensor) -> Result<Tensor> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.append(Function(Closure::new(function)))
    }

    /// Adds a module with a function in place of its `forward`, as for a residual block:
    /// `append_with(inner, |inner, x| inner.forward(x)?.add(x))`. It has the keys that `append` would give it.
    pub fn append_with<M: Module + Clone + Send + Sync + 'static>(
        self,
        module: M,
        function: impl Fn(&M, &Tensor) -> Result<Tensor> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.append(With(module, Closure::new(function)))
    }

    /// The number of layers.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it has no layers.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The layers in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &dyn Layer> {
        self.0.iter().map(|(_, layer)| &**layer)
    }

    /// The layer at `index`, if there is one. `chain[index]` panics instead, and can change it.
    pub fn get(&self, index: usize) -> Option<&dyn Layer> {
        Some(&*self.0.get(index)?.1)
    }

    /// Like `forward`, but returns the output of each layer in order, as a feature extractor needs.
    #[inline]
    pub fn forward_all(&self, x: &Tensor) -> Result<Vec<Tensor>> {
        let mut outputs = Vec::with_capacity(self.len());
        for layer in self.iter() {
            outputs.push(layer.forward(outputs.last().unwrap_or(x))?);
        }
        Ok(outputs)
    }
}

impl Index<usize> for Sequential {
    type Output = dyn Layer;

    fn index(&self, index: usize) -> &dyn Layer {
        &*self.0[index].1
    }
}

impl IndexMut<usize> for Sequential {
    fn index_mut(&mut self, index: usize) -> &mut dyn Layer {
        &mut *self.0[index].1
    }
}

impl Module for Sequential {
    fn fields<'a>(&'a self, fields: &mut Fields<'a>) {
        self.0
            .iter()
            .for_each(|(name, layer)| fields.add(name, layer));
    }
}

impl Forward for Sequential {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.iter()
            .try_fold(x.shallow_clone(), |x, layer| layer.forward(&x))
    }
}

impl Clone for Sequential {
    #[track_caller]
    fn clone(&self) -> Self {
        let layers = (self.0.iter()).map(|(name, layer)| (name.clone(), layer.boxed_clone()));
        Self(
            must(keeping_ties(true, || layers.collect())),
            self.1.clone(),
        )
    }
}

impl fmt::Debug for Sequential {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sequential({} layers)", self.len())
    }
}

#[derive(Clone)]
struct Function<F: Clone>(Closure<F>);

impl<F: Clone> Module for Function<F> {
    fn fields<'a>(&'a self, _: &mut Fields<'a>) {}
}

impl<F: Fn(&Tensor) -> Result<Tensor> + Clone> Forward for Function<F> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.0.run(|function| function(x), Vec::new)
    }
}

#[derive(Clone)]
struct With<M, F: Clone>(M, Closure<F>);

impl<M: Module, F: Clone> Module for With<M, F> {
    fn fields<'a>(&'a self, fields: &mut Fields<'a>) {
        self.0.fields(fields);
    }

    fn type_name(&self) -> Option<&'static str> {
        self.0.type_name()
    }
}

impl<M: Module, F: Fn(&M, &Tensor) -> Result<Tensor> + Clone> Forward for With<M, F> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        (self.1).run(|function| function(&self.0, x), || self.0.parameters())
    }
}
