// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

#if SCONCE_SINCE(2, 12)
// _philox_key_fold_in(Tensor key, int data) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_key_fold_in(
    TensorRef key, int64_t data, Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_key_fold_in::call(key.get(), data));
  return ok;
}
SCONCE_CATCH(key)
#endif

#if SCONCE_SINCE(2, 14)
// _philox_key_fold_in.Tensor(Tensor key, Tensor data) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_key_fold_in_Tensor(
    TensorRef key, TensorRef data, Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_key_fold_in_Tensor::call(key.get(), data.get()));
  return ok;
}
SCONCE_CATCH(key, data)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_key_split(Tensor key, int num_splits) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_key_split(
    TensorRef key, int64_t num_splits, Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_key_split::call(key.get(), num_splits));
  return ok;
}
SCONCE_CATCH(key)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_normal(Tensor self, Tensor key, float mean=0, float std=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_normal(
    TensorRef input, TensorRef key, double mean, double std, Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_normal::call(input.get(), key.get(), mean, std));
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_normal_(Tensor(a!) self, Tensor key, float mean=0, float std=1) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_normal_(
    TensorMut input, TensorRef key, double mean, double std, Results<>*) try {
  at::_ops::_philox_normal_::call(input.get(), key.get(), mean, std);
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_normal.out(Tensor self, Tensor key, float mean=0, float std=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_normal_out(
    TensorRef input, TensorRef key, double mean, double std, TensorMut out, Results<>*) try {
  at::_ops::_philox_normal_out::call(input.get(), key.get(), mean, std, out.get());
  return ok;
}
SCONCE_CATCH(input, key, out)
#endif

#if SCONCE_SINCE(2, 15)
// _philox_randint(Tensor self, Tensor key, int? low=None, int? high=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_randint(
    TensorRef input, TensorRef key, Maybe<int64_t> low, Maybe<int64_t> high,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_randint::call(input.get(), key.get(), low.get(), high.get()));
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 15)
// _philox_randint_(Tensor(a!) self, Tensor key, int? low=None, int? high=None) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_randint_(
    TensorMut input, TensorRef key, Maybe<int64_t> low, Maybe<int64_t> high, Results<>*) try {
  at::_ops::_philox_randint_::call(input.get(), key.get(), low.get(), high.get());
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 15)
// _philox_randint.out(Tensor self, Tensor key, int? low=None, int? high=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_randint_out(
    TensorRef input, TensorRef key, Maybe<int64_t> low, Maybe<int64_t> high, TensorMut out,
    Results<>*) try {
  at::_ops::_philox_randint_out::call(input.get(), key.get(), low.get(), high.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, key, out)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_uniform(Tensor self, Tensor key, float low=0, float high=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_uniform(
    TensorRef input, TensorRef key, double low, double high, Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_uniform::call(input.get(), key.get(), low, high));
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 16)
// _philox_uniform.Tensor(Tensor self, Tensor key, Tensor low, Tensor high) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_uniform_Tensor(
    TensorRef input, TensorRef key, TensorRef low, TensorRef high,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_philox_uniform_Tensor::call(
      input.get(), key.get(), low.get(), high.get()));
  return ok;
}
SCONCE_CATCH(input, key, low, high)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_uniform_(Tensor(a!) self, Tensor key, float low=0, float high=1) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_uniform_(
    TensorMut input, TensorRef key, double low, double high, Results<>*) try {
  at::_ops::_philox_uniform_::call(input.get(), key.get(), low, high);
  return ok;
}
SCONCE_CATCH(input, key)
#endif

#if SCONCE_SINCE(2, 16)
// _philox_uniform_.Tensor(Tensor(a!) self, Tensor key, Tensor low, Tensor high) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_uniform__Tensor(
    TensorMut input, TensorRef key, TensorRef low, TensorRef high, Results<>*) try {
  at::_ops::_philox_uniform__Tensor::call(input.get(), key.get(), low.get(), high.get());
  return ok;
}
SCONCE_CATCH(input, key, low, high)
#endif

#if SCONCE_SINCE(2, 16)
// _philox_uniform.Tensor_out(Tensor self, Tensor key, Tensor low, Tensor high, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_uniform_Tensor_out(
    TensorRef input, TensorRef key, TensorRef low, TensorRef high, TensorMut out, Results<>*) try {
  at::_ops::_philox_uniform_Tensor_out::call(
      input.get(), key.get(), low.get(), high.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, key, low, high, out)
#endif

#if SCONCE_SINCE(2, 12)
// _philox_uniform.out(Tensor self, Tensor key, float low=0, float high=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__philox_uniform_out(
    TensorRef input, TensorRef key, double low, double high, TensorMut out, Results<>*) try {
  at::_ops::_philox_uniform_out::call(input.get(), key.get(), low, high, out.get());
  return ok;
}
SCONCE_CATCH(input, key, out)
#endif

}  // namespace sconce
