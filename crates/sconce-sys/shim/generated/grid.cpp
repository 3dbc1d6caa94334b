// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_grid_sampler(
    TensorRef self, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, Results<at::Tensor>* results) try {
  check::sampling_grid(self.get(), grid.get(), interpolation_mode, padding_mode, align_corners);
  put(results, at::_ops::grid_sampler::call(
      self.get(), grid.get(), interpolation_mode, padding_mode, align_corners));
  return ok;
}
SCONCE_CATCH(self, grid)

// grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_grid_sampler_2d(
    TensorRef self, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, Results<at::Tensor>* results) try {
  check::sampling_grid(self.get(), grid.get(), interpolation_mode, padding_mode, align_corners);
  put(results, at::_ops::grid_sampler_2d::call(
      self.get(), grid.get(), interpolation_mode, padding_mode, align_corners));
  return ok;
}
SCONCE_CATCH(self, grid)

// grid_sampler_2d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_grid_sampler_2d_out(
    TensorRef self, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, TensorMut out, Results<>*) try {
  check::sampling_grid(self.get(), grid.get(), interpolation_mode, padding_mode, align_corners);
  Written written_out{"grid_sampler_2d.out", out};
  Outputs outputs{"grid_sampler_2d.out", {&out}, {self, grid}};
  at::_ops::grid_sampler_2d_out::call(
      self.get(), grid.get(), interpolation_mode, padding_mode, align_corners, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, grid, out)

// grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_grid_sampler_2d_backward(
    TensorRef grad_output, TensorRef input, TensorRef grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, Flags<2> output_mask,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::grid_sampler_2d_backward::call(
      grad_output.get(), input.get(), grid.get(), interpolation_mode, padding_mode, align_corners,
      output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, grid)

// grid_sampler_2d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_grid_sampler_2d_backward_out(
    TensorRef grad_output, TensorRef input, TensorRef grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, Flags<2> output_mask, TensorMut out0, TensorMut out1,
    Results<>*) try {
  at::_ops::grid_sampler_2d_backward_out::call(
      grad_output.get(), input.get(), grid.get(), interpolation_mode, padding_mode, align_corners,
      output_mask.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grid, out0, out1)

// _grid_sampler_2d_cpu_fallback(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__grid_sampler_2d_cpu_fallback(
    TensorRef input, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, Results<at::Tensor>* results) try {
  put(results, at::_ops::_grid_sampler_2d_cpu_fallback::call(
      input.get(), grid.get(), interpolation_mode, padding_mode, align_corners));
  return ok;
}
SCONCE_CATCH(input, grid)

// _grid_sampler_2d_cpu_fallback.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__grid_sampler_2d_cpu_fallback_out(
    TensorRef input, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, TensorMut out, Results<>*) try {
  at::_ops::_grid_sampler_2d_cpu_fallback_out::call(
      input.get(), grid.get(), interpolation_mode, padding_mode, align_corners, out.get());
  return ok;
}
SCONCE_CATCH(input, grid, out)

// _grid_sampler_2d_cpu_fallback_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__grid_sampler_2d_cpu_fallback_backward(
    TensorRef grad_output, TensorRef input, TensorRef grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_grid_sampler_2d_cpu_fallback_backward::call(
      grad_output.get(), input.get(), grid.get(), interpolation_mode, padding_mode, align_corners));
  return ok;
}
SCONCE_CATCH(grad_output, input, grid)

// grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_grid_sampler_3d(
    TensorRef self, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, Results<at::Tensor>* results) try {
  put(results, at::_ops::grid_sampler_3d::call(
      self.get(), grid.get(), interpolation_mode, padding_mode, align_corners));
  return ok;
}
SCONCE_CATCH(self, grid)

// grid_sampler_3d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_grid_sampler_3d_out(
    TensorRef self, TensorRef grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, TensorMut out, Results<>*) try {
  Written written_out{"grid_sampler_3d.out", out};
  Outputs outputs{"grid_sampler_3d.out", {&out}, {self, grid}};
  at::_ops::grid_sampler_3d_out::call(
      self.get(), grid.get(), interpolation_mode, padding_mode, align_corners, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, grid, out)

// grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_grid_sampler_3d_backward(
    TensorRef grad_output, TensorRef input, TensorRef grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, Flags<2> output_mask,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::grid_sampler_3d_backward::call(
      grad_output.get(), input.get(), grid.get(), interpolation_mode, padding_mode, align_corners,
      output_mask.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, grid)

// grid_sampler_3d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_grid_sampler_3d_backward_out(
    TensorRef grad_output, TensorRef input, TensorRef grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, Flags<2> output_mask, TensorMut out0, TensorMut out1,
    Results<>*) try {
  at::_ops::grid_sampler_3d_backward_out::call(
      grad_output.get(), input.get(), grid.get(), interpolation_mode, padding_mode, align_corners,
      output_mask.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grid, out0, out1)

}  // namespace sconce
