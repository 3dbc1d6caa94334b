// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `resize(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor`
pub static resize: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("resize");

/// `resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)`
pub static resize_: Function<
    unsafe extern "C" fn(TensorMut, Slice<i64>, Maybe<Code>, *mut ()) -> Status,
> = Function::op("resize_").effect(Effect::Reallocates);

/// `resize.out(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static resize_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("resize.out").effect(Effect::Outputs);

/// `resize_as(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor`
pub static resize_as: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("resize_as");

/// `resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor(a!)`
pub static resize_as_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Maybe<Code>, *mut ()) -> Status,
> = Function::op("resize_as_").effect(Effect::Reallocates);

/// `resize_as.out(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static resize_as_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("resize_as.out").effect(Effect::Outputs);

/// `resize_as_sparse(Tensor self, Tensor the_template) -> Tensor`
pub static resize_as_sparse: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("resize_as_sparse");

/// `resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)`
pub static resize_as_sparse_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("resize_as_sparse_").effect(Effect::Reallocates);

/// `resize_as_sparse.out(Tensor self, Tensor the_template, *, Tensor(a!) out) -> Tensor(a!)`
pub static resize_as_sparse_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("resize_as_sparse.out").effect(Effect::Outputs);

/// `_resize_output(Tensor self, SymInt[] size, Device device) -> Tensor`
pub static _resize_output: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Device, *mut OptionalHandle) -> Status,
> = Function::op("_resize_output");

/// `_resize_output_(Tensor(a!) self, SymInt[] size, Device device) -> Tensor(a!)`
pub static _resize_output_: Function<
    unsafe extern "C" fn(TensorMut, Slice<i64>, Device, *mut ()) -> Status,
> = Function::op("_resize_output_").effect(Effect::Reallocates);

/// `_resize_output.out(Tensor self, SymInt[] size, Device device, *, Tensor(a!) out) -> Tensor(a!)`
pub static _resize_output_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Device, TensorMut, *mut ()) -> Status,
> = Function::op("_resize_output.out").effect(Effect::Outputs);
