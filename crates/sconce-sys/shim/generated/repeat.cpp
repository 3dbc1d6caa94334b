// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// repeat(Tensor self, SymInt[] repeats) -> Tensor
SCONCE_EXPORT Status sconce_op_repeat(
    TensorRef self, Ints repeats, Results<at::Tensor>* results) try {
  put(results, at::_ops::repeat::call(self.get(), symbolic(repeats)));
  return ok;
}
SCONCE_CATCH(self)

// repeat.out(Tensor self, SymInt[] repeats, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_repeat_out(
    TensorRef self, Ints repeats, TensorMut out, Results<>*) try {
  Written written_out{"repeat.out", out};
  Outputs outputs{"repeat.out", {&out}, {self}};
  at::_ops::repeat_out::call(self.get(), symbolic(repeats), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor
SCONCE_EXPORT Status sconce_op_repeat_interleave_Tensor(
    TensorRef self, Maybe<int64_t> output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::repeat_interleave_Tensor::call(self.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(self)

// repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
SCONCE_EXPORT Status sconce_op_repeat_interleave_self_Tensor(
    TensorRef self, TensorRef repeats, Maybe<int64_t> dim, Maybe<int64_t> output_size,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::repeat_interleave_self_Tensor::call(
      self.get(), repeats.get(), dim.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(self, repeats)

// repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
SCONCE_EXPORT Status sconce_op_repeat_interleave_self_int(
    TensorRef self, int64_t repeats, Maybe<int64_t> dim, Maybe<int64_t> output_size,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::repeat_interleave_self_int::call(
      self.get(), repeats, dim.get(), output_size.get()));
  return ok;
}
SCONCE_CATCH(self)

// repeat_interleave.Tensor_out(Tensor repeats, *, SymInt? output_size=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_repeat_interleave_Tensor_out(
    TensorRef self, Maybe<int64_t> output_size, TensorMut out, Results<>*) try {
  Written written_out{"repeat_interleave.Tensor_out", out};
  Outputs outputs{"repeat_interleave.Tensor_out", {&out}, {self}};
  at::_ops::repeat_interleave_Tensor_out::call(self.get(), output_size.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
