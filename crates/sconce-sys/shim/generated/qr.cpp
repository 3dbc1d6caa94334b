// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

#if SCONCE_UNTIL(2, 13)
// qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)
SCONCE_EXPORT Status sconce_op_qr(
    TensorRef self, bool some, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::qr::call(self.get(), some));
  return ok;
}
SCONCE_CATCH(self)
#endif

#if SCONCE_UNTIL(2, 13)
// qr.Q(Tensor self, bool some=True, *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_qr_Q(
    TensorRef self, bool some, TensorMut q, TensorMut r, Results<>*) try {
  Written written_q{"qr.Q", q};
  Written written_r{"qr.Q", r};
  Outputs outputs{"qr.Q", {&q, &r}, {self}};
  at::_ops::qr_Q::call(self.get(), some, q.get(), r.get());
  outputs.finish();
  written_r.finish();
  written_q.finish();
  return ok;
}
SCONCE_CATCH(self, q, r)
#endif

}  // namespace sconce
