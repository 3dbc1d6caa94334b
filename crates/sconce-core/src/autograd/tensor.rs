//! A tensor's gradient and its place in the graph.

use sconce_sys::functions;

use crate::args::OptionalRef;
use crate::call::{must_form, run};
use crate::raw::Raw;
use crate::value::boxed::receive;
use crate::{Result, Tensor};

/// # The gradient
impl Tensor {
    /// Has autograd record operators on this tensor, and returns it. Its dtype must be a
    /// floating-point or complex one.
    pub fn with_grad(mut self) -> Result<Tensor> {
        self.requires_grad_()?;
        Ok(self)
    }
    must_form!(must_with_grad = with_grad(self) -> Tensor);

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
        // Every optimizer, even a user's own, reads the gradient before it writes, so this counts as an update.
        crate::lineage::note_update(self);
        let lock = self.read_lock();
        // SAFETY: `self` is alive.
        let grad = unsafe { functions::autograd_get_grad.loaded()(self.raw()) };
        drop(lock);
        // SAFETY: the handle comes with a count.
        grad.map(|grad| unsafe { Self::from_handle(grad) })
    }

    /// Replaces the gradient with a tensor of the same dtype, shape and device, or with `None`.
    pub fn set_grad(&mut self, grad: impl OptionalRef<Tensor>) -> Result<()> {
        let grad = grad.optional();
        // SAFETY: both tensors outlive the call.
        unsafe { run(&functions::autograd_set_grad, (self.raw(), grad.raw())) }
    }
    must_form!(must_set_grad = set_grad(&mut self, grad: impl OptionalRef<Tensor>));

    /// Removes the gradient, as PyTorch's optimizers do, so that the next backward pass starts anew.
    pub fn zero_grad(&mut self) -> Result<()> {
        self.set_grad(None)
    }
    must_form!(must_zero_grad = zero_grad(&mut self));

    /// The name of the node that differentiates this tensor, such as `MulBackward0`. A leaf has none.
    #[doc(alias = "grad_fn")]
    pub fn grad_fn_name(&self) -> Result<Option<String>> {
        // SAFETY: `self` is alive.
        let send = |sink| unsafe { run(&functions::autograd_grad_fn_name, (self.raw(), sink)) };
        Ok(receive(send)?.as_str().map(String::from))
    }
    must_form!(must_grad_fn_name = grad_fn_name(&self) -> Option<String>);
}
