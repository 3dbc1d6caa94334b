// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor
SCONCE_EXPORT Status sconce_op_lu_solve(
    TensorRef self, TensorRef lu_data, TensorRef lu_pivots, Results<at::Tensor>* results) try {
  put(results, at::_ops::lu_solve::call(self.get(), lu_data.get(), lu_pivots.get()));
  return ok;
}
SCONCE_CATCH(self, lu_data, lu_pivots)

// lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lu_solve_out(
    TensorRef self, TensorRef lu_data, TensorRef lu_pivots, TensorMut out, Results<>*) try {
  Written written_out{"lu_solve.out", out};
  Outputs outputs{"lu_solve.out", {&out}, {self, lu_data, lu_pivots}};
  at::_ops::lu_solve_out::call(self.get(), lu_data.get(), lu_pivots.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, lu_data, lu_pivots, out)

// lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)
SCONCE_EXPORT Status sconce_op_lu_unpack(
    TensorRef self, TensorRef lu_pivots, bool unpack_data, bool unpack_pivots,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::lu_unpack(self.get(), unpack_data);
  put(results, at::_ops::lu_unpack::call(self.get(), lu_pivots.get(), unpack_data, unpack_pivots));
  return ok;
}
SCONCE_CATCH(self, lu_pivots)

// lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lu_unpack_out(
    TensorRef self, TensorRef lu_pivots, bool unpack_data, bool unpack_pivots, TensorMut p,
    TensorMut l, TensorMut u, Results<>*) try {
  check::matrix_batch(l.get());
  check::matrix_batch(u.get());
  Written written_p{"lu_unpack.out", p};
  Written written_l{"lu_unpack.out", l};
  Written written_u{"lu_unpack.out", u};
  Outputs outputs{"lu_unpack.out", {&p, &l, &u}, {self, lu_pivots}};
  at::_ops::lu_unpack_out::call(
      self.get(), lu_pivots.get(), unpack_data, unpack_pivots, p.get(), l.get(), u.get());
  outputs.finish();
  written_u.finish();
  written_l.finish();
  written_p.finish();
  return ok;
}
SCONCE_CATCH(self, lu_pivots, p, l, u)

// _lu_with_info(Tensor self, bool pivot=True, bool check_errors=True) -> (Tensor LU, Tensor pivots, Tensor info)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__lu_with_info(
    TensorRef input, bool pivot, bool check_errors,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_lu_with_info::call(input.get(), pivot, check_errors));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
