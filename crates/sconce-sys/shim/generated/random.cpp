// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// random(Tensor self, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_random(
    TensorRef input, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::random::call(input.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// random.from(Tensor self, int from, int? to, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_random_from(
    TensorRef input, int64_t from, Maybe<int64_t> to, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::random_from::call(input.get(), from, to.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// random.to(Tensor self, int to, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_random_to(
    TensorRef input, int64_t to, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::random_to::call(input.get(), to, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_random_(
    TensorMut self, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"random_", self};
  at::_ops::random_::call(self.get(), generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_random__from(
    TensorMut self, int64_t from, Maybe<int64_t> to, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"random_.from", self};
  at::_ops::random__from::call(self.get(), from, to.get(), generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_random__to(
    TensorMut self, int64_t to, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"random_.to", self};
  at::_ops::random__to::call(self.get(), to, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// random.from_out(Tensor self, int from, int? to, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_random_from_out(
    TensorRef input, int64_t from, Maybe<int64_t> to, Maybe<Generator> generator, TensorMut out,
    Results<>*) try {
  at::_ops::random_from_out::call(input.get(), from, to.get(), generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// random.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_random_out(
    TensorRef input, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::random_out::call(input.get(), generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// random.to_out(Tensor self, int to, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_random_to_out(
    TensorRef input, int64_t to, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::random_to_out::call(input.get(), to, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
