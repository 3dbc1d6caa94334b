// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

#if SCONCE_UNTIL(2, 13)
// cholesky(Tensor self, bool upper=False) -> Tensor
SCONCE_EXPORT Status sconce_op_cholesky(
    TensorRef self, bool upper, Results<at::Tensor>* results) try {
  put(results, at::_ops::cholesky::call(self.get(), upper));
  return ok;
}
SCONCE_CATCH(self)
#endif

#if SCONCE_UNTIL(2, 13)
// cholesky.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cholesky_out(
    TensorRef self, bool upper, TensorMut out, Results<>*) try {
  Written written_out{"cholesky.out", out};
  Outputs outputs{"cholesky.out", {&out}, {self}};
  at::_ops::cholesky_out::call(self.get(), upper, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)
#endif

// cholesky_inverse(Tensor self, bool upper=False) -> Tensor
SCONCE_EXPORT Status sconce_op_cholesky_inverse(
    TensorRef self, bool upper, Results<at::Tensor>* results) try {
  put(results, at::_ops::cholesky_inverse::call(self.get(), upper));
  return ok;
}
SCONCE_CATCH(self)

// cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cholesky_inverse_out(
    TensorRef self, bool upper, TensorMut out, Results<>*) try {
  Written written_out{"cholesky_inverse.out", out};
  Outputs outputs{"cholesky_inverse.out", {&out}, {self}};
  at::_ops::cholesky_inverse_out::call(self.get(), upper, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor
SCONCE_EXPORT Status sconce_op_cholesky_solve(
    TensorRef self, TensorRef input2, bool upper, Results<at::Tensor>* results) try {
  put(results, at::_ops::cholesky_solve::call(self.get(), input2.get(), upper));
  return ok;
}
SCONCE_CATCH(self, input2)

// cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_cholesky_solve_out(
    TensorRef self, TensorRef input2, bool upper, TensorMut out, Results<>*) try {
  Written written_out{"cholesky_solve.out", out};
  Outputs outputs{"cholesky_solve.out", {&out}, {self, input2}};
  at::_ops::cholesky_solve_out::call(self.get(), input2.get(), upper, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, input2, out)

// _cholesky_solve_helper(Tensor self, Tensor A, bool upper) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cholesky_solve_helper(
    TensorRef input, TensorRef a, bool upper, Results<at::Tensor>* results) try {
  put(results, at::_ops::_cholesky_solve_helper::call(input.get(), a.get(), upper));
  return ok;
}
SCONCE_CATCH(input, a)

// _cholesky_solve_helper.out(Tensor self, Tensor A, bool upper, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cholesky_solve_helper_out(
    TensorRef input, TensorRef a, bool upper, TensorMut out, Results<>*) try {
  at::_ops::_cholesky_solve_helper_out::call(input.get(), a.get(), upper, out.get());
  return ok;
}
SCONCE_CATCH(input, a, out)

}  // namespace sconce
