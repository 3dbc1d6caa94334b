// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// linalg__powsum(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg__powsum(
    TensorRef input, Scalar ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg__powsum::call(
      input.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _linalg_check_errors(Tensor info, str api_name, *, bool is_matrix) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_check_errors(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_cholesky_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_cholesky_ex_L(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_cond_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_cond_p_str_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_cross_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_det(
    TensorRef a, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_linalg_det::call(a.get()));
  return ok;
}
SCONCE_CATCH(a)

// _linalg_det.result(Tensor A, *, Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots) -> (Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_det_result(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_det_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_eig_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_eigh(
    TensorRef a, Str uplo, bool compute_v, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_linalg_eigh::call(a.get(), uplo.get(), compute_v));
  return ok;
}
SCONCE_CATCH(a)

// _linalg_eigh.eigenvalues(Tensor A, str UPLO="L", bool compute_v=True, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_eigh_eigenvalues(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_eigh_eigvals(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_eigvals(
    TensorRef input, Results<at::Tensor>* results) try {
  check::finite(input.get());
  put(results, at::_ops::_linalg_eigvals::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// linalg_eigvals(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_eigvals(TensorRef self, Results<at::Tensor>* results) try {
  check::finite(self.get());
  check::eigenvectors(self.get());
  put(results, at::_ops::linalg_eigvals::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_eigvals_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_eigvalsh_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_householder_product_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_inv_out(
    TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_inv_ex_inverse(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_ldl_factor_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_ldl_factor_ex_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_ldl_solve_out(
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
  check::lstsq_batch(self.get(), b.get());
  put(results, at::_ops::linalg_lstsq::call(self.get(), b.get(), rcond.get(), driver.get()));
  return ok;
}
SCONCE_CATCH(self, b)

// linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_lstsq_out(
    TensorRef self, TensorRef b, Maybe<double> rcond, Maybe<Str> driver, TensorMut solution,
    TensorMut residuals, TensorMut rank, TensorMut singular_values, Results<>*) try {
  check::lstsq_batch(self.get(), b.get());
  Written written_solution{"linalg_lstsq.out", solution};
  Written written_residuals{"linalg_lstsq.out", residuals};
  Written written_rank{"linalg_lstsq.out", rank};
  Written written_singular_values{"linalg_lstsq.out", singular_values};
  guard::cleared guard_0{};
  Outputs outputs{"linalg_lstsq.out", {&solution, &residuals, &rank, &singular_values}, {self, b}};
  at::_ops::linalg_lstsq_out::call(
      self.get(), b.get(), rcond.get(), driver.get(), solution.get(), residuals.get(), rank.get(),
      singular_values.get());
  outputs.finish();
  guard_0.finish();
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_lu_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_lu_factor_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_lu_factor_ex_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_lu_solve(
    TensorRef self, TensorRef pivots, TensorRef b, bool left, bool adjoint,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_lu_solve::call(self.get(), pivots.get(), b.get(), left, adjoint));
  return ok;
}
SCONCE_CATCH(self, pivots, b)

// linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_lu_solve_out(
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

// linalg_matmul(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matmul(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  check::both_or_neither_meta(self.get(), other.get());
  check::sparse_mv(self.get(), other.get());
  put(results, at::_ops::linalg_matmul::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matmul_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  check::sparse_mv(self.get(), other.get(), out.get());
  Written written_out{"linalg_matmul.out", out};
  Outputs outputs{"linalg_matmul.out", {&out}, {self, other}};
  at::_ops::linalg_matmul_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// linalg_matrix_exp(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_exp(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_exp::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matrix_exp_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"linalg_matrix_exp.out", out};
  Outputs outputs{"linalg_matrix_exp.out", {&out}, {self}};
  at::_ops::linalg_matrix_exp_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matrix_norm(
    TensorRef self, Scalar ord, Ints dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_norm::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matrix_norm_str_ord(
    TensorRef self, Str ord, Ints dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_norm_str_ord::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matrix_norm_out(
    TensorRef self, Scalar ord, Ints dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_matrix_norm.out", out};
  Outputs outputs{"linalg_matrix_norm.out", {&out}, {self}};
  at::_ops::linalg_matrix_norm_out::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matrix_norm_str_ord_out(
    TensorRef self, Str ord, Ints dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_matrix_norm.str_ord_out", out};
  Outputs outputs{"linalg_matrix_norm.str_ord_out", {&out}, {self}};
  at::_ops::linalg_matrix_norm_str_ord_out::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_power(Tensor self, int n) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_power(
    TensorRef self, int64_t n, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_power::call(self.get(), n));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matrix_power_out(
    TensorRef self, int64_t n, TensorMut out, Results<>*) try {
  Written written_out{"linalg_matrix_power.out", out};
  Outputs outputs{"linalg_matrix_power.out", {&out}, {self}};
  at::_ops::linalg_matrix_power_out::call(self.get(), n, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank(
    TensorRef self, double tol, bool hermitian, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_rank::call(self.get(), tol, hermitian));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank_atol_rtol_float(
    TensorRef self, Maybe<double> atol, Maybe<double> rtol, bool hermitian,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_rank_atol_rtol_float::call(
      self.get(), atol.get(), rtol.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self)

// linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank_atol_rtol_tensor(
    TensorRef self, Maybe<TensorRef> atol, Maybe<TensorRef> rtol, bool hermitian,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_rank_atol_rtol_tensor::call(
      self.get(), atol.get(), rtol.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self, atol, rtol)

// linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_rank_tol_tensor(
    TensorRef self, TensorRef tol, bool hermitian, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_rank_tol_tensor::call(self.get(), tol.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self, tol)

// linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matrix_rank_atol_rtol_float_out(
    TensorRef self, Maybe<double> atol, Maybe<double> rtol, bool hermitian, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_matrix_rank.atol_rtol_float_out", out};
  Outputs outputs{"linalg_matrix_rank.atol_rtol_float_out", {&out}, {self}};
  at::_ops::linalg_matrix_rank_atol_rtol_float_out::call(
      self.get(), atol.get(), rtol.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matrix_rank_atol_rtol_tensor_out(
    TensorRef self, Maybe<TensorRef> atol, Maybe<TensorRef> rtol, bool hermitian, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_matrix_rank.atol_rtol_tensor_out", out};
  Outputs outputs{"linalg_matrix_rank.atol_rtol_tensor_out", {&out}, {self, atol, rtol}};
  at::_ops::linalg_matrix_rank_atol_rtol_tensor_out::call(
      self.get(), atol.get(), rtol.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, atol, rtol, out)

// linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matrix_rank_out(
    TensorRef self, double tol, bool hermitian, TensorMut out, Results<>*) try {
  Written written_out{"linalg_matrix_rank.out", out};
  Outputs outputs{"linalg_matrix_rank.out", {&out}, {self}};
  at::_ops::linalg_matrix_rank_out::call(self.get(), tol, hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matrix_rank_out_tol_tensor(
    TensorRef self, TensorRef tol, bool hermitian, TensorMut out, Results<>*) try {
  Written written_out{"linalg_matrix_rank.out_tol_tensor", out};
  Outputs outputs{"linalg_matrix_rank.out_tol_tensor", {&out}, {self, tol}};
  at::_ops::linalg_matrix_rank_out_tol_tensor::call(self.get(), tol.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, tol, out)

#if SCONCE_SINCE(2, 14)
// linalg_matrix_sqrth(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_matrix_sqrth(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_matrix_sqrth::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)
#endif

#if SCONCE_SINCE(2, 14)
// linalg_matrix_sqrth.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_matrix_sqrth_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"linalg_matrix_sqrth.out", out};
  Outputs outputs{"linalg_matrix_sqrth.out", {&out}, {self}};
  at::_ops::linalg_matrix_sqrth_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)
#endif

// linalg_multi_dot(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_multi_dot(
    Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_multi_dot::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_multi_dot_out(
    Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"linalg_multi_dot.out", out};
  Outputs outputs{"linalg_multi_dot.out", {&out}, {tensors}};
  at::_ops::linalg_multi_dot_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_norm(
    TensorRef self, Maybe<Scalar> ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_norm::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_norm_ord_str(
    TensorRef self, Str ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_norm_ord_str::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_norm_ord_str_out(
    TensorRef self, Str ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_norm.ord_str_out", out};
  Outputs outputs{"linalg_norm.ord_str_out", {&out}, {self}};
  at::_ops::linalg_norm_ord_str_out::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_norm_out(
    TensorRef self, Maybe<Scalar> ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    TensorMut out, Results<>*) try {
  Written written_out{"linalg_norm.out", out};
  Outputs outputs{"linalg_norm.out", {&out}, {self}};
  at::_ops::linalg_norm_out::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_pinv(
    TensorRef self, double rcond, bool hermitian, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_pinv::call(self.get(), rcond, hermitian));
  return ok;
}
SCONCE_CATCH(self)

// linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_pinv_atol_rtol_float(
    TensorRef self, Maybe<double> atol, Maybe<double> rtol, bool hermitian,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_pinv_atol_rtol_float::call(
      self.get(), atol.get(), rtol.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self)

// linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_pinv_atol_rtol_tensor(
    TensorRef self, Maybe<TensorRef> atol, Maybe<TensorRef> rtol, bool hermitian,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_pinv_atol_rtol_tensor::call(
      self.get(), atol.get(), rtol.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self, atol, rtol)

// linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_pinv_rcond_tensor(
    TensorRef self, TensorRef rcond, bool hermitian, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_pinv_rcond_tensor::call(self.get(), rcond.get(), hermitian));
  return ok;
}
SCONCE_CATCH(self, rcond)

// linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_pinv_atol_rtol_float_out(
    TensorRef self, Maybe<double> atol, Maybe<double> rtol, bool hermitian, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_pinv.atol_rtol_float_out", out};
  Outputs outputs{"linalg_pinv.atol_rtol_float_out", {&out}, {self}};
  at::_ops::linalg_pinv_atol_rtol_float_out::call(
      self.get(), atol.get(), rtol.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_pinv_atol_rtol_tensor_out(
    TensorRef self, Maybe<TensorRef> atol, Maybe<TensorRef> rtol, bool hermitian, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_pinv.atol_rtol_tensor_out", out};
  Outputs outputs{"linalg_pinv.atol_rtol_tensor_out", {&out}, {self, atol, rtol}};
  at::_ops::linalg_pinv_atol_rtol_tensor_out::call(
      self.get(), atol.get(), rtol.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, atol, rtol, out)

// linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_pinv_out(
    TensorRef self, double rcond, bool hermitian, TensorMut out, Results<>*) try {
  Written written_out{"linalg_pinv.out", out};
  Outputs outputs{"linalg_pinv.out", {&out}, {self}};
  at::_ops::linalg_pinv_out::call(self.get(), rcond, hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_pinv_out_rcond_tensor(
    TensorRef self, TensorRef rcond, bool hermitian, TensorMut out, Results<>*) try {
  Written written_out{"linalg_pinv.out_rcond_tensor", out};
  Outputs outputs{"linalg_pinv.out_rcond_tensor", {&out}, {self, rcond}};
  at::_ops::linalg_pinv_out_rcond_tensor::call(self.get(), rcond.get(), hermitian, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, rcond, out)

#if SCONCE_SINCE(2, 14)
// linalg_polar(Tensor A) -> (Tensor U, Tensor H)
SCONCE_EXPORT Status sconce_op_linalg_polar(
    TensorRef self, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_polar::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)
#endif

#if SCONCE_SINCE(2, 14)
// linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U, Tensor(b!) H)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_polar_out(
    TensorRef self, TensorMut u, TensorMut h, Results<>*) try {
  Written written_u{"linalg_polar.out", u};
  Written written_h{"linalg_polar.out", h};
  Outputs outputs{"linalg_polar.out", {&u, &h}, {self}};
  at::_ops::linalg_polar_out::call(self.get(), u.get(), h.get());
  outputs.finish();
  written_h.finish();
  written_u.finish();
  return ok;
}
SCONCE_CATCH(self, u, h)
#endif

// linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)
SCONCE_EXPORT Status sconce_op_linalg_qr(
    TensorRef self, Str mode, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_qr::call(self.get(), mode.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_qr_out(
    TensorRef self, Str mode, TensorMut q, TensorMut r, Results<>*) try {
  check::matrix_batch(r.get());
  Written written_q{"linalg_qr.out", q};
  Written written_r{"linalg_qr.out", r};
  Outputs outputs{"linalg_qr.out", {&q, &r}, {self}};
  at::_ops::linalg_qr_out::call(self.get(), mode.get(), q.get(), r.get());
  outputs.finish();
  written_r.finish();
  written_q.finish();
  return ok;
}
SCONCE_CATCH(self, q, r)

// _linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet, Tensor LU, Tensor pivots)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_slogdet(
    TensorRef a, Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_linalg_slogdet::call(a.get()));
  return ok;
}
SCONCE_CATCH(a)

// _linalg_slogdet.sign(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet, Tensor(c!) LU, Tensor(d!) pivots) -> (Tensor(a!) sign, Tensor(b!) logabsdet, Tensor(c!) LU, Tensor(d!) pivots)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_slogdet_sign(
    TensorRef a, TensorMut sign, TensorMut logabsdet, TensorMut lu, TensorMut pivots,
    Results<>*) try {
  at::_ops::_linalg_slogdet_sign::call(
      a.get(), sign.get(), logabsdet.get(), lu.get(), pivots.get());
  return ok;
}
SCONCE_CATCH(a, sign, logabsdet, lu, pivots)

// linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)
SCONCE_EXPORT Status sconce_op_linalg_slogdet(
    TensorRef self, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_slogdet::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_slogdet_out(
    TensorRef self, TensorMut sign, TensorMut logabsdet, Results<>*) try {
  Written written_sign{"linalg_slogdet.out", sign};
  Written written_logabsdet{"linalg_slogdet.out", logabsdet};
  Outputs outputs{"linalg_slogdet.out", {&sign, &logabsdet}, {self}};
  at::_ops::linalg_slogdet_out::call(self.get(), sign.get(), logabsdet.get());
  outputs.finish();
  written_logabsdet.finish();
  written_sign.finish();
  return ok;
}
SCONCE_CATCH(self, sign, logabsdet)

// linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_solve(
    TensorRef self, TensorRef b, bool left, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_solve::call(self.get(), b.get(), left));
  return ok;
}
SCONCE_CATCH(self, b)

// linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_solve_out(
    TensorRef self, TensorRef b, bool left, TensorMut out, Results<>*) try {
  Written written_out{"linalg_solve.out", out};
  Outputs outputs{"linalg_solve.out", {&out}, {self, b}};
  at::_ops::linalg_solve_out::call(self.get(), b.get(), left, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, b, out)

// _linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor LU, Tensor pivots, Tensor info)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_solve_ex(
    TensorRef a, TensorRef b, bool left, bool check_errors,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_linalg_solve_ex::call(a.get(), b.get(), left, check_errors));
  return ok;
}
SCONCE_CATCH(a, b)

// _linalg_solve_ex.result(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots, Tensor(d!) info) -> (Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots, Tensor(d!) info)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_solve_ex_result(
    TensorRef a, TensorRef b, bool left, bool check_errors, TensorMut result, TensorMut lu,
    TensorMut pivots, TensorMut info, Results<>*) try {
  at::_ops::_linalg_solve_ex_result::call(
      a.get(), b.get(), left, check_errors, result.get(), lu.get(), pivots.get(), info.get());
  return ok;
}
SCONCE_CATCH(a, b, result, lu, pivots, info)

// linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)
SCONCE_EXPORT Status sconce_op_linalg_solve_ex(
    TensorRef self, TensorRef b, bool left, bool check_errors,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_solve_ex::call(self.get(), b.get(), left, check_errors));
  return ok;
}
SCONCE_CATCH(self, b)

// linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_solve_ex_out(
    TensorRef self, TensorRef b, bool left, bool check_errors, TensorMut result, TensorMut info,
    Results<>*) try {
  Written written_result{"linalg_solve_ex.out", result};
  Written written_info{"linalg_solve_ex.out", info};
  Outputs outputs{"linalg_solve_ex.out", {&result, &info}, {self, b}};
  at::_ops::linalg_solve_ex_out::call(
      self.get(), b.get(), left, check_errors, result.get(), info.get());
  outputs.finish();
  written_info.finish();
  written_result.finish();
  return ok;
}
SCONCE_CATCH(self, b, result, info)

// linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_solve_triangular(
    TensorRef self, TensorRef b, bool upper, bool left, bool unitriangular,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_solve_triangular::call(
      self.get(), b.get(), upper, left, unitriangular));
  return ok;
}
SCONCE_CATCH(self, b)

// linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_solve_triangular_out(
    TensorRef self, TensorRef b, bool upper, bool left, bool unitriangular, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_solve_triangular.out", out};
  Outputs outputs{"linalg_solve_triangular.out", {&out}, {self, b}};
  at::_ops::linalg_solve_triangular_out::call(
      self.get(), b.get(), upper, left, unitriangular, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, b, out)

// _linalg_svd(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_svd(
    TensorRef a, bool full_matrices, bool compute_uv, Maybe<Str> driver,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_linalg_svd::call(a.get(), full_matrices, compute_uv, driver.get()));
  return ok;
}
SCONCE_CATCH(a)

// _linalg_svd.U(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__linalg_svd_U(
    TensorRef a, bool full_matrices, bool compute_uv, Maybe<Str> driver, TensorMut u, TensorMut s,
    TensorMut vh, Results<>*) try {
  at::_ops::_linalg_svd_U::call(
      a.get(), full_matrices, compute_uv, driver.get(), u.get(), s.get(), vh.get());
  return ok;
}
SCONCE_CATCH(a, u, s, vh)

// linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)
SCONCE_EXPORT Status sconce_op_linalg_svd(
    TensorRef self, bool full_matrices, Maybe<Str> driver,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linalg_svd::call(self.get(), full_matrices, driver.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_svd_U(
    TensorRef self, bool full_matrices, Maybe<Str> driver, TensorMut u, TensorMut s, TensorMut vh,
    Results<>*) try {
  Written written_u{"linalg_svd.U", u};
  Written written_s{"linalg_svd.U", s};
  Written written_vh{"linalg_svd.U", vh};
  Outputs outputs{"linalg_svd.U", {&u, &s, &vh}, {self}};
  at::_ops::linalg_svd_U::call(
      self.get(), full_matrices, driver.get(), u.get(), s.get(), vh.get());
  outputs.finish();
  written_vh.finish();
  written_s.finish();
  written_u.finish();
  return ok;
}
SCONCE_CATCH(self, u, s, vh)

// linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_svdvals(
    TensorRef self, Maybe<Str> driver, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_svdvals::call(self.get(), driver.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_svdvals_out(
    TensorRef self, Maybe<Str> driver, TensorMut out, Results<>*) try {
  Written written_out{"linalg_svdvals.out", out};
  Outputs outputs{"linalg_svdvals.out", {&out}, {self}};
  at::_ops::linalg_svdvals_out::call(self.get(), driver.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_tensorinv(Tensor self, int ind=2) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_tensorinv(
    TensorRef self, int64_t ind, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_tensorinv::call(self.get(), ind));
  return ok;
}
SCONCE_CATCH(self)

// linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_tensorinv_out(
    TensorRef self, int64_t ind, TensorMut out, Results<>*) try {
  Written written_out{"linalg_tensorinv.out", out};
  Outputs outputs{"linalg_tensorinv.out", {&out}, {self}};
  at::_ops::linalg_tensorinv_out::call(self.get(), ind, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_tensorsolve(
    TensorRef self, TensorRef other, Maybe<Ints> dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_tensorsolve::call(self.get(), other.get(), dims.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_tensorsolve_out(
    TensorRef self, TensorRef other, Maybe<Ints> dims, TensorMut out, Results<>*) try {
  Written written_out{"linalg_tensorsolve.out", out};
  Outputs outputs{"linalg_tensorsolve.out", {&out}, {self, other}};
  at::_ops::linalg_tensorsolve_out::call(self.get(), other.get(), dims.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_vander(
    TensorRef self, Maybe<int64_t> n, Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_vander::call(self.get(), n.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_linalg_vecdot(
    TensorRef self, TensorRef y, int64_t dim, Results<at::Tensor>* results) try {
  check::sparse_product(self.get(), y.get());
  put(results, at::_ops::linalg_vecdot::call(self.get(), y.get(), dim));
  return ok;
}
SCONCE_CATCH(self, y)

// linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_vecdot_out(
    TensorRef self, TensorRef y, int64_t dim, TensorMut out, Results<>*) try {
  check::sparse_product(self.get(), y.get());
  Written written_out{"linalg_vecdot.out", out};
  Outputs outputs{"linalg_vecdot.out", {&out}, {self, y}};
  at::_ops::linalg_vecdot_out::call(self.get(), y.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, y, out)

// linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_vector_norm(
    TensorRef self, Scalar ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::linalg_vector_norm::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_linalg_vector_norm_out(
    TensorRef self, Scalar ord, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"linalg_vector_norm.out", out};
  Outputs outputs{"linalg_vector_norm.out", {&out}, {self}};
  at::_ops::linalg_vector_norm_out::call(
      self.get(), ord.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
