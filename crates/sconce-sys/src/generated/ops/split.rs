// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]`
pub static split_Tensor: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("split.Tensor");

/// `split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]`
pub static split_sizes: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("split.sizes");

/// `split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
pub static split_copy_Tensor: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("split_copy.Tensor");

/// `split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()`
pub static split_copy_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, TensorsMut, *mut ()) -> Status,
> = Function::op("split_copy.Tensor_out").effect(Effect::Outputs);

/// `split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]`
pub static split_with_sizes: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("split_with_sizes");

/// `split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
pub static split_with_sizes_copy: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("split_with_sizes_copy");

/// `split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()`
pub static split_with_sizes_copy_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, TensorsMut, *mut ()) -> Status,
> = Function::op("split_with_sizes_copy.out").effect(Effect::Outputs);
