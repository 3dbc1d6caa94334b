// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `glu(Tensor self, int dim=-1) -> Tensor`
pub static glu: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("glu");

/// `glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)`
pub static glu_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("glu.out").effect(Effect::Outputs);

/// `glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor`
pub static glu_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("glu_backward");

/// `glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static glu_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("glu_backward.grad_input").effect(Effect::Outputs);

/// `glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim) -> Tensor`
pub static glu_backward_jvp: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("glu_backward_jvp");

/// `glu_backward_jvp.out(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static glu_backward_jvp_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("glu_backward_jvp.out").effect(Effect::Outputs);

/// `glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor`
pub static glu_jvp: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("glu_jvp");

/// `glu_jvp.out(Tensor glu, Tensor x, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static glu_jvp_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("glu_jvp.out").effect(Effect::Outputs);
