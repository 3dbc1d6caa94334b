// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// pixel_shuffle(Tensor self, int upscale_factor) -> Tensor
SCONCE_EXPORT Status sconce_op_pixel_shuffle(
    TensorRef self, int64_t upscale_factor, Results<at::Tensor>* results) try {
  put(results, at::_ops::pixel_shuffle::call(self.get(), upscale_factor));
  return ok;
}
SCONCE_CATCH(self)

// pixel_shuffle.out(Tensor self, int upscale_factor, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_pixel_shuffle_out(
    TensorRef self, int64_t upscale_factor, TensorMut out, Results<>*) try {
  Written written_out{"pixel_shuffle.out", out};
  Outputs outputs{"pixel_shuffle.out", {&out}, {self}};
  at::_ops::pixel_shuffle_out::call(self.get(), upscale_factor, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor
SCONCE_EXPORT Status sconce_op_pixel_unshuffle(
    TensorRef self, int64_t downscale_factor, Results<at::Tensor>* results) try {
  put(results, at::_ops::pixel_unshuffle::call(self.get(), downscale_factor));
  return ok;
}
SCONCE_CATCH(self)

// pixel_unshuffle.out(Tensor self, int downscale_factor, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_pixel_unshuffle_out(
    TensorRef self, int64_t downscale_factor, TensorMut out, Results<>*) try {
  Written written_out{"pixel_unshuffle.out", out};
  Outputs outputs{"pixel_unshuffle.out", {&out}, {self}};
  at::_ops::pixel_unshuffle_out::call(self.get(), downscale_factor, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
