// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _functional_assert_async.msg(Tensor self, str assert_msg, Tensor dep_token) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__functional_assert_async_msg(
    TensorRef input, Str assert_msg, TensorRef dep_token, Results<at::Tensor>* results) try {
  put(results, at::_ops::_functional_assert_async_msg::call(
      input.get(), assert_msg.get(), dep_token.get()));
  return ok;
}
SCONCE_CATCH(input, dep_token)

// _functional_assert_scalar(Scalar self, str assert_msg, Tensor dep_token) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__functional_assert_scalar(
    Scalar input, Str assert_msg, TensorRef dep_token, Results<at::Tensor>* results) try {
  put(results, at::_ops::_functional_assert_scalar::call(
      input.get(), assert_msg.get(), dep_token.get()));
  return ok;
}
SCONCE_CATCH(dep_token)

// _functional_sym_constrain_range(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__functional_sym_constrain_range(
    Scalar size, Maybe<int64_t> min, Maybe<int64_t> max, TensorRef dep_token,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_functional_sym_constrain_range::call(
      size.get(), min.get(), max.get(), dep_token.get()));
  return ok;
}
SCONCE_CATCH(dep_token)

// _functional_sym_constrain_range_for_size(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__functional_sym_constrain_range_for_size(
    Scalar size, Maybe<int64_t> min, Maybe<int64_t> max, TensorRef dep_token,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_functional_sym_constrain_range_for_size::call(
      size.get(), min.get(), max.get(), dep_token.get()));
  return ok;
}
SCONCE_CATCH(dep_token)

}  // namespace sconce
