// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _aminmax(Tensor self) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__aminmax(
    TensorRef input, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_aminmax::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _aminmax.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__aminmax_dim(
    TensorRef input, int64_t dim, bool keepdim, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_aminmax_dim::call(input.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(input)

// _aminmax.dim_out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__aminmax_dim_out(
    TensorRef input, int64_t dim, bool keepdim, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_aminmax_dim_out::call(input.get(), dim, keepdim, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, out0, out1)

// _aminmax.out(Tensor self, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__aminmax_out(
    TensorRef input, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_aminmax_out::call(input.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, out0, out1)

// aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
SCONCE_EXPORT Status sconce_op_aminmax(
    TensorRef self, Maybe<int64_t> dim, bool keepdim,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::aminmax::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_aminmax_out(
    TensorRef self, Maybe<int64_t> dim, bool keepdim, TensorMut min, TensorMut max,
    Results<>*) try {
  Written written_min{"aminmax.out", min};
  Written written_max{"aminmax.out", max};
  Outputs outputs{"aminmax.out", {&min, &max}, {self}};
  at::_ops::aminmax_out::call(self.get(), dim.get(), keepdim, min.get(), max.get());
  outputs.finish();
  written_max.finish();
  written_min.finish();
  return ok;
}
SCONCE_CATCH(self, min, max)

}  // namespace sconce
