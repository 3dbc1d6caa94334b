// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _foreach_abs(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_abs(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_abs::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_abs_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_abs_(Tensors input, Results<>*) try {
  at::_ops::_foreach_abs_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_abs.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_abs_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_abs_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_acos(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_acos(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_acos::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_acos_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_acos_(Tensors input, Results<>*) try {
  at::_ops::_foreach_acos_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_acos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_acos_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_acos_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_add.List(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add_List(
    Tensors input, Tensors other, Scalar alpha, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_add_List::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_add.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_add_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_add.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_add_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_add.Tensor(Tensor[] self, Tensor other, *, Scalar alpha=1) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add_Tensor(
    Tensors input, TensorRef other, Scalar alpha, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_add_Tensor::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_add_.List(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add__List(
    Tensors input, Tensors other, Scalar alpha, Results<>*) try {
  at::_ops::_foreach_add__List::call(input.get(), other.get(), alpha.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_add_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_add__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_add_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_add__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_add_.Tensor(Tensor(a!)[] self, Tensor other, *, Scalar alpha=1) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add__Tensor(
    Tensors input, TensorRef other, Scalar alpha, Results<>*) try {
  at::_ops::_foreach_add__Tensor::call(input.get(), other.get(), alpha.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_add.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add_List_out(
    Tensors input, Tensors other, Scalar alpha, Tensors out, Results<>*) try {
  at::_ops::_foreach_add_List_out::call(input.get(), other.get(), alpha.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_add.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_add_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_add.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_add_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_add.Tensor_out(Tensor[] self, Tensor other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_add_Tensor_out(
    Tensors input, TensorRef other, Scalar alpha, Tensors out, Results<>*) try {
  at::_ops::_foreach_add_Tensor_out::call(input.get(), other.get(), alpha.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_addcdiv.Scalar(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcdiv_Scalar(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcdiv_Scalar::call(
      input.get(), tensor1.get(), tensor2.get(), value.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcdiv.ScalarList(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcdiv_ScalarList(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcdiv_ScalarList::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcdiv.Tensor(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcdiv_Tensor(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcdiv_Tensor::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars)

// _foreach_addcdiv_.Scalar(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcdiv__Scalar(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value, Results<>*) try {
  at::_ops::_foreach_addcdiv__Scalar::call(input.get(), tensor1.get(), tensor2.get(), value.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcdiv_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcdiv__ScalarList(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_addcdiv__ScalarList::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcdiv_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcdiv__Tensor(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars, Results<>*) try {
  at::_ops::_foreach_addcdiv__Tensor::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars)

// _foreach_addcdiv.ScalarList_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcdiv_ScalarList_out(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_addcdiv_ScalarList_out::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, out)

// _foreach_addcdiv.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcdiv_Scalar_out(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value, Tensors out, Results<>*) try {
  at::_ops::_foreach_addcdiv_Scalar_out::call(
      input.get(), tensor1.get(), tensor2.get(), value.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, out)

// _foreach_addcdiv.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcdiv_Tensor_out(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars, Tensors out,
    Results<>*) try {
  at::_ops::_foreach_addcdiv_Tensor_out::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars, out)

// _foreach_addcmul.Scalar(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcmul_Scalar(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcmul_Scalar::call(
      input.get(), tensor1.get(), tensor2.get(), value.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcmul.ScalarList(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcmul_ScalarList(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcmul_ScalarList::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcmul.Tensor(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcmul_Tensor(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcmul_Tensor::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars)

// _foreach_addcmul_.Scalar(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcmul__Scalar(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value, Results<>*) try {
  at::_ops::_foreach_addcmul__Scalar::call(input.get(), tensor1.get(), tensor2.get(), value.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcmul_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcmul__ScalarList(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_addcmul__ScalarList::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcmul_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcmul__Tensor(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars, Results<>*) try {
  at::_ops::_foreach_addcmul__Tensor::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars)

// _foreach_addcmul.ScalarList_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcmul_ScalarList_out(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_addcmul_ScalarList_out::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, out)

// _foreach_addcmul.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcmul_Scalar_out(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value, Tensors out, Results<>*) try {
  at::_ops::_foreach_addcmul_Scalar_out::call(
      input.get(), tensor1.get(), tensor2.get(), value.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, out)

// _foreach_addcmul.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_addcmul_Tensor_out(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars, Tensors out,
    Results<>*) try {
  at::_ops::_foreach_addcmul_Tensor_out::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars, out)

// _foreach_asin(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_asin(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_asin::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_asin_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_asin_(Tensors input, Results<>*) try {
  at::_ops::_foreach_asin_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_asin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_asin_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_asin_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_atan(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_atan(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_atan::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_atan_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_atan_(Tensors input, Results<>*) try {
  at::_ops::_foreach_atan_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_atan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_atan_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_atan_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_ceil(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_ceil(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_ceil::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_ceil_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_ceil_(Tensors input, Results<>*) try {
  at::_ops::_foreach_ceil_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_ceil.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_ceil_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_ceil_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_clamp_max.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_max_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_max_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_clamp_max.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_max_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_max_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_max.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_max_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_max_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_max_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_max__List(
    Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_clamp_max__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_clamp_max_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_max__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_clamp_max__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_max_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_max__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_clamp_max__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_max.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_max_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_max_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_clamp_max.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_max_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_max_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_clamp_max.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_max_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_max_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_clamp_min.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_min_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_min_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_clamp_min.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_min_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_min_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_min.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_min_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clamp_min_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_min_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_min__List(
    Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_clamp_min__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_clamp_min_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_min__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_clamp_min__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_min_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_min__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_clamp_min__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_clamp_min.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_min_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_min_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_clamp_min.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_min_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_min_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_clamp_min.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clamp_min_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_clamp_min_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

#if SCONCE_SINCE(2, 12)
// _foreach_clone(Tensor[] self, *, MemoryFormat? memory_format=None) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clone(
    Tensors input, Maybe<MemoryFormat> memory_format,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_clone::call(input.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 12)
// _foreach_clone.out(Tensor[] self, *, MemoryFormat? memory_format=None, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_clone_out(
    Tensors input, Maybe<MemoryFormat> memory_format, Tensors out, Results<>*) try {
  at::_ops::_foreach_clone_out::call(input.get(), memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)
#endif

// _foreach_copy(Tensor[] self, Tensor[] src, bool non_blocking=False) -> Tensor[] self_out
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_copy(
    Tensors input, Tensors src, bool non_blocking, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_copy::call(input.get(), src.get(), non_blocking));
  return ok;
}
SCONCE_CATCH(input, src)

// _foreach_copy_(Tensor(a!)[] self, Tensor[] src, bool non_blocking=False) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_copy_(
    Tensors input, Tensors src, bool non_blocking, Results<>*) try {
  at::_ops::_foreach_copy_::call(input.get(), src.get(), non_blocking);
  return ok;
}
SCONCE_CATCH(input, src)

// _foreach_copy.out(Tensor[] self, Tensor[] src, bool non_blocking=False, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_copy_out(
    Tensors input, Tensors src, bool non_blocking, Tensors out, Results<>*) try {
  at::_ops::_foreach_copy_out::call(input.get(), src.get(), non_blocking, out.get());
  return ok;
}
SCONCE_CATCH(input, src, out)

// _foreach_cos(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_cos(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_cos::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_cos_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_cos_(Tensors input, Results<>*) try {
  at::_ops::_foreach_cos_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_cos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_cos_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_cos_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_cosh(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_cosh(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_cosh::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_cosh_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_cosh_(Tensors input, Results<>*) try {
  at::_ops::_foreach_cosh_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_cosh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_cosh_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_cosh_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_div.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_div_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_div.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_div_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_div.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_div_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_div.Tensor(Tensor[] self, Tensor other) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div_Tensor(
    Tensors input, TensorRef other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_div_Tensor::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_div_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div__List(
    Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_div__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_div_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_div__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_div_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_div__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_div_.Tensor(Tensor(a!)[] self, Tensor other) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div__Tensor(
    Tensors input, TensorRef other, Results<>*) try {
  at::_ops::_foreach_div__Tensor::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_div.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_div_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_div.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_div_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_div.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_div_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_div.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_div_Tensor_out(
    Tensors input, TensorRef other, Tensors out, Results<>*) try {
  at::_ops::_foreach_div_Tensor_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_erf(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_erf(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_erf::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_erf_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_erf_(Tensors input, Results<>*) try {
  at::_ops::_foreach_erf_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_erf.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_erf_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_erf_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_erfc(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_erfc(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_erfc::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_erfc_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_erfc_(Tensors input, Results<>*) try {
  at::_ops::_foreach_erfc_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_erfc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_erfc_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_erfc_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_exp(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_exp(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_exp::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_exp_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_exp_(Tensors input, Results<>*) try {
  at::_ops::_foreach_exp_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_exp.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_exp_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_exp_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_expm1(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_expm1(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_expm1::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_expm1_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_expm1_(Tensors input, Results<>*) try {
  at::_ops::_foreach_expm1_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_expm1.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_expm1_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_expm1_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_floor(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_floor(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_floor::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_floor_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_floor_(Tensors input, Results<>*) try {
  at::_ops::_foreach_floor_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_floor.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_floor_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_floor_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_frac(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_frac(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_frac::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_frac_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_frac_(Tensors input, Results<>*) try {
  at::_ops::_foreach_frac_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_frac.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_frac_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_frac_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_lerp.List(Tensor[] self, Tensor[] tensors1, Tensor[] weights) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lerp_List(
    Tensors input, Tensors tensors1, Tensors weights,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_lerp_List::call(input.get(), tensors1.get(), weights.get()));
  return ok;
}
SCONCE_CATCH(input, tensors1, weights)

// _foreach_lerp.Scalar(Tensor[] self, Tensor[] tensors1, Scalar weight) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lerp_Scalar(
    Tensors input, Tensors tensors1, Scalar weight, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_lerp_Scalar::call(input.get(), tensors1.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(input, tensors1)

// _foreach_lerp.ScalarList(Tensor[] self, Tensor[] tensors1, Scalar[] weight) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lerp_ScalarList(
    Tensors input, Tensors tensors1, Scalars weight,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_lerp_ScalarList::call(
      input.get(), tensors1.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(input, tensors1)

// _foreach_lerp_.List(Tensor(a!)[] self, Tensor[] tensors1, Tensor[] weights) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lerp__List(
    Tensors input, Tensors tensors1, Tensors weights, Results<>*) try {
  at::_ops::_foreach_lerp__List::call(input.get(), tensors1.get(), weights.get());
  return ok;
}
SCONCE_CATCH(input, tensors1, weights)

// _foreach_lerp_.Scalar(Tensor(a!)[] self, Tensor[] tensors1, Scalar weight) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lerp__Scalar(
    Tensors input, Tensors tensors1, Scalar weight, Results<>*) try {
  at::_ops::_foreach_lerp__Scalar::call(input.get(), tensors1.get(), weight.get());
  return ok;
}
SCONCE_CATCH(input, tensors1)

// _foreach_lerp_.ScalarList(Tensor(a!)[] self, Tensor[] tensors1, Scalar[] weight) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lerp__ScalarList(
    Tensors input, Tensors tensors1, Scalars weight, Results<>*) try {
  at::_ops::_foreach_lerp__ScalarList::call(input.get(), tensors1.get(), weight.get());
  return ok;
}
SCONCE_CATCH(input, tensors1)

// _foreach_lerp.List_out(Tensor[] self, Tensor[] tensors1, Tensor[] weights, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lerp_List_out(
    Tensors input, Tensors tensors1, Tensors weights, Tensors out, Results<>*) try {
  at::_ops::_foreach_lerp_List_out::call(input.get(), tensors1.get(), weights.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensors1, weights, out)

// _foreach_lerp.ScalarList_out(Tensor[] self, Tensor[] tensors1, Scalar[] weight, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lerp_ScalarList_out(
    Tensors input, Tensors tensors1, Scalars weight, Tensors out, Results<>*) try {
  at::_ops::_foreach_lerp_ScalarList_out::call(
      input.get(), tensors1.get(), weight.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensors1, out)

// _foreach_lerp.Scalar_out(Tensor[] self, Tensor[] tensors1, Scalar weight, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lerp_Scalar_out(
    Tensors input, Tensors tensors1, Scalar weight, Tensors out, Results<>*) try {
  at::_ops::_foreach_lerp_Scalar_out::call(input.get(), tensors1.get(), weight.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensors1, out)

// _foreach_lgamma(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lgamma(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_lgamma::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_lgamma_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lgamma_(Tensors input, Results<>*) try {
  at::_ops::_foreach_lgamma_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_lgamma.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_lgamma_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_lgamma_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_log(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_log::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log_(Tensors input, Results<>*) try {
  at::_ops::_foreach_log_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_log_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_log10(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log10(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_log10::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log10_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log10_(Tensors input, Results<>*) try {
  at::_ops::_foreach_log10_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log10.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log10_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_log10_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_log1p(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log1p(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_log1p::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log1p_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log1p_(Tensors input, Results<>*) try {
  at::_ops::_foreach_log1p_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log1p.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log1p_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_log1p_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_log2(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log2(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_log2::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log2_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log2_(Tensors input, Results<>*) try {
  at::_ops::_foreach_log2_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_log2.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_log2_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_log2_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_max(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_max(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_max::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_max.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_max_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_max_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_maximum.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_maximum_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_maximum_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_maximum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_maximum_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_maximum_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_maximum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_maximum_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_maximum_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_maximum_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_maximum__List(
    Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_maximum__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_maximum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_maximum__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_maximum__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_maximum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_maximum__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_maximum__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_maximum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_maximum_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_maximum_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_maximum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_maximum_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_maximum_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_maximum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_maximum_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_maximum_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_minimum.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_minimum_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_minimum_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_minimum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_minimum_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_minimum_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_minimum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_minimum_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_minimum_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_minimum_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_minimum__List(
    Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_minimum__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_minimum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_minimum__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_minimum__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_minimum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_minimum__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_minimum__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_minimum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_minimum_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_minimum_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_minimum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_minimum_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_minimum_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_minimum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_minimum_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_minimum_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

#if SCONCE_SINCE(2, 13)
// _foreach_mm(Tensor[] self, Tensor[] mat2) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mm(
    Tensors input, Tensors mat2, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_mm::call(input.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(input, mat2)
#endif

// _foreach_mul.List(Tensor[] self, Tensor[] other) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul_List(
    Tensors input, Tensors other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_mul_List::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_mul.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_mul_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_mul.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_mul_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_mul.Tensor(Tensor[] self, Tensor other) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul_Tensor(
    Tensors input, TensorRef other, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_mul_Tensor::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_mul_.List(Tensor(a!)[] self, Tensor[] other) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul__List(
    Tensors input, Tensors other, Results<>*) try {
  at::_ops::_foreach_mul__List::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_mul_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_mul__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_mul_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_mul__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_mul_.Tensor(Tensor(a!)[] self, Tensor other) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul__Tensor(
    Tensors input, TensorRef other, Results<>*) try {
  at::_ops::_foreach_mul__Tensor::call(input.get(), other.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_mul.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul_List_out(
    Tensors input, Tensors other, Tensors out, Results<>*) try {
  at::_ops::_foreach_mul_List_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_mul.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_mul_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_mul.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_mul_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_mul.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_mul_Tensor_out(
    Tensors input, TensorRef other, Tensors out, Results<>*) try {
  at::_ops::_foreach_mul_Tensor_out::call(input.get(), other.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_neg(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_neg(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_neg::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_neg_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_neg_(Tensors input, Results<>*) try {
  at::_ops::_foreach_neg_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_neg.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_neg_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_neg_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_norm.Scalar(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_norm_Scalar(
    Tensors input, Scalar ord, Maybe<DType> dtype, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_norm_Scalar::call(input.get(), ord.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_norm.Scalar_out(Tensor[] self, Scalar ord=2, ScalarType? dtype=None, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_norm_Scalar_out(
    Tensors input, Scalar ord, Maybe<DType> dtype, Tensors out, Results<>*) try {
  at::_ops::_foreach_norm_Scalar_out::call(input.get(), ord.get(), dtype.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_pow.List(Tensor[] self, Tensor[] exponent) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_pow_List(
    Tensors input, Tensors exponent, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_pow_List::call(input.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(input, exponent)

// _foreach_pow.Scalar(Tensor[] self, Scalar exponent) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_pow_Scalar(
    Tensors input, Scalar exponent, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_pow_Scalar::call(input.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_pow.ScalarAndTensor(Scalar self, Tensor[] exponent) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_pow_ScalarAndTensor(
    Scalar input, Tensors exponent, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_pow_ScalarAndTensor::call(input.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(exponent)

// _foreach_pow.ScalarList(Tensor[] self, Scalar[] exponent) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_pow_ScalarList(
    Tensors input, Scalars exponent, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_pow_ScalarList::call(input.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_pow_.List(Tensor(a!)[] self, Tensor[] exponent) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_pow__List(
    Tensors input, Tensors exponent, Results<>*) try {
  at::_ops::_foreach_pow__List::call(input.get(), exponent.get());
  return ok;
}
SCONCE_CATCH(input, exponent)

// _foreach_pow_.Scalar(Tensor(a!)[] self, Scalar exponent) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_pow__Scalar(
    Tensors input, Scalar exponent, Results<>*) try {
  at::_ops::_foreach_pow__Scalar::call(input.get(), exponent.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_pow_.ScalarList(Tensor(a!)[] self, Scalar[] exponent) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_pow__ScalarList(
    Tensors input, Scalars exponent, Results<>*) try {
  at::_ops::_foreach_pow__ScalarList::call(input.get(), exponent.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_pow.List_out(Tensor[] self, Tensor[] exponent, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_pow_List_out(
    Tensors input, Tensors exponent, Tensors out, Results<>*) try {
  at::_ops::_foreach_pow_List_out::call(input.get(), exponent.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, exponent, out)

// _foreach_pow.ScalarList_out(Tensor[] self, Scalar[] exponent, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_pow_ScalarList_out(
    Tensors input, Scalars exponent, Tensors out, Results<>*) try {
  at::_ops::_foreach_pow_ScalarList_out::call(input.get(), exponent.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_pow.Scalar_out(Tensor[] self, Scalar exponent, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_pow_Scalar_out(
    Tensors input, Scalar exponent, Tensors out, Results<>*) try {
  at::_ops::_foreach_pow_Scalar_out::call(input.get(), exponent.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_powsum.Scalar(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_powsum_Scalar(
    Tensors input, Scalar ord, Maybe<DType> dtype, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_powsum_Scalar::call(input.get(), ord.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_powsum.Scalar_out(Tensor[] self, Scalar ord=2, ScalarType? dtype=None, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_powsum_Scalar_out(
    Tensors input, Scalar ord, Maybe<DType> dtype, Tensors out, Results<>*) try {
  at::_ops::_foreach_powsum_Scalar_out::call(input.get(), ord.get(), dtype.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_reciprocal(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_reciprocal(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_reciprocal::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_reciprocal_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_reciprocal_(Tensors input, Results<>*) try {
  at::_ops::_foreach_reciprocal_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_reciprocal.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_reciprocal_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_reciprocal_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_round(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_round(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_round::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_round_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_round_(Tensors input, Results<>*) try {
  at::_ops::_foreach_round_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_round.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_round_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_round_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_rsqrt(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_rsqrt(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_rsqrt::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_rsqrt_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_rsqrt_(Tensors input, Results<>*) try {
  at::_ops::_foreach_rsqrt_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_rsqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_rsqrt_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_rsqrt_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sigmoid(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sigmoid(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sigmoid::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sigmoid_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sigmoid_(Tensors input, Results<>*) try {
  at::_ops::_foreach_sigmoid_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sigmoid.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sigmoid_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_sigmoid_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sign(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sign(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sign::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sign_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sign_(Tensors input, Results<>*) try {
  at::_ops::_foreach_sign_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sign.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sign_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_sign_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sin(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sin(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sin::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sin_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sin_(Tensors input, Results<>*) try {
  at::_ops::_foreach_sin_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sin_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_sin_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sinh(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sinh(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sinh::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sinh_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sinh_(Tensors input, Results<>*) try {
  at::_ops::_foreach_sinh_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sinh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sinh_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_sinh_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sqrt(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sqrt(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sqrt::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sqrt_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sqrt_(Tensors input, Results<>*) try {
  at::_ops::_foreach_sqrt_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sqrt_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_sqrt_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sub.List(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sub_List(
    Tensors input, Tensors other, Scalar alpha, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sub_List::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_sub.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sub_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sub_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sub.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sub_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_sub_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sub_.List(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sub__List(
    Tensors input, Tensors other, Scalar alpha, Results<>*) try {
  at::_ops::_foreach_sub__List::call(input.get(), other.get(), alpha.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_sub_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sub__Scalar(
    Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_sub__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sub_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sub__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_sub__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_sub.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sub_List_out(
    Tensors input, Tensors other, Scalar alpha, Tensors out, Results<>*) try {
  at::_ops::_foreach_sub_List_out::call(input.get(), other.get(), alpha.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_sub.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sub_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_sub_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_sub.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_sub_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_sub_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_tan(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_tan(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_tan::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_tan_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_tan_(Tensors input, Results<>*) try {
  at::_ops::_foreach_tan_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_tan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_tan_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_tan_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_tanh(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_tanh(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_tanh::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_tanh_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_tanh_(Tensors input, Results<>*) try {
  at::_ops::_foreach_tanh_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_tanh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_tanh_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_tanh_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_trunc(Tensor[] self) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_trunc(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_trunc::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_trunc_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_trunc_(Tensors input, Results<>*) try {
  at::_ops::_foreach_trunc_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_trunc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_trunc_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_trunc_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_zero(Tensor[] self) -> Tensor[] self_out
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_zero(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_zero::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_zero_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_zero_(Tensors input, Results<>*) try {
  at::_ops::_foreach_zero_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_zero.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__foreach_zero_out(
    Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_zero_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
