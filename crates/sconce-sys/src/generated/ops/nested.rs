// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_nested_compute_contiguous_strides_offsets(Tensor nested_size) -> (Tensor, Tensor)`
pub static _nested_compute_contiguous_strides_offsets: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_nested_compute_contiguous_strides_offsets");

/// `_nested_from_padded(Tensor padded, Tensor cpu_nested_shape_example, bool fuse_transform_0213=False) -> Tensor`
pub static _nested_from_padded: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_nested_from_padded");

/// `_nested_from_padded.out(Tensor padded, Tensor cpu_nested_shape_example, bool fuse_transform_0213=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_from_padded_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_nested_from_padded.out").effect(Effect::Outputs);

/// `_nested_from_padded_and_nested_example(Tensor padded, Tensor nt_example) -> Tensor`
pub static _nested_from_padded_and_nested_example: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_from_padded_and_nested_example");

/// `_nested_from_padded_and_nested_example.out(Tensor padded, Tensor nt_example, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_from_padded_and_nested_example_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_nested_from_padded_and_nested_example.out").effect(Effect::Outputs);

/// `_nested_from_padded_tensor(Tensor padded, Tensor offsets, Tensor dummy, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None, SymInt? sum_S=None) -> Tensor`
pub static _nested_from_padded_tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_nested_from_padded_tensor");

/// `_nested_get_jagged_dummy(Tensor any) -> Tensor`
pub static _nested_get_jagged_dummy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_get_jagged_dummy");

/// `_nested_get_lengths(Tensor self) -> Tensor`
pub static _nested_get_lengths: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_get_lengths");

/// `_nested_get_max_seqlen(Tensor self) -> Tensor`
pub static _nested_get_max_seqlen: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_get_max_seqlen");

/// `_nested_get_min_seqlen(Tensor self) -> Tensor`
pub static _nested_get_min_seqlen: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_get_min_seqlen");

/// `_nested_get_offsets(Tensor self) -> Tensor`
pub static _nested_get_offsets: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_get_offsets");

/// `_nested_get_ragged_idx(Tensor self) -> int`
pub static _nested_get_ragged_idx: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("_nested_get_ragged_idx");

/// `_nested_get_values(Tensor(a) self) -> Tensor(a)`
pub static _nested_get_values: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_get_values");

/// `_nested_get_values_copy(Tensor self) -> Tensor`
pub static _nested_get_values_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_get_values_copy");

/// `_nested_get_values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_get_values_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_nested_get_values_copy.out").effect(Effect::Outputs);

/// `_nested_select_backward(Tensor grad_output, Tensor self, int dim, SymInt index) -> Tensor`
pub static _nested_select_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("_nested_select_backward");

/// `_nested_sum_backward(Tensor grad, Tensor self, int[1]? dim, bool keepdim=False) -> Tensor`
pub static _nested_sum_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_nested_sum_backward");

/// `_nested_tensor_from_mask(Tensor t, Tensor mask, bool mask_check=True) -> Tensor`
pub static _nested_tensor_from_mask: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_nested_tensor_from_mask");

/// `_nested_tensor_from_mask.out(Tensor t, Tensor mask, bool mask_check=True, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_tensor_from_mask_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_nested_tensor_from_mask.out").effect(Effect::Outputs);

/// `_nested_tensor_from_mask_left_aligned(Tensor t, Tensor mask) -> bool`
pub static _nested_tensor_from_mask_left_aligned: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut i64) -> Status,
> = Function::op("_nested_tensor_from_mask_left_aligned");

/// `_nested_tensor_from_tensor_list(Tensor[] list, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static _nested_tensor_from_tensor_list: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_nested_tensor_from_tensor_list");

/// `_nested_tensor_from_tensor_list.out(Tensor[] list, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_tensor_from_tensor_list_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_nested_tensor_from_tensor_list.out").effect(Effect::Outputs);

/// `_nested_tensor_size(Tensor self) -> Tensor`
pub static _nested_tensor_size: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_tensor_size");

/// `_nested_tensor_size.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_tensor_size_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_nested_tensor_size.out").effect(Effect::Outputs);

/// `_nested_tensor_softmax_with_shape(Tensor self, Tensor query) -> Tensor`
pub static _nested_tensor_softmax_with_shape: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_tensor_softmax_with_shape");

/// `_nested_tensor_storage_offsets(Tensor self) -> Tensor`
pub static _nested_tensor_storage_offsets: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_tensor_storage_offsets");

/// `_nested_tensor_storage_offsets.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_tensor_storage_offsets_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_nested_tensor_storage_offsets.out").effect(Effect::Outputs);

/// `_nested_tensor_strides(Tensor self) -> Tensor`
pub static _nested_tensor_strides: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_tensor_strides");

/// `_nested_tensor_strides.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_tensor_strides_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_nested_tensor_strides.out").effect(Effect::Outputs);

/// `nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor`
pub static nested_to_padded_tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        Maybe<Slice<i64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nested_to_padded_tensor");

/// `_nested_view_from_buffer(Tensor(a) self, Tensor nested_size, Tensor nested_strides, Tensor offsets) -> Tensor(a)`
pub static _nested_view_from_buffer: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_nested_view_from_buffer");

/// `_nested_view_from_buffer_copy(Tensor self, Tensor nested_size, Tensor nested_strides, Tensor offsets) -> Tensor`
pub static _nested_view_from_buffer_copy: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_nested_view_from_buffer_copy");

/// `_nested_view_from_buffer_copy.out(Tensor self, Tensor nested_size, Tensor nested_strides, Tensor offsets, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_view_from_buffer_copy_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_nested_view_from_buffer_copy.out").effect(Effect::Outputs);

/// `_nested_view_from_jagged(Tensor(a) self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None) -> Tensor(a)`
pub static _nested_view_from_jagged: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_nested_view_from_jagged");

/// `_nested_view_from_jagged_copy(Tensor self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None) -> Tensor`
pub static _nested_view_from_jagged_copy: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_nested_view_from_jagged_copy");

/// `_nested_view_from_jagged_copy.out(Tensor self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_view_from_jagged_copy_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_nested_view_from_jagged_copy.out").effect(Effect::Outputs);
