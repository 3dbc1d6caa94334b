// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_foreach_clamp_max.List(Tensor[] self, Tensor[] other) -> Tensor[]`
pub static _foreach_clamp_max_List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_clamp_max.List");

/// `_foreach_clamp_max.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`
pub static _foreach_clamp_max_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_clamp_max.Scalar");

/// `_foreach_clamp_max.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`
pub static _foreach_clamp_max_ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut HandleList) -> Status,
> = Function::op("_foreach_clamp_max.ScalarList");

/// `_foreach_clamp_max_.List(Tensor(a!)[] self, Tensor[] other) -> ()`
pub static _foreach_clamp_max__List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max_.List");

/// `_foreach_clamp_max_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_clamp_max__Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max_.Scalar");

/// `_foreach_clamp_max_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_clamp_max__ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max_.ScalarList");

/// `_foreach_clamp_max.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_max_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max.List_out");

/// `_foreach_clamp_max.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_max_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max.ScalarList_out");

/// `_foreach_clamp_max.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_max_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max.Scalar_out");

/// `_foreach_clamp_min.List(Tensor[] self, Tensor[] other) -> Tensor[]`
pub static _foreach_clamp_min_List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_clamp_min.List");

/// `_foreach_clamp_min.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`
pub static _foreach_clamp_min_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_clamp_min.Scalar");

/// `_foreach_clamp_min.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`
pub static _foreach_clamp_min_ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut HandleList) -> Status,
> = Function::op("_foreach_clamp_min.ScalarList");

/// `_foreach_clamp_min_.List(Tensor(a!)[] self, Tensor[] other) -> ()`
pub static _foreach_clamp_min__List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min_.List");

/// `_foreach_clamp_min_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_clamp_min__Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min_.Scalar");

/// `_foreach_clamp_min_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_clamp_min__ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min_.ScalarList");

/// `_foreach_clamp_min.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_min_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min.List_out");

/// `_foreach_clamp_min.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_min_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min.ScalarList_out");

/// `_foreach_clamp_min.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_min_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min.Scalar_out");

/// `_foreach_clone(Tensor[] self, *, MemoryFormat? memory_format=None) -> Tensor[]`
pub static _foreach_clone: Function<
    unsafe extern "C" fn(Slice<Handle>, Maybe<Code>, *mut HandleList) -> Status,
> = Function::op("_foreach_clone").only(&[Span::ALL.since(2, 12)]);

/// `_foreach_clone.out(Tensor[] self, *, MemoryFormat? memory_format=None, Tensor(a!)[] out) -> ()`
pub static _foreach_clone_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Maybe<Code>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_clone.out").only(&[Span::ALL.since(2, 12)]);

/// `_foreach_copy(Tensor[] self, Tensor[] src, bool non_blocking=False) -> Tensor[] self_out`
pub static _foreach_copy: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, bool, *mut HandleList) -> Status,
> = Function::op("_foreach_copy");

/// `_foreach_copy_(Tensor(a!)[] self, Tensor[] src, bool non_blocking=False) -> ()`
pub static _foreach_copy_: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, bool, *mut ()) -> Status,
> = Function::op("_foreach_copy_");

/// `_foreach_copy.out(Tensor[] self, Tensor[] src, bool non_blocking=False, *, Tensor(a!)[] out) -> ()`
pub static _foreach_copy_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        bool,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_copy.out");

/// `_foreach_cos(Tensor[] self) -> Tensor[]`
pub static _foreach_cos: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_cos");

/// `_foreach_cos_(Tensor(a!)[] self) -> ()`
pub static _foreach_cos_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_cos_");

/// `_foreach_cos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_cos_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_cos.out");

/// `_foreach_cosh(Tensor[] self) -> Tensor[]`
pub static _foreach_cosh: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_cosh");

/// `_foreach_cosh_(Tensor(a!)[] self) -> ()`
pub static _foreach_cosh_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_cosh_");

/// `_foreach_cosh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_cosh_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_cosh.out");

/// `_foreach_div.List(Tensor[] self, Tensor[] other) -> Tensor[]`
pub static _foreach_div_List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_div.List");

/// `_foreach_div.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`
pub static _foreach_div_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_div.Scalar");

/// `_foreach_div.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`
pub static _foreach_div_ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut HandleList) -> Status,
> = Function::op("_foreach_div.ScalarList");

/// `_foreach_div.Tensor(Tensor[] self, Tensor other) -> Tensor[]`
pub static _foreach_div_Tensor: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorRef, *mut HandleList) -> Status,
> = Function::op("_foreach_div.Tensor");

/// `_foreach_div_.List(Tensor(a!)[] self, Tensor[] other) -> ()`
pub static _foreach_div__List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_div_.List");

/// `_foreach_div_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_div__Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_div_.Scalar");

/// `_foreach_div_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_div__ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_div_.ScalarList");

/// `_foreach_div_.Tensor(Tensor(a!)[] self, Tensor other) -> ()`
pub static _foreach_div__Tensor: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorRef, *mut ()) -> Status,
> = Function::op("_foreach_div_.Tensor");

/// `_foreach_div.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_div_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_div.List_out");

/// `_foreach_div.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_div_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_div.ScalarList_out");

/// `_foreach_div.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_div_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_div.Scalar_out");

/// `_foreach_div.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_div_Tensor_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorRef, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_div.Tensor_out");

/// `_foreach_erf(Tensor[] self) -> Tensor[]`
pub static _foreach_erf: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_erf");

/// `_foreach_erf_(Tensor(a!)[] self) -> ()`
pub static _foreach_erf_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_erf_");

/// `_foreach_erf.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_erf_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_erf.out");

/// `_foreach_erfc(Tensor[] self) -> Tensor[]`
pub static _foreach_erfc: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_erfc");

/// `_foreach_erfc_(Tensor(a!)[] self) -> ()`
pub static _foreach_erfc_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_erfc_");

/// `_foreach_erfc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_erfc_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_erfc.out");

/// `_foreach_exp(Tensor[] self) -> Tensor[]`
pub static _foreach_exp: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_exp");

/// `_foreach_exp_(Tensor(a!)[] self) -> ()`
pub static _foreach_exp_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_exp_");

/// `_foreach_exp.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_exp_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_exp.out");

/// `_foreach_expm1(Tensor[] self) -> Tensor[]`
pub static _foreach_expm1: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_expm1");

/// `_foreach_expm1_(Tensor(a!)[] self) -> ()`
pub static _foreach_expm1_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_expm1_");

/// `_foreach_expm1.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_expm1_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_expm1.out");

/// `_foreach_floor(Tensor[] self) -> Tensor[]`
pub static _foreach_floor: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_floor");

/// `_foreach_floor_(Tensor(a!)[] self) -> ()`
pub static _foreach_floor_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_floor_");

/// `_foreach_floor.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_floor_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_floor.out");

/// `_foreach_frac(Tensor[] self) -> Tensor[]`
pub static _foreach_frac: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_frac");

/// `_foreach_frac_(Tensor(a!)[] self) -> ()`
pub static _foreach_frac_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_frac_");

/// `_foreach_frac.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_frac_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_frac.out");

/// `_foreach_lerp.List(Tensor[] self, Tensor[] tensors1, Tensor[] weights) -> Tensor[]`
pub static _foreach_lerp_List: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        *mut HandleList,
    ) -> Status,
> = Function::op("_foreach_lerp.List");

/// `_foreach_lerp.Scalar(Tensor[] self, Tensor[] tensors1, Scalar weight) -> Tensor[]`
pub static _foreach_lerp_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_lerp.Scalar");

/// `_foreach_lerp.ScalarList(Tensor[] self, Tensor[] tensors1, Scalar[] weight) -> Tensor[]`
pub static _foreach_lerp_ScalarList: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Scalar>,
        *mut HandleList,
    ) -> Status,
> = Function::op("_foreach_lerp.ScalarList");

/// `_foreach_lerp_.List(Tensor(a!)[] self, Tensor[] tensors1, Tensor[] weights) -> ()`
pub static _foreach_lerp__List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_lerp_.List");

/// `_foreach_lerp_.Scalar(Tensor(a!)[] self, Tensor[] tensors1, Scalar weight) -> ()`
pub static _foreach_lerp__Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_lerp_.Scalar");

/// `_foreach_lerp_.ScalarList(Tensor(a!)[] self, Tensor[] tensors1, Scalar[] weight) -> ()`
pub static _foreach_lerp__ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_lerp_.ScalarList");

/// `_foreach_lerp.List_out(Tensor[] self, Tensor[] tensors1, Tensor[] weights, *, Tensor(a!)[] out) -> ()`
pub static _foreach_lerp_List_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_lerp.List_out");

/// `_foreach_lerp.ScalarList_out(Tensor[] self, Tensor[] tensors1, Scalar[] weight, *, Tensor(a!)[] out) -> ()`
pub static _foreach_lerp_ScalarList_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Scalar>,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_lerp.ScalarList_out");

/// `_foreach_lerp.Scalar_out(Tensor[] self, Tensor[] tensors1, Scalar weight, *, Tensor(a!)[] out) -> ()`
pub static _foreach_lerp_Scalar_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_lerp.Scalar_out");

/// `_foreach_lgamma(Tensor[] self) -> Tensor[]`
pub static _foreach_lgamma: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_lgamma");

/// `_foreach_lgamma_(Tensor(a!)[] self) -> ()`
pub static _foreach_lgamma_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_lgamma_");

/// `_foreach_lgamma.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_lgamma_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_lgamma.out");
