// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_foreach_abs(Tensor[] self) -> Tensor[]`
pub static _foreach_abs: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_abs");

/// `_foreach_abs_(Tensor(a!)[] self) -> ()`
pub static _foreach_abs_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_abs_");

/// `_foreach_abs.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_abs_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_abs.out").effect(Effect::Outputs);

/// `_foreach_acos(Tensor[] self) -> Tensor[]`
pub static _foreach_acos: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_acos");

/// `_foreach_acos_(Tensor(a!)[] self) -> ()`
pub static _foreach_acos_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_acos_");

/// `_foreach_acos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_acos_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_acos.out").effect(Effect::Outputs);

/// `_foreach_add.List(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]`
pub static _foreach_add_List: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_add.List");

/// `_foreach_add.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`
pub static _foreach_add_Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_add.Scalar");

/// `_foreach_add.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`
pub static _foreach_add_ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut HandleList) -> Status,
> = Function::op("_foreach_add.ScalarList");

/// `_foreach_add.Tensor(Tensor[] self, Tensor other, *, Scalar alpha=1) -> Tensor[]`
pub static _foreach_add_Tensor: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorRef, Scalar, *mut HandleList) -> Status,
> = Function::op("_foreach_add.Tensor");

/// `_foreach_add_.List(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()`
pub static _foreach_add__List: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_add_.List");

/// `_foreach_add_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_add__Scalar: Function<
    unsafe extern "C" fn(TensorsMut, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_add_.Scalar");

/// `_foreach_add_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_add__ScalarList: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_add_.ScalarList");

/// `_foreach_add_.Tensor(Tensor(a!)[] self, Tensor other, *, Scalar alpha=1) -> ()`
pub static _foreach_add__Tensor: Function<
    unsafe extern "C" fn(TensorsMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_add_.Tensor");

/// `_foreach_add.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()`
pub static _foreach_add_List_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_add.List_out").effect(Effect::Outputs);

/// `_foreach_add.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_add_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_add.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_add.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_add_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_add.Scalar_out").effect(Effect::Outputs);

/// `_foreach_add.Tensor_out(Tensor[] self, Tensor other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()`
pub static _foreach_add_Tensor_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorRef, Scalar, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_add.Tensor_out").effect(Effect::Outputs);

/// `_foreach_addcdiv.Scalar(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]`
pub static _foreach_addcdiv_Scalar: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        *mut HandleList,
    ) -> Status,
> = Function::op("_foreach_addcdiv.Scalar");

/// `_foreach_addcdiv.ScalarList(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> Tensor[]`
pub static _foreach_addcdiv_ScalarList: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Scalar>,
        *mut HandleList,
    ) -> Status,
> = Function::op("_foreach_addcdiv.ScalarList");

/// `_foreach_addcdiv.Tensor(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> Tensor[]`
pub static _foreach_addcdiv_Tensor: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        *mut HandleList,
    ) -> Status,
> = Function::op("_foreach_addcdiv.Tensor");

/// `_foreach_addcdiv_.Scalar(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()`
pub static _foreach_addcdiv__Scalar: Function<
    unsafe extern "C" fn(
        TensorsMut,
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcdiv_.Scalar");

/// `_foreach_addcdiv_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()`
pub static _foreach_addcdiv__ScalarList: Function<
    unsafe extern "C" fn(
        TensorsMut,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Scalar>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcdiv_.ScalarList");

/// `_foreach_addcdiv_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()`
pub static _foreach_addcdiv__Tensor: Function<
    unsafe extern "C" fn(
        TensorsMut,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcdiv_.Tensor");

/// `_foreach_addcdiv.ScalarList_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_addcdiv_ScalarList_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Scalar>,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcdiv.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_addcdiv.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()`
pub static _foreach_addcdiv_Scalar_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcdiv.Scalar_out").effect(Effect::Outputs);

/// `_foreach_addcdiv.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_addcdiv_Tensor_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcdiv.Tensor_out").effect(Effect::Outputs);

/// `_foreach_addcmul.Scalar(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]`
pub static _foreach_addcmul_Scalar: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        *mut HandleList,
    ) -> Status,
> = Function::op("_foreach_addcmul.Scalar");

/// `_foreach_addcmul.ScalarList(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> Tensor[]`
pub static _foreach_addcmul_ScalarList: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Scalar>,
        *mut HandleList,
    ) -> Status,
> = Function::op("_foreach_addcmul.ScalarList");

/// `_foreach_addcmul.Tensor(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> Tensor[]`
pub static _foreach_addcmul_Tensor: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        *mut HandleList,
    ) -> Status,
> = Function::op("_foreach_addcmul.Tensor");

/// `_foreach_addcmul_.Scalar(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()`
pub static _foreach_addcmul__Scalar: Function<
    unsafe extern "C" fn(
        TensorsMut,
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcmul_.Scalar");

/// `_foreach_addcmul_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()`
pub static _foreach_addcmul__ScalarList: Function<
    unsafe extern "C" fn(
        TensorsMut,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Scalar>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcmul_.ScalarList");

/// `_foreach_addcmul_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()`
pub static _foreach_addcmul__Tensor: Function<
    unsafe extern "C" fn(
        TensorsMut,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcmul_.Tensor");

/// `_foreach_addcmul.ScalarList_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_addcmul_ScalarList_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Scalar>,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcmul.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_addcmul.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()`
pub static _foreach_addcmul_Scalar_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcmul.Scalar_out").effect(Effect::Outputs);

/// `_foreach_addcmul.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_addcmul_Tensor_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcmul.Tensor_out").effect(Effect::Outputs);

/// `_foreach_asin(Tensor[] self) -> Tensor[]`
pub static _foreach_asin: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_asin");

/// `_foreach_asin_(Tensor(a!)[] self) -> ()`
pub static _foreach_asin_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_asin_");

/// `_foreach_asin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_asin_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_asin.out").effect(Effect::Outputs);

/// `_foreach_atan(Tensor[] self) -> Tensor[]`
pub static _foreach_atan: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_atan");

/// `_foreach_atan_(Tensor(a!)[] self) -> ()`
pub static _foreach_atan_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_atan_");

/// `_foreach_atan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_atan_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_atan.out").effect(Effect::Outputs);

/// `_foreach_ceil(Tensor[] self) -> Tensor[]`
pub static _foreach_ceil: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_ceil");

/// `_foreach_ceil_(Tensor(a!)[] self) -> ()`
pub static _foreach_ceil_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_ceil_");

/// `_foreach_ceil.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_ceil_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_ceil.out").effect(Effect::Outputs);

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
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max_.List");

/// `_foreach_clamp_max_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_clamp_max__Scalar: Function<
    unsafe extern "C" fn(TensorsMut, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max_.Scalar");

/// `_foreach_clamp_max_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_clamp_max__ScalarList: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max_.ScalarList");

/// `_foreach_clamp_max.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_max_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max.List_out").effect(Effect::Outputs);

/// `_foreach_clamp_max.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_max_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_clamp_max.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_max_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_clamp_max.Scalar_out").effect(Effect::Outputs);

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
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min_.List");

/// `_foreach_clamp_min_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_clamp_min__Scalar: Function<
    unsafe extern "C" fn(TensorsMut, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min_.Scalar");

/// `_foreach_clamp_min_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_clamp_min__ScalarList: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min_.ScalarList");

/// `_foreach_clamp_min.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_min_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min.List_out").effect(Effect::Outputs);

/// `_foreach_clamp_min.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_min_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_clamp_min.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_clamp_min_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_clamp_min.Scalar_out").effect(Effect::Outputs);

/// `_foreach_clone(Tensor[] self, *, MemoryFormat? memory_format=None) -> Tensor[]`
pub static _foreach_clone: Function<
    unsafe extern "C" fn(Slice<Handle>, Maybe<Code>, *mut HandleList) -> Status,
> = Function::op("_foreach_clone").only(&[Span::ALL.since(2, 12)]);

/// `_foreach_clone.out(Tensor[] self, *, MemoryFormat? memory_format=None, Tensor(a!)[] out) -> ()`
pub static _foreach_clone_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Maybe<Code>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_clone.out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 12)]);

/// `_foreach_copy(Tensor[] self, Tensor[] src, bool non_blocking=False) -> Tensor[] self_out`
pub static _foreach_copy: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, bool, *mut HandleList) -> Status,
> = Function::op("_foreach_copy");

/// `_foreach_copy_(Tensor(a!)[] self, Tensor[] src, bool non_blocking=False) -> ()`
pub static _foreach_copy_: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, bool, *mut ()) -> Status,
> = Function::op("_foreach_copy_");

/// `_foreach_copy.out(Tensor[] self, Tensor[] src, bool non_blocking=False, *, Tensor(a!)[] out) -> ()`
pub static _foreach_copy_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        bool,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_copy.out").effect(Effect::Outputs);

/// `_foreach_cos(Tensor[] self) -> Tensor[]`
pub static _foreach_cos: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_cos");

/// `_foreach_cos_(Tensor(a!)[] self) -> ()`
pub static _foreach_cos_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_cos_");

/// `_foreach_cos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_cos_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_cos.out").effect(Effect::Outputs);

/// `_foreach_cosh(Tensor[] self) -> Tensor[]`
pub static _foreach_cosh: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_cosh");

/// `_foreach_cosh_(Tensor(a!)[] self) -> ()`
pub static _foreach_cosh_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_cosh_");

/// `_foreach_cosh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_cosh_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_cosh.out").effect(Effect::Outputs);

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
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_div_.List");

/// `_foreach_div_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_div__Scalar: Function<
    unsafe extern "C" fn(TensorsMut, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_div_.Scalar");

/// `_foreach_div_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_div__ScalarList: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_div_.ScalarList");

/// `_foreach_div_.Tensor(Tensor(a!)[] self, Tensor other) -> ()`
pub static _foreach_div__Tensor: Function<
    unsafe extern "C" fn(TensorsMut, TensorRef, *mut ()) -> Status,
> = Function::op("_foreach_div_.Tensor");

/// `_foreach_div.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_div_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_div.List_out").effect(Effect::Outputs);

/// `_foreach_div.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_div_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_div.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_div.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_div_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_div.Scalar_out").effect(Effect::Outputs);

/// `_foreach_div.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_div_Tensor_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorRef, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_div.Tensor_out").effect(Effect::Outputs);

/// `_foreach_erf(Tensor[] self) -> Tensor[]`
pub static _foreach_erf: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_erf");

/// `_foreach_erf_(Tensor(a!)[] self) -> ()`
pub static _foreach_erf_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_erf_");

/// `_foreach_erf.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_erf_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_erf.out").effect(Effect::Outputs);

/// `_foreach_erfc(Tensor[] self) -> Tensor[]`
pub static _foreach_erfc: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_erfc");

/// `_foreach_erfc_(Tensor(a!)[] self) -> ()`
pub static _foreach_erfc_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_erfc_");

/// `_foreach_erfc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_erfc_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_erfc.out").effect(Effect::Outputs);

/// `_foreach_exp(Tensor[] self) -> Tensor[]`
pub static _foreach_exp: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_exp");

/// `_foreach_exp_(Tensor(a!)[] self) -> ()`
pub static _foreach_exp_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_exp_");

/// `_foreach_exp.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_exp_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_exp.out").effect(Effect::Outputs);

/// `_foreach_expm1(Tensor[] self) -> Tensor[]`
pub static _foreach_expm1: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_expm1");

/// `_foreach_expm1_(Tensor(a!)[] self) -> ()`
pub static _foreach_expm1_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_expm1_");

/// `_foreach_expm1.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_expm1_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_expm1.out").effect(Effect::Outputs);

/// `_foreach_floor(Tensor[] self) -> Tensor[]`
pub static _foreach_floor: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_floor");

/// `_foreach_floor_(Tensor(a!)[] self) -> ()`
pub static _foreach_floor_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_floor_");

/// `_foreach_floor.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_floor_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_floor.out").effect(Effect::Outputs);

/// `_foreach_frac(Tensor[] self) -> Tensor[]`
pub static _foreach_frac: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_frac");

/// `_foreach_frac_(Tensor(a!)[] self) -> ()`
pub static _foreach_frac_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_frac_");

/// `_foreach_frac.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_frac_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_frac.out").effect(Effect::Outputs);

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
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_lerp_.List");

/// `_foreach_lerp_.Scalar(Tensor(a!)[] self, Tensor[] tensors1, Scalar weight) -> ()`
pub static _foreach_lerp__Scalar: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_lerp_.Scalar");

/// `_foreach_lerp_.ScalarList(Tensor(a!)[] self, Tensor[] tensors1, Scalar[] weight) -> ()`
pub static _foreach_lerp__ScalarList: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_lerp_.ScalarList");

/// `_foreach_lerp.List_out(Tensor[] self, Tensor[] tensors1, Tensor[] weights, *, Tensor(a!)[] out) -> ()`
pub static _foreach_lerp_List_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_lerp.List_out").effect(Effect::Outputs);

/// `_foreach_lerp.ScalarList_out(Tensor[] self, Tensor[] tensors1, Scalar[] weight, *, Tensor(a!)[] out) -> ()`
pub static _foreach_lerp_ScalarList_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Scalar>,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_lerp.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_lerp.Scalar_out(Tensor[] self, Tensor[] tensors1, Scalar weight, *, Tensor(a!)[] out) -> ()`
pub static _foreach_lerp_Scalar_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_lerp.Scalar_out").effect(Effect::Outputs);

/// `_foreach_lgamma(Tensor[] self) -> Tensor[]`
pub static _foreach_lgamma: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_lgamma");

/// `_foreach_lgamma_(Tensor(a!)[] self) -> ()`
pub static _foreach_lgamma_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_lgamma_");

/// `_foreach_lgamma.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_lgamma_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_lgamma.out").effect(Effect::Outputs);

/// `_foreach_log(Tensor[] self) -> Tensor[]`
pub static _foreach_log: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_log");

/// `_foreach_log_(Tensor(a!)[] self) -> ()`
pub static _foreach_log_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_log_");

/// `_foreach_log.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_log_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_log.out").effect(Effect::Outputs);

/// `_foreach_log10(Tensor[] self) -> Tensor[]`
pub static _foreach_log10: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_log10");

/// `_foreach_log10_(Tensor(a!)[] self) -> ()`
pub static _foreach_log10_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_log10_");

/// `_foreach_log10.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_log10_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_log10.out").effect(Effect::Outputs);

/// `_foreach_log1p(Tensor[] self) -> Tensor[]`
pub static _foreach_log1p: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_log1p");

/// `_foreach_log1p_(Tensor(a!)[] self) -> ()`
pub static _foreach_log1p_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_log1p_");

/// `_foreach_log1p.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_log1p_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_log1p.out").effect(Effect::Outputs);

/// `_foreach_log2(Tensor[] self) -> Tensor[]`
pub static _foreach_log2: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_log2");

/// `_foreach_log2_(Tensor(a!)[] self) -> ()`
pub static _foreach_log2_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_log2_");

/// `_foreach_log2.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_log2_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_log2.out").effect(Effect::Outputs);

/// `_foreach_max(Tensor[] self) -> Tensor[]`
pub static _foreach_max: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_max");

/// `_foreach_max.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_max_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_max.out").effect(Effect::Outputs);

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
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_maximum_.List");

/// `_foreach_maximum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_maximum__Scalar: Function<
    unsafe extern "C" fn(TensorsMut, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_maximum_.Scalar");

/// `_foreach_maximum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_maximum__ScalarList: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_maximum_.ScalarList");

/// `_foreach_maximum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_maximum_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_maximum.List_out").effect(Effect::Outputs);

/// `_foreach_maximum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_maximum_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_maximum.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_maximum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_maximum_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_maximum.Scalar_out").effect(Effect::Outputs);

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
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_minimum_.List");

/// `_foreach_minimum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_minimum__Scalar: Function<
    unsafe extern "C" fn(TensorsMut, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_minimum_.Scalar");

/// `_foreach_minimum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_minimum__ScalarList: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_minimum_.ScalarList");

/// `_foreach_minimum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_minimum_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_minimum.List_out").effect(Effect::Outputs);

/// `_foreach_minimum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_minimum_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_minimum.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_minimum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_minimum_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_minimum.Scalar_out").effect(Effect::Outputs);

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
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_mul_.List");

/// `_foreach_mul_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_mul__Scalar: Function<
    unsafe extern "C" fn(TensorsMut, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_mul_.Scalar");

/// `_foreach_mul_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_mul__ScalarList: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_mul_.ScalarList");

/// `_foreach_mul_.Tensor(Tensor(a!)[] self, Tensor other) -> ()`
pub static _foreach_mul__Tensor: Function<
    unsafe extern "C" fn(TensorsMut, TensorRef, *mut ()) -> Status,
> = Function::op("_foreach_mul_.Tensor");

/// `_foreach_mul.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_mul_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_mul.List_out").effect(Effect::Outputs);

/// `_foreach_mul.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_mul_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_mul.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_mul.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_mul_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_mul.Scalar_out").effect(Effect::Outputs);

/// `_foreach_mul.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()`
pub static _foreach_mul_Tensor_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorRef, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_mul.Tensor_out").effect(Effect::Outputs);

/// `_foreach_neg(Tensor[] self) -> Tensor[]`
pub static _foreach_neg: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_neg");

/// `_foreach_neg_(Tensor(a!)[] self) -> ()`
pub static _foreach_neg_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_neg_");

/// `_foreach_neg.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_neg_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_neg.out").effect(Effect::Outputs);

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
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_norm.Scalar_out").effect(Effect::Outputs);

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
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_pow_.List");

/// `_foreach_pow_.Scalar(Tensor(a!)[] self, Scalar exponent) -> ()`
pub static _foreach_pow__Scalar: Function<
    unsafe extern "C" fn(TensorsMut, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_pow_.Scalar");

/// `_foreach_pow_.ScalarList(Tensor(a!)[] self, Scalar[] exponent) -> ()`
pub static _foreach_pow__ScalarList: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_pow_.ScalarList");

/// `_foreach_pow.List_out(Tensor[] self, Tensor[] exponent, *, Tensor(a!)[] out) -> ()`
pub static _foreach_pow_List_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_pow.List_out").effect(Effect::Outputs);

/// `_foreach_pow.ScalarList_out(Tensor[] self, Scalar[] exponent, *, Tensor(a!)[] out) -> ()`
pub static _foreach_pow_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_pow.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_pow.Scalar_out(Tensor[] self, Scalar exponent, *, Tensor(a!)[] out) -> ()`
pub static _foreach_pow_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_pow.Scalar_out").effect(Effect::Outputs);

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
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_powsum.Scalar_out").effect(Effect::Outputs);

/// `_foreach_reciprocal(Tensor[] self) -> Tensor[]`
pub static _foreach_reciprocal: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_reciprocal");

/// `_foreach_reciprocal_(Tensor(a!)[] self) -> ()`
pub static _foreach_reciprocal_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_reciprocal_");

/// `_foreach_reciprocal.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_reciprocal_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_reciprocal.out").effect(Effect::Outputs);

/// `_foreach_round(Tensor[] self) -> Tensor[]`
pub static _foreach_round: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_round");

/// `_foreach_round_(Tensor(a!)[] self) -> ()`
pub static _foreach_round_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_round_");

/// `_foreach_round.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_round_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_round.out").effect(Effect::Outputs);

/// `_foreach_rsqrt(Tensor[] self) -> Tensor[]`
pub static _foreach_rsqrt: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_rsqrt");

/// `_foreach_rsqrt_(Tensor(a!)[] self) -> ()`
pub static _foreach_rsqrt_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_rsqrt_");

/// `_foreach_rsqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_rsqrt_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_rsqrt.out").effect(Effect::Outputs);

/// `_foreach_sigmoid(Tensor[] self) -> Tensor[]`
pub static _foreach_sigmoid: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_sigmoid");

/// `_foreach_sigmoid_(Tensor(a!)[] self) -> ()`
pub static _foreach_sigmoid_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sigmoid_");

/// `_foreach_sigmoid.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sigmoid_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sigmoid.out").effect(Effect::Outputs);

/// `_foreach_sign(Tensor[] self) -> Tensor[]`
pub static _foreach_sign: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_sign");

/// `_foreach_sign_(Tensor(a!)[] self) -> ()`
pub static _foreach_sign_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sign_");

/// `_foreach_sign.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sign_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sign.out").effect(Effect::Outputs);

/// `_foreach_sin(Tensor[] self) -> Tensor[]`
pub static _foreach_sin: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_sin");

/// `_foreach_sin_(Tensor(a!)[] self) -> ()`
pub static _foreach_sin_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sin_");

/// `_foreach_sin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sin_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sin.out").effect(Effect::Outputs);

/// `_foreach_sinh(Tensor[] self) -> Tensor[]`
pub static _foreach_sinh: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_sinh");

/// `_foreach_sinh_(Tensor(a!)[] self) -> ()`
pub static _foreach_sinh_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sinh_");

/// `_foreach_sinh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sinh_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sinh.out").effect(Effect::Outputs);

/// `_foreach_sqrt(Tensor[] self) -> Tensor[]`
pub static _foreach_sqrt: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_sqrt");

/// `_foreach_sqrt_(Tensor(a!)[] self) -> ()`
pub static _foreach_sqrt_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sqrt_");

/// `_foreach_sqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sqrt_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sqrt.out").effect(Effect::Outputs);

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
    unsafe extern "C" fn(TensorsMut, Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_sub_.List");

/// `_foreach_sub_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_sub__Scalar: Function<
    unsafe extern "C" fn(TensorsMut, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_sub_.Scalar");

/// `_foreach_sub_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_sub__ScalarList: Function<
    unsafe extern "C" fn(TensorsMut, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_sub_.ScalarList");

/// `_foreach_sub.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()`
pub static _foreach_sub_List_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        TensorsMut,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_sub.List_out").effect(Effect::Outputs);

/// `_foreach_sub.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sub_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sub.ScalarList_out").effect(Effect::Outputs);

/// `_foreach_sub.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_sub_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_sub.Scalar_out").effect(Effect::Outputs);

/// `_foreach_tan(Tensor[] self) -> Tensor[]`
pub static _foreach_tan: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_tan");

/// `_foreach_tan_(Tensor(a!)[] self) -> ()`
pub static _foreach_tan_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_tan_");

/// `_foreach_tan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_tan_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_tan.out").effect(Effect::Outputs);

/// `_foreach_tanh(Tensor[] self) -> Tensor[]`
pub static _foreach_tanh: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_tanh");

/// `_foreach_tanh_(Tensor(a!)[] self) -> ()`
pub static _foreach_tanh_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_tanh_");

/// `_foreach_tanh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_tanh_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_tanh.out").effect(Effect::Outputs);

/// `_foreach_trunc(Tensor[] self) -> Tensor[]`
pub static _foreach_trunc: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_trunc");

/// `_foreach_trunc_(Tensor(a!)[] self) -> ()`
pub static _foreach_trunc_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_trunc_");

/// `_foreach_trunc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_trunc_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_trunc.out").effect(Effect::Outputs);

/// `_foreach_zero(Tensor[] self) -> Tensor[] self_out`
pub static _foreach_zero: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_zero");

/// `_foreach_zero_(Tensor(a!)[] self) -> ()`
pub static _foreach_zero_: Function<
    unsafe extern "C" fn(TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_zero_");

/// `_foreach_zero.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_zero_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorsMut, *mut ()) -> Status,
> = Function::op("_foreach_zero.out").effect(Effect::Outputs);
