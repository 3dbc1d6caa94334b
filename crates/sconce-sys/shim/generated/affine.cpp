// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor
SCONCE_EXPORT Status sconce_op_affine_grid_generator(
    TensorRef self, Ints size, bool align_corners, Results<at::Tensor>* results) try {
  put(results, at::_ops::affine_grid_generator::call(self.get(), symbolic(size), align_corners));
  return ok;
}
SCONCE_CATCH(self)

// affine_grid_generator.out(Tensor theta, SymInt[] size, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_affine_grid_generator_out(
    TensorRef self, Ints size, bool align_corners, TensorMut out, Results<>*) try {
  Written written_out{"affine_grid_generator.out", out};
  Outputs outputs{"affine_grid_generator.out", {&out}, {self}};
  at::_ops::affine_grid_generator_out::call(self.get(), symbolic(size), align_corners, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_affine_grid_generator_backward(
    TensorRef grad, Ints size, bool align_corners, Results<at::Tensor>* results) try {
  put(results, at::_ops::affine_grid_generator_backward::call(
      grad.get(), symbolic(size), align_corners));
  return ok;
}
SCONCE_CATCH(grad)

}  // namespace sconce
