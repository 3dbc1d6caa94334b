// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_foreach_abs(Tensor[] self) -> Tensor[]`
pub static _foreach_abs: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_abs");

/// `_foreach_abs_(Tensor(a!)[] self) -> ()`
pub static _foreach_abs_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_abs_");

/// `_foreach_abs.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_abs_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_abs.out");

/// `_foreach_acos(Tensor[] self) -> Tensor[]`
pub static _foreach_acos: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_acos");

/// `_foreach_acos_(Tensor(a!)[] self) -> ()`
pub static _foreach_acos_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_acos_");

/// `_foreach_acos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_acos_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_acos.out");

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
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_add_.List");

/// `_foreach_add_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`
pub static _foreach_add__Scalar: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_add_.Scalar");

/// `_foreach_add_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`
pub static _foreach_add__ScalarList: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, *mut ()) -> Status,
> = Function::op("_foreach_add_.ScalarList");

/// `_foreach_add_.Tensor(Tensor(a!)[] self, Tensor other, *, Scalar alpha=1) -> ()`
pub static _foreach_add__Tensor: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("_foreach_add_.Tensor");

/// `_foreach_add.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()`
pub static _foreach_add_List_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_add.List_out");

/// `_foreach_add.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_add_ScalarList_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Scalar>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_add.ScalarList_out");

/// `_foreach_add.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`
pub static _foreach_add_Scalar_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Scalar, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_add.Scalar_out");

/// `_foreach_add.Tensor_out(Tensor[] self, Tensor other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()`
pub static _foreach_add_Tensor_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorRef,
        Scalar,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_add.Tensor_out");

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
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcdiv_.Scalar");

/// `_foreach_addcdiv_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()`
pub static _foreach_addcdiv__ScalarList: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Scalar>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcdiv_.ScalarList");

/// `_foreach_addcdiv_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()`
pub static _foreach_addcdiv__Tensor: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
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
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcdiv.ScalarList_out");

/// `_foreach_addcdiv.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()`
pub static _foreach_addcdiv_Scalar_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcdiv.Scalar_out");

/// `_foreach_addcdiv.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_addcdiv_Tensor_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcdiv.Tensor_out");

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
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcmul_.Scalar");

/// `_foreach_addcmul_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()`
pub static _foreach_addcmul__ScalarList: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Slice<Scalar>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcmul_.ScalarList");

/// `_foreach_addcmul_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()`
pub static _foreach_addcmul__Tensor: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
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
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcmul.ScalarList_out");

/// `_foreach_addcmul.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()`
pub static _foreach_addcmul_Scalar_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        Scalar,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcmul.Scalar_out");

/// `_foreach_addcmul.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()`
pub static _foreach_addcmul_Tensor_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Slice<Handle>,
        Slice<Handle>,
        TensorRef,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_foreach_addcmul.Tensor_out");

/// `_foreach_asin(Tensor[] self) -> Tensor[]`
pub static _foreach_asin: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_asin");

/// `_foreach_asin_(Tensor(a!)[] self) -> ()`
pub static _foreach_asin_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_asin_");

/// `_foreach_asin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_asin_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_asin.out");

/// `_foreach_atan(Tensor[] self) -> Tensor[]`
pub static _foreach_atan: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_atan");

/// `_foreach_atan_(Tensor(a!)[] self) -> ()`
pub static _foreach_atan_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_atan_");

/// `_foreach_atan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_atan_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_atan.out");

/// `_foreach_ceil(Tensor[] self) -> Tensor[]`
pub static _foreach_ceil: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_foreach_ceil");

/// `_foreach_ceil_(Tensor(a!)[] self) -> ()`
pub static _foreach_ceil_: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_ceil_");

/// `_foreach_ceil.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`
pub static _foreach_ceil_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("_foreach_ceil.out");
