// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor`
pub static hardtanh: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("hardtanh");

/// `hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)`
pub static hardtanh_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("hardtanh_");

/// `hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static hardtanh_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("hardtanh.out").effect(Effect::Outputs);

/// `hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor`
pub static hardtanh_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("hardtanh_backward");

/// `hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static hardtanh_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("hardtanh_backward.grad_input").effect(Effect::Outputs);
