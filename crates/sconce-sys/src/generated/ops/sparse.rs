// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_sparse_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static _sparse_addmm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_addmm");

/// `_sparse_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_addmm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_sparse_addmm.out").effect(Effect::Outputs);

/// `_sparse_broadcast_to(Tensor(a) self, int[] size) -> Tensor(a)`
pub static _sparse_broadcast_to: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_broadcast_to");

/// `_sparse_broadcast_to_copy(Tensor self, int[] size) -> Tensor`
pub static _sparse_broadcast_to_copy: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_broadcast_to_copy");

/// `_sparse_broadcast_to_copy.out(Tensor self, int[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_broadcast_to_copy_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_sparse_broadcast_to_copy.out").effect(Effect::Outputs);

/// `sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static sparse_bsc_tensor_ccol_row_value: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_bsc_tensor.ccol_row_value");

/// `sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static sparse_bsc_tensor_ccol_row_value_size: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_bsc_tensor.ccol_row_value_size");

/// `_sparse_bsc_tensor_unsafe(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static _sparse_bsc_tensor_unsafe: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_bsc_tensor_unsafe");

/// `sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static sparse_bsr_tensor_crow_col_value: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_bsr_tensor.crow_col_value");

/// `sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static sparse_bsr_tensor_crow_col_value_size: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_bsr_tensor.crow_col_value_size");

/// `_sparse_bsr_tensor_unsafe(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static _sparse_bsr_tensor_unsafe: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_bsr_tensor_unsafe");

/// `sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static sparse_compressed_tensor_comp_plain_value: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_compressed_tensor.comp_plain_value");

/// `sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static sparse_compressed_tensor_comp_plain_value_size: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_compressed_tensor.comp_plain_value_size");

/// `_sparse_compressed_tensor_unsafe(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static _sparse_compressed_tensor_unsafe: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_compressed_tensor_unsafe");

/// `_sparse_compressed_tensor_with_dims(int nnz, int dense_dim, int[] size, int[] blocksize, ScalarType index_dtype, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static _sparse_compressed_tensor_with_dims: Function<
    unsafe extern "C" fn(
        i64,
        i64,
        Slice<i64>,
        Slice<i64>,
        Code,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_compressed_tensor_with_dims");

/// `sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor`
pub static sparse_coo_tensor_indices: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_coo_tensor.indices");

/// `sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor`
pub static sparse_coo_tensor_indices_size: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_coo_tensor.indices_size");

/// `sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static sparse_coo_tensor_size: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_coo_tensor.size");

/// `sparse_coo_tensor.size_out(int[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static sparse_coo_tensor_size_out: Function<
    unsafe extern "C" fn(Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("sparse_coo_tensor.size_out").effect(Effect::Outputs);

/// `_sparse_coo_tensor_unsafe(Tensor indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor`
pub static _sparse_coo_tensor_unsafe: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_coo_tensor_unsafe");

/// `_sparse_coo_tensor_with_dims(int sparse_dim, int dense_dim, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static _sparse_coo_tensor_with_dims: Function<
    unsafe extern "C" fn(
        i64,
        i64,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_coo_tensor_with_dims");

/// `_sparse_coo_tensor_with_dims.out(int sparse_dim, int dense_dim, int[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_coo_tensor_with_dims_out: Function<
    unsafe extern "C" fn(i64, i64, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_sparse_coo_tensor_with_dims.out").effect(Effect::Outputs);

/// `_sparse_coo_tensor_with_dims_and_tensors(int sparse_dim, int dense_dim, SymInt[] size, Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False, bool? is_coalesced=None) -> Tensor`
pub static _sparse_coo_tensor_with_dims_and_tensors: Function<
    unsafe extern "C" fn(
        i64,
        i64,
        Slice<i64>,
        TensorRef,
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_coo_tensor_with_dims_and_tensors");

/// `_sparse_coo_tensor_with_dims_and_tensors.out(int sparse_dim, int dense_dim, SymInt[] size, Tensor indices, Tensor values, *, bool? is_coalesced=None, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_coo_tensor_with_dims_and_tensors_out: Function<
    unsafe extern "C" fn(
        i64,
        i64,
        Slice<i64>,
        TensorRef,
        TensorRef,
        Maybe<bool>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_sparse_coo_tensor_with_dims_and_tensors.out").effect(Effect::Outputs);

/// `sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static sparse_csc_tensor_ccol_row_value: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_csc_tensor.ccol_row_value");

/// `sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static sparse_csc_tensor_ccol_row_value_size: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_csc_tensor.ccol_row_value_size");

/// `_sparse_csc_tensor_unsafe(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static _sparse_csc_tensor_unsafe: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_csc_tensor_unsafe");

/// `_sparse_csr_prod.dim_dtype(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static _sparse_csr_prod_dim_dtype: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_csr_prod.dim_dtype");

/// `_sparse_csr_prod.dim_dtype_out(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_csr_prod_dim_dtype_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_sparse_csr_prod.dim_dtype_out").effect(Effect::Outputs);

/// `_sparse_csr_sum.dim_dtype(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static _sparse_csr_sum_dim_dtype: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_csr_sum.dim_dtype");

/// `_sparse_csr_sum.dim_dtype_out(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_csr_sum_dim_dtype_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_sparse_csr_sum.dim_dtype_out").effect(Effect::Outputs);

/// `sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static sparse_csr_tensor_crow_col_value: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_csr_tensor.crow_col_value");

/// `sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`
pub static sparse_csr_tensor_crow_col_value_size: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_csr_tensor.crow_col_value_size");

/// `_sparse_csr_tensor_unsafe(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static _sparse_csr_tensor_unsafe: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_csr_tensor_unsafe");

/// `sparse_dim(Tensor self) -> int`
pub static sparse_dim: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "sparse_dim",
);

/// `_sparse_log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor`
pub static _sparse_log_softmax: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_log_softmax");

/// `_sparse_log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
pub static _sparse_log_softmax_int: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_log_softmax.int");

/// `_sparse_log_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_log_softmax_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_sparse_log_softmax.out").effect(Effect::Outputs);

/// `_sparse_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, Tensor self) -> Tensor`
pub static _sparse_log_softmax_backward_data: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_log_softmax_backward_data");

/// `_sparse_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_log_softmax_backward_data_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_sparse_log_softmax_backward_data.out").effect(Effect::Outputs);

/// `sparse_mask(Tensor self, Tensor mask) -> Tensor`
pub static sparse_mask: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sparse_mask");

/// `sparse_mask.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)`
pub static sparse_mask_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sparse_mask.out").effect(Effect::Outputs);

/// `_sparse_mask_projection(Tensor self, Tensor mask, bool accumulate_matches=False) -> Tensor`
pub static _sparse_mask_projection: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_mask_projection");

/// `_sparse_mask_projection.out(Tensor self, Tensor mask, bool accumulate_matches=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_mask_projection_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_sparse_mask_projection.out").effect(Effect::Outputs);

/// `_sparse_mm(Tensor sparse, Tensor dense) -> Tensor`
pub static _sparse_mm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_mm");

/// `_sparse_mm.reduce(Tensor sparse, Tensor dense, str reduce) -> Tensor`
pub static _sparse_mm_reduce: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<u8>, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_mm.reduce");

/// `_sparse_mm_reduce_impl(Tensor self, Tensor other, str reduce) -> (Tensor, Tensor)`
pub static _sparse_mm_reduce_impl: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<u8>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_sparse_mm_reduce_impl");

/// `_sparse_mm_reduce_impl_backward(Tensor self, Tensor grad_out, Tensor weight, str reduce, Tensor arg_out, bool[2] output_mask) -> (Tensor, Tensor)`
pub static _sparse_mm_reduce_impl_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<u8>,
        TensorRef,
        Slice<bool>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_sparse_mm_reduce_impl_backward");

/// `sparse_resize(Tensor self, int[] size, int sparse_dim, int dense_dim) -> Tensor`
pub static sparse_resize: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("sparse_resize");

/// `sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)`
pub static sparse_resize_: Function<
    unsafe extern "C" fn(TensorMut, Slice<i64>, i64, i64, *mut ()) -> Status,
> = Function::op("sparse_resize_").effect(Effect::Reallocates);

/// `sparse_resize.out(Tensor self, int[] size, int sparse_dim, int dense_dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static sparse_resize_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("sparse_resize.out").effect(Effect::Outputs);

/// `sparse_resize_and_clear(Tensor self, int[] size, int sparse_dim, int dense_dim) -> Tensor`
pub static sparse_resize_and_clear: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("sparse_resize_and_clear");

/// `sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)`
pub static sparse_resize_and_clear_: Function<
    unsafe extern "C" fn(TensorMut, Slice<i64>, i64, i64, *mut ()) -> Status,
> = Function::op("sparse_resize_and_clear_").effect(Effect::Reallocates);

/// `sparse_resize_and_clear.out(Tensor self, int[] size, int sparse_dim, int dense_dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static sparse_resize_and_clear_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("sparse_resize_and_clear.out").effect(Effect::Outputs);

/// `sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static sparse_sampled_addmm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sparse_sampled_addmm");

/// `sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static sparse_sampled_addmm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("sparse_sampled_addmm.out").effect(Effect::Outputs);

/// `_sparse_semi_structured_addmm(Tensor input, Tensor mat1, Tensor mat1_meta, Tensor mat2, *, Scalar alpha=1, Scalar beta=1, ScalarType? out_dtype=None) -> Tensor`
pub static _sparse_semi_structured_addmm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_semi_structured_addmm");

/// `_sparse_semi_structured_apply(Tensor input, Tensor thread_masks) -> (Tensor, Tensor)`
pub static _sparse_semi_structured_apply: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_sparse_semi_structured_apply");

/// `_sparse_semi_structured_apply_dense(Tensor input, Tensor thread_masks) -> Tensor`
pub static _sparse_semi_structured_apply_dense: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_semi_structured_apply_dense");

/// `_sparse_semi_structured_linear(Tensor input, Tensor weight, Tensor meta, *, Tensor? bias=None, str? activation=None, ScalarType? out_dtype=None) -> Tensor`
pub static _sparse_semi_structured_linear: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<Slice<u8>>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_semi_structured_linear");

/// `_sparse_semi_structured_mm(Tensor mat1, Tensor mat1_meta, Tensor mat2, *, ScalarType? out_dtype=None) -> Tensor`
pub static _sparse_semi_structured_mm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_semi_structured_mm");

/// `_sparse_semi_structured_tile(Tensor input, str algorithm="", bool use_cutlass=True) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`
pub static _sparse_semi_structured_tile: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        bool,
        *mut Tuple5<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_sparse_semi_structured_tile");

/// `_sparse_softmax(Tensor self, int dim, bool half_to_float) -> Tensor`
pub static _sparse_softmax: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_softmax");

/// `_sparse_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
pub static _sparse_softmax_int: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_softmax.int");

/// `_sparse_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_softmax_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_sparse_softmax.out").effect(Effect::Outputs);

/// `_sparse_softmax_backward_data(Tensor grad_output, Tensor output, int dim, Tensor self) -> Tensor`
pub static _sparse_softmax_backward_data: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_sparse_softmax_backward_data");

/// `_sparse_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_softmax_backward_data_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_sparse_softmax_backward_data.out").effect(Effect::Outputs);

/// `_sparse_sparse_matmul(Tensor self, Tensor other) -> Tensor`
pub static _sparse_sparse_matmul: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_sparse_matmul");

/// `_sparse_sparse_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_sparse_matmul_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_sparse_sparse_matmul.out").effect(Effect::Outputs);

/// `_sparse_sum(Tensor self) -> Tensor`
pub static _sparse_sum: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_sum");

/// `_sparse_sum.dim(Tensor self, int[1] dim) -> Tensor`
pub static _sparse_sum_dim: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_sum.dim");

/// `_sparse_sum.dim_dtype(Tensor self, int[1] dim, *, ScalarType dtype) -> Tensor`
pub static _sparse_sum_dim_dtype: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Code, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_sum.dim_dtype");

/// `_sparse_sum.dtype(Tensor self, *, ScalarType dtype) -> Tensor`
pub static _sparse_sum_dtype: Function<
    unsafe extern "C" fn(TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_sum.dtype");

/// `_sparse_sum.dim_out(Tensor self, int[1] dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_sum_dim_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_sparse_sum.dim_out").effect(Effect::Outputs);

/// `_sparse_sum_backward(Tensor grad, Tensor self, int[] dim) -> Tensor`
pub static _sparse_sum_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_sparse_sum_backward");

/// `_sparse_sum_backward.out(Tensor grad, Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sparse_sum_backward_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_sparse_sum_backward.out").effect(Effect::Outputs);
