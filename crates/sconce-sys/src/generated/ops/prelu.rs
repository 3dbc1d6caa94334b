// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `prelu(Tensor self, Tensor weight) -> Tensor`
pub static prelu: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("prelu");

/// `_prelu_kernel(Tensor self, Tensor weight) -> Tensor`
pub static _prelu_kernel: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_prelu_kernel");

/// `_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)`
pub static _prelu_kernel_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_prelu_kernel_backward");
