// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// float_power.Scalar(Scalar self, Tensor exponent) -> Tensor
SCONCE_EXPORT Status sconce_op_float_power_Scalar(
    Scalar input, TensorRef exponent, Results<at::Tensor>* results) try {
  put(results, at::_ops::float_power_Scalar::call(input.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(exponent)

// float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor
SCONCE_EXPORT Status sconce_op_float_power_Tensor_Scalar(
    TensorRef self, Scalar exponent, Results<at::Tensor>* results) try {
  put(results, at::_ops::float_power_Tensor_Scalar::call(self.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(self)

// float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
SCONCE_EXPORT Status sconce_op_float_power_Tensor_Tensor(
    TensorRef self, TensorRef exponent, Results<at::Tensor>* results) try {
  put(results, at::_ops::float_power_Tensor_Tensor::call(self.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(self, exponent)

// float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_float_power__Scalar(
    TensorMut self, Scalar exponent, Results<>*) try {
  Written written_self{"float_power_.Scalar", self};
  at::_ops::float_power__Scalar::call(self.get(), exponent.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_float_power__Tensor(
    TensorMut self, TensorRef exponent, Results<>*) try {
  Written written_self{"float_power_.Tensor", self};
  at::_ops::float_power__Tensor::call(self.get(), exponent.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, exponent)

// float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_float_power_Scalar_out(
    Scalar input, TensorRef exponent, TensorMut out, Results<>*) try {
  Written written_out{"float_power.Scalar_out", out};
  Outputs outputs{"float_power.Scalar_out", {&out}, {exponent}};
  at::_ops::float_power_Scalar_out::call(input.get(), exponent.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(exponent, out)

// float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_float_power_Tensor_Scalar_out(
    TensorRef self, Scalar exponent, TensorMut out, Results<>*) try {
  Written written_out{"float_power.Tensor_Scalar_out", out};
  Outputs outputs{"float_power.Tensor_Scalar_out", {&out}, {self}};
  at::_ops::float_power_Tensor_Scalar_out::call(self.get(), exponent.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_float_power_Tensor_Tensor_out(
    TensorRef self, TensorRef exponent, TensorMut out, Results<>*) try {
  Written written_out{"float_power.Tensor_Tensor_out", out};
  Outputs outputs{"float_power.Tensor_Tensor_out", {&out}, {self, exponent}};
  at::_ops::float_power_Tensor_Tensor_out::call(self.get(), exponent.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, exponent, out)

}  // namespace sconce
