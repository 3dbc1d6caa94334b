// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// channel_shuffle(Tensor self, SymInt groups) -> Tensor
SCONCE_EXPORT Status sconce_op_channel_shuffle(
    TensorRef self, int64_t groups, Results<at::Tensor>* results) try {
  put(results, at::_ops::channel_shuffle::call(self.get(), groups));
  return ok;
}
SCONCE_CATCH(self)

// channel_shuffle.out(Tensor self, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_channel_shuffle_out(
    TensorRef self, int64_t groups, TensorMut out, Results<>*) try {
  Written written_out{"channel_shuffle.out", out};
  Outputs outputs{"channel_shuffle.out", {&out}, {self}};
  at::_ops::channel_shuffle_out::call(self.get(), groups, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
