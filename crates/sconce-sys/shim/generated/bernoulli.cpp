// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// bernoulli(Tensor self, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_bernoulli(
    TensorRef self, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::bernoulli::call(self.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// bernoulli.Tensor(Tensor self, Tensor p, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bernoulli_Tensor(
    TensorRef input, TensorRef p, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::bernoulli_Tensor::call(input.get(), p.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(input, p)

// bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_bernoulli_p(
    TensorRef self, double p, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::bernoulli_p::call(self.get(), p, generator.get()));
  return ok;
}
SCONCE_CATCH(self)

// bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bernoulli__Tensor(
    TensorMut self, TensorRef p, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"bernoulli_.Tensor", self};
  at::_ops::bernoulli__Tensor::call(self.get(), p.get(), generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, p)

// bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bernoulli__float(
    TensorMut self, double p, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"bernoulli_.float", self};
  at::_ops::bernoulli__float::call(self.get(), p, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// bernoulli.Tensor_out(Tensor self, Tensor p, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bernoulli_Tensor_out(
    TensorRef input, TensorRef p, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::bernoulli_Tensor_out::call(input.get(), p.get(), generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, p, out)

// bernoulli.float_out(Tensor self, float p=0.5, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bernoulli_float_out(
    TensorRef self, double p, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"bernoulli.float_out", out};
  Outputs outputs{"bernoulli.float_out", {&out}, {self}};
  at::_ops::bernoulli_float_out::call(self.get(), p, generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bernoulli_out(
    TensorRef self, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"bernoulli.out", out};
  Outputs outputs{"bernoulli.out", {&out}, {self}};
  at::_ops::bernoulli_out::call(self.get(), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
