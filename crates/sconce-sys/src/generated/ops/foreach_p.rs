// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_foreach_pow.List(Tensor[] self, Tensor[] exponent) -> Tensor[]`
pub static _foreach_pow_List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_pow.List");

/// `_foreach_pow.Scalar(Tensor[] self, Scalar exponent) -> Tensor[]`
pub static _foreach_pow_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_pow.Scalar");

/// `_foreach_pow.ScalarAndTensor(Scalar self, Tensor[] exponent) -> Tensor[]`
pub static _foreach_pow_ScalarAndTensor: Function<
    unsafe extern "C" fn(Scalar, Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_pow.ScalarAndTensor");

/// `_foreach_pow.ScalarList(Tensor[] self, Scalar[] exponent) -> Tensor[]`
pub static _foreach_pow_ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut HandleList) -> Status,
> = Function::op("_foreach_pow.ScalarList");

/// `_foreach_pow_.List(Tensor(a!)[] self, Tensor[] exponent) -> ()`
pub static _foreach_pow__List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_pow_.List");

/// `_foreach_pow_.Scalar(Tensor(a!)[] self, Scalar exponent) -> ()`
pub static _foreach_pow__Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_pow_.Scalar");

/// `_foreach_pow_.ScalarList(Tensor(a!)[] self, Scalar[] exponent) -> ()`
pub static _foreach_pow__ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_pow_.ScalarList");

/// `_foreach_pow.List_out(Tensor[] self, Tensor[] exponent, *, Tensor(a!)[] out) -> ()`
pub static _foreach_pow_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_pow.List_out");

/// `_foreach_pow.ScalarList_out(Tensor[] self, Scalar[] exponent, *, Tensor(a!)[] out) -> ()`
pub static _foreach_pow_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_pow.ScalarList_out");

/// `_foreach_pow.Scalar_out(Tensor[] self, Scalar exponent, *, Tensor(a!)[] out) -> ()`
pub static _foreach_pow_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_pow.Scalar_out");

/// `_foreach_powsum.Scalar(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]`
pub static _foreach_powsum_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, Maybe<Code>, *mut HandleList) -> Status,
> = Function::op("_foreach_powsum.Scalar");

/// `_foreach_powsum.Scalar_out(Tensor[] self, Scalar ord=2, ScalarType? dtype=None, *, Tensor(a!)[] out) -> ()`
pub static _foreach_powsum_Scalar_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Scalar,
        Maybe<Code>,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_powsum.Scalar_out");

/// `_foreach_reciprocal(Tensor[] self) -> Tensor[]`
pub static _foreach_reciprocal: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_reciprocal");

/// `_foreach_reciprocal_(Tensor(a!)[] self) -> ()`
pub static _foreach_reciprocal_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_reciprocal_");

/// `_foreach_reciprocal.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_reciprocal_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_reciprocal.out");

/// `_foreach_round(Tensor[] self) -> Tensor[]`
pub static _foreach_round: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_round");

/// `_foreach_round_(Tensor(a!)[] self) -> ()`
pub static _foreach_round_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_round_");

/// `_foreach_round.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_round_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_round.out");

/// `_foreach_rsqrt(Tensor[] self) -> Tensor[]`
pub static _foreach_rsqrt: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_rsqrt");

/// `_foreach_rsqrt_(Tensor(a!)[] self) -> ()`
pub static _foreach_rsqrt_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_rsqrt_");

/// `_foreach_rsqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_rsqrt_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_rsqrt.out");

/// `_foreach_sigmoid(Tensor[] self) -> Tensor[]`
pub static _foreach_sigmoid: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_sigmoid");

/// `_foreach_sigmoid_(Tensor(a!)[] self) -> ()`
pub static _foreach_sigmoid_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sigmoid_");

/// `_foreach_sigmoid.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sigmoid_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sigmoid.out");

/// `_foreach_sign(Tensor[] self) -> Tensor[]`
pub static _foreach_sign: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_sign");

/// `_foreach_sign_(Tensor(a!)[] self) -> ()`
pub static _foreach_sign_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sign_");

/// `_foreach_sign.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sign_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sign.out");

/// `_foreach_sin(Tensor[] self) -> Tensor[]`
pub static _foreach_sin: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_sin");

/// `_foreach_sin_(Tensor(a!)[] self) -> ()`
pub static _foreach_sin_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sin_");

/// `_foreach_sin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sin_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sin.out");

/// `_foreach_sinh(Tensor[] self) -> Tensor[]`
pub static _foreach_sinh: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_sinh");

/// `_foreach_sinh_(Tensor(a!)[] self) -> ()`
pub static _foreach_sinh_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sinh_");

/// `_foreach_sinh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sinh_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sinh.out");

/// `_foreach_sqrt(Tensor[] self) -> Tensor[]`
pub static _foreach_sqrt: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_sqrt");

/// `_foreach_sqrt_(Tensor(a!)[] self) -> ()`
pub static _foreach_sqrt_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sqrt_");

/// `_foreach_sqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sqrt_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sqrt.out");

/// `_foreach_sub.List(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]`
pub static _foreach_sub_List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_sub.List");

/// `_foreach_sub.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`
pub static _foreach_sub_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_sub.Scalar");

/// `_foreach_sub.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`
pub static _foreach_sub_ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut HandleList) -> Status,
> = Function::op("_foreach_sub.ScalarList");

/// `_foreach_sub_.List(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()`
pub static _foreach_sub__List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_sub_.List");

/// `_foreach_sub_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_sub__Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_sub_.Scalar");

/// `_foreach_sub_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_sub__ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_sub_.ScalarList");

/// `_foreach_sub.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()`
pub static _foreach_sub_List_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_sub.List_out");

/// `_foreach_sub.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sub_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sub.ScalarList_out");

/// `_foreach_sub.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sub_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_sub.Scalar_out");

/// `_foreach_tan(Tensor[] self) -> Tensor[]`
pub static _foreach_tan: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_tan");

/// `_foreach_tan_(Tensor(a!)[] self) -> ()`
pub static _foreach_tan_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_tan_");

/// `_foreach_tan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_tan_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_tan.out");

/// `_foreach_tanh(Tensor[] self) -> Tensor[]`
pub static _foreach_tanh: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_tanh");

/// `_foreach_tanh_(Tensor(a!)[] self) -> ()`
pub static _foreach_tanh_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_tanh_");

/// `_foreach_tanh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_tanh_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_tanh.out");

/// `_foreach_trunc(Tensor[] self) -> Tensor[]`
pub static _foreach_trunc: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_trunc");

/// `_foreach_trunc_(Tensor(a!)[] self) -> ()`
pub static _foreach_trunc_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_trunc_");

/// `_foreach_trunc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_trunc_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_trunc.out");

/// `_foreach_zero(Tensor[] self) -> Tensor[] self_out`
pub static _foreach_zero: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_zero");

/// `_foreach_zero_(Tensor(a!)[] self) -> ()`
pub static _foreach_zero_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_zero_");

/// `_foreach_zero.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_zero_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_zero.out");
