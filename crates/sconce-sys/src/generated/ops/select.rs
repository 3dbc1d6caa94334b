// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)`
pub static select_int: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("select.int");

/// `select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor`
pub static select_backward: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("select_backward");

/// `select_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`
pub static select_backward_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("select_backward.out").effect(Effect::Outputs);

/// `select_copy.int(Tensor self, int dim, SymInt index) -> Tensor`
pub static select_copy_int: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("select_copy.int");

/// `select_copy.int_out(Tensor self, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`
pub static select_copy_int_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("select_copy.int_out").effect(Effect::Outputs);

/// `select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor`
pub static select_scatter: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("select_scatter");

/// `select_scatter.out(Tensor self, Tensor src, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`
pub static select_scatter_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("select_scatter.out").effect(Effect::Outputs);
