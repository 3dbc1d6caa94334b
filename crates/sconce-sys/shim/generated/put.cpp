// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor
SCONCE_EXPORT Status sconce_op_put(
    TensorRef self, TensorRef index, TensorRef source, bool accumulate,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  put(results, at::_ops::put::call(self.get(), index.get(), source.get(), accumulate));
  return ok;
}
SCONCE_CATCH(self, index, source)

// put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_put_(
    TensorMut self, TensorRef index, TensorRef source, bool accumulate, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_self{"put_", self};
  at::_ops::put_::call(self.get(), index.get(), source.get(), accumulate);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, source)

// put.out(Tensor self, Tensor index, Tensor source, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_put_out(
    TensorRef self, TensorRef index, TensorRef source, bool accumulate, TensorMut out,
    Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_out{"put.out", out};
  Outputs outputs{"put.out", {&out}, {self, index, source}};
  at::_ops::put_out::call(self.get(), index.get(), source.get(), accumulate, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, source, out)

}  // namespace sconce
