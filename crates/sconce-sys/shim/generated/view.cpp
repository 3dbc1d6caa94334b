// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// view(Tensor(a) self, SymInt[] size) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_view(TensorRef self, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::view::call(self.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(self)

// view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_view_dtype(
    TensorRef self, DType dtype, Results<at::Tensor>* results) try {
  check::reinterpret(self.get(), dtype.get());
  put(results, at::_ops::view_dtype::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_as(Tensor(a) self, Tensor other) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_view_as(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_as::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// view_as_complex(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_view_as_complex(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_as_complex::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_as_complex_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_view_as_complex_copy(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_as_complex_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_as_complex_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_view_as_complex_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"view_as_complex_copy.out", out};
  Outputs outputs{"view_as_complex_copy.out", {&out}, {self}};
  at::_ops::view_as_complex_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// view_as_real(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_view_as_real(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_as_real::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_as_real_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_view_as_real_copy(
    TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_as_real_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_as_real_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_view_as_real_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"view_as_real_copy.out", out};
  Outputs outputs{"view_as_real_copy.out", {&out}, {self}};
  at::_ops::view_as_real_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// view_copy(Tensor self, SymInt[] size) -> Tensor
SCONCE_EXPORT Status sconce_op_view_copy(
    TensorRef self, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::view_copy::call(self.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(self)

// view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_view_copy_dtype(
    TensorRef self, DType dtype, Results<at::Tensor>* results) try {
  check::reinterpret(self.get(), dtype.get());
  put(results, at::_ops::view_copy_dtype::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// view_copy.dtype_out(Tensor self, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_view_copy_dtype_out(
    TensorRef self, DType dtype, TensorMut out, Results<>*) try {
  check::reinterpret(self.get(), dtype.get());
  Written written_out{"view_copy.dtype_out", out};
  Outputs outputs{"view_copy.dtype_out", {&out}, {self}};
  at::_ops::view_copy_dtype_out::call(self.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// view_copy.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_view_copy_out(
    TensorRef self, Ints size, TensorMut out, Results<>*) try {
  Written written_out{"view_copy.out", out};
  Outputs outputs{"view_copy.out", {&out}, {self}};
  at::_ops::view_copy_out::call(self.get(), symbolic(size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
