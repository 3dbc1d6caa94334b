// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_foreach_log(Tensor[] self) -> Tensor[]`
pub static _foreach_log: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_log");

/// `_foreach_log_(Tensor(a!)[] self) -> ()`
pub static _foreach_log_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_log_");

/// `_foreach_log.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_log_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_log.out");

/// `_foreach_log10(Tensor[] self) -> Tensor[]`
pub static _foreach_log10: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_log10");

/// `_foreach_log10_(Tensor(a!)[] self) -> ()`
pub static _foreach_log10_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_log10_");

/// `_foreach_log10.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_log10_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_log10.out");

/// `_foreach_log1p(Tensor[] self) -> Tensor[]`
pub static _foreach_log1p: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_log1p");

/// `_foreach_log1p_(Tensor(a!)[] self) -> ()`
pub static _foreach_log1p_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_log1p_");

/// `_foreach_log1p.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_log1p_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_log1p.out");

/// `_foreach_log2(Tensor[] self) -> Tensor[]`
pub static _foreach_log2: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_log2");

/// `_foreach_log2_(Tensor(a!)[] self) -> ()`
pub static _foreach_log2_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_log2_");

/// `_foreach_log2.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_log2_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_log2.out");

/// `_foreach_max(Tensor[] self) -> Tensor[]`
pub static _foreach_max: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_max");

/// `_foreach_max.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_max_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_max.out");

/// `_foreach_maximum.List(Tensor[] self, Tensor[] other) -> Tensor[]`
pub static _foreach_maximum_List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_maximum.List");

/// `_foreach_maximum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`
pub static _foreach_maximum_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_maximum.Scalar");

/// `_foreach_maximum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`
pub static _foreach_maximum_ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut HandleList) -> Status,
> = Function::op("_foreach_maximum.ScalarList");

/// `_foreach_maximum_.List(Tensor(a!)[] self, Tensor[] other) -> ()`
pub static _foreach_maximum__List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_maximum_.List");

/// `_foreach_maximum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_maximum__Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_maximum_.Scalar");

/// `_foreach_maximum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_maximum__ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_maximum_.ScalarList");

/// `_foreach_maximum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_maximum_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_maximum.List_out");

/// `_foreach_maximum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_maximum_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_maximum.ScalarList_out");

/// `_foreach_maximum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_maximum_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_maximum.Scalar_out");

/// `_foreach_minimum.List(Tensor[] self, Tensor[] other) -> Tensor[]`
pub static _foreach_minimum_List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_minimum.List");

/// `_foreach_minimum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`
pub static _foreach_minimum_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_minimum.Scalar");

/// `_foreach_minimum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`
pub static _foreach_minimum_ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut HandleList) -> Status,
> = Function::op("_foreach_minimum.ScalarList");

/// `_foreach_minimum_.List(Tensor(a!)[] self, Tensor[] other) -> ()`
pub static _foreach_minimum__List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_minimum_.List");

/// `_foreach_minimum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_minimum__Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_minimum_.Scalar");

/// `_foreach_minimum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_minimum__ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_minimum_.ScalarList");

/// `_foreach_minimum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_minimum_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_minimum.List_out");

/// `_foreach_minimum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_minimum_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_minimum.ScalarList_out");

/// `_foreach_minimum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_minimum_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_minimum.Scalar_out");

/// `_foreach_mm(Tensor[] self, Tensor[] mat2) -> Tensor[]`
pub static _foreach_mm: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_mm").only(&[Span::ALL.since(2, 13)]);

/// `_foreach_mul.List(Tensor[] self, Tensor[] other) -> Tensor[]`
pub static _foreach_mul_List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_mul.List");

/// `_foreach_mul.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`
pub static _foreach_mul_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_mul.Scalar");

/// `_foreach_mul.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`
pub static _foreach_mul_ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut HandleList) -> Status,
> = Function::op("_foreach_mul.ScalarList");

/// `_foreach_mul.Tensor(Tensor[] self, Tensor other) -> Tensor[]`
pub static _foreach_mul_Tensor: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorRef, *mut HandleList) -> Status,
> = Function::op("_foreach_mul.Tensor");

/// `_foreach_mul_.List(Tensor(a!)[] self, Tensor[] other) -> ()`
pub static _foreach_mul__List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_mul_.List");

/// `_foreach_mul_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_mul__Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_mul_.Scalar");

/// `_foreach_mul_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_mul__ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_mul_.ScalarList");

/// `_foreach_mul_.Tensor(Tensor(a!)[] self, Tensor other) -> ()`
pub static _foreach_mul__Tensor: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorRef, *mut ()) -> Status,
> = Function::op("_foreach_mul_.Tensor");

/// `_foreach_mul.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_mul_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_mul.List_out");

/// `_foreach_mul.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_mul_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_mul.ScalarList_out");

/// `_foreach_mul.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_mul_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_mul.Scalar_out");

/// `_foreach_mul.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_mul_Tensor_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorRef, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_mul.Tensor_out");

/// `_foreach_neg(Tensor[] self) -> Tensor[]`
pub static _foreach_neg: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_neg");

/// `_foreach_neg_(Tensor(a!)[] self) -> ()`
pub static _foreach_neg_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_neg_");

/// `_foreach_neg.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_neg_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_neg.out");

/// `_foreach_norm.Scalar(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]`
pub static _foreach_norm_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, Maybe<Code>, *mut HandleList) -> Status,
> = Function::op("_foreach_norm.Scalar");

/// `_foreach_norm.Scalar_out(Tensor[] self, Scalar ord=2, ScalarType? dtype=None, *, Tensor(a!)[] out) -> ()`
pub static _foreach_norm_Scalar_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Scalar,
        Maybe<Code>,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_norm.Scalar_out");
