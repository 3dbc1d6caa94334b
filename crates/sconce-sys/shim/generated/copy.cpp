// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_copy(
    TensorRef input, TensorRef src, bool non_blocking, Results<at::Tensor>* results) try {
  check::strided(input.get());
  put(results, at::_ops::copy::call(input.get(), src.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input, src)

// copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_copy_(
    TensorMut self, TensorRef src, bool non_blocking, Results<>*) try {
  Written written_self{"copy_", self};
  guard::transferred guard_0{src, self, non_blocking};
  at::_ops::copy_::call(self.get(), src.get(), non_blocking);
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, src)

// copy.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_copy_out(
    TensorRef input, TensorRef src, bool non_blocking, TensorMut out, Results<>*) try {
  check::strided(input.get());
  at::_ops::copy_out::call(input.get(), src.get(), non_blocking, out.get());
  return ok;
}
SCONCE_CATCH(input, src, out)

// _copy_from(Tensor self, Tensor dst, bool non_blocking=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__copy_from(
    TensorRef input, TensorRef dst, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::_copy_from::call(input.get(), dst.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input, dst)

// _copy_from.out(Tensor self, Tensor dst, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__copy_from_out(
    TensorRef input, TensorRef dst, bool non_blocking, TensorMut out, Results<>*) try {
  at::_ops::_copy_from_out::call(input.get(), dst.get(), non_blocking, out.get());
  return ok;
}
SCONCE_CATCH(input, dst, out)

// _copy_from_and_resize(Tensor self, Tensor dst) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__copy_from_and_resize(
    TensorRef input, TensorRef dst, Results<at::Tensor>* results) try {
  put(results, at::_ops::_copy_from_and_resize::call(input.get(), dst.get()));
  return ok;
}
SCONCE_CATCH(input, dst)

// _copy_from_and_resize.out(Tensor self, Tensor dst, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__copy_from_and_resize_out(
    TensorRef input, TensorRef dst, TensorMut out, Results<>*) try {
  at::_ops::_copy_from_and_resize_out::call(input.get(), dst.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, dst, out)

// copy_sparse_to_sparse(Tensor self, Tensor src, bool non_blocking=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_copy_sparse_to_sparse(
    TensorRef input, TensorRef src, bool non_blocking, Results<at::Tensor>* results) try {
  put(results, at::_ops::copy_sparse_to_sparse::call(input.get(), src.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input, src)

// copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_copy_sparse_to_sparse_(
    TensorMut input, TensorRef src, bool non_blocking, Results<>*) try {
  at::_ops::copy_sparse_to_sparse_::call(input.get(), src.get(), non_blocking);
  return ok;
}
SCONCE_CATCH(input, src)

// copy_sparse_to_sparse.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_copy_sparse_to_sparse_out(
    TensorRef input, TensorRef src, bool non_blocking, TensorMut out, Results<>*) try {
  at::_ops::copy_sparse_to_sparse_out::call(input.get(), src.get(), non_blocking, out.get());
  return ok;
}
SCONCE_CATCH(input, src, out)

}  // namespace sconce
