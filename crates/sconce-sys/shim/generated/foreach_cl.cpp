// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _foreach_clamp_max.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_clamp_max_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_max_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_clamp_max.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_clamp_max_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_max_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_max.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_clamp_max_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_max_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_max_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_max__List(
    Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_clamp_max__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_clamp_max_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_max__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_clamp_max__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_max_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_max__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_clamp_max__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_max.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_max_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_max_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_clamp_max.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_max_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_max_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_clamp_max.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_max_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_max_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_clamp_min.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_clamp_min_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_min_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_clamp_min.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_clamp_min_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_min_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_min.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_clamp_min_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_min_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_min_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_min__List(
    Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_clamp_min__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_clamp_min_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_min__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_clamp_min__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_min_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_min__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_clamp_min__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_min.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_min_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_min_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_clamp_min.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_min_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_min_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_clamp_min.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clamp_min_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_min_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

#if SCONCE_SINCE(2, 12)
// _foreach_clone(Tensor[] self, *, MemoryFormat? memory_format=None) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_clone(
    Tensors input, Maybe<MemoryFormat> memory_format,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clone::call(input.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 12)
// _foreach_clone.out(Tensor[] self, *, MemoryFormat? memory_format=None, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_clone_out(
    Tensors input, Maybe<MemoryFormat> memory_format, Tensors out, Results<>*) try {
  at::_ops::_foreach_clone_out::call(input.get(), memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)
#endif

// _foreach_copy(Tensor[] self, Tensor[] src, bool non_blocking=False) -> Tensor[] self_out
SCONCE_EXPORT Status sconce_op__foreach_copy(
    Tensors input, Tensors src, bool non_blocking, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_copy::call(input.get(), src.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input, src)

// _foreach_copy_(Tensor(a!)[] self, Tensor[] src, bool non_blocking=False) -> ()
SCONCE_EXPORT Status sconce_op__foreach_copy_(
    Tensors input, Tensors src, bool non_blocking, Results<>*) try {
  at::_ops::_foreach_copy_::call(input.get(), src.get(), non_blocking);
  return ok;
}
SCONCE_CATCH(input, src)

// _foreach_copy.out(Tensor[] self, Tensor[] src, bool non_blocking=False, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_copy_out(
    Tensors input, Tensors src, bool non_blocking, Tensors out, Results<>*) try {
  at::_ops::_foreach_copy_out::call(input.get(), src.get(), non_blocking, out.get());
  return ok;
}
SCONCE_CATCH(input, src, out)

// _foreach_cos(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_cos(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_cos::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_cos_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_cos_(Tensors input, Results<>*) try {
  at::_ops::_foreach_cos_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_cos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_cos_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_cos_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_cosh(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_cosh(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_cosh::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_cosh_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_cosh_(Tensors input, Results<>*) try {
  at::_ops::_foreach_cosh_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_cosh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_cosh_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_cosh_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_div.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_div_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_div_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_div.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_div_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_div_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_div.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_div_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_div_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_div.Tensor(Tensor[] self, Tensor other) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_div_Tensor(
    Tensors input, TensorRef other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_div_Tensor::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_div_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT Status sconce_op__foreach_div__List(Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_div__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_div_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT Status sconce_op__foreach_div__Scalar(Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_div__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_div_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_div__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_div__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_div_.Tensor(Tensor(a!)[] self, Tensor other) -> ()
SCONCE_EXPORT Status sconce_op__foreach_div__Tensor(
    Tensors input, TensorRef other, Results<>*) try {
  at::_ops::_foreach_div__Tensor::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_div.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_div_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_div_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_div.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_div_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_div_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_div.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_div_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_div_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_div.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_div_Tensor_out(
    Tensors input, TensorRef other, Tensors out, Results<>*) try {
  at::_ops::_foreach_div_Tensor_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_erf(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_erf(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_erf::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_erf_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_erf_(Tensors input, Results<>*) try {
  at::_ops::_foreach_erf_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_erf.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_erf_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_erf_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_erfc(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_erfc(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_erfc::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_erfc_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_erfc_(Tensors input, Results<>*) try {
  at::_ops::_foreach_erfc_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_erfc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_erfc_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_erfc_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_exp(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_exp(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_exp::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_exp_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_exp_(Tensors input, Results<>*) try {
  at::_ops::_foreach_exp_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_exp.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_exp_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_exp_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_expm1(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_expm1(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_expm1::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_expm1_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_expm1_(Tensors input, Results<>*) try {
  at::_ops::_foreach_expm1_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_expm1.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_expm1_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_expm1_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_floor(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_floor(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_floor::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_floor_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_floor_(Tensors input, Results<>*) try {
  at::_ops::_foreach_floor_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_floor.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_floor_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_floor_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_frac(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_frac(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_frac::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_frac_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_frac_(Tensors input, Results<>*) try {
  at::_ops::_foreach_frac_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_frac.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_frac_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_frac_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_lerp.List(Tensor[] self, Tensor[] tensors1, Tensor[] weights) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_lerp_List(
    Tensors input, Tensors tensors1, Tensors weights,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_lerp_List::call(input.get(), tensors1.get(), weights.get()));
  return ok;
}
SCONCE_CATCH(input, tensors1, weights)

// _foreach_lerp.Scalar(Tensor[] self, Tensor[] tensors1, Scalar weight) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_lerp_Scalar(
    Tensors input, Tensors tensors1, Scalar weight, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_lerp_Scalar::call(input.get(), tensors1.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(input, tensors1)

// _foreach_lerp.ScalarList(Tensor[] self, Tensor[] tensors1, Scalar[] weight) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_lerp_ScalarList(
    Tensors input, Tensors tensors1, Scalars weight,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_lerp_ScalarList::call(
      input.get(), tensors1.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(input, tensors1)

// _foreach_lerp_.List(Tensor(a!)[] self, Tensor[] tensors1, Tensor[] weights) -> ()
SCONCE_EXPORT Status sconce_op__foreach_lerp__List(
    Tensors input, Tensors tensors1, Tensors weights, Results<>*) try {
  at::_ops::_foreach_lerp__List::call(input.get(), tensors1.get(), weights.get());
  return ok;
}
SCONCE_CATCH(input, tensors1, weights)

// _foreach_lerp_.Scalar(Tensor(a!)[] self, Tensor[] tensors1, Scalar weight) -> ()
SCONCE_EXPORT Status sconce_op__foreach_lerp__Scalar(
    Tensors input, Tensors tensors1, Scalar weight, Results<>*) try {
  at::_ops::_foreach_lerp__Scalar::call(input.get(), tensors1.get(), weight.get());
  return ok;
}
SCONCE_CATCH(input, tensors1)

// _foreach_lerp_.ScalarList(Tensor(a!)[] self, Tensor[] tensors1, Scalar[] weight) -> ()
SCONCE_EXPORT Status sconce_op__foreach_lerp__ScalarList(
    Tensors input, Tensors tensors1, Scalars weight, Results<>*) try {
  at::_ops::_foreach_lerp__ScalarList::call(input.get(), tensors1.get(), weight.get());
  return ok;
}
SCONCE_CATCH(input, tensors1)

// _foreach_lerp.List_out(Tensor[] self, Tensor[] tensors1, Tensor[] weights, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_lerp_List_out(
    Tensors input, Tensors tensors1, Tensors weights, Tensors out, Results<>*) try {
  at::_ops::_foreach_lerp_List_out::call(input.get(), tensors1.get(), weights.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensors1, weights, out)

// _foreach_lerp.ScalarList_out(Tensor[] self, Tensor[] tensors1, Scalar[] weight, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_lerp_ScalarList_out(
    Tensors input, Tensors tensors1, Scalars weight, Tensors out, Results<>*) try {
  at::_ops::_foreach_lerp_ScalarList_out::call(
      input.get(), tensors1.get(), weight.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensors1, out)

// _foreach_lerp.Scalar_out(Tensor[] self, Tensor[] tensors1, Scalar weight, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_lerp_Scalar_out(
    Tensors input, Tensors tensors1, Scalar weight, Tensors out, Results<>*) try {
  at::_ops::_foreach_lerp_Scalar_out::call(input.get(), tensors1.get(), weight.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensors1, out)

// _foreach_lgamma(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_lgamma(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_lgamma::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_lgamma_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_lgamma_(Tensors input, Results<>*) try {
  at::_ops::_foreach_lgamma_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_lgamma.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_lgamma_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_lgamma_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
