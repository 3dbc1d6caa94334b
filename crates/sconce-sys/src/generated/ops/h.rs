// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static hamming_window: Function<
    unsafe extern "C" fn(
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("hamming_window");

/// `hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static hamming_window_periodic: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("hamming_window.periodic");

/// `hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static hamming_window_periodic_alpha: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("hamming_window.periodic_alpha");

/// `hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static hamming_window_periodic_alpha_beta: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        f64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("hamming_window.periodic_alpha_beta");

/// `hamming_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`
pub static hamming_window_out: Function<
    unsafe extern "C" fn(i64, TensorMut, *mut ()) -> Status,
> = Function::op("hamming_window.out");

/// `hamming_window.periodic_alpha_beta_out(int window_length, bool periodic, float alpha, float beta, *, Tensor(a!) out) -> Tensor(a!)`
pub static hamming_window_periodic_alpha_beta_out: Function<
    unsafe extern "C" fn(i64, bool, f64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("hamming_window.periodic_alpha_beta_out");

/// `hamming_window.periodic_alpha_out(int window_length, bool periodic, float alpha, *, Tensor(a!) out) -> Tensor(a!)`
pub static hamming_window_periodic_alpha_out: Function<
    unsafe extern "C" fn(i64, bool, f64, TensorMut, *mut ()) -> Status,
> = Function::op("hamming_window.periodic_alpha_out");

/// `hamming_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`
pub static hamming_window_periodic_out: Function<
    unsafe extern "C" fn(i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("hamming_window.periodic_out");

/// `hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static hann_window: Function<
    unsafe extern "C" fn(
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("hann_window");

/// `hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static hann_window_periodic: Function<
    unsafe extern "C" fn(
        i64,
        bool,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("hann_window.periodic");

/// `hann_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`
pub static hann_window_out: Function<
    unsafe extern "C" fn(i64, TensorMut, *mut ()) -> Status,
> = Function::op("hann_window.out");

/// `hann_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`
pub static hann_window_periodic_out: Function<
    unsafe extern "C" fn(i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("hann_window.periodic_out");

/// `hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
pub static hardshrink: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("hardshrink");

/// `hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`
pub static hardshrink_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("hardshrink.out");

/// `hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor`
pub static hardshrink_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("hardshrink_backward");

/// `hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static hardshrink_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("hardshrink_backward.grad_input");

/// `hardsigmoid(Tensor self) -> Tensor`
pub static hardsigmoid: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hardsigmoid");

/// `hardsigmoid_(Tensor(a!) self) -> Tensor(a!)`
pub static hardsigmoid_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "hardsigmoid_",
);

/// `hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static hardsigmoid_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hardsigmoid.out");

/// `hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static hardsigmoid_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hardsigmoid_backward");

/// `hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static hardsigmoid_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hardsigmoid_backward.grad_input");

/// `hardswish(Tensor self) -> Tensor`
pub static hardswish: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hardswish");

/// `hardswish_(Tensor(a!) self) -> Tensor(a!)`
pub static hardswish_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "hardswish_",
);

/// `hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static hardswish_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hardswish.out");

/// `hardswish_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static hardswish_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hardswish_backward");

/// `hardswish_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static hardswish_backward_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hardswish_backward.out");

/// `hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor`
pub static hardtanh: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("hardtanh");

/// `hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)`
pub static hardtanh_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("hardtanh_");

/// `hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static hardtanh_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("hardtanh.out");

/// `hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor`
pub static hardtanh_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("hardtanh_backward");

/// `hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static hardtanh_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("hardtanh_backward.grad_input");

/// `_has_compatible_shallow_copy_type(Tensor self, Tensor from) -> bool`
pub static _has_compatible_shallow_copy_type: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut i64) -> Status,
> = Function::op("_has_compatible_shallow_copy_type");

/// `_has_same_storage_numel(Tensor self, Tensor other) -> bool`
pub static _has_same_storage_numel: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut i64) -> Status,
> = Function::op("_has_same_storage_numel");

/// `hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor`
pub static hash_tensor: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, i64, *mut OptionalHandle) -> Status,
> = Function::op("hash_tensor");

/// `hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!) out) -> Tensor(a!)`
pub static hash_tensor_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, i64, TensorMut, *mut ()) -> Status,
> = Function::op("hash_tensor.out");

/// `heaviside(Tensor self, Tensor values) -> Tensor`
pub static heaviside: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("heaviside");

/// `heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)`
pub static heaviside_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("heaviside_");

/// `heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)`
pub static heaviside_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("heaviside.out");

/// `hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor`
pub static hinge_embedding_loss: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, Code, *mut OptionalHandle) -> Status,
> = Function::op("hinge_embedding_loss");

/// `histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor`
pub static histc: Function<
    unsafe extern "C" fn(TensorRef, i64, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("histc");

/// `histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static histc_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("histc.out");

/// `histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`
pub static histogram_bin_ct: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("histogram.bin_ct");

/// `histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`
pub static histogram_bins_tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("histogram.bins_tensor");

/// `histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)`
pub static histogram_bin_ct_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("histogram.bin_ct_out");

/// `histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)`
pub static histogram_bins_tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("histogram.bins_tensor_out");

/// `histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
pub static histogramdd: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut Tuple2<OptionalHandle, HandleList>,
    ) -> Status,
> = Function::op("histogramdd");

/// `histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
pub static histogramdd_TensorList_bins: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut Tuple2<OptionalHandle, HandleList>,
    ) -> Status,
> = Function::op("histogramdd.TensorList_bins");

/// `histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
pub static histogramdd_int_bins: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut Tuple2<OptionalHandle, HandleList>,
    ) -> Status,
> = Function::op("histogramdd.int_bins");

/// `_histogramdd_bin_edges(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor[]`
pub static _histogramdd_bin_edges: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut HandleList,
    ) -> Status,
> = Function::op("_histogramdd_bin_edges");

/// `_histogramdd_bin_edges.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!)[] out) -> ()`
pub static _histogramdd_bin_edges_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("_histogramdd_bin_edges.out");

/// `_histogramdd_from_bin_cts(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor`
pub static _histogramdd_from_bin_cts: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_histogramdd_from_bin_cts");

/// `_histogramdd_from_bin_cts.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)`
pub static _histogramdd_from_bin_cts_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_histogramdd_from_bin_cts.out");

/// `_histogramdd_from_bin_tensors(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False) -> Tensor`
pub static _histogramdd_from_bin_tensors: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Maybe<TensorRef>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_histogramdd_from_bin_tensors");

/// `_histogramdd_from_bin_tensors.out(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)`
pub static _histogramdd_from_bin_tensors_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Maybe<TensorRef>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_histogramdd_from_bin_tensors.out");

/// `hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
pub static hsplit_array: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut HandleList) -> Status,
> = Function::op("hsplit.array");

/// `hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
pub static hsplit_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("hsplit.int");

/// `hspmm(Tensor mat1, Tensor mat2) -> Tensor`
pub static hspmm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hspmm");

/// `hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
pub static hspmm_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hspmm.out");

/// `hstack(Tensor[] tensors) -> Tensor`
pub static hstack: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("hstack");

/// `hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static hstack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("hstack.out");

/// `huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor`
pub static huber_loss: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, f64, *mut OptionalHandle) -> Status,
> = Function::op("huber_loss");

/// `huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static huber_loss_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, f64, TensorMut, *mut ()) -> Status,
> = Function::op("huber_loss.out");

/// `huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor`
pub static huber_loss_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        f64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("huber_loss_backward");

/// `huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static huber_loss_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        f64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("huber_loss_backward.out");

/// `hypot(Tensor self, Tensor other) -> Tensor`
pub static hypot: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hypot");

/// `hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static hypot_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("hypot_");

/// `hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static hypot_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hypot.out");
