// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `norm.Scalar(Tensor self, Scalar p=2) -> Tensor`
pub static norm_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("norm.Scalar");

/// `norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor`
pub static norm_ScalarOpt_dim: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("norm.ScalarOpt_dim");

/// `norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor`
pub static norm_ScalarOpt_dim_dtype: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Slice<i64>,
        bool,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("norm.ScalarOpt_dim_dtype");

/// `norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor`
pub static norm_ScalarOpt_dtype: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Scalar>, Code, *mut OptionalHandle) -> Status,
> = Function::op("norm.ScalarOpt_dtype");

/// `norm.ScalarOpt_dtype_out(Tensor self, Scalar? p, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)`
pub static norm_ScalarOpt_dtype_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Scalar>, Code, TensorMut, *mut ()) -> Status,
> = Function::op("norm.ScalarOpt_dtype_out").effect(Effect::Outputs);

/// `norm.Scalar_out(Tensor self, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)`
pub static norm_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("norm.Scalar_out").effect(Effect::Outputs);

/// `norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)`
pub static norm_dtype_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Slice<i64>,
        bool,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("norm.dtype_out").effect(Effect::Outputs);

/// `norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static norm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Slice<i64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("norm.out").effect(Effect::Outputs);

/// `norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor`
pub static norm_except_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("norm_except_dim");
