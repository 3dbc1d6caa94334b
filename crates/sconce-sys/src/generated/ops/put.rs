// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor`
pub static put: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("put");

/// `put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)`
pub static put_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, bool, *mut ()) -> Status,
> = Function::op("put_");

/// `put.out(Tensor self, Tensor index, Tensor source, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static put_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("put.out").effect(Effect::Outputs);
