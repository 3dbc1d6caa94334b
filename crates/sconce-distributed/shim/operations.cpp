// Starts collectives and messages, and waits for them. Rust has checked the tensors and the ranks.
#include <c10/core/InferenceMode.h>

#include "group.h"

namespace sconce::distributed {

enum class Kind : int32_t { AllReduce, Broadcast, AllGather, ReduceScatter, Send, Recv, Barrier };

struct Operation {
  Kind kind;
  // The code of a reduction, or a rank.
  int32_t argument;
  int32_t tag;
};

namespace {

template <class Options>
Options reducing(int32_t code) {
  Options options;
  options.reduceOp = c10d::ReduceOp(static_cast<c10d::ReduceOp::RedOpType>(code));
  return options;
}

// `own` is this rank's tensor, and `each` has one for each rank if the operation takes those.
WorkPointer start(c10d::Backend& backend, Operation operation, std::vector<at::Tensor> own,
                  std::vector<std::vector<at::Tensor>> each) {
  switch (operation.kind) {
    case Kind::AllReduce:
      return backend.allreduce(own, reducing<c10d::AllreduceOptions>(operation.argument));
    case Kind::Broadcast: {
      c10d::BroadcastOptions options;
      options.rootRank = operation.argument;
      return backend.broadcast(own, options);
    }
    case Kind::AllGather:
      return backend.allgather(each, own);
    case Kind::ReduceScatter:
      return backend.reduce_scatter(own, each,
                                    reducing<c10d::ReduceScatterOptions>(operation.argument));
    case Kind::Send:
      return backend.send(own, operation.argument, operation.tag);
    default:
      return backend.recv(own, operation.argument, operation.tag);
  }
}

}  // namespace

SCONCE_EXPORT Status sconce_work_start(SharedGroup* shared, Operation operation, Tensors own,
                                       Tensors each, c10d::Work** work) try {
  Group& group = **shared;
  // The tensors may have been made in this mode on another thread, and only it can write those.
  const c10::InferenceMode mode;
  WorkPointer started = operation.kind == Kind::Barrier
                            ? group.start_barrier()
                            : group.start([&](c10d::Backend& backend) {
                                return start(backend, operation, own.get().vec(), {each.get().vec()});
                              });
  *work = started.release();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_work_wait(SharedGroup* group, c10d::Work* work, Results<>*) try {
  const c10::InferenceMode mode;
  (*group)->wait(*work);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_work_release(c10d::Work* work) noexcept {
  WorkPointer::reclaim(work).reset();
}

// The backends write through pointers, which autograd would not notice.
SCONCE_EXPORT Status sconce_will_write(TensorMut tensor, Results<>*) try {
  tensor.get().unsafeGetTensorImpl()->bump_version();
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce::distributed
