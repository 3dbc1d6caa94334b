// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `view(Tensor(a) self, SymInt[] size) -> Tensor(a)`
pub static view: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("view");

/// `view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)`
pub static view_dtype: Function<
    unsafe extern "C" fn(TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("view.dtype");

/// `view_as(Tensor(a) self, Tensor other) -> Tensor(a)`
pub static view_as: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("view_as");

/// `view_as_complex(Tensor(a) self) -> Tensor(a)`
pub static view_as_complex: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("view_as_complex");

/// `view_as_complex_copy(Tensor self) -> Tensor`
pub static view_as_complex_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("view_as_complex_copy");

/// `view_as_complex_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static view_as_complex_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("view_as_complex_copy.out").effect(Effect::Outputs);

/// `view_as_real(Tensor(a) self) -> Tensor(a)`
pub static view_as_real: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("view_as_real");

/// `view_as_real_copy(Tensor self) -> Tensor`
pub static view_as_real_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("view_as_real_copy");

/// `view_as_real_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static view_as_real_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("view_as_real_copy.out").effect(Effect::Outputs);

/// `view_copy(Tensor self, SymInt[] size) -> Tensor`
pub static view_copy: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("view_copy");

/// `view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor`
pub static view_copy_dtype: Function<
    unsafe extern "C" fn(TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("view_copy.dtype");

/// `view_copy.dtype_out(Tensor self, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static view_copy_dtype_out: Function<
    unsafe extern "C" fn(TensorRef, Code, TensorMut, *mut ()) -> Status,
> = Function::op("view_copy.dtype_out").effect(Effect::Outputs);

/// `view_copy.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static view_copy_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("view_copy.out").effect(Effect::Outputs);
