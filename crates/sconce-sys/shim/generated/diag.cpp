// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// diag(Tensor self, int diagonal=0) -> Tensor
SCONCE_EXPORT Status sconce_op_diag(
    TensorRef self, int64_t diagonal, Results<at::Tensor>* results) try {
  put(results, at::_ops::diag::call(self.get(), diagonal));
  return ok;
}
SCONCE_CATCH(self)

// diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_diag_out(
    TensorRef self, int64_t diagonal, TensorMut out, Results<>*) try {
  Written written_out{"diag.out", out};
  Outputs outputs{"diag.out", {&out}, {self}};
  at::_ops::diag_out::call(self.get(), diagonal, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_diag_embed(
    TensorRef self, int64_t offset, int64_t dim1, int64_t dim2, Results<at::Tensor>* results) try {
  put(results, at::_ops::diag_embed::call(self.get(), offset, dim1, dim2));
  return ok;
}
SCONCE_CATCH(self)

// diag_embed.out(Tensor self, int offset=0, int dim1=-2, int dim2=-1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_diag_embed_out(
    TensorRef self, int64_t offset, int64_t dim1, int64_t dim2, TensorMut out, Results<>*) try {
  Written written_out{"diag_embed.out", out};
  Outputs outputs{"diag_embed.out", {&out}, {self}};
  at::_ops::diag_embed_out::call(self.get(), offset, dim1, dim2, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
