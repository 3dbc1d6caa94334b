// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `set(Tensor self) -> Tensor`
pub static set: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("set");

/// `set.source_Storage(Tensor self, Storage source) -> Tensor`
pub static set_source_Storage: Function<
    unsafe extern "C" fn(TensorRef, Storage, *mut OptionalHandle) -> Status,
> = Function::op("set.source_Storage");

/// `set.source_Storage_storage_offset(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor`
pub static set_source_Storage_storage_offset: Function<
    unsafe extern "C" fn(
        TensorRef,
        Storage,
        i64,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("set.source_Storage_storage_offset");

/// `set.source_Tensor(Tensor self, Tensor source) -> Tensor`
pub static set_source_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("set.source_Tensor");

/// `set_(Tensor(a!) self) -> Tensor(a!)`
pub static set_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
        "set_",
    )
    .effect(Effect::Reallocates);

/// `set_.source_Storage(Tensor(a!) self, Storage source) -> Tensor(a!)`
pub static set__source_Storage: Function<
    unsafe extern "C" fn(TensorMut, Storage, *mut ()) -> Status,
> = Function::op("set_.source_Storage").effect(Effect::Reallocates);

/// `set_.source_Storage_storage_offset(Tensor(a!) self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`
pub static set__source_Storage_storage_offset: Function<
    unsafe extern "C" fn(
        TensorMut,
        Storage,
        i64,
        Slice<i64>,
        Slice<i64>,
        *mut (),
    ) -> Status,
> = Function::op("set_.source_Storage_storage_offset").effect(Effect::Reallocates);

/// `set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)`
pub static set__source_Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("set_.source_Tensor").effect(Effect::Reallocates);

/// `set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`
pub static set__source_Tensor_storage_offset: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        i64,
        Slice<i64>,
        Slice<i64>,
        *mut (),
    ) -> Status,
> = Function::op("set_.source_Tensor_storage_offset").effect(Effect::Reallocates);

/// `set.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static set_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("set.out").effect(Effect::Outputs);

/// `set.source_Storage_out(Tensor self, Storage source, *, Tensor(a!) out) -> Tensor(a!)`
pub static set_source_Storage_out: Function<
    unsafe extern "C" fn(TensorRef, Storage, TensorMut, *mut ()) -> Status,
> = Function::op("set.source_Storage_out").effect(Effect::Outputs);

/// `set.source_Storage_storage_offset_out(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[], *, Tensor(a!) out) -> Tensor(a!)`
pub static set_source_Storage_storage_offset_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Storage,
        i64,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("set.source_Storage_storage_offset_out").effect(Effect::Outputs);

/// `set.source_Tensor_out(Tensor self, Tensor source, *, Tensor(a!) out) -> Tensor(a!)`
pub static set_source_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("set.source_Tensor_out").effect(Effect::Outputs);

/// `set_data(Tensor(a!) self, Tensor new_data) -> ()`
pub static set_data: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("set_data").effect(Effect::Reallocates);
