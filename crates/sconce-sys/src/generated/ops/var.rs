// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`
pub static var_correction: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("var.correction");

/// `var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)`
pub static var_correction_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("var.correction_out").effect(Effect::Outputs);

/// `var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`
pub static var_mean_correction: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("var_mean.correction");

/// `var_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static var_mean_correction_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("var_mean.correction_out").effect(Effect::Outputs);
