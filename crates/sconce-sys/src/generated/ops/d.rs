// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `data(Tensor self) -> Tensor`
pub static data: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("data");

/// `_debug_has_internal_overlap(Tensor self) -> int`
pub static _debug_has_internal_overlap: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("_debug_has_internal_overlap");

/// `deg2rad(Tensor self) -> Tensor`
pub static deg2rad: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("deg2rad");

/// `deg2rad_(Tensor(a!) self) -> Tensor(a!)`
pub static deg2rad_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "deg2rad_",
);

/// `deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static deg2rad_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("deg2rad.out");

/// `dense_dim(Tensor self) -> int`
pub static dense_dim: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "dense_dim",
);

/// `dequantize.self(Tensor self) -> Tensor`
pub static dequantize_self: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("dequantize.self");

/// `dequantize.tensors(Tensor[] tensors) -> Tensor[]`
pub static dequantize_tensors: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("dequantize.tensors");

/// `dequantize.self_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static dequantize_self_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("dequantize.self_out");

/// `dequantize.tensors_out(Tensor[] tensors, *, Tensor(a!)[] out) -> ()`
pub static dequantize_tensors_out: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<Handle>, *mut ()) -> Status,
> = Function::op("dequantize.tensors_out");

/// `det(Tensor self) -> Tensor`
pub static det: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("det");

/// `detach(Tensor(a) self) -> Tensor(a)`
pub static detach: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("detach");

/// `detach_(Tensor(a!) self) -> Tensor(a!)`
pub static detach_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "detach_",
);

/// `detach_copy(Tensor self) -> Tensor`
pub static detach_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("detach_copy");

/// `detach_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static detach_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("detach_copy.out");

/// `diag(Tensor self, int diagonal=0) -> Tensor`
pub static diag: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("diag");

/// `diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static diag_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("diag.out");

/// `diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor`
pub static diag_embed: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("diag_embed");

/// `diag_embed.out(Tensor self, int offset=0, int dim1=-2, int dim2=-1, *, Tensor(a!) out) -> Tensor(a!)`
pub static diag_embed_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("diag_embed.out");

/// `diagflat(Tensor self, int offset=0) -> Tensor`
pub static diagflat: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("diagflat");

/// `diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)`
pub static diagonal: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("diagonal");

/// `diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor`
pub static diagonal_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("diagonal_backward");

/// `diagonal_backward.out(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2, *, Tensor(a!) out) -> Tensor(a!)`
pub static diagonal_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("diagonal_backward.out");

/// `diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor`
pub static diagonal_copy: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("diagonal_copy");

/// `diagonal_copy.out(Tensor self, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static diagonal_copy_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("diagonal_copy.out");

/// `diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor`
pub static diagonal_scatter: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("diagonal_scatter");

/// `diagonal_scatter.out(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static diagonal_scatter_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("diagonal_scatter.out");

/// `diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor`
pub static diff: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("diff");

/// `diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static diff_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("diff.out");

/// `digamma(Tensor self) -> Tensor`
pub static digamma: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("digamma");

/// `digamma_(Tensor(a!) self) -> Tensor(a!)`
pub static digamma_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "digamma_",
);

/// `digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static digamma_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("digamma.out");

/// `_dim_arange(Tensor like, int dim) -> Tensor`
pub static _dim_arange: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_dim_arange");

/// `_dimI(Tensor self) -> int`
pub static _dimI: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "_dimI",
);

/// `_dimV(Tensor self) -> int`
pub static _dimV: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "_dimV",
);

/// `_dirichlet_grad(Tensor x, Tensor alpha, Tensor total) -> Tensor`
pub static _dirichlet_grad: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_dirichlet_grad");

/// `_dirichlet_grad.out(Tensor x, Tensor alpha, Tensor total, *, Tensor(a!) out) -> Tensor(a!)`
pub static _dirichlet_grad_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_dirichlet_grad.out");

/// `dist(Tensor self, Tensor other, Scalar p=2) -> Tensor`
pub static dist: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("dist");

/// `dist.out(Tensor self, Tensor other, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)`
pub static dist_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("dist.out");

/// `div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`
pub static div_Scalar_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("div.Scalar_mode");

/// `div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`
pub static div_Tensor_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("div.Tensor_mode");

/// `div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`
pub static div__Scalar_mode: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Maybe<Slice<u8>>, *mut ()) -> Status,
> = Function::op("div_.Scalar_mode");

/// `div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`
pub static div__Tensor_mode: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Maybe<Slice<u8>>, *mut ()) -> Status,
> = Function::op("div_.Tensor_mode");

/// `div.Scalar_mode_out(Tensor self, Scalar other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`
pub static div_Scalar_mode_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("div.Scalar_mode_out");

/// `div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`
pub static div_out_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("div.out_mode");

/// `divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`
pub static divide_Scalar_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("divide.Scalar_mode");

/// `divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`
pub static divide_Tensor_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("divide.Tensor_mode");

/// `divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`
pub static divide__Scalar_mode: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Maybe<Slice<u8>>, *mut ()) -> Status,
> = Function::op("divide_.Scalar_mode");

/// `divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`
pub static divide__Tensor_mode: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Maybe<Slice<u8>>, *mut ()) -> Status,
> = Function::op("divide_.Tensor_mode");

/// `divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`
pub static divide_out_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("divide.out_mode");

/// `dot(Tensor self, Tensor tensor) -> Tensor`
pub static dot: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("dot");

/// `dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)`
pub static dot_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("dot.out");

/// `dropout(Tensor input, float p, bool train) -> Tensor`
pub static dropout: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, *mut OptionalHandle) -> Status,
> = Function::op("dropout");

/// `dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
pub static dropout_: Function<
    unsafe extern "C" fn(TensorMut, f64, bool, *mut ()) -> Status,
> = Function::op("dropout_");

/// `dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
pub static dsplit_array: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut HandleList) -> Status,
> = Function::op("dsplit.array");

/// `dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
pub static dsplit_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("dsplit.int");

/// `dstack(Tensor[] tensors) -> Tensor`
pub static dstack: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("dstack");

/// `dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static dstack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("dstack.out");

/// `_dyn_quant_matmul_4bit(Tensor inp, Tensor packed_weights, int block_size, int in_features, int out_features) -> Tensor`
pub static _dyn_quant_matmul_4bit: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_dyn_quant_matmul_4bit");

/// `_dyn_quant_pack_4bit_weight(Tensor weights, Tensor scales_zeros, Tensor? bias, int block_size, int in_features, int out_features) -> Tensor`
pub static _dyn_quant_pack_4bit_weight: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_dyn_quant_pack_4bit_weight");
