// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// dequantize.self(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_dequantize_self(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::dequantize_self::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// dequantize.tensors(Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op_dequantize_tensors(
    Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::dequantize_tensors::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// dequantize.self_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_dequantize_self_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"dequantize.self_out", out};
  Outputs outputs{"dequantize.self_out", {&out}, {self}};
  at::_ops::dequantize_self_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// dequantize.tensors_out(Tensor[] tensors, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_dequantize_tensors_out(
    Tensors tensors, Tensors out, Results<>*) try {
  WrittenList written_out{"dequantize.tensors_out", out};
  at::_ops::dequantize_tensors_out::call(tensors.get(), out.get());
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

}  // namespace sconce
