// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _foreach_log(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_log(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_log::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_log_(Tensors input, Results<>*) try {
  at::_ops::_foreach_log_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_log_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_log_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_log10(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_log10(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_log10::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log10_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_log10_(Tensors input, Results<>*) try {
  at::_ops::_foreach_log10_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log10.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_log10_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_log10_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_log1p(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_log1p(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_log1p::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log1p_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_log1p_(Tensors input, Results<>*) try {
  at::_ops::_foreach_log1p_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log1p.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_log1p_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_log1p_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_log2(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_log2(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_log2::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log2_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_log2_(Tensors input, Results<>*) try {
  at::_ops::_foreach_log2_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log2.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_log2_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_log2_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_max(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_max(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_max::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_max.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_max_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_max_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_maximum.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_maximum_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_maximum_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_maximum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_maximum_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_maximum_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_maximum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_maximum_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_maximum_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_maximum_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT Status sconce_op__foreach_maximum__List(
    Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_maximum__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_maximum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT Status sconce_op__foreach_maximum__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_maximum__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_maximum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_maximum__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_maximum__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_maximum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_maximum_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_maximum_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_maximum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_maximum_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_maximum_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_maximum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_maximum_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_maximum_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_minimum.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_minimum_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_minimum_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_minimum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_minimum_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_minimum_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_minimum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_minimum_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_minimum_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_minimum_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT Status sconce_op__foreach_minimum__List(
    Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_minimum__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_minimum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT Status sconce_op__foreach_minimum__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_minimum__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_minimum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_minimum__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_minimum__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_minimum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_minimum_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_minimum_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_minimum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_minimum_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_minimum_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_minimum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_minimum_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_minimum_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

#if SCONCE_SINCE(2, 13)
// _foreach_mm(Tensor[] self, Tensor[] mat2) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_mm(
    Tensors input, Tensors mat2, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_mm::call(input.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(input, mat2)
#endif

// _foreach_mul.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_mul_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_mul_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_mul.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_mul_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_mul_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_mul.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_mul_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_mul_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_mul.Tensor(Tensor[] self, Tensor other) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_mul_Tensor(
    Tensors input, TensorRef other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_mul_Tensor::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_mul_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT Status sconce_op__foreach_mul__List(Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_mul__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_mul_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT Status sconce_op__foreach_mul__Scalar(Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_mul__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_mul_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_mul__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_mul__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_mul_.Tensor(Tensor(a!)[] self, Tensor other) -> ()
SCONCE_EXPORT Status sconce_op__foreach_mul__Tensor(
    Tensors input, TensorRef other, Results<>*) try {
  at::_ops::_foreach_mul__Tensor::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_mul.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_mul_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_mul_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_mul.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_mul_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_mul_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_mul.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_mul_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_mul_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_mul.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_mul_Tensor_out(
    Tensors input, TensorRef other, Tensors out, Results<>*) try {
  at::_ops::_foreach_mul_Tensor_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_neg(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_neg(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_neg::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_neg_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_neg_(Tensors input, Results<>*) try {
  at::_ops::_foreach_neg_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_neg.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_neg_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_neg_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_norm.Scalar(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_norm_Scalar(
    Tensors input, Scalar ord, Maybe<DType> dtype, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_norm_Scalar::call(input.get(), ord.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_norm.Scalar_out(Tensor[] self, Scalar ord=2, ScalarType? dtype=None, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_norm_Scalar_out(
    Tensors input, Scalar ord, Maybe<DType> dtype, Tensors out, Results<>*) try {
  at::_ops::_foreach_norm_Scalar_out::call(input.get(), ord.get(), dtype.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
