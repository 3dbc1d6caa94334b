// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)`
pub static as_strided: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("as_strided");

/// `as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)`
pub static as_strided_: Function<
    unsafe extern "C" fn(
        TensorMut,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        *mut (),
    ) -> Status,
> = Function::op("as_strided_").effect(Effect::Reshapes);

/// `as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`
pub static as_strided_copy: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("as_strided_copy");

/// `as_strided_copy.out(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static as_strided_copy_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("as_strided_copy.out").effect(Effect::Outputs);

/// `as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`
pub static as_strided_scatter: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("as_strided_scatter");

/// `as_strided_scatter.out(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static as_strided_scatter_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("as_strided_scatter.out").effect(Effect::Outputs);
