// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `t(Tensor(a) self) -> Tensor(a)`
pub static t: Function<unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status> = Function::op(
    "t",
);

/// `t_(Tensor(a!) self) -> Tensor(a!)`
pub static t_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
        "t_",
    )
    .effect(Effect::Reshapes);

/// `t_copy(Tensor self) -> Tensor`
pub static t_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("t_copy");

/// `t_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static t_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("t_copy.out").effect(Effect::Outputs);
