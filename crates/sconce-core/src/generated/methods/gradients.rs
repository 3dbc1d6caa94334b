// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Gradients
///
/// Leaving the graph, and what autograd keeps.
///
/// [`data`](#method.data)
/// [`detach`](#method.detach)
/// [`is_leaf`](#method.is_leaf)
/// [`output_nr`](#method.output_nr)
/// [`requires_grad_`](#method.requires_grad_)
/// [`retain_grad`](#method.retain_grad)
/// [`retains_grad`](#method.retains_grad)
/// [`set_data`](#method.set_data)
impl Tensor {
    /// Views the tensor's data outside autograd, as `detach` does.
    ///
    /// `data(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_data"))]
    #[inline]
    pub fn data(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::data, (self.raw(),)) }
    }

    /// Views the tensor cut off from the autograd graph. The data is still shared, so writes to either show in both.
    ///
    /// `detach(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_detach"))]
    #[inline]
    pub fn detach(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::detach, (self.raw(),)) }
    }

    /// Cuts the tensor itself off from the autograd graph, making it a leaf that needs no gradient. It fails on a view. In place.
    ///
    /// `detach_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_detach_"))]
    #[inline]
    pub fn detach_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::detach_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Tells whether the tensor has no recorded operation behind it, as is true of parameters and of tensors that need no gradient.
    ///
    /// `is_leaf(Tensor self) -> bool`, in every release.
    #[doc(alias("must_is_leaf"))]
    #[inline]
    pub fn is_leaf(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_leaf, (self.raw(),)) }
    }

    /// Tells which output of its autograd node the tensor is, counting from 0.
    ///
    /// `output_nr(Tensor self) -> int`, in every release.
    #[doc(alias("must_output_nr"))]
    #[inline]
    pub fn output_nr(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::output_nr, (self.raw(),)) }
    }

    /// Sets whether autograd records operations on the tensor. Only float and complex tensors can turn it on, and only leaves can turn it off. In place.
    ///
    /// `requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)`, in every release.
    /// [`requires_grad_with_`](Self::requires_grad_with_) overrides `requires_grad=True`.
    #[doc(alias("must_requires_grad_"))]
    #[inline]
    pub fn requires_grad_(&mut self) -> Result<&mut Self> {
        self.requires_grad_with_(identity)
    }

    /// Like [`requires_grad_`](Self::requires_grad_), but takes a closure that sets its options.
    #[doc(alias("must_requires_grad_with_"))]
    #[inline]
    pub fn requires_grad_with_(
        &mut self,
        options: impl FnOnce(RequiresGradInPlaceOptions) -> RequiresGradInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(RequiresGradInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::requires_grad_, (self.raw_mut(), options.requires_grad))
        }?;
        Ok(self)
    }

    /// Makes backward passes store the gradient of this tensor although it is not a leaf.
    ///
    /// `retain_grad(Tensor(a!) self) -> ()`, in every release.
    #[doc(alias("must_retain_grad"))]
    #[inline]
    pub fn retain_grad(&mut self) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::retain_grad, (self.raw_mut(),)) }
    }

    /// Tells whether the tensor is a non-leaf that stores its gradient, as set by `retain_grad`.
    ///
    /// `retains_grad(Tensor self) -> bool`, in every release.
    #[doc(alias("must_retains_grad"))]
    #[inline]
    pub fn retains_grad(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::retains_grad, (self.raw(),)) }
    }

    /// Makes the tensor share the storage, shape and dtype of `new_data`, keeping its identity. A backward pass that needs the old data fails.
    ///
    /// `set_data(Tensor(a!) self, Tensor new_data) -> ()`, in every release.
    #[doc(alias("must_set_data"))]
    #[inline]
    pub fn set_data(&mut self, new_data: &Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::set_data, (self.raw_mut(), new_data.raw())) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `data`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_data(&self) -> Tensor {
        must(self.data())
    }

    /// Like `detach`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach(&self) -> Tensor {
        must(self.detach())
    }

    /// Like `detach_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach_(&mut self) -> &mut Self {
        must(self.detach_())
    }

    /// Like `is_leaf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_leaf(&self) -> bool {
        must(self.is_leaf())
    }

    /// Like `output_nr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_output_nr(&self) -> i64 {
        must(self.output_nr())
    }

    /// Like `requires_grad_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_requires_grad_(&mut self) -> &mut Self {
        must(self.requires_grad_())
    }

    /// Like `requires_grad_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_requires_grad_with_(
        &mut self,
        options: impl FnOnce(RequiresGradInPlaceOptions) -> RequiresGradInPlaceOptions,
    ) -> &mut Self {
        must(self.requires_grad_with_(options))
    }

    /// Like `retain_grad`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_retain_grad(&mut self) {
        must(self.retain_grad())
    }

    /// Like `retains_grad`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_retains_grad(&self) -> bool {
        must(self.retains_grad())
    }

    /// Like `set_data`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_set_data(&mut self, new_data: &Tensor) {
        must(self.set_data(new_data))
    }
}

/// The options of [`Tensor::requires_grad_with_`].
#[must_use]
#[non_exhaustive]
pub struct RequiresGradInPlaceOptions {
    pub(crate) requires_grad: bool,
}

impl Default for RequiresGradInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { requires_grad: true }
    }
}

impl RequiresGradInPlaceOptions {
    /// Sets `requires_grad`, which is `True` by default.
    #[inline]
    pub fn requires_grad(mut self, requires_grad: bool) -> Self {
        self.requires_grad = requires_grad;
        self
    }
}
