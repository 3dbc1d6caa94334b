// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `ne.Scalar(Tensor self, Scalar other) -> Tensor`
pub static ne_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("ne.Scalar");

/// `ne.Tensor(Tensor self, Tensor other) -> Tensor`
pub static ne_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ne.Tensor");

/// `ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static ne__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("ne_.Scalar");

/// `ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static ne__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("ne_.Tensor");

/// `ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static ne_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("ne.Scalar_out");

/// `ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static ne_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ne.Tensor_out");

/// `neg(Tensor self) -> Tensor`
pub static neg: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("neg");

/// `neg_(Tensor(a!) self) -> Tensor(a!)`
pub static neg_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "neg_",
);

/// `neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static neg_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("neg.out");

/// `_neg_view(Tensor(a) self) -> Tensor(a)`
pub static _neg_view: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_neg_view");

/// `_neg_view_copy(Tensor self) -> Tensor`
pub static _neg_view_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_neg_view_copy");

/// `_neg_view_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _neg_view_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_neg_view_copy.out");

/// `negative(Tensor self) -> Tensor`
pub static negative: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("negative");

/// `negative_(Tensor(a!) self) -> Tensor(a!)`
pub static negative_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "negative_",
);

/// `negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static negative_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("negative.out");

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
> = Function::op("_nested_from_padded.out");

/// `_nested_from_padded_and_nested_example(Tensor padded, Tensor nt_example) -> Tensor`
pub static _nested_from_padded_and_nested_example: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_from_padded_and_nested_example");

/// `_nested_from_padded_and_nested_example.out(Tensor padded, Tensor nt_example, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_from_padded_and_nested_example_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_nested_from_padded_and_nested_example.out");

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
> = Function::op("_nested_get_values_copy.out");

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
> = Function::op("_nested_tensor_from_mask.out");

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
> = Function::op("_nested_tensor_from_tensor_list.out");

/// `_nested_tensor_size(Tensor self) -> Tensor`
pub static _nested_tensor_size: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_tensor_size");

/// `_nested_tensor_size.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_tensor_size_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_nested_tensor_size.out");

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
> = Function::op("_nested_tensor_storage_offsets.out");

/// `_nested_tensor_strides(Tensor self) -> Tensor`
pub static _nested_tensor_strides: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_nested_tensor_strides");

/// `_nested_tensor_strides.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nested_tensor_strides_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_nested_tensor_strides.out");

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
> = Function::op("_nested_view_from_buffer_copy.out");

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
> = Function::op("_nested_view_from_jagged_copy.out");

/// `new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static new_empty: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("new_empty");

/// `new_empty.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static new_empty_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("new_empty.out");

/// `new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static new_empty_strided: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("new_empty_strided");

/// `new_empty_strided.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)`
pub static new_empty_strided_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("new_empty_strided.out");

/// `new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static new_full: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("new_full");

/// `new_full.out(Tensor self, SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)`
pub static new_full_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("new_full.out");

/// `new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static new_ones: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("new_ones");

/// `new_ones.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static new_ones_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("new_ones.out");

/// `new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static new_zeros: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("new_zeros");

/// `new_zeros.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static new_zeros_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("new_zeros.out");

/// `_new_zeros_with_same_feature_meta(Tensor self, Tensor other, *, int self_num_batch_dims=0) -> Tensor`
pub static _new_zeros_with_same_feature_meta: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_new_zeros_with_same_feature_meta");

/// `_new_zeros_with_same_feature_meta.out(Tensor self, Tensor other, *, int self_num_batch_dims=0, Tensor(a!) out) -> Tensor(a!)`
pub static _new_zeros_with_same_feature_meta_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_new_zeros_with_same_feature_meta.out");

/// `nextafter(Tensor self, Tensor other) -> Tensor`
pub static nextafter: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("nextafter");

/// `nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static nextafter_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("nextafter_");

/// `nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static nextafter_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("nextafter.out");

/// `nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`
pub static nll_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nll_loss");

/// `nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`
pub static nll_loss_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss.out");

/// `nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`
pub static nll_loss2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nll_loss2d");

/// `nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`
pub static nll_loss2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss2d.out");

/// `nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`
pub static nll_loss2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nll_loss2d_backward");

/// `nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static nll_loss2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss2d_backward.grad_input");

/// `nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)`
pub static nll_loss2d_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("nll_loss2d_forward");

/// `nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))`
pub static nll_loss2d_forward_output: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss2d_forward.output");

/// `nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`
pub static nll_loss_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nll_loss_backward");

/// `nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static nll_loss_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss_backward.grad_input");

/// `nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)`
pub static nll_loss_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("nll_loss_forward");

/// `nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))`
pub static nll_loss_forward_output: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss_forward.output");

/// `nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`
pub static nll_loss_nd: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nll_loss_nd");

/// `_nnpack_available() -> bool`
pub static _nnpack_available: Function<unsafe extern "C" fn(*mut i64) -> Status> = Function::op(
    "_nnpack_available",
);

/// `_nnpack_spatial_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1) -> Tensor`
pub static _nnpack_spatial_convolution: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_nnpack_spatial_convolution");

/// `_nnpack_spatial_convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _nnpack_spatial_convolution_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_nnpack_spatial_convolution.out");

/// `_nnz(Tensor self) -> int`
pub static _nnz: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "_nnz",
);
