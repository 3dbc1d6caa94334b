// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// squeeze(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_squeeze(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_squeeze_dim(
    TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze_dim::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_squeeze_dims(
    TensorRef self, Ints dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze_dims::call(self.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// squeeze_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_squeeze_(TensorMut self, Results<>*) try {
  Written written_self{"squeeze_", self};
  at::_ops::squeeze_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_squeeze__dim(TensorMut self, int64_t dim, Results<>*) try {
  Written written_self{"squeeze_.dim", self};
  at::_ops::squeeze__dim::call(self.get(), dim);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_squeeze__dims(TensorMut self, Ints dim, Results<>*) try {
  Written written_self{"squeeze_.dims", self};
  at::_ops::squeeze__dims::call(self.get(), dim.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// squeeze_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_squeeze_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// squeeze_copy.dim(Tensor self, int dim) -> Tensor
SCONCE_EXPORT Status sconce_op_squeeze_copy_dim(
    TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze_copy_dim::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// squeeze_copy.dims(Tensor self, int[] dim) -> Tensor
SCONCE_EXPORT Status sconce_op_squeeze_copy_dims(
    TensorRef self, Ints dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::squeeze_copy_dims::call(self.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// squeeze_copy.dim_out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_squeeze_copy_dim_out(
    TensorRef self, int64_t dim, TensorMut out, Results<>*) try {
  Written written_out{"squeeze_copy.dim_out", out};
  Outputs outputs{"squeeze_copy.dim_out", {&out}, {self}};
  at::_ops::squeeze_copy_dim_out::call(self.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// squeeze_copy.dims_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_squeeze_copy_dims_out(
    TensorRef self, Ints dim, TensorMut out, Results<>*) try {
  Written written_out{"squeeze_copy.dims_out", out};
  Outputs outputs{"squeeze_copy.dims_out", {&out}, {self}};
  at::_ops::squeeze_copy_dims_out::call(self.get(), dim.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// squeeze_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_squeeze_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"squeeze_copy.out", out};
  Outputs outputs{"squeeze_copy.out", {&out}, {self}};
  at::_ops::squeeze_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
