// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `detach(Tensor(a) self) -> Tensor(a)`
pub static detach: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("detach");

/// `detach_(Tensor(a!) self) -> Tensor(a!)`
pub static detach_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
        "detach_",
    )
    .effect(Effect::Reshapes);

/// `detach_copy(Tensor self) -> Tensor`
pub static detach_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("detach_copy");

/// `detach_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static detach_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("detach_copy.out").effect(Effect::Outputs);
