//! A tensor's gradient and its place in the graph.

use sconce_sys::functions::{self, Text};

use crate::args::OptionalRef;
use crate::call::{must, run};
use crate::raw::Raw;
use crate::{Result, Tensor};

/// # The gradient
impl Tensor {
    /// Has autograd record operators on this tensor, and returns it. Its dtype must be a
    /// floating-point or complex one.
    pub fn with_grad(mut self) -> Result<Tensor> {
        self.requires_grad_()?;
        Ok(self)
    }

    /// Like [`with_grad`](Self::with_grad), but panics on an error.
    #[track_caller]
    pub fn must_with_grad(self) -> Tensor {
        must(self.with_grad())
    }

    /// Whether autograd records operators on this tensor.
    #[inline]
    pub fn requires_grad(&self) -> bool {
        // SAFETY: `self` is alive.
        unsafe { functions::autograd_requires_grad.loaded()(self.raw()) }
    }

    /// The gradient that backward passes have added up, as a handle and not a copy.
    ///
    /// Only leaves get one, and tensors on which [`retain_grad`](Self::retain_grad) was called.
    #[inline]
    pub fn grad(&self) -> Option<Tensor> {
        // Every optimizer reads this before it writes, one that is written by hand too.
        crate::lineage::note_update(self);
        // SAFETY: `self` is alive, and the result owns its count.
        unsafe {
            functions::autograd_get_grad.loaded()(self.raw()).map(|grad| Self::from_handle(grad))
        }
    }

    /// Replaces the gradient with a tensor of the same dtype, shape and device, or with `None`.
    pub fn set_grad(&mut self, grad: impl OptionalRef<Tensor>) -> Result<()> {
        let grad = grad.optional();
        // SAFETY: both tensors outlive the call.
        unsafe { run(&functions::autograd_set_grad, (self.raw(), grad.raw())) }
    }

    /// Like [`set_grad`](Self::set_grad), but panics on an error.
    #[track_caller]
    pub fn must_set_grad(&mut self, grad: impl OptionalRef<Tensor>) {
        must(self.set_grad(grad));
    }

    /// Removes the gradient, as PyTorch's optimizers do, so that the next backward pass starts anew.
    pub fn zero_grad(&mut self) -> Result<()> {
        self.set_grad(None)
    }

    /// Like [`zero_grad`](Self::zero_grad), but panics on an error.
    #[track_caller]
    pub fn must_zero_grad(&mut self) {
        must(self.zero_grad());
    }

    /// The name of the node that differentiates this tensor, such as `MulBackward0`. A leaf has none.
    #[doc(alias = "grad_fn")]
    pub fn grad_fn_name(&self) -> Result<Option<String>> {
        let mut name = String::new();
        let arguments = (self.raw(), Text::new(&mut name));
        // SAFETY: both outlive the call.
        unsafe { run(&functions::autograd_grad_fn_name, arguments) }?;
        Ok((!name.is_empty()).then_some(name))
    }

    /// Like [`grad_fn_name`](Self::grad_fn_name), but panics on an error.
    #[track_caller]
    pub fn must_grad_fn_name(&self) -> Option<String> {
        must(self.grad_fn_name())
    }
}
