// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// matrix_exp(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_matrix_exp(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::matrix_exp::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// matrix_exp_backward(Tensor self, Tensor grad) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_matrix_exp_backward(
    TensorRef input, TensorRef grad, Results<at::Tensor>* results) try {
  put(results, at::_ops::matrix_exp_backward::call(input.get(), grad.get()));
  return ok;
}
SCONCE_CATCH(input, grad)

// matrix_H(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_matrix_H(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::matrix_H::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// matrix_power(Tensor self, int n) -> Tensor
SCONCE_EXPORT Status sconce_op_matrix_power(
    TensorRef self, int64_t n, Results<at::Tensor>* results) try {
  put(results, at::_ops::matrix_power::call(self.get(), n));
  return ok;
}
SCONCE_CATCH(self)

// matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_matrix_power_out(
    TensorRef self, int64_t n, TensorMut out, Results<>*) try {
  Written written_out{"matrix_power.out", out};
  Outputs outputs{"matrix_power.out", {&out}, {self}};
  at::_ops::matrix_power_out::call(self.get(), n, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
