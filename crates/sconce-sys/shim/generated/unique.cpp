// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _unique(Tensor self, bool sorted=True, bool return_inverse=False) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__unique(
    TensorRef input, bool sorted, bool return_inverse,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_unique::call(input.get(), sorted, return_inverse));
  return ok;
}
SCONCE_CATCH(input)

// _unique.out(Tensor self, bool sorted=True, bool return_inverse=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__unique_out(
    TensorRef input, bool sorted, bool return_inverse, TensorMut out0, TensorMut out1,
    Results<>*) try {
  at::_ops::_unique_out::call(input.get(), sorted, return_inverse, out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, out0, out1)

// unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_unique_consecutive(
    TensorRef self, bool return_inverse, bool return_counts, Maybe<int64_t> dim,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::unique_consecutive::call(
      self.get(), return_inverse, return_counts, dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// unique_consecutive.out(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unique_consecutive_out(
    TensorRef self, bool return_inverse, bool return_counts, Maybe<int64_t> dim, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  Written written_out0{"unique_consecutive.out", out0};
  Written written_out1{"unique_consecutive.out", out1};
  Written written_out2{"unique_consecutive.out", out2};
  Outputs outputs{"unique_consecutive.out", {&out0, &out1, &out2}, {self}};
  at::_ops::unique_consecutive_out::call(
      self.get(), return_inverse, return_counts, dim.get(), out0.get(), out1.get(), out2.get());
  outputs.finish();
  written_out2.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1, out2)

// unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unique_dim(
    TensorRef self, int64_t dim, bool sorted, bool return_inverse, bool return_counts,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::unique_dim::call(self.get(), dim, sorted, return_inverse, return_counts));
  return ok;
}
SCONCE_CATCH(self)

// unique_dim.out(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unique_dim_out(
    TensorRef self, int64_t dim, bool sorted, bool return_inverse, bool return_counts,
    TensorMut out0, TensorMut out1, TensorMut out2, Results<>*) try {
  Written written_out0{"unique_dim.out", out0};
  Written written_out1{"unique_dim.out", out1};
  Written written_out2{"unique_dim.out", out2};
  Outputs outputs{"unique_dim.out", {&out0, &out1, &out2}, {self}};
  at::_ops::unique_dim_out::call(
      self.get(), dim, sorted, return_inverse, return_counts, out0.get(), out1.get(), out2.get());
  outputs.finish();
  written_out2.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1, out2)

// unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_unique_dim_consecutive(
    TensorRef self, int64_t dim, bool return_inverse, bool return_counts,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::unique_dim_consecutive::call(
      self.get(), dim, return_inverse, return_counts));
  return ok;
}
SCONCE_CATCH(self)

// unique_dim_consecutive.out(Tensor self, int dim, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unique_dim_consecutive_out(
    TensorRef self, int64_t dim, bool return_inverse, bool return_counts, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  Written written_out0{"unique_dim_consecutive.out", out0};
  Written written_out1{"unique_dim_consecutive.out", out1};
  Written written_out2{"unique_dim_consecutive.out", out2};
  Outputs outputs{"unique_dim_consecutive.out", {&out0, &out1, &out2}, {self}};
  at::_ops::unique_dim_consecutive_out::call(
      self.get(), dim, return_inverse, return_counts, out0.get(), out1.get(), out2.get());
  outputs.finish();
  written_out2.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1, out2)

}  // namespace sconce
