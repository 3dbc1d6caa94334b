// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _assert_async(Tensor self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__assert_async(TensorRef input, Results<>*) try {
  at::_ops::_assert_async::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _assert_async.msg(Tensor self, str assert_msg) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__assert_async_msg(
    TensorRef input, Str assert_msg, Results<>*) try {
  at::_ops::_assert_async_msg::call(input.get(), assert_msg.get());
  return ok;
}
SCONCE_CATCH(input)

// _assert_scalar(Scalar self, str assert_msg) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__assert_scalar(
    Scalar input, Str assert_msg, Results<>*) try {
  at::_ops::_assert_scalar::call(input.get(), assert_msg.get());
  return ok;
}
SCONCE_CATCH()

// _assert_tensor_metadata(Tensor a, SymInt[]? size=None, SymInt[]? stride=None, ScalarType? dtype=None, *, Device? device=None, Layout? layout=None) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__assert_tensor_metadata(
    TensorRef a, Maybe<Ints> size, Maybe<Ints> stride, Maybe<DType> dtype, Maybe<Device> device,
    Maybe<Layout> layout, Results<>*) try {
  at::_ops::_assert_tensor_metadata::call(
      a.get(), symbolic(size), symbolic(stride), dtype.get(), device.get(), layout.get());
  return ok;
}
SCONCE_CATCH(a)

}  // namespace sconce
