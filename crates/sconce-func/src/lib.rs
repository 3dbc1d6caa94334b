//! Function transforms, as in `torch.func`: batching, gradients, Jacobians and Hessians. They nest.
//!
//! ```
//! # use sconce_core::Tensor;
//! # use sconce_func as func;
//! // The slope of each element's square, with no loop.
//! let x = Tensor::new([1f32, 2., 3.])?;
//! let slopes = func::vmap([&x], |x| func::grad(x, |x| x[0].square()))?;
//! assert_eq!(slopes[0].to_vec::<f32>()?, [2., 4., 6.]);
//! # Ok::<(), sconce_core::Error>(())
//! ```
//!
//! A transformed function may use any tensor from outside as a constant, but not write to one. It must
//! run its operators on its own thread. It cannot call `backward`, an `_out` form or a custom `Function`, and under
//! [`vmap`] it cannot read a tensor's values. Each of these is an error.

mod derivatives;
mod ffi;
mod inputs;
mod jacobians;
mod layer;
mod vmap;

use sconce_core::args::IntoTensorList;
use sconce_core::{Error, ErrorKind, Result, collect_tensors};
use sconce_nn::nn::Module;

pub use derivatives::{Pullback, grad, grad_and_value, jvp, vjp};
pub use inputs::Inputs;
pub use jacobians::{JacobianOptions, hessian, jacfwd, jacfwd_with, jacrev, jacrev_with};
pub use vmap::{Randomness, VmapOptions, vmap, vmap_with};

/// A copy of `module` that computes with `parameters`, so that a transform can be over them.
///
/// They are in the order of the module's own `parameters()`. Tied ones stay tied. The copy shares
/// the module's buffers, and no data is copied.
#[doc(alias = "functional_call")]
pub fn with_parameters<M: Module + Clone>(
    module: &M,
    parameters: impl IntoTensorList,
) -> Result<M> {
    sconce_nn::substituted(module, collect_tensors(parameters)?)
}

fn refuse<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::new(ErrorKind::Value, message))
}
