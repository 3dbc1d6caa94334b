// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `can_cast(ScalarType from_, ScalarType to) -> bool`
pub static can_cast: Function<unsafe extern "C" fn(Code, Code, *mut i64) -> Status> = Function::op(
    "can_cast",
);

/// `cartesian_prod(Tensor[] tensors) -> Tensor`
pub static cartesian_prod: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("cartesian_prod");

/// `_cast_Byte(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Byte: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Byte");

/// `_cast_Char(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Char: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Char");

/// `_cast_Double(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Double: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Double");

/// `_cast_Float(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Float: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Float");

/// `_cast_Half(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Half: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Half");

/// `_cast_Int(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Int: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Int");

/// `_cast_Long(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Long: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Long");

/// `_cast_Short(Tensor self, bool non_blocking=False) -> Tensor`
pub static _cast_Short: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cast_Short");

/// `cat(Tensor[] tensors, int dim=0) -> Tensor`
pub static cat: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, *mut OptionalHandle) -> Status,
> = Function::op("cat");

/// `cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static cat_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("cat.out");

/// `cauchy(Tensor self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor`
pub static cauchy: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cauchy");

/// `cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)`
pub static cauchy_: Function<
    unsafe extern "C" fn(TensorMut, f64, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("cauchy_");

/// `cauchy.out(Tensor self, float median=0, float sigma=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static cauchy_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("cauchy.out");

/// `ccol_indices(Tensor(a) self) -> Tensor(a)`
pub static ccol_indices: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ccol_indices");

/// `ccol_indices_copy(Tensor self) -> Tensor`
pub static ccol_indices_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ccol_indices_copy");

/// `ccol_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static ccol_indices_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ccol_indices_copy.out");

/// `cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor`
pub static cdist: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cdist");

/// `_cdist_backward(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist) -> Tensor`
pub static _cdist_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_cdist_backward");

/// `_cdist_backward.out(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist, *, Tensor(a!) out) -> Tensor(a!)`
pub static _cdist_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_cdist_backward.out");

/// `_cdist_forward(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor`
pub static _cdist_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_cdist_forward");

/// `_cdist_forward.out(Tensor x1, Tensor x2, float p, int? compute_mode, *, Tensor(a!) out) -> Tensor(a!)`
pub static _cdist_forward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_cdist_forward.out");

/// `ceil(Tensor self) -> Tensor`
pub static ceil: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ceil");

/// `ceil_(Tensor(a!) self) -> Tensor(a!)`
pub static ceil_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "ceil_",
);

/// `ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static ceil_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ceil.out");

/// `celu(Tensor self, Scalar alpha=1.0) -> Tensor`
pub static celu: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("celu");

/// `celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)`
pub static celu_: Function<unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status> = Function::op(
    "celu_",
);

/// `celu.out(Tensor self, Scalar alpha=1.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static celu_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("celu.out");

/// `chain_matmul(Tensor[] matrices) -> Tensor`
pub static chain_matmul: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("chain_matmul");

/// `chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)`
pub static chain_matmul_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("chain_matmul.out");

/// `chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
pub static chalf: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("chalf");

/// `channel_shuffle(Tensor self, SymInt groups) -> Tensor`
pub static channel_shuffle: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("channel_shuffle");

/// `channel_shuffle.out(Tensor self, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`
pub static channel_shuffle_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("channel_shuffle.out");

/// `cholesky(Tensor self, bool upper=False) -> Tensor`
pub static cholesky: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("cholesky").only(&[Span::ALL.until(2, 13)]);

/// `cholesky.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static cholesky_out: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("cholesky.out").only(&[Span::ALL.until(2, 13)]);

/// `cholesky_inverse(Tensor self, bool upper=False) -> Tensor`
pub static cholesky_inverse: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("cholesky_inverse");

/// `cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static cholesky_inverse_out: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("cholesky_inverse.out");

/// `cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor`
pub static cholesky_solve: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("cholesky_solve");

/// `cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static cholesky_solve_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("cholesky_solve.out");

/// `_cholesky_solve_helper(Tensor self, Tensor A, bool upper) -> Tensor`
pub static _cholesky_solve_helper: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_cholesky_solve_helper");

/// `_cholesky_solve_helper.out(Tensor self, Tensor A, bool upper, *, Tensor(a!) out) -> Tensor(a!)`
pub static _cholesky_solve_helper_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_cholesky_solve_helper.out");

/// `choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width) -> (Tensor, Tensor)`
pub static choose_qparams_optimized: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        f64,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("choose_qparams_optimized");

/// `_choose_qparams_per_tensor(Tensor self, bool reduce_range=False) -> (float, int)`
pub static _choose_qparams_per_tensor: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut Tuple2<f64, i64>) -> Status,
> = Function::op("_choose_qparams_per_tensor");

/// `chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]`
pub static chunk: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("chunk");

/// `_chunk_cat(Tensor[] tensors, int dim, int num_chunks) -> Tensor`
pub static _chunk_cat: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("_chunk_cat");

/// `_chunk_cat.out(Tensor[] tensors, int dim, int num_chunks, *, Tensor(a!) out) -> Tensor(a!)`
pub static _chunk_cat_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_chunk_cat.out");

/// `clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
pub static clamp: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<Scalar>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("clamp");

/// `clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
pub static clamp_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("clamp.Tensor");

/// `clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`
pub static clamp_: Function<
    unsafe extern "C" fn(TensorMut, Maybe<Scalar>, Maybe<Scalar>, *mut ()) -> Status,
> = Function::op("clamp_");

/// `clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`
pub static clamp__Tensor: Function<
    unsafe extern "C" fn(
        TensorMut,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("clamp_.Tensor");

/// `clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("clamp.Tensor_out");

/// `clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<Scalar>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("clamp.out");

/// `clamp_max(Tensor self, Scalar max) -> Tensor`
pub static clamp_max: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("clamp_max");

/// `clamp_max.Tensor(Tensor self, Tensor max) -> Tensor`
pub static clamp_max_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("clamp_max.Tensor");

/// `clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)`
pub static clamp_max_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("clamp_max_");

/// `clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)`
pub static clamp_max__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("clamp_max_.Tensor");

/// `clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_max_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("clamp_max.Tensor_out");

/// `clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_max_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("clamp_max.out");

/// `clamp_min(Tensor self, Scalar min) -> Tensor`
pub static clamp_min: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("clamp_min");

/// `clamp_min.Tensor(Tensor self, Tensor min) -> Tensor`
pub static clamp_min_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("clamp_min.Tensor");

/// `clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)`
pub static clamp_min_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("clamp_min_");

/// `clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)`
pub static clamp_min__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("clamp_min_.Tensor");

/// `clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_min_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("clamp_min.Tensor_out");

/// `clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)`
pub static clamp_min_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("clamp_min.out");

/// `clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
pub static clip: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<Scalar>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("clip");

/// `clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
pub static clip_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("clip.Tensor");

/// `clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`
pub static clip_: Function<
    unsafe extern "C" fn(TensorMut, Maybe<Scalar>, Maybe<Scalar>, *mut ()) -> Status,
> = Function::op("clip_");

/// `clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`
pub static clip__Tensor: Function<
    unsafe extern "C" fn(
        TensorMut,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut (),
    ) -> Status,
> = Function::op("clip_.Tensor");

/// `clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static clip_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("clip.Tensor_out");

/// `clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static clip_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<Scalar>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("clip.out");

/// `clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
pub static clone: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("clone");

/// `clone.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static clone_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("clone.out");
