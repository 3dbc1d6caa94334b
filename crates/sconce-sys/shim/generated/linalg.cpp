// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// linalg__powsum(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg__powsum(
    TensorRef input, Scalar ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg__powsum::call(
      input.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _linalg_check_errors(Tensor info, str api_name, *, bool is_matrix) -> ()
SCONCE_EXPORT Status sconce_op__linalg_check_errors(
    TensorRef info, Str api_name, bool is_matrix, Results<>*) try {
  at::_ops::_linalg_check_errors::call(info.get(), api_name.get(), is_matrix);
  return ok;
}
SCONCE_CATCH(info)

// linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_cholesky(
    TensorRef self, bool upper, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_cholesky::call(self.get(), upper));
  return ok;
}
SCONCE_CATCH(self)

// linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_cholesky_out(
    TensorRef self, bool upper, TensorMut out, Results<>*) try {
  Written written_out{"linalg_cholesky.out", out};
  Outputs outputs{"linalg_cholesky.out", {&out}, {self}};
  at::_ops::linalg_cholesky_out::call(self.get(), upper, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)
SCONCE_EXPORT Status sconce_op_linalg_cholesky_ex(
    TensorRef self, bool upper, bool check_errors, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_cholesky_ex::call(self.get(), upper, check_errors));
  return ok;
}
SCONCE_CATCH(self)

// linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False, Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)
SCONCE_EXPORT Status sconce_op_linalg_cholesky_ex_L(
    TensorRef self, bool upper, bool check_errors, TensorMut l, TensorMut info, Results<>*) try {
  Written written_l{"linalg_cholesky_ex.L", l};
  Written written_info{"linalg_cholesky_ex.L", info};
  Outputs outputs{"linalg_cholesky_ex.L", {&l, &info}, {self}};
  at::_ops::linalg_cholesky_ex_L::call(self.get(), upper, check_errors, l.get(), info.get());
  outputs.finish();
  written_info.finish();
  written_l.finish();
  return ok;
}
SCONCE_CATCH(self, l, info)

// linalg_cond(Tensor self, Scalar? p=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_cond(
    TensorRef self, Maybe<Scalar> p, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_cond::call(self.get(), p.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_cond.p_str(Tensor self, str p) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_cond_p_str(
    TensorRef self, Str p, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_cond_p_str::call(self.get(), p.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_cond_out(
    TensorRef self, Maybe<Scalar> p, TensorMut out, Results<>*) try {
  Written written_out{"linalg_cond.out", out};
  Outputs outputs{"linalg_cond.out", {&out}, {self}};
  at::_ops::linalg_cond_out::call(self.get(), p.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_cond_p_str_out(
    TensorRef self, Str p, TensorMut out, Results<>*) try {
  Written written_out{"linalg_cond.p_str_out", out};
  Outputs outputs{"linalg_cond.p_str_out", {&out}, {self}};
  at::_ops::linalg_cond_p_str_out::call(self.get(), p.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_cross(
    TensorRef self, TensorRef other, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_cross::call(self.get(), other.get(), dim));
  return ok;
}
SCONCE_CATCH(self, other)

// linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_cross_out(
    TensorRef self, TensorRef other, int64_t dim, TensorMut out, Results<>*) try {
  Written written_out{"linalg_cross.out", out};
  Outputs outputs{"linalg_cross.out", {&out}, {self, other}};
  at::_ops::linalg_cross_out::call(self.get(), other.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// _linalg_det(Tensor A) -> (Tensor result, Tensor LU, Tensor pivots)
SCONCE_EXPORT Status sconce_op__linalg_det(
    TensorRef a, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_linalg_det::call(a.get()));
  return ok;
}
SCONCE_CATCH(a)

// _linalg_det.result(Tensor A, *, Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots) -> (Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots)
SCONCE_EXPORT Status sconce_op__linalg_det_result(
    TensorRef a, TensorMut result, TensorMut lu, TensorMut pivots, Results<>*) try {
  at::_ops::_linalg_det_result::call(a.get(), result.get(), lu.get(), pivots.get());
  return ok;
}
SCONCE_CATCH(a, result, lu, pivots)

// linalg_det(Tensor A) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_det(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_det::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_det_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"linalg_det.out", out};
  Outputs outputs{"linalg_det.out", {&out}, {self}};
  at::_ops::linalg_det_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_linalg_diagonal(
    TensorRef self, int64_t offset, int64_t dim1, int64_t dim2, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_diagonal::call(self.get(), offset, dim1, dim2));
  return ok;
}
SCONCE_CATCH(self)

// linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)
SCONCE_EXPORT Status sconce_op_linalg_eig(
    TensorRef self, Results<at::Tensor, at::Tensor>* results) try {
  check::eigenvectors(self.get());
  put(results, at::_ops::linalg_eig::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)
SCONCE_EXPORT Status sconce_op_linalg_eig_out(
    TensorRef self, TensorMut eigenvalues, TensorMut eigenvectors, Results<>*) try {
  check::eigenvectors(self.get());
  Written written_eigenvalues{"linalg_eig.out", eigenvalues};
  Written written_eigenvectors{"linalg_eig.out", eigenvectors};
  Outputs outputs{"linalg_eig.out", {&eigenvalues, &eigenvectors}, {self}};
  at::_ops::linalg_eig_out::call(self.get(), eigenvalues.get(), eigenvectors.get());
  outputs.finish();
  written_eigenvectors.finish();
  written_eigenvalues.finish();
  return ok;
}
SCONCE_CATCH(self, eigenvalues, eigenvectors)

// _linalg_eigh(Tensor A, str UPLO="L", bool compute_v=True) -> (Tensor eigenvalues, Tensor eigenvectors)
SCONCE_EXPORT Status sconce_op__linalg_eigh(
    TensorRef a, Str uplo, bool compute_v, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_linalg_eigh::call(a.get(), uplo.get(), compute_v));
  return ok;
}
SCONCE_CATCH(a)

// _linalg_eigh.eigenvalues(Tensor A, str UPLO="L", bool compute_v=True, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)
SCONCE_EXPORT Status sconce_op__linalg_eigh_eigenvalues(
    TensorRef a, Str uplo, bool compute_v, TensorMut eigenvalues, TensorMut eigenvectors,
    Results<>*) try {
  at::_ops::_linalg_eigh_eigenvalues::call(
      a.get(), uplo.get(), compute_v, eigenvalues.get(), eigenvectors.get());
  return ok;
}
SCONCE_CATCH(a, eigenvalues, eigenvectors)

// linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)
SCONCE_EXPORT Status sconce_op_linalg_eigh(
    TensorRef self, Str uplo, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_eigh::call(self.get(), uplo.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!) eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)
SCONCE_EXPORT Status sconce_op_linalg_eigh_eigvals(
    TensorRef self, Str uplo, TensorMut eigvals, TensorMut eigvecs, Results<>*) try {
  Written written_eigvals{"linalg_eigh.eigvals", eigvals};
  Written written_eigvecs{"linalg_eigh.eigvals", eigvecs};
  Outputs outputs{"linalg_eigh.eigvals", {&eigvals, &eigvecs}, {self}};
  at::_ops::linalg_eigh_eigvals::call(self.get(), uplo.get(), eigvals.get(), eigvecs.get());
  outputs.finish();
  written_eigvecs.finish();
  written_eigvals.finish();
  return ok;
}
SCONCE_CATCH(self, eigvals, eigvecs)

// _linalg_eigvals(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__linalg_eigvals(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_linalg_eigvals::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// linalg_eigvals(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_eigvals(TensorRef self, Results<at::Tensor>* results) try {
  check::finite(self.get());
  put(results, at::_ops::linalg_eigvals::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_eigvals_out(TensorRef self, TensorMut out, Results<>*) try {
  check::finite(self.get());
  Written written_out{"linalg_eigvals.out", out};
  Outputs outputs{"linalg_eigvals.out", {&out}, {self}};
  at::_ops::linalg_eigvals_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_eigvalsh(
    TensorRef self, Str uplo, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_eigvalsh::call(self.get(), uplo.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_eigvalsh_out(
    TensorRef self, Str uplo, TensorMut out, Results<>*) try {
  Written written_out{"linalg_eigvalsh.out", out};
  Outputs outputs{"linalg_eigvalsh.out", {&out}, {self}};
  at::_ops::linalg_eigvalsh_out::call(self.get(), uplo.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_householder_product(Tensor input, Tensor tau) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_householder_product(
    TensorRef self, TensorRef tau, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_householder_product::call(self.get(), tau.get()));
  return ok;
}
SCONCE_CATCH(self, tau)

// linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_householder_product_out(
    TensorRef self, TensorRef tau, TensorMut out, Results<>*) try {
  Written written_out{"linalg_householder_product.out", out};
  Outputs outputs{"linalg_householder_product.out", {&out}, {self, tau}};
  at::_ops::linalg_householder_product_out::call(self.get(), tau.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, tau, out)

// linalg_inv(Tensor A) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_inv(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_inv::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_inv_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"linalg_inv.out", out};
  Outputs outputs{"linalg_inv.out", {&out}, {self}};
  at::_ops::linalg_inv_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)
SCONCE_EXPORT Status sconce_op_linalg_inv_ex(
    TensorRef self, bool check_errors, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_inv_ex::call(self.get(), check_errors));
  return ok;
}
SCONCE_CATCH(self)

// linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse, Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)
SCONCE_EXPORT Status sconce_op_linalg_inv_ex_inverse(
    TensorRef self, bool check_errors, TensorMut inverse, TensorMut info, Results<>*) try {
  Written written_inverse{"linalg_inv_ex.inverse", inverse};
  Written written_info{"linalg_inv_ex.inverse", info};
  Outputs outputs{"linalg_inv_ex.inverse", {&inverse, &info}, {self}};
  at::_ops::linalg_inv_ex_inverse::call(self.get(), check_errors, inverse.get(), info.get());
  outputs.finish();
  written_info.finish();
  written_inverse.finish();
  return ok;
}
SCONCE_CATCH(self, inverse, info)

// linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)
SCONCE_EXPORT Status sconce_op_linalg_ldl_factor(
    TensorRef self, bool hermitian, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_ldl_factor::call(self.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self)

// linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!) pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)
SCONCE_EXPORT Status sconce_op_linalg_ldl_factor_out(
    TensorRef self, bool hermitian, TensorMut ld, TensorMut pivots, Results<>*) try {
  Written written_ld{"linalg_ldl_factor.out", ld};
  Written written_pivots{"linalg_ldl_factor.out", pivots};
  Outputs outputs{"linalg_ldl_factor.out", {&ld, &pivots}, {self}};
  at::_ops::linalg_ldl_factor_out::call(self.get(), hermitian, ld.get(), pivots.get());
  outputs.finish();
  written_pivots.finish();
  written_ld.finish();
  return ok;
}
SCONCE_CATCH(self, ld, pivots)

// linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)
SCONCE_EXPORT Status sconce_op_linalg_ldl_factor_ex(
    TensorRef self, bool hermitian, bool check_errors,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_ldl_factor_ex::call(self.get(), hermitian, check_errors));
  return ok;
}
SCONCE_CATCH(self)

// linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info)
SCONCE_EXPORT Status sconce_op_linalg_ldl_factor_ex_out(
    TensorRef self, bool hermitian, bool check_errors, TensorMut ld, TensorMut pivots,
    TensorMut info, Results<>*) try {
  Written written_ld{"linalg_ldl_factor_ex.out", ld};
  Written written_pivots{"linalg_ldl_factor_ex.out", pivots};
  Written written_info{"linalg_ldl_factor_ex.out", info};
  Outputs outputs{"linalg_ldl_factor_ex.out", {&ld, &pivots, &info}, {self}};
  at::_ops::linalg_ldl_factor_ex_out::call(
      self.get(), hermitian, check_errors, ld.get(), pivots.get(), info.get());
  outputs.finish();
  written_info.finish();
  written_pivots.finish();
  written_ld.finish();
  return ok;
}
SCONCE_CATCH(self, ld, pivots, info)

// linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_ldl_solve(
    TensorRef self, TensorRef pivots, TensorRef b, bool hermitian,
    Results<at::Tensor>* results) try {
  check::ldl_pivots(pivots.get());
  put(results, at::_ops::linalg_ldl_solve::call(self.get(), pivots.get(), b.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self, pivots, b)

// linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_ldl_solve_out(
    TensorRef self, TensorRef pivots, TensorRef b, bool hermitian, TensorMut out, Results<>*) try {
  check::ldl_pivots(pivots.get());
  Written written_out{"linalg_ldl_solve.out", out};
  Outputs outputs{"linalg_ldl_solve.out", {&out}, {self, pivots, b}};
  at::_ops::linalg_ldl_solve_out::call(self.get(), pivots.get(), b.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, pivots, b, out)

// linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)
SCONCE_EXPORT Status sconce_op_linalg_lstsq(
    TensorRef self, TensorRef b, Maybe<double> rcond, Maybe<Str> driver,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_lstsq::call(self.get(), b.get(), rcond.get(), driver.get()));
  return ok;
}
SCONCE_CATCH(self, b)

// linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)
SCONCE_EXPORT Status sconce_op_linalg_lstsq_out(
    TensorRef self, TensorRef b, Maybe<double> rcond, Maybe<Str> driver, TensorMut solution,
    TensorMut residuals, TensorMut rank, TensorMut singular_values, Results<>*) try {
  Written written_solution{"linalg_lstsq.out", solution};
  Written written_residuals{"linalg_lstsq.out", residuals};
  Written written_rank{"linalg_lstsq.out", rank};
  Written written_singular_values{"linalg_lstsq.out", singular_values};
  Outputs outputs{"linalg_lstsq.out", {&solution, &residuals, &rank, &singular_values}, {self, b}};
  at::_ops::linalg_lstsq_out::call(
      self.get(), b.get(), rcond.get(), driver.get(), solution.get(), residuals.get(), rank.get(),
      singular_values.get());
  outputs.finish();
  written_singular_values.finish();
  written_rank.finish();
  written_residuals.finish();
  written_solution.finish();
  return ok;
}
SCONCE_CATCH(self, b, solution, residuals, rank, singular_values)

// linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)
SCONCE_EXPORT Status sconce_op_linalg_lu(
    TensorRef self, bool pivot, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_lu::call(self.get(), pivot));
  return ok;
}
SCONCE_CATCH(self)

// linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
SCONCE_EXPORT Status sconce_op_linalg_lu_out(
    TensorRef self, bool pivot, TensorMut p, TensorMut l, TensorMut u, Results<>*) try {
  check::matrix_batch(l.get());
  check::matrix_batch(u.get());
  Written written_p{"linalg_lu.out", p};
  Written written_l{"linalg_lu.out", l};
  Written written_u{"linalg_lu.out", u};
  Outputs outputs{"linalg_lu.out", {&p, &l, &u}, {self}};
  at::_ops::linalg_lu_out::call(self.get(), pivot, p.get(), l.get(), u.get());
  outputs.finish();
  written_u.finish();
  written_l.finish();
  written_p.finish();
  return ok;
}
SCONCE_CATCH(self, p, l, u)

// linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)
SCONCE_EXPORT Status sconce_op_linalg_lu_factor(
    TensorRef self, bool pivot, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_lu_factor::call(self.get(), pivot));
  return ok;
}
SCONCE_CATCH(self)

// linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots) -> (Tensor(a!) LU, Tensor(b!) pivots)
SCONCE_EXPORT Status sconce_op_linalg_lu_factor_out(
    TensorRef self, bool pivot, TensorMut lu, TensorMut pivots, Results<>*) try {
  Written written_lu{"linalg_lu_factor.out", lu};
  Written written_pivots{"linalg_lu_factor.out", pivots};
  Outputs outputs{"linalg_lu_factor.out", {&lu, &pivots}, {self}};
  at::_ops::linalg_lu_factor_out::call(self.get(), pivot, lu.get(), pivots.get());
  outputs.finish();
  written_pivots.finish();
  written_lu.finish();
  return ok;
}
SCONCE_CATCH(self, lu, pivots)

// linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)
SCONCE_EXPORT Status sconce_op_linalg_lu_factor_ex(
    TensorRef self, bool pivot, bool check_errors,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_lu_factor_ex::call(self.get(), pivot, check_errors));
  return ok;
}
SCONCE_CATCH(self)

// linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False, Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info)
SCONCE_EXPORT Status sconce_op_linalg_lu_factor_ex_out(
    TensorRef self, bool pivot, bool check_errors, TensorMut lu, TensorMut pivots, TensorMut info,
    Results<>*) try {
  Written written_lu{"linalg_lu_factor_ex.out", lu};
  Written written_pivots{"linalg_lu_factor_ex.out", pivots};
  Written written_info{"linalg_lu_factor_ex.out", info};
  Outputs outputs{"linalg_lu_factor_ex.out", {&lu, &pivots, &info}, {self}};
  at::_ops::linalg_lu_factor_ex_out::call(
      self.get(), pivot, check_errors, lu.get(), pivots.get(), info.get());
  outputs.finish();
  written_info.finish();
  written_pivots.finish();
  written_lu.finish();
  return ok;
}
SCONCE_CATCH(self, lu, pivots, info)

// linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_lu_solve(
    TensorRef self, TensorRef pivots, TensorRef b, bool left, bool adjoint,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_lu_solve::call(self.get(), pivots.get(), b.get(), left, adjoint));
  return ok;
}
SCONCE_CATCH(self, pivots, b)

// linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linalg_lu_solve_out(
    TensorRef self, TensorRef pivots, TensorRef b, bool left, bool adjoint, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_lu_solve.out", out};
  Outputs outputs{"linalg_lu_solve.out", {&out}, {self, pivots, b}};
  at::_ops::linalg_lu_solve_out::call(self.get(), pivots.get(), b.get(), left, adjoint, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, pivots, b, out)

}  // namespace sconce
