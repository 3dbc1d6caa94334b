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
> = Function::op("linalg_cholesky.out");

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
> = Function::op("linalg_cholesky_ex.L");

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
> = Function::op("linalg_cond.out");

/// `linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_cond_p_str_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_cond.p_str_out");

/// `linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor`
pub static linalg_cross: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("linalg_cross");

/// `linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_cross_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_cross.out");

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
> = Function::op("_linalg_det.result");

/// `linalg_det(Tensor A) -> Tensor`
pub static linalg_det: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("linalg_det");

/// `linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_det_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_det.out");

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
> = Function::op("linalg_eig.out");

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
> = Function::op("_linalg_eigh.eigenvalues");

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
> = Function::op("linalg_eigh.eigvals");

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
> = Function::op("linalg_eigvals.out");

/// `linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor`
pub static linalg_eigvalsh: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, *mut OptionalHandle) -> Status,
> = Function::op("linalg_eigvalsh");

/// `linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_eigvalsh_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_eigvalsh.out");

/// `linalg_householder_product(Tensor input, Tensor tau) -> Tensor`
pub static linalg_householder_product: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("linalg_householder_product");

/// `linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_householder_product_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_householder_product.out");

/// `linalg_inv(Tensor A) -> Tensor`
pub static linalg_inv: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("linalg_inv");

/// `linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`
pub static linalg_inv_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("linalg_inv.out");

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
> = Function::op("linalg_inv_ex.inverse");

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
> = Function::op("linalg_ldl_factor.out");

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
> = Function::op("linalg_ldl_factor_ex.out");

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
> = Function::op("linalg_ldl_solve.out");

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
> = Function::op("linalg_lstsq.out");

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
> = Function::op("linalg_lu.out");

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
> = Function::op("linalg_lu_factor.out");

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
> = Function::op("linalg_lu_factor_ex.out");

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
> = Function::op("linalg_lu_solve.out");
