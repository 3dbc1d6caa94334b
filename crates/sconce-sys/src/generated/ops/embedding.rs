// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor`
pub static embedding: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("embedding");

/// `embedding.out(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static embedding_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("embedding.out").effect(Effect::Outputs);

/// `embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor`
pub static embedding_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("embedding_backward");

/// `_embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)`
pub static _embedding_bag: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        i64,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_embedding_bag");

/// `_embedding_bag.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`
pub static _embedding_bag_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        i64,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_embedding_bag.out").effect(Effect::Outputs);

/// `embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)`
pub static embedding_bag: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("embedding_bag");

/// `embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)`
pub static embedding_bag_padding_idx: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        Maybe<i64>,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("embedding_bag.padding_idx");

/// `_embedding_bag_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`
pub static _embedding_bag_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_embedding_bag_backward");

/// `_embedding_bag_dense_backward(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`
pub static _embedding_bag_dense_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        i64,
        Maybe<TensorRef>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_embedding_bag_dense_backward");

/// `_embedding_bag_dense_backward.out(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _embedding_bag_dense_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        i64,
        Maybe<TensorRef>,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_embedding_bag_dense_backward.out").effect(Effect::Outputs);

/// `_embedding_bag_forward_only(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)`
pub static _embedding_bag_forward_only: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        i64,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_embedding_bag_forward_only");

/// `_embedding_bag_forward_only.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`
pub static _embedding_bag_forward_only_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        i64,
        bool,
        Maybe<TensorRef>,
        bool,
        i64,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_embedding_bag_forward_only.out").effect(Effect::Outputs);

/// `_embedding_bag_per_sample_weights_backward(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1) -> Tensor`
pub static _embedding_bag_per_sample_weights_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_embedding_bag_per_sample_weights_backward");

/// `_embedding_bag_per_sample_weights_backward.out(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _embedding_bag_per_sample_weights_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_embedding_bag_per_sample_weights_backward.out")
    .effect(Effect::Outputs);

/// `_embedding_bag_sparse_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`
pub static _embedding_bag_sparse_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        i64,
        Maybe<TensorRef>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_embedding_bag_sparse_backward");

/// `embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor`
pub static embedding_dense_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("embedding_dense_backward");

/// `embedding_dense_backward.out(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, *, Tensor(a!) out) -> Tensor(a!)`
pub static embedding_dense_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("embedding_dense_backward.out").effect(Effect::Outputs);

/// `embedding_renorm(Tensor self, Tensor indices, float max_norm, float norm_type) -> Tensor`
pub static embedding_renorm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, *mut OptionalHandle) -> Status,
> = Function::op("embedding_renorm");

/// `embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)`
pub static embedding_renorm_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, f64, f64, *mut ()) -> Status,
> = Function::op("embedding_renorm_");

/// `embedding_renorm.out(Tensor self, Tensor indices, float max_norm, float norm_type, *, Tensor(a!) out) -> Tensor(a!)`
pub static embedding_renorm_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("embedding_renorm.out").effect(Effect::Outputs);

/// `embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx, bool scale_grad_by_freq) -> Tensor`
pub static embedding_sparse_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("embedding_sparse_backward");
