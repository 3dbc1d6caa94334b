// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]`
pub static unbind_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("unbind.int");

/// `unbind_copy.int(Tensor self, int dim=0) -> Tensor[]`
pub static unbind_copy_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("unbind_copy.int");

/// `unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()`
pub static unbind_copy_int_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Slice<Handle>, *mut ()) -> Status,
> = Function::op("unbind_copy.int_out");

/// `unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)`
pub static unflatten_int: Function<
    unsafe extern "C" fn(TensorRef, i64, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("unflatten.int");

/// `unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]`
pub static unflatten_dense_tensors: Function<
    unsafe extern "C" fn(TensorRef, Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("unflatten_dense_tensors");

/// `unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)`
pub static unfold: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("unfold");

/// `unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor`
pub static unfold_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("unfold_backward");

/// `unfold_backward.out(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step, *, Tensor(a!) out) -> Tensor(a!)`
pub static unfold_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        i64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("unfold_backward.out");

/// `unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor`
pub static unfold_copy: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("unfold_copy");

/// `unfold_copy.out(Tensor self, int dimension, int size, int step, *, Tensor(a!) out) -> Tensor(a!)`
pub static unfold_copy_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("unfold_copy.out");

/// `uniform(Tensor self, float from=0, float to=1, *, Generator? generator=None) -> Tensor`
pub static uniform: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("uniform");

/// `uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)`
pub static uniform_: Function<
    unsafe extern "C" fn(TensorMut, f64, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("uniform_");

/// `uniform.out(Tensor self, float from=0, float to=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static uniform_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("uniform.out");

/// `_unique(Tensor self, bool sorted=True, bool return_inverse=False) -> (Tensor, Tensor)`
pub static _unique: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_unique");

/// `_unique.out(Tensor self, bool sorted=True, bool return_inverse=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _unique_out: Function<
    unsafe extern "C" fn(TensorRef, bool, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("_unique.out");

/// `_unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`
pub static _unique2: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_unique2");

/// `_unique2.out(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static _unique2_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_unique2.out");

/// `unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)`
pub static unique_consecutive: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        Maybe<i64>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("unique_consecutive");

/// `unique_consecutive.out(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static unique_consecutive_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        Maybe<i64>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("unique_consecutive.out");

/// `unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`
pub static unique_dim: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("unique_dim");

/// `unique_dim.out(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static unique_dim_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("unique_dim.out");

/// `unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`
pub static unique_dim_consecutive: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("unique_dim_consecutive");

/// `unique_dim_consecutive.out(Tensor self, int dim, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static unique_dim_consecutive_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("unique_dim_consecutive.out");

/// `_unpack_dual(Tensor(a) dual, int level) -> (Tensor(a) primal, Tensor tangent)`
pub static _unpack_dual: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_unpack_dual");

/// `unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]`
pub static unsafe_chunk: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("unsafe_chunk");

/// `_unsafe_index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`
pub static _unsafe_index_Tensor: Function<
    unsafe extern "C" fn(TensorRef, Slice<OptionalHandle>, *mut OptionalHandle) -> Status,
> = Function::op("_unsafe_index.Tensor");

/// `_unsafe_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor`
pub static _unsafe_index_put: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<OptionalHandle>,
        TensorRef,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_unsafe_index_put");

/// `_unsafe_masked_index(Tensor self, Tensor mask, Tensor?[] indices, Scalar fill) -> Tensor`
pub static _unsafe_masked_index: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<OptionalHandle>,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_unsafe_masked_index");

/// `_unsafe_masked_index_put_accumulate(Tensor self, Tensor mask, Tensor?[] indices, Tensor values) -> Tensor`
pub static _unsafe_masked_index_put_accumulate: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<OptionalHandle>,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_unsafe_masked_index_put_accumulate");

/// `unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
pub static unsafe_split_Tensor: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("unsafe_split.Tensor");

/// `unsafe_split.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()`
pub static unsafe_split_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, Slice<Handle>, *mut ()) -> Status,
> = Function::op("unsafe_split.Tensor_out");

/// `unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
pub static unsafe_split_with_sizes: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("unsafe_split_with_sizes");

/// `unsafe_split_with_sizes.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()`
pub static unsafe_split_with_sizes_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, Slice<Handle>, *mut ()) -> Status,
> = Function::op("unsafe_split_with_sizes.out");

/// `_unsafe_view(Tensor self, SymInt[] size) -> Tensor`
pub static _unsafe_view: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_unsafe_view");

/// `_unsafe_view.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static _unsafe_view_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_unsafe_view.out");

/// `unsqueeze(Tensor(a) self, int dim) -> Tensor(a)`
pub static unsqueeze: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("unsqueeze");

/// `unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)`
pub static unsqueeze_: Function<
    unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status,
> = Function::op("unsqueeze_");

/// `unsqueeze_copy(Tensor self, int dim) -> Tensor`
pub static unsqueeze_copy: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("unsqueeze_copy");

/// `unsqueeze_copy.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static unsqueeze_copy_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("unsqueeze_copy.out");

/// `upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_bicubic2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bicubic2d");

/// `upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static upsample_bicubic2d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bicubic2d.vec");

/// `upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_bicubic2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_bicubic2d.out");

/// `_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_bicubic2d_aa: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bicubic2d_aa");

/// `_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static _upsample_bicubic2d_aa_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bicubic2d_aa.vec");

/// `_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _upsample_bicubic2d_aa_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_bicubic2d_aa.out");

/// `_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_bicubic2d_aa_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bicubic2d_aa_backward");

/// `_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static _upsample_bicubic2d_aa_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_bicubic2d_aa_backward.grad_input");

/// `upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_bicubic2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bicubic2d_backward");

/// `upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static upsample_bicubic2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_bicubic2d_backward.grad_input");

/// `upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_bilinear2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bilinear2d");

/// `upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static upsample_bilinear2d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bilinear2d.vec");

/// `upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_bilinear2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_bilinear2d.out");

/// `upsample_bilinear2d.vec_out(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_bilinear2d_vec_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_bilinear2d.vec_out");

/// `_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_bilinear2d_aa: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bilinear2d_aa");

/// `_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static _upsample_bilinear2d_aa_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bilinear2d_aa.vec");

/// `_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _upsample_bilinear2d_aa_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_bilinear2d_aa.out");

/// `_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_bilinear2d_aa_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bilinear2d_aa_backward");

/// `_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static _upsample_bilinear2d_aa_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_bilinear2d_aa_backward.grad_input");

/// `upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_bilinear2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bilinear2d_backward");

/// `upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static upsample_bilinear2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_bilinear2d_backward.grad_input");

/// `_upsample_inter_area2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_inter_area2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_inter_area2d").only(&[Span::ALL.since(2, 16)]);

/// `_upsample_inter_area2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
pub static _upsample_inter_area2d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_inter_area2d.vec").only(&[Span::ALL.since(2, 16)]);

/// `_upsample_inter_area2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _upsample_inter_area2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_inter_area2d.out").only(&[Span::ALL.since(2, 16)]);

/// `_upsample_lanczos2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_lanczos2d_aa: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_lanczos2d_aa").only(&[Span::ALL.since(2, 12)]);

/// `_upsample_lanczos2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static _upsample_lanczos2d_aa_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_lanczos2d_aa.vec").only(&[Span::ALL.since(2, 12)]);

/// `_upsample_lanczos2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _upsample_lanczos2d_aa_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_lanczos2d_aa.out").only(&[Span::ALL.since(2, 12)]);

/// `_upsample_lanczos2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_lanczos2d_aa_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_lanczos2d_aa_backward").only(&[Span::ALL.since(2, 12)]);

/// `_upsample_lanczos2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static _upsample_lanczos2d_aa_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_lanczos2d_aa_backward.grad_input")
    .only(&[Span::ALL.since(2, 12)]);

/// `upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor`
pub static upsample_linear1d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_linear1d");

/// `upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static upsample_linear1d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_linear1d.vec");

/// `upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_linear1d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_linear1d.out");

/// `upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor`
pub static upsample_linear1d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_linear1d_backward");

/// `upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static upsample_linear1d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_linear1d_backward.grad_input");
