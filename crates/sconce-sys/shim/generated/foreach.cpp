// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _foreach_abs(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_abs(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_abs::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_abs_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_abs_(Tensors input, Results<>*) try {
  at::_ops::_foreach_abs_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_abs.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_abs_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_abs_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_acos(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_acos(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_acos::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_acos_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_acos_(Tensors input, Results<>*) try {
  at::_ops::_foreach_acos_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_acos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_acos_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_acos_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_add.List(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_add_List(
    Tensors input, Tensors other, Scalar alpha, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_add_List::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_add.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_add_Scalar(
    Tensors input, Scalar scalar, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_add_Scalar::call(input.get(), scalar.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_add.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_add_ScalarList(
    Tensors input, Scalars scalars, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_add_ScalarList::call(input.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_add.Tensor(Tensor[] self, Tensor other, *, Scalar alpha=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_add_Tensor(
    Tensors input, TensorRef other, Scalar alpha, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_add_Tensor::call(input.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_add_.List(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()
SCONCE_EXPORT Status sconce_op__foreach_add__List(
    Tensors input, Tensors other, Scalar alpha, Results<>*) try {
  at::_ops::_foreach_add__List::call(input.get(), other.get(), alpha.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_add_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
SCONCE_EXPORT Status sconce_op__foreach_add__Scalar(Tensors input, Scalar scalar, Results<>*) try {
  at::_ops::_foreach_add__Scalar::call(input.get(), scalar.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_add_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_add__ScalarList(
    Tensors input, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_add__ScalarList::call(input.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_add_.Tensor(Tensor(a!)[] self, Tensor other, *, Scalar alpha=1) -> ()
SCONCE_EXPORT Status sconce_op__foreach_add__Tensor(
    Tensors input, TensorRef other, Scalar alpha, Results<>*) try {
  at::_ops::_foreach_add__Tensor::call(input.get(), other.get(), alpha.get());
  return ok;
}
SCONCE_CATCH(input, other)

// _foreach_add.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_add_List_out(
    Tensors input, Tensors other, Scalar alpha, Tensors out, Results<>*) try {
  at::_ops::_foreach_add_List_out::call(input.get(), other.get(), alpha.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_add.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_add_ScalarList_out(
    Tensors input, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_add_ScalarList_out::call(input.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_add.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_add_Scalar_out(
    Tensors input, Scalar scalar, Tensors out, Results<>*) try {
  at::_ops::_foreach_add_Scalar_out::call(input.get(), scalar.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_add.Tensor_out(Tensor[] self, Tensor other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_add_Tensor_out(
    Tensors input, TensorRef other, Scalar alpha, Tensors out, Results<>*) try {
  at::_ops::_foreach_add_Tensor_out::call(input.get(), other.get(), alpha.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// _foreach_addcdiv.Scalar(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_addcdiv_Scalar(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcdiv_Scalar::call(
      input.get(), tensor1.get(), tensor2.get(), value.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcdiv.ScalarList(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_addcdiv_ScalarList(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcdiv_ScalarList::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcdiv.Tensor(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_addcdiv_Tensor(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcdiv_Tensor::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars)

// _foreach_addcdiv_.Scalar(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcdiv__Scalar(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value, Results<>*) try {
  at::_ops::_foreach_addcdiv__Scalar::call(input.get(), tensor1.get(), tensor2.get(), value.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcdiv_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcdiv__ScalarList(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_addcdiv__ScalarList::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcdiv_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcdiv__Tensor(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars, Results<>*) try {
  at::_ops::_foreach_addcdiv__Tensor::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars)

// _foreach_addcdiv.ScalarList_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcdiv_ScalarList_out(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_addcdiv_ScalarList_out::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, out)

// _foreach_addcdiv.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcdiv_Scalar_out(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value, Tensors out, Results<>*) try {
  at::_ops::_foreach_addcdiv_Scalar_out::call(
      input.get(), tensor1.get(), tensor2.get(), value.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, out)

// _foreach_addcdiv.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcdiv_Tensor_out(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars, Tensors out,
    Results<>*) try {
  at::_ops::_foreach_addcdiv_Tensor_out::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars, out)

// _foreach_addcmul.Scalar(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_addcmul_Scalar(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcmul_Scalar::call(
      input.get(), tensor1.get(), tensor2.get(), value.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcmul.ScalarList(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_addcmul_ScalarList(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcmul_ScalarList::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcmul.Tensor(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_addcmul_Tensor(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_addcmul_Tensor::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get()));
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars)

// _foreach_addcmul_.Scalar(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcmul__Scalar(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value, Results<>*) try {
  at::_ops::_foreach_addcmul__Scalar::call(input.get(), tensor1.get(), tensor2.get(), value.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcmul_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcmul__ScalarList(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars, Results<>*) try {
  at::_ops::_foreach_addcmul__ScalarList::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2)

// _foreach_addcmul_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcmul__Tensor(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars, Results<>*) try {
  at::_ops::_foreach_addcmul__Tensor::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars)

// _foreach_addcmul.ScalarList_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcmul_ScalarList_out(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalars scalars, Tensors out, Results<>*) try {
  at::_ops::_foreach_addcmul_ScalarList_out::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, out)

// _foreach_addcmul.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcmul_Scalar_out(
    Tensors input, Tensors tensor1, Tensors tensor2, Scalar value, Tensors out, Results<>*) try {
  at::_ops::_foreach_addcmul_Scalar_out::call(
      input.get(), tensor1.get(), tensor2.get(), value.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, out)

// _foreach_addcmul.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_addcmul_Tensor_out(
    Tensors input, Tensors tensor1, Tensors tensor2, TensorRef scalars, Tensors out,
    Results<>*) try {
  at::_ops::_foreach_addcmul_Tensor_out::call(
      input.get(), tensor1.get(), tensor2.get(), scalars.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, tensor1, tensor2, scalars, out)

// _foreach_asin(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_asin(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_asin::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_asin_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_asin_(Tensors input, Results<>*) try {
  at::_ops::_foreach_asin_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_asin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_asin_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_asin_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_atan(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_atan(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_atan::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_atan_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_atan_(Tensors input, Results<>*) try {
  at::_ops::_foreach_atan_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_atan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_atan_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_atan_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _foreach_ceil(Tensor[] self) -> Tensor[]
SCONCE_EXPORT Status sconce_op__foreach_ceil(
    Tensors input, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_foreach_ceil::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _foreach_ceil_(Tensor(a!)[] self) -> ()
SCONCE_EXPORT Status sconce_op__foreach_ceil_(Tensors input, Results<>*) try {
  at::_ops::_foreach_ceil_::call(input.get());
  return ok;
}
SCONCE_CATCH(input)

// _foreach_ceil.out(Tensor[] self, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT Status sconce_op__foreach_ceil_out(Tensors input, Tensors out, Results<>*) try {
  at::_ops::_foreach_ceil_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
