// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _foreach_pow.List(Tensor[] self, Tensor[] exponent) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_pow_List(
    Tensors input, Tensors exponent, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_pow_List::call(input.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(input, exponent)

// _foreach_pow.Scalar(Tensor[] self, Scalar exponent) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_pow_Scalar(
    Tensors input, Scalar exponent, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_pow_Scalar::call(input.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_pow.ScalarAndTensor(Scalar self, Tensor[] exponent) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_pow_ScalarAndTensor(
    Scalar input, Tensors exponent, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_pow_ScalarAndTensor::call(input.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(exponent)

// _foreach_pow.ScalarList(Tensor[] self, Scalar[] exponent) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_pow_ScalarList(
    Tensors input, Scalars exponent, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_pow_ScalarList::call(input.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_pow_.List(Tensor(a!)[] self, Tensor[] exponent) -> ()
SCONCE_EXPORT Status sconce_op__foreach_pow__List(
    Tensors input, Tensors exponent, Results<>*) try {
  at::_ops::_foreach_pow__List::call(input.get(), exponent.get());
  return ok;
}
SCONCE_CATCH(input, exponent)

// _foreach_pow_.Scalar(Tensor(a!)[] self, Scalar exponent) -> ()
SCONCE_EXPORT Status sconce_op__foreach_pow__Scalar(
    Tensors input, Scalar exponent, Results<>*) try {
  at::_ops::_foreach_pow__Scalar::call(input.get(), exponent.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_pow_.ScalarList(Tensor(a!)[] self, Scalar[] exponent) -> ()
SCONCE_EXPORT Status sconce_op__foreach_pow__ScalarList(
    Tensors input, Scalars exponent, Results<>*) try {
  at::_ops::_foreach_pow__ScalarList::call(input.get(), exponent.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_pow.List_out(Tensor[] self, Tensor[] exponent, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_pow_List_out(
    Tensors input, Tensors exponent, Tensors out, Results<>*) try {
  at::_ops::_foreach_pow_List_out::call(input.get(), exponent.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, exponent, out)

// _foreach_pow.ScalarList_out(Tensor[] self, Scalar[] exponent, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_pow_ScalarList_out(
    Tensors input, Scalars exponent, Tensors out, Results<>*) try {
  at::_ops::_foreach_pow_ScalarList_out::call(input.get(), exponent.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_pow.Scalar_out(Tensor[] self, Scalar exponent, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_pow_Scalar_out(
    Tensors input, Scalar exponent, Tensors out, Results<>*) try {
  at::_ops::_foreach_pow_Scalar_out::call(input.get(), exponent.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_powsum.Scalar(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_powsum_Scalar(
    Tensors input, Scalar ord, Maybe<DType> dtype, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_powsum_Scalar::call(input.get(), ord.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_powsum.Scalar_out(Tensor[] self, Scalar ord=2, ScalarType? dtype=None, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_powsum_Scalar_out(
    Tensors input, Scalar ord, Maybe<DType> dtype, Tensors out, Results<>*) try {
  at::_ops::_foreach_powsum_Scalar_out::call(input.get(), ord.get(), dtype.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_reciprocal(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_reciprocal(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_reciprocal::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_reciprocal_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_reciprocal_(Tensors input, Results<>*) try {
  at::_ops::_foreach_reciprocal_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_reciprocal.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_reciprocal_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_reciprocal_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_round(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_round(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_round::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_round_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_round_(Tensors input, Results<>*) try {
  at::_ops::_foreach_round_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_round.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_round_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_round_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_rsqrt(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_rsqrt(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_rsqrt::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_rsqrt_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_rsqrt_(Tensors input, Results<>*) try {
  at::_ops::_foreach_rsqrt_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_rsqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_rsqrt_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_rsqrt_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sigmoid(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_sigmoid(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sigmoid::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sigmoid_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sigmoid_(Tensors input, Results<>*) try {
  at::_ops::_foreach_sigmoid_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sigmoid.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sigmoid_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_sigmoid_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sign(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_sign(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sign::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sign_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sign_(Tensors input, Results<>*) try {
  at::_ops::_foreach_sign_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sign.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sign_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_sign_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sin(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_sin(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sin::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sin_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sin_(Tensors input, Results<>*) try {
  at::_ops::_foreach_sin_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sin_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_sin_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sinh(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_sinh(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sinh::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sinh_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sinh_(Tensors input, Results<>*) try {
  at::_ops::_foreach_sinh_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sinh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sinh_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_sinh_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sqrt(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_sqrt(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sqrt::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sqrt_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sqrt_(Tensors input, Results<>*) try {
  at::_ops::_foreach_sqrt_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sqrt_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_sqrt_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sub.List(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_sub_List(
    Tensors input, Tensors other, Scalar alpha, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sub_List::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_sub.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_sub_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sub_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sub.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_sub_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sub_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sub_.List(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sub__List(
    Tensors input, Tensors other, Scalar alpha, Results<>*) try {
  at::_ops::_foreach_sub__List::call(input.get(), other.get(), alpha.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_sub_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sub__Scalar(Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_sub__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sub_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sub__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_sub__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sub.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sub_List_out(
    Tensors input, Tensors other, Scalar alpha, Tensors out, Results<>*) try {
  at::_ops::_foreach_sub_List_out::call(input.get(), other.get(), alpha.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_sub.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sub_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_sub_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sub.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_sub_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_sub_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_tan(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_tan(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_tan::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_tan_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_tan_(Tensors input, Results<>*) try {
  at::_ops::_foreach_tan_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_tan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_tan_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_tan_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_tanh(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_tanh(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_tanh::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_tanh_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_tanh_(Tensors input, Results<>*) try {
  at::_ops::_foreach_tanh_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_tanh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_tanh_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_tanh_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_trunc(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_trunc(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_trunc::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_trunc_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_trunc_(Tensors input, Results<>*) try {
  at::_ops::_foreach_trunc_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_trunc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_trunc_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_trunc_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_zero(Tensor[] self) -> Tensor[] self_out
SCONCE_EXPORT Status sconce_op__foreach_zero(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_zero::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_zero_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_zero_(Tensors input, Results<>*) try {
  at::_ops::_foreach_zero_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_zero.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_zero_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_zero_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
