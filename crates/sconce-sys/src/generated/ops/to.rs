// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
pub static to_device: Function<
    unsafe extern "C" fn(
        TensorRef,
        Device,
        Code,
        bool,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to.device");

/// `to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
pub static to_dtype: Function<
    unsafe extern "C" fn(
        TensorRef,
        Code,
        bool,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to.dtype");

/// `to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
pub static to_dtype_layout: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        bool,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to.dtype_layout");

/// `to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
pub static to_other: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to.other");

/// `_to_copy(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor`
pub static _to_copy: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_to_copy");

/// `_to_copy.out(Tensor self, *, bool non_blocking=False, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static _to_copy_out: Function<
    unsafe extern "C" fn(TensorRef, bool, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("_to_copy.out").effect(Effect::Outputs);

/// `_to_cpu(Tensor[] tensors) -> Tensor[]`
pub static _to_cpu: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("_to_cpu");

/// `_to_dense(Tensor self, ScalarType? dtype=None, bool? masked_grad=None) -> Tensor`
pub static _to_dense: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_to_dense");

/// `_to_dense.out(Tensor self, ScalarType? dtype=None, bool? masked_grad=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_dense_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<bool>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_to_dense.out").effect(Effect::Outputs);

/// `to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor`
pub static to_dense: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_dense");

/// `to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor`
pub static to_dense_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_dense_backward");

/// `to_mkldnn(Tensor self, ScalarType? dtype=None) -> Tensor`
pub static to_mkldnn: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("to_mkldnn");

/// `to_mkldnn.out(Tensor self, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static to_mkldnn_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("to_mkldnn.out").effect(Effect::Outputs);

/// `to_mkldnn_backward(Tensor grad, Tensor input) -> Tensor`
pub static to_mkldnn_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("to_mkldnn_backward");

/// `to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor`
pub static to_padded_tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        Maybe<Slice<i64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_padded_tensor");

/// `to_padded_tensor.out(Tensor self, float padding, SymInt[]? output_size=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static to_padded_tensor_out: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Slice<i64>>, TensorMut, *mut ()) -> Status,
> = Function::op("to_padded_tensor.out").effect(Effect::Outputs);

/// `_to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor`
pub static _to_sparse: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Slice<i64>>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_to_sparse");

/// `_to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor`
pub static _to_sparse_sparse_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_to_sparse.sparse_dim");

/// `_to_sparse.out(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Slice<i64>>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_to_sparse.out").effect(Effect::Outputs);

/// `_to_sparse.sparse_dim_out(Tensor self, int sparse_dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_sparse_dim_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_to_sparse.sparse_dim_out").effect(Effect::Outputs);

/// `to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor`
pub static to_sparse: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Slice<i64>>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_sparse");

/// `to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor`
pub static to_sparse_sparse_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("to_sparse.sparse_dim");

/// `_to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
pub static _to_sparse_bsc: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_to_sparse_bsc");

/// `_to_sparse_bsc.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_bsc_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_to_sparse_bsc.out").effect(Effect::Outputs);

/// `to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
pub static to_sparse_bsc: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_sparse_bsc");

/// `_to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
pub static _to_sparse_bsr: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_to_sparse_bsr");

/// `_to_sparse_bsr.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_bsr_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_to_sparse_bsr.out").effect(Effect::Outputs);

/// `to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
pub static to_sparse_bsr: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("to_sparse_bsr");

/// `_to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`
pub static _to_sparse_csc: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_to_sparse_csc");

/// `_to_sparse_csc.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_csc_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_to_sparse_csc.out").effect(Effect::Outputs);

/// `to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`
pub static to_sparse_csc: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("to_sparse_csc");

/// `_to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`
pub static _to_sparse_csr: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_to_sparse_csr");

/// `_to_sparse_csr.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _to_sparse_csr_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_to_sparse_csr.out").effect(Effect::Outputs);

/// `to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`
pub static to_sparse_csr: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("to_sparse_csr");

/// `_to_sparse_semi_structured(Tensor dense) -> (Tensor, Tensor)`
pub static _to_sparse_semi_structured: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_to_sparse_semi_structured");
