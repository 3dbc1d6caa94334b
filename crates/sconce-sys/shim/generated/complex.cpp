// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// complex(Tensor real, Tensor imag) -> Tensor
SCONCE_EXPORT Status sconce_op_complex(
    TensorRef self, TensorRef imag, Results<at::Tensor>* results) try {
  put(results, at::_ops::complex::call(self.get(), imag.get()));
  return ok;
}
SCONCE_CATCH(self, imag)

// complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_complex_out(
    TensorRef self, TensorRef imag, TensorMut out, Results<>*) try {
  Written written_out{"complex.out", out};
  Outputs outputs{"complex.out", {&out}, {self, imag}};
  at::_ops::complex_out::call(self.get(), imag.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, imag, out)

}  // namespace sconce
