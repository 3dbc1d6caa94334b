// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor`
pub static normal_Tensor_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("normal.Tensor_Tensor");

/// `normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor`
pub static normal_Tensor_float: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("normal.Tensor_float");

/// `normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor`
pub static normal_float_Tensor: Function<
    unsafe extern "C" fn(f64, TensorRef, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("normal.float_Tensor");

/// `normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static normal_float_float: Function<
    unsafe extern "C" fn(
        f64,
        f64,
        Slice<i64>,
        Maybe<Generator>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("normal.float_float");

/// `normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)`
pub static normal_: Function<
    unsafe extern "C" fn(TensorMut, f64, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("normal_");

/// `normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static normal_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("normal.Tensor_Tensor_out").effect(Effect::Outputs);

/// `normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static normal_Tensor_float_out: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("normal.Tensor_float_out").effect(Effect::Outputs);

/// `normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static normal_float_Tensor_out: Function<
    unsafe extern "C" fn(f64, TensorRef, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("normal.float_Tensor_out").effect(Effect::Outputs);

/// `normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static normal_float_float_out: Function<
    unsafe extern "C" fn(
        f64,
        f64,
        Slice<i64>,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("normal.float_float_out").effect(Effect::Outputs);

/// `normal.out(Tensor self, float mean=0, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static normal_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("normal.out").effect(Effect::Outputs);

/// `normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor`
pub static normal_functional: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("normal_functional");
