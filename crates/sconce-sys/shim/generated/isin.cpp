// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
SCONCE_EXPORT Status sconce_op_isin_Scalar_Tensor(
    Scalar element, TensorRef test_elements, bool assume_unique, bool invert,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::isin_Scalar_Tensor::call(
      element.get(), test_elements.get(), assume_unique, invert));
  return ok;
}
SCONCE_CATCH(test_elements)

// isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor
SCONCE_EXPORT Status sconce_op_isin_Tensor_Scalar(
    TensorRef self, Scalar test_element, bool assume_unique, bool invert,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::isin_Tensor_Scalar::call(
      self.get(), test_element.get(), assume_unique, invert));
  return ok;
}
SCONCE_CATCH(self)

// isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
SCONCE_EXPORT Status sconce_op_isin_Tensor_Tensor(
    TensorRef self, TensorRef test_elements, bool assume_unique, bool invert,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::isin_Tensor_Tensor::call(
      self.get(), test_elements.get(), assume_unique, invert));
  return ok;
}
SCONCE_CATCH(self, test_elements)

// isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_isin_Scalar_Tensor_out(
    Scalar element, TensorRef test_elements, bool assume_unique, bool invert, TensorMut out,
    Results<>*) try {
  Written written_out{"isin.Scalar_Tensor_out", out};
  Outputs outputs{"isin.Scalar_Tensor_out", {&out}, {test_elements}};
  at::_ops::isin_Scalar_Tensor_out::call(
      element.get(), test_elements.get(), assume_unique, invert, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(test_elements, out)

// isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_isin_Tensor_Scalar_out(
    TensorRef self, Scalar test_element, bool assume_unique, bool invert, TensorMut out,
    Results<>*) try {
  Written written_out{"isin.Tensor_Scalar_out", out};
  Outputs outputs{"isin.Tensor_Scalar_out", {&out}, {self}};
  at::_ops::isin_Tensor_Scalar_out::call(
      self.get(), test_element.get(), assume_unique, invert, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_isin_Tensor_Tensor_out(
    TensorRef self, TensorRef test_elements, bool assume_unique, bool invert, TensorMut out,
    Results<>*) try {
  Written written_out{"isin.Tensor_Tensor_out", out};
  Outputs outputs{"isin.Tensor_Tensor_out", {&out}, {self, test_elements}};
  at::_ops::isin_Tensor_Tensor_out::call(
      self.get(), test_elements.get(), assume_unique, invert, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, test_elements, out)

}  // namespace sconce
