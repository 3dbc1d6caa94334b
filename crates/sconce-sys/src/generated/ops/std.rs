// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`
pub static std_correction: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("std.correction");

/// `std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)`
pub static std_correction_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("std.correction_out").effect(Effect::Outputs);

/// `std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`
pub static std_mean_correction: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("std_mean.correction");

/// `std_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static std_mean_correction_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("std_mean.correction_out").effect(Effect::Outputs);
