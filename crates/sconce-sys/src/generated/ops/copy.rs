// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`
pub static copy: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("copy");

/// `copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`
pub static copy_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, bool, *mut ()) -> Status,
> = Function::op("copy_");

/// `copy.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("copy.out").effect(Effect::Outputs);

/// `_copy_from(Tensor self, Tensor dst, bool non_blocking=False) -> Tensor`
pub static _copy_from: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_copy_from");

/// `_copy_from.out(Tensor self, Tensor dst, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static _copy_from_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_copy_from.out").effect(Effect::Outputs);

/// `_copy_from_and_resize(Tensor self, Tensor dst) -> Tensor`
pub static _copy_from_and_resize: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_copy_from_and_resize");

/// `_copy_from_and_resize.out(Tensor self, Tensor dst, *, Tensor(a!) out) -> Tensor(a!)`
pub static _copy_from_and_resize_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_copy_from_and_resize.out").effect(Effect::Outputs);

/// `copy_sparse_to_sparse(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`
pub static copy_sparse_to_sparse: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("copy_sparse_to_sparse");

/// `copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`
pub static copy_sparse_to_sparse_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, bool, *mut ()) -> Status,
> = Function::op("copy_sparse_to_sparse_").effect(Effect::Reallocates);

/// `copy_sparse_to_sparse.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static copy_sparse_to_sparse_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("copy_sparse_to_sparse.out").effect(Effect::Outputs);
