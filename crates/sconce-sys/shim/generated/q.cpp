// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// q_per_channel_axis(Tensor self) -> int
SCONCE_EXPORT Status sconce_op_q_per_channel_axis(TensorRef self, Results<int64_t>* results) try {
  put(results, at::_ops::q_per_channel_axis::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// q_per_channel_scales(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_q_per_channel_scales(
    TensorRef self, Results<at::Tensor>* results) try {
  guard::copied guard_0{results};
  put(results, at::_ops::q_per_channel_scales::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// q_per_channel_scales.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_q_per_channel_scales_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"q_per_channel_scales.out", out};
  guard::copied guard_0{out};
  Outputs outputs{"q_per_channel_scales.out", {&out}, {self}};
  at::_ops::q_per_channel_scales_out::call(self.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// q_per_channel_zero_points(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_q_per_channel_zero_points(
    TensorRef self, Results<at::Tensor>* results) try {
  guard::copied guard_0{results};
  put(results, at::_ops::q_per_channel_zero_points::call(self.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// q_per_channel_zero_points.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_q_per_channel_zero_points_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"q_per_channel_zero_points.out", out};
  guard::copied guard_0{out};
  Outputs outputs{"q_per_channel_zero_points.out", {&out}, {self}};
  at::_ops::q_per_channel_zero_points_out::call(self.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// q_scale(Tensor self) -> float
SCONCE_EXPORT Status sconce_op_q_scale(TensorRef self, Results<double>* results) try {
  put(results, at::_ops::q_scale::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// q_zero_point(Tensor self) -> int
SCONCE_EXPORT Status sconce_op_q_zero_point(TensorRef self, Results<int64_t>* results) try {
  put(results, at::_ops::q_zero_point::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
