// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_triangular_solve(
    TensorRef self, TensorRef a, bool upper, bool transpose, bool unitriangular,
    Results<at::Tensor, at::Tensor>* results) try {
  check::sparse_system(a.get(), self.get());
  put(results, at::_ops::triangular_solve::call(
      self.get(), a.get(), upper, transpose, unitriangular));
  return ok;
}
SCONCE_CATCH(self, a)

// triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!) cloned_coefficient)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_triangular_solve_X(
    TensorRef self, TensorRef a, bool upper, bool transpose, bool unitriangular, TensorMut x,
    TensorMut m, Results<>*) try {
  check::sparse_system(a.get(), self.get(), x.get());
  Written written_x{"triangular_solve.X", x};
  Written written_m{"triangular_solve.X", m};
  Outputs outputs{"triangular_solve.X", {&x, &m}, {self, a}};
  at::_ops::triangular_solve_X::call(
      self.get(), a.get(), upper, transpose, unitriangular, x.get(), m.get());
  outputs.finish();
  written_m.finish();
  written_x.finish();
  return ok;
}
SCONCE_CATCH(self, a, x, m)

}  // namespace sconce
