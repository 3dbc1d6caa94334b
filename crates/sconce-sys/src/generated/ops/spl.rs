// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]`
pub static split_Tensor: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("split.Tensor");

/// `split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]`
pub static split_sizes: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("split.sizes");

/// `split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
pub static split_copy_Tensor: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("split_copy.Tensor");

/// `split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()`
pub static split_copy_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, Slice<Handle>, *mut ()) -> Status,
> = Function::op("split_copy.Tensor_out");

/// `split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]`
pub static split_with_sizes: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("split_with_sizes");

/// `split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
pub static split_with_sizes_copy: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("split_with_sizes_copy");

/// `split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()`
pub static split_with_sizes_copy_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, Slice<Handle>, *mut ()) -> Status,
> = Function::op("split_with_sizes_copy.out");

/// `_spsolve(Tensor A, Tensor B, *, bool left=True) -> Tensor`
pub static _spsolve: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_spsolve");

/// `sqrt(Tensor self) -> Tensor`
pub static sqrt: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sqrt");

/// `sqrt_(Tensor(a!) self) -> Tensor(a!)`
pub static sqrt_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sqrt_",
);

/// `sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sqrt_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sqrt.out");

/// `square(Tensor self) -> Tensor`
pub static square: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("square");

/// `square_(Tensor(a!) self) -> Tensor(a!)`
pub static square_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "square_",
);

/// `square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static square_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("square.out");

/// `squeeze(Tensor(a) self) -> Tensor(a)`
pub static squeeze: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("squeeze");

/// `squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)`
pub static squeeze_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("squeeze.dim");

/// `squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)`
pub static squeeze_dims: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("squeeze.dims");

/// `squeeze_(Tensor(a!) self) -> Tensor(a!)`
pub static squeeze_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "squeeze_",
);

/// `squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)`
pub static squeeze__dim: Function<
    unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status,
> = Function::op("squeeze_.dim");

/// `squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)`
pub static squeeze__dims: Function<
    unsafe extern "C" fn(TensorMut, Slice<i64>, *mut ()) -> Status,
> = Function::op("squeeze_.dims");

/// `squeeze_copy(Tensor self) -> Tensor`
pub static squeeze_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("squeeze_copy");

/// `squeeze_copy.dim(Tensor self, int dim) -> Tensor`
pub static squeeze_copy_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("squeeze_copy.dim");

/// `squeeze_copy.dims(Tensor self, int[] dim) -> Tensor`
pub static squeeze_copy_dims: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("squeeze_copy.dims");

/// `squeeze_copy.dim_out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static squeeze_copy_dim_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("squeeze_copy.dim_out");

/// `squeeze_copy.dims_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static squeeze_copy_dims_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("squeeze_copy.dims_out");

/// `squeeze_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static squeeze_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("squeeze_copy.out");

/// `sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
pub static sspaddmm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sspaddmm");

/// `sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static sspaddmm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("sspaddmm.out");

/// `_stack(Tensor[] tensors, int dim=0) -> Tensor`
pub static _stack: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, *mut OptionalHandle) -> Status,
> = Function::op("_stack");

/// `_stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static _stack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_stack.out");

/// `stack(Tensor[] tensors, int dim=0) -> Tensor`
pub static stack: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, *mut OptionalHandle) -> Status,
> = Function::op("stack");

/// `stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static stack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("stack.out");

/// `_standard_gamma(Tensor self, Generator? generator=None) -> Tensor`
pub static _standard_gamma: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("_standard_gamma");

/// `_standard_gamma.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _standard_gamma_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("_standard_gamma.out");

/// `_standard_gamma_grad(Tensor self, Tensor output) -> Tensor`
pub static _standard_gamma_grad: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_standard_gamma_grad");

/// `_standard_gamma_grad.out(Tensor self, Tensor output, *, Tensor(a!) out) -> Tensor(a!)`
pub static _standard_gamma_grad_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_standard_gamma_grad.out");

/// `std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`
pub static std_correction: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("std.correction");

/// `std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)`
pub static std_correction_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("std.correction_out");

/// `std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`
pub static std_mean_correction: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("std_mean.correction");

/// `std_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static std_mean_correction_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Scalar>,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("std_mean.correction_out");

/// `stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`
pub static stft_center: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        bool,
        Slice<u8>,
        bool,
        Maybe<bool>,
        Maybe<bool>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("stft.center");

/// `stride.int(Tensor self, int dim) -> int`
pub static stride_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut i64) -> Status,
> = Function::op("stride.int");

/// `sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
pub static sub_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("sub.Scalar");

/// `sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
pub static sub_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("sub.Tensor");

/// `sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
pub static sub__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("sub_.Scalar");

/// `sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
pub static sub__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("sub_.Tensor");

/// `sub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static sub_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("sub.Scalar_out");

/// `sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static sub_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("sub.out");

/// `subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
pub static subtract_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("subtract.Scalar");

/// `subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
pub static subtract_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("subtract.Tensor");

/// `subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
pub static subtract__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("subtract_.Scalar");

/// `subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
pub static subtract__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("subtract_.Tensor");

/// `subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static subtract_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("subtract.out");

/// `sum(Tensor self, *, ScalarType? dtype=None) -> Tensor`
pub static sum: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("sum");

/// `sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static sum_dim_IntList: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sum.dim_IntList");

/// `sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static sum_IntList_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("sum.IntList_out");

/// `sum.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static sum_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("sum.out");

/// `sum_to_size(Tensor self, SymInt[] size) -> Tensor`
pub static sum_to_size: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("sum_to_size");

/// `svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)`
pub static svd: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("svd");

/// `svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)`
pub static svd_U: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("svd.U");

/// `swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)`
pub static swapaxes: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("swapaxes");

/// `swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)`
pub static swapaxes_: Function<
    unsafe extern "C" fn(TensorMut, i64, i64, *mut ()) -> Status,
> = Function::op("swapaxes_");

/// `swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`
pub static swapdims: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("swapdims");

/// `swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`
pub static swapdims_: Function<
    unsafe extern "C" fn(TensorMut, i64, i64, *mut ()) -> Status,
> = Function::op("swapdims_");

/// `sym_constrain_range(Scalar size, *, int? min=None, int? max=None) -> ()`
pub static sym_constrain_range: Function<
    unsafe extern "C" fn(Scalar, Maybe<i64>, Maybe<i64>, *mut ()) -> Status,
> = Function::op("sym_constrain_range");

/// `sym_constrain_range_for_size(Scalar size, *, int? min=None, int? max=None) -> ()`
pub static sym_constrain_range_for_size: Function<
    unsafe extern "C" fn(Scalar, Maybe<i64>, Maybe<i64>, *mut ()) -> Status,
> = Function::op("sym_constrain_range_for_size");

/// `sym_is_contiguous(Tensor self, MemoryFormat memory_format=contiguous_format) -> SymBool`
pub static sym_is_contiguous: Function<
    unsafe extern "C" fn(TensorRef, Code, *mut i64) -> Status,
> = Function::op("sym_is_contiguous");

/// `sym_numel(Tensor self) -> SymInt`
pub static sym_numel: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "sym_numel",
);

/// `sym_size.int(Tensor self, int dim) -> SymInt`
pub static sym_size_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut i64) -> Status,
> = Function::op("sym_size.int");

/// `sym_storage_offset(Tensor self) -> SymInt`
pub static sym_storage_offset: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("sym_storage_offset");

/// `sym_stride.int(Tensor self, int dim) -> SymInt`
pub static sym_stride_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut i64) -> Status,
> = Function::op("sym_stride.int");
