// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `linalg__powsum(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static linalg__powsum: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg__powsum");

/// `_linalg_check_errors(Tensor info, str api_name, *, bool is_matrix) -> ()`
pub static _linalg_check_errors: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, bool, *mut ()) -> Status,
> = Function::op("_linalg_check_errors");

/// `linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor`
pub static linalg_cholesky: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("linalg_cholesky");

/// `linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_cholesky_out: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_cholesky.out").effect(Effect::Outputs);

/// `linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)`
pub static linalg_cholesky_ex: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_cholesky_ex");

/// `linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False, Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)`
pub static linalg_cholesky_ex_L: Function<
    unsafe extern "C" fn(TensorRef, bool, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_cholesky_ex.L").effect(Effect::Outputs);

/// `linalg_cond(Tensor self, Scalar? p=None) -> Tensor`
pub static linalg_cond: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Scalar>, *mut OptionalHandle) -> Status,
> = Function::op("linalg_cond");

/// `linalg_cond.p_str(Tensor self, str p) -> Tensor`
pub static linalg_cond_p_str: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, *mut OptionalHandle) -> Status,
> = Function::op("linalg_cond.p_str");

/// `linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_cond_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Scalar>, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_cond.out").effect(Effect::Outputs);

/// `linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_cond_p_str_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_cond.p_str_out").effect(Effect::Outputs);

/// `linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor`
pub static linalg_cross: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("linalg_cross");

/// `linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_cross_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_cross.out").effect(Effect::Outputs);

/// `_linalg_det(Tensor A) -> (Tensor result, Tensor LU, Tensor pivots)`
pub static _linalg_det: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_linalg_det");

/// `_linalg_det.result(Tensor A, *, Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots) -> (Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots)`
pub static _linalg_det_result: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("_linalg_det.result").effect(Effect::Outputs);

/// `linalg_det(Tensor A) -> Tensor`
pub static linalg_det: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("linalg_det");

/// `linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_det_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_det.out").effect(Effect::Outputs);

/// `linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)`
pub static linalg_diagonal: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("linalg_diagonal");

/// `linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)`
pub static linalg_eig: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_eig");

/// `linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`
pub static linalg_eig_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_eig.out").effect(Effect::Outputs);

/// `_linalg_eigh(Tensor A, str UPLO="L", bool compute_v=True) -> (Tensor eigenvalues, Tensor eigenvectors)`
pub static _linalg_eigh: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_linalg_eigh");

/// `_linalg_eigh.eigenvalues(Tensor A, str UPLO="L", bool compute_v=True, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`
pub static _linalg_eigh_eigenvalues: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_linalg_eigh.eigenvalues").effect(Effect::Outputs);

/// `linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)`
pub static linalg_eigh: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_eigh");

/// `linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!) eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`
pub static linalg_eigh_eigvals: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_eigh.eigvals").effect(Effect::Outputs);

/// `_linalg_eigvals(Tensor self) -> Tensor`
pub static _linalg_eigvals: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_linalg_eigvals");

/// `linalg_eigvals(Tensor self) -> Tensor`
pub static linalg_eigvals: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("linalg_eigvals");

/// `linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_eigvals_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_eigvals.out").effect(Effect::Outputs);

/// `linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor`
pub static linalg_eigvalsh: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, *mut OptionalHandle) -> Status,
> = Function::op("linalg_eigvalsh");

/// `linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_eigvalsh_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_eigvalsh.out").effect(Effect::Outputs);

/// `linalg_householder_product(Tensor input, Tensor tau) -> Tensor`
pub static linalg_householder_product: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("linalg_householder_product");

/// `linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_householder_product_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_householder_product.out").effect(Effect::Outputs);

/// `linalg_inv(Tensor A) -> Tensor`
pub static linalg_inv: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("linalg_inv");

/// `linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_inv_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_inv.out").effect(Effect::Outputs);

/// `linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)`
pub static linalg_inv_ex: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_inv_ex");

/// `linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse, Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)`
pub static linalg_inv_ex_inverse: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_inv_ex.inverse").effect(Effect::Outputs);

/// `linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)`
pub static linalg_ldl_factor: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_ldl_factor");

/// `linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!) pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)`
pub static linalg_ldl_factor_out: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_ldl_factor.out").effect(Effect::Outputs);

/// `linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)`
pub static linalg_ldl_factor_ex: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_ldl_factor_ex");

/// `linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info)`
pub static linalg_ldl_factor_ex_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_ldl_factor_ex.out").effect(Effect::Outputs);

/// `linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor`
pub static linalg_ldl_solve: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_ldl_solve");

/// `linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_ldl_solve_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_ldl_solve.out").effect(Effect::Outputs);

/// `linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)`
pub static linalg_lstsq: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<f64>,
        Maybe<Slice<u8>>,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_lstsq");

/// `linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)`
pub static linalg_lstsq_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<f64>,
        Maybe<Slice<u8>>,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_lstsq.out").effect(Effect::Outputs);

/// `linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)`
pub static linalg_lu: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_lu");

/// `linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)`
pub static linalg_lu_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_lu.out").effect(Effect::Outputs);

/// `linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)`
pub static linalg_lu_factor: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_lu_factor");

/// `linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots) -> (Tensor(a!) LU, Tensor(b!) pivots)`
pub static linalg_lu_factor_out: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_lu_factor.out").effect(Effect::Outputs);

/// `linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)`
pub static linalg_lu_factor_ex: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_lu_factor_ex");

/// `linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False, Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info)`
pub static linalg_lu_factor_ex_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_lu_factor_ex.out").effect(Effect::Outputs);

/// `linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor`
pub static linalg_lu_solve: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_lu_solve");

/// `linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_lu_solve_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_lu_solve.out").effect(Effect::Outputs);

/// `linalg_matmul(Tensor self, Tensor other) -> Tensor`
pub static linalg_matmul: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("linalg_matmul");

/// `linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_matmul_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_matmul.out").effect(Effect::Outputs);

/// `linalg_matrix_exp(Tensor self) -> Tensor`
pub static linalg_matrix_exp: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("linalg_matrix_exp");

/// `linalg_matrix_exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_matrix_exp_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_matrix_exp.out").effect(Effect::Outputs);

/// `linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static linalg_matrix_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Slice<i64>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_matrix_norm");

/// `linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static linalg_matrix_norm_str_ord: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        Slice<i64>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_matrix_norm.str_ord");

/// `linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_matrix_norm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Slice<i64>,
        bool,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_matrix_norm.out").effect(Effect::Outputs);

/// `linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_matrix_norm_str_ord_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        Slice<i64>,
        bool,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_matrix_norm.str_ord_out").effect(Effect::Outputs);

/// `linalg_matrix_power(Tensor self, int n) -> Tensor`
pub static linalg_matrix_power: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("linalg_matrix_power");

/// `linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_matrix_power_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_matrix_power.out").effect(Effect::Outputs);

/// `linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor`
pub static linalg_matrix_rank: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, *mut OptionalHandle) -> Status,
> = Function::op("linalg_matrix_rank");

/// `linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor`
pub static linalg_matrix_rank_atol_rtol_float: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<f64>,
        Maybe<f64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_matrix_rank.atol_rtol_float");

/// `linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor`
pub static linalg_matrix_rank_atol_rtol_tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_matrix_rank.atol_rtol_tensor");

/// `linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor`
pub static linalg_matrix_rank_tol_tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("linalg_matrix_rank.tol_tensor");

/// `linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_matrix_rank_atol_rtol_float_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<f64>,
        Maybe<f64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_matrix_rank.atol_rtol_float_out").effect(Effect::Outputs);

/// `linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_matrix_rank_atol_rtol_tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_matrix_rank.atol_rtol_tensor_out").effect(Effect::Outputs);

/// `linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_matrix_rank_out: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_matrix_rank.out").effect(Effect::Outputs);

/// `linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_matrix_rank_out_tol_tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_matrix_rank.out_tol_tensor").effect(Effect::Outputs);

/// `linalg_matrix_sqrth(Tensor self) -> Tensor`
pub static linalg_matrix_sqrth: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("linalg_matrix_sqrth").only(&[Span::ALL.since(2, 14)]);

/// `linalg_matrix_sqrth.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_matrix_sqrth_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_matrix_sqrth.out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 14)]);

/// `linalg_multi_dot(Tensor[] tensors) -> Tensor`
pub static linalg_multi_dot: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("linalg_multi_dot");

/// `linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_multi_dot_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_multi_dot.out").effect(Effect::Outputs);

/// `linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static linalg_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_norm");

/// `linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static linalg_norm_ord_str: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_norm.ord_str");

/// `linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_norm_ord_str_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_norm.ord_str_out").effect(Effect::Outputs);

/// `linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_norm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_norm.out").effect(Effect::Outputs);

/// `linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor`
pub static linalg_pinv: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, *mut OptionalHandle) -> Status,
> = Function::op("linalg_pinv");

/// `linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor`
pub static linalg_pinv_atol_rtol_float: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<f64>,
        Maybe<f64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_pinv.atol_rtol_float");

/// `linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor`
pub static linalg_pinv_atol_rtol_tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_pinv.atol_rtol_tensor");

/// `linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor`
pub static linalg_pinv_rcond_tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("linalg_pinv.rcond_tensor");

/// `linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_pinv_atol_rtol_float_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<f64>,
        Maybe<f64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_pinv.atol_rtol_float_out").effect(Effect::Outputs);

/// `linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_pinv_atol_rtol_tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_pinv.atol_rtol_tensor_out").effect(Effect::Outputs);

/// `linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_pinv_out: Function<
    unsafe extern "C" fn(TensorRef, f64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_pinv.out").effect(Effect::Outputs);

/// `linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_pinv_out_rcond_tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_pinv.out_rcond_tensor").effect(Effect::Outputs);

/// `linalg_polar(Tensor A) -> (Tensor U, Tensor H)`
pub static linalg_polar: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_polar").only(&[Span::ALL.since(2, 14)]);

/// `linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U, Tensor(b!) H)`
pub static linalg_polar_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_polar.out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 14)]);

/// `linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)`
pub static linalg_qr: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<u8>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_qr");

/// `linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)`
pub static linalg_qr_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_qr.out").effect(Effect::Outputs);

/// `_linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet, Tensor LU, Tensor pivots)`
pub static _linalg_slogdet: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_linalg_slogdet");

/// `_linalg_slogdet.sign(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet, Tensor(c!) LU, Tensor(d!) pivots) -> (Tensor(a!) sign, Tensor(b!) logabsdet, Tensor(c!) LU, Tensor(d!) pivots)`
pub static _linalg_slogdet_sign: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_linalg_slogdet.sign").effect(Effect::Outputs);

/// `linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)`
pub static linalg_slogdet: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_slogdet");

/// `linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)`
pub static linalg_slogdet_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_slogdet.out").effect(Effect::Outputs);

/// `linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor`
pub static linalg_solve: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("linalg_solve");

/// `linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_solve_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_solve.out").effect(Effect::Outputs);

/// `_linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor LU, Tensor pivots, Tensor info)`
pub static _linalg_solve_ex: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        *mut Tuple4<OptionalHandle, OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_linalg_solve_ex");

/// `_linalg_solve_ex.result(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots, Tensor(d!) info) -> (Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots, Tensor(d!) info)`
pub static _linalg_solve_ex_result: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        TensorMut,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_linalg_solve_ex.result").effect(Effect::Outputs);

/// `linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)`
pub static linalg_solve_ex: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_solve_ex");

/// `linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)`
pub static linalg_solve_ex_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_solve_ex.out").effect(Effect::Outputs);

/// `linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor`
pub static linalg_solve_triangular: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_solve_triangular");

/// `linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_solve_triangular_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_solve_triangular.out").effect(Effect::Outputs);

/// `_linalg_svd(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)`
pub static _linalg_svd: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        Maybe<Slice<u8>>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_linalg_svd");

/// `_linalg_svd.U(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)`
pub static _linalg_svd_U: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        Maybe<Slice<u8>>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_linalg_svd.U").effect(Effect::Outputs);

/// `linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)`
pub static linalg_svd: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        Maybe<Slice<u8>>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("linalg_svd");

/// `linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)`
pub static linalg_svd_U: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        Maybe<Slice<u8>>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_svd.U").effect(Effect::Outputs);

/// `linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor`
pub static linalg_svdvals: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<u8>>, *mut OptionalHandle) -> Status,
> = Function::op("linalg_svdvals");

/// `linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_svdvals_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<u8>>, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_svdvals.out").effect(Effect::Outputs);

/// `linalg_tensorinv(Tensor self, int ind=2) -> Tensor`
pub static linalg_tensorinv: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("linalg_tensorinv");

/// `linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_tensorinv_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_tensorinv.out").effect(Effect::Outputs);

/// `linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor`
pub static linalg_tensorsolve: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Slice<i64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_tensorsolve");

/// `linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_tensorsolve_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Slice<i64>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_tensorsolve.out").effect(Effect::Outputs);

/// `linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor`
pub static linalg_vander: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("linalg_vander");

/// `linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor`
pub static linalg_vecdot: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("linalg_vecdot");

/// `linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_vecdot_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_vecdot.out").effect(Effect::Outputs);

/// `linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static linalg_vector_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linalg_vector_norm");

/// `linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_vector_norm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("linalg_vector_norm.out").effect(Effect::Outputs);
