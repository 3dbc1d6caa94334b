// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_validate_compressed_sparse_indices(bool is_crow, Tensor compressed_idx, Tensor plain_idx, int cdim, int dim, int nnz) -> ()`
pub static _validate_compressed_sparse_indices: Function<
    unsafe extern "C" fn(bool, TensorRef, TensorRef, i64, i64, i64, *mut ()) -> Status,
> = Function::op("_validate_compressed_sparse_indices");

/// `_validate_sparse_bsc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`
pub static _validate_sparse_bsc_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_bsc_tensor_args");

/// `_validate_sparse_bsr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`
pub static _validate_sparse_bsr_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_bsr_tensor_args");

/// `_validate_sparse_compressed_tensor_args(Tensor compressed_indices, Tensor plain_indices, Tensor values, int[] size, Layout layout, bool? check_pinning=None) -> ()`
pub static _validate_sparse_compressed_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Code,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_compressed_tensor_args");

/// `_validate_sparse_coo_tensor_args(Tensor indices, Tensor values, int[] size, bool? is_coalesced=None, bool? check_pinning=None) -> ()`
pub static _validate_sparse_coo_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<bool>,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_coo_tensor_args");

/// `_validate_sparse_csc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`
pub static _validate_sparse_csc_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_csc_tensor_args");

/// `_validate_sparse_csr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`
pub static _validate_sparse_csr_tensor_args: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<bool>,
        *mut (),
    ) -> Status,
> = Function::op("_validate_sparse_csr_tensor_args");

/// `value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes, bool keepdim) -> Tensor`
pub static value_selecting_reduction_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("value_selecting_reduction_backward");

/// `_values(Tensor(a) self) -> Tensor(a)`
pub static _values: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_values");

/// `values(Tensor(a) self) -> Tensor(a)`
pub static values: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("values");

/// `_values_copy(Tensor self) -> Tensor`
pub static _values_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_values_copy");

/// `_values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _values_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_values_copy.out");

/// `values_copy(Tensor self) -> Tensor`
pub static values_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("values_copy");

/// `values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static values_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("values_copy.out");

/// `vander(Tensor x, int? N=None, bool increasing=False) -> Tensor`
pub static vander: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("vander");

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
> = Function::op("var.correction_out");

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
> = Function::op("var_mean.correction_out");

/// `vdot(Tensor self, Tensor other) -> Tensor`
pub static vdot: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("vdot");

/// `vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static vdot_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("vdot.out");

/// `_version(Tensor self) -> int`
pub static _version: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "_version",
);

/// `view(Tensor(a) self, SymInt[] size) -> Tensor(a)`
pub static view: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("view");

/// `view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)`
pub static view_dtype: Function<
    unsafe extern "C" fn(TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("view.dtype");

/// `view_as(Tensor(a) self, Tensor other) -> Tensor(a)`
pub static view_as: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("view_as");

/// `view_as_complex(Tensor(a) self) -> Tensor(a)`
pub static view_as_complex: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("view_as_complex");

/// `view_as_complex_copy(Tensor self) -> Tensor`
pub static view_as_complex_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("view_as_complex_copy");

/// `view_as_complex_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static view_as_complex_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("view_as_complex_copy.out");

/// `view_as_real(Tensor(a) self) -> Tensor(a)`
pub static view_as_real: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("view_as_real");

/// `view_as_real_copy(Tensor self) -> Tensor`
pub static view_as_real_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("view_as_real_copy");

/// `view_as_real_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static view_as_real_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("view_as_real_copy.out");

/// `view_copy(Tensor self, SymInt[] size) -> Tensor`
pub static view_copy: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("view_copy");

/// `view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor`
pub static view_copy_dtype: Function<
    unsafe extern "C" fn(TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("view_copy.dtype");

/// `view_copy.dtype_out(Tensor self, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static view_copy_dtype_out: Function<
    unsafe extern "C" fn(TensorRef, Code, TensorMut, *mut ()) -> Status,
> = Function::op("view_copy.dtype_out");

/// `view_copy.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static view_copy_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("view_copy.out");

/// `vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
pub static vsplit_array: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut HandleList) -> Status,
> = Function::op("vsplit.array");

/// `vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
pub static vsplit_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("vsplit.int");

/// `vstack(Tensor[] tensors) -> Tensor`
pub static vstack: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("vstack");

/// `vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static vstack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("vstack.out");

/// `_weight_int4pack_mm(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor`
pub static _weight_int4pack_mm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_weight_int4pack_mm");

/// `_weight_int4pack_mm_for_cpu(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor`
pub static _weight_int4pack_mm_for_cpu: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_weight_int4pack_mm_for_cpu");

/// `_weight_int4pack_mm_with_scales_and_zeros(Tensor self, Tensor mat2, int qGroupSize, Tensor qScale, Tensor qZeros) -> Tensor`
pub static _weight_int4pack_mm_with_scales_and_zeros: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_weight_int4pack_mm_with_scales_and_zeros");

/// `_weight_int8pack_mm(Tensor self, Tensor mat2, Tensor scales) -> Tensor`
pub static _weight_int8pack_mm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_weight_int8pack_mm");

/// `_weight_norm(Tensor v, Tensor g, int dim=0) -> Tensor`
pub static _weight_norm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_weight_norm");

/// `_weight_norm_differentiable_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)`
pub static _weight_norm_differentiable_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_weight_norm_differentiable_backward");

/// `_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)`
pub static _weight_norm_interface: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_weight_norm_interface");

/// `_weight_norm_interface.out(Tensor v, Tensor g, int dim=0, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _weight_norm_interface_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_weight_norm_interface.out");

/// `_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)`
pub static _weight_norm_interface_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_weight_norm_interface_backward");

/// `_weight_norm_interface_backward.out(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _weight_norm_interface_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_weight_norm_interface_backward.out");

/// `where(Tensor condition) -> Tensor[]`
pub static r#where: Function<
    unsafe extern "C" fn(TensorRef, *mut HandleList) -> Status,
> = Function::op("where");

/// `where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor`
pub static where_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("where.Scalar");

/// `where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor`
pub static where_ScalarOther: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("where.ScalarOther");

/// `where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor`
pub static where_ScalarSelf: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("where.ScalarSelf");

/// `where.self(Tensor condition, Tensor self, Tensor other) -> Tensor`
pub static where_self: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("where.self");

/// `where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static where_self_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("where.self_out");

/// `_wrapped_linear_prepack(Tensor weight, Tensor weight_scale, Tensor weight_zero_point, Tensor bias) -> Tensor`
pub static _wrapped_linear_prepack: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_wrapped_linear_prepack");

/// `_wrapped_quantized_linear_prepacked(Tensor input, Tensor input_scale, Tensor input_zero_point, Tensor packed_weight, Tensor output_scale, Tensor output_zero_point, int out_channel) -> Tensor`
pub static _wrapped_quantized_linear_prepacked: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_wrapped_quantized_linear_prepacked");

/// `xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor`
pub static xlogy_Scalar_Other: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("xlogy.Scalar_Other");

/// `xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor`
pub static xlogy_Scalar_Self: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("xlogy.Scalar_Self");

/// `xlogy.Tensor(Tensor self, Tensor other) -> Tensor`
pub static xlogy_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("xlogy.Tensor");

/// `xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static xlogy__Scalar_Other: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("xlogy_.Scalar_Other");

/// `xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static xlogy__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("xlogy_.Tensor");

/// `xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static xlogy_OutScalar_Other: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("xlogy.OutScalar_Other");

/// `xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static xlogy_OutScalar_Self: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("xlogy.OutScalar_Self");

/// `xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static xlogy_OutTensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("xlogy.OutTensor");

/// `__xor__.Scalar(Tensor self, Scalar other) -> Tensor`
pub static __xor___Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("__xor__.Scalar");

/// `__xor__.Tensor(Tensor self, Tensor other) -> Tensor`
pub static __xor___Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("__xor__.Tensor");

/// `__ixor__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static __ixor___Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("__ixor__.Scalar");

/// `__ixor__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static __ixor___Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("__ixor__.Tensor");

/// `zero(Tensor self) -> Tensor`
pub static zero: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("zero");

/// `zero_(Tensor(a!) self) -> Tensor(a!)`
pub static zero_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "zero_",
);

/// `zero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static zero_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("zero.out");

/// `zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static zeros: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("zeros");

/// `zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static zeros_out: Function<
    unsafe extern "C" fn(Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("zeros.out");

/// `zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static zeros_like: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("zeros_like");

/// `zeros_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static zeros_like_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("zeros_like.out");
