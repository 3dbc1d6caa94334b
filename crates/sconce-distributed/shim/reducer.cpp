// Gradient averaging by libtorch's `Reducer`, in the steps that Python's wrapper takes.
#include <c10/util/ScopeExit.h>
#include <torch/csrc/autograd/engine.h>
#include <torch/csrc/autograd/graph_task.h>

#include <thread>
#include <torch/csrc/distributed/c10d/logger.hpp>
#include <torch/csrc/distributed/c10d/reducer.hpp>

#include "../boundary/locks.h"
#include "group.h"

namespace sconce::distributed {

constexpr size_t kBroadcastBytes = 250 << 20;

// Keeps something alive until the present backward pass is over, however that ends.
void hold_during_pass(std::shared_ptr<void> held) {
  torch::autograd::Engine::get_default_engine().queue_callback([held = std::move(held)] {});
}

// What the reducer sees of a group. It gives every failure the same class, and leaves no operation
// running on the module's own tensors.
class Relay final : public c10d::Backend {
 public:
  explicit Relay(SharedGroup group) : Backend(group->rank, group->size), group_(std::move(group)) {}

  const std::string getBackendName() const override { return "sconce"; }

  WorkPointer broadcast(std::vector<at::Tensor>& tensors,
                        const c10d::BroadcastOptions& options) override {
    // A bucket of one tensor is a view of it, which another thread may resize.
    std::vector<at::Tensor> own = tensors;
    for (at::Tensor& tensor : own) {
      if (tensor.storage().use_count() > 1) tensor = tensor.clone();
    }
    WorkPointer work = finished([&](Backend& backend) { return backend.broadcast(own, options); });
    for (size_t i = 0; i < own.size(); ++i) tensors[i].copy_(own[i]);
    return work;
  }

  WorkPointer allgather(std::vector<std::vector<at::Tensor>>& outputs,
                        std::vector<at::Tensor>& inputs,
                        const c10d::AllgatherOptions& options) override {
    return finished([&](Backend& backend) { return backend.allgather(outputs, inputs, options); });
  }

  // Only called during a backward pass, ahead of the reducer's own callback for its end.
  WorkPointer allreduce(std::vector<at::Tensor>& tensors,
                        const c10d::AllreduceOptions& options) override {
    // The reducer's callback has a bare pointer to the reducer, which a hook or another thread may drop.
    const std::shared_ptr<void> alive = reducer.lock();
    TORCH_CHECK(alive, "another thread has dropped a `DistributedDataParallel` during this backward pass, "
                       "so its gradients cannot be averaged");
    hold_during_pass(alive);
    WorkPointer work =
        group_->start([&](Backend& backend) { return backend.allreduce(tensors, options); });
    // On a GPU that callback only makes a stream wait, and so would never learn of a failure.
    torch::autograd::Engine::get_default_engine().queue_callback(
        [group = group_, work] {
          const TensorLock unlocked(Role::Unlocked);
          if (group->device.is_cuda()) return group->wait(*work);
          // The reducer then waits for no other rank, and reports any failure.
          work->getFuture()->wait();
        });
    if (group_->device.is_cuda()) return work;
    const auto future = work->getFuture();
    // This runs on a thread of the group's, and so must not be what keeps the group alive.
    const auto classify = [health = group_->health](c10::ivalue::Future& done) {
      return health.track([&] { return done.value(); });
    };
    return c10d::Work::create_from_future(future->then(classify, future->elementType()));
  }

  std::weak_ptr<void> reducer;

 private:
  template <class Start>
  WorkPointer finished(Start start) {
    const TensorLock unlocked(Role::Unlocked);
    WorkPointer work = group_->start(start);
    group_->wait(*work);
    return work;
  }

  SharedGroup group_;
};

// Decides which backward pass may reach a reducer's parameters.
class Admission {
 public:
  // The reducer holds its mutex while the ranks agree on new buckets. A backward pass that waited for the mutex
  // would block other calls with its tensor lock, and could deadlock the ranks.
  std::atomic<bool> is_rebuilding = false;

  // The reducer uses the gradients with no lock, while another pass could replace them. A nested pass runs on the same thread.
  void admit() {
    TORCH_CHECK(!is_rebuilding, "a backward pass has reached a `DistributedDataParallel` during its forward pass on another thread");
    const Pass own{torch::autograd::get_current_graph_task_id(), std::this_thread::get_id()};
    const std::lock_guard lock(mutex_);
    if (const auto first = admitted_.lock()) {
      TORCH_CHECK(first->id == own.id || first->thread == own.thread,
                  "the backward passes of two threads have reached one `DistributedDataParallel`; run one at a time");
      return;
    }
    const auto pass = std::make_shared<Pass>(own);
    hold_during_pass(pass);
    admitted_ = pass;
  }

 private:
  struct Pass {
    int id;
    std::thread::id thread;
  };

  std::mutex mutex_;
  std::weak_ptr<Pass> admitted_;
};

// It may outlive the reducer.
struct AdmissionHook final : torch::autograd::FunctionPreHook {
  std::weak_ptr<Admission> admission;

  explicit AdmissionHook(std::weak_ptr<Admission> admission) : admission(std::move(admission)) {}

  torch::autograd::variable_list operator()(const torch::autograd::variable_list& grads) override {
    if (const auto alive = admission.lock()) alive->admit();
    return grads;
  }
};

struct Reducer final : c10d::Reducer {
  using c10d::Reducer::Reducer;

  void check_ready() const {
    const std::lock_guard lock(mutex_);
    TORCH_CHECK(!require_finalize_,
                "the last backward pass did not average every gradient: it failed, or a parameter "
                "took no part in the loss\nhelp: if the module may skip parameters, set "
                "`find_unused_parameters`, and use every output of it in the loss");
    for (size_t i = 0; i < params_.size(); ++i) {
      const auto accumulator = torch::autograd::impl::try_get_grad_accumulator(params_[i]);
      TORCH_CHECK(accumulator == grad_accumulators_[i] && params_[i].sizes() == shapes[i],
                  "a parameter has changed its shape, dtype or device since the module was wrapped, "
                  "so its gradient cannot be averaged\nhelp: convert the module first");
    }
  }

  void guard_parameters() {
    for (const auto& node : grad_accumulators_) node->add_pre_hook(std::make_unique<AdmissionHook>(admission));
  }

  void rebuild() {
    const TensorLock lock(Role::BlockPasses);
    admission->is_rebuilding = true;
    const auto end = c10::make_scope_exit([&] { admission->is_rebuilding = false; });
    rebuild_buckets();
  }

  bool will_rebuild() const {
    const std::lock_guard lock(mutex_);
    return should_rebuild_buckets() && !rebuilt_params_.empty();
  }

  // The parameters' shapes as the ranks have compared them. New buckets take their sizes from the parameters.
  std::vector<std::vector<int64_t>> shapes;
  const std::shared_ptr<Admission> admission = std::make_shared<Admission>();
};

// With versions of their own, so that a graph that saved one of them stays valid.
void broadcast(const c10::intrusive_ptr<c10d::ProcessGroup>& group, Tensors tensors) {
  std::vector<at::Tensor> data;
  for (const at::Tensor& tensor : tensors.get()) data.push_back(tensor.variable_data());
  if (!data.empty()) c10d::broadcast_coalesced(group, data, kBroadcastBytes);
}

struct Replica {
  Health health;
  c10::intrusive_ptr<c10d::ProcessGroup> group;
  std::shared_ptr<Reducer> reducer;
};

struct Bucketing {
  // 0 for PyTorch's default, which has a smaller first bucket.
  int64_t bytes;
  bool find_unused;
};

SCONCE_EXPORT Status sconce_replica_new(SharedGroup* group, Tensors learned, Tensors state,
                                        Bucketing bucketing, Replica** result) try {
  const TensorLock pass(Role::Pass);
  const std::vector<at::Tensor> parameters = learned.get().vec();
  const auto relay = c10::make_intrusive<Relay>(*group);
  auto replica = std::make_unique<Replica>();
  replica->health = (*group)->health;
  replica->group = c10::make_intrusive<c10d::ProcessGroup>((*group)->store, (*group)->rank,
                                                           (*group)->size);
  replica->group->setDefaultBackend(c10d::ProcessGroup::CUSTOM);
  for (const auto type : {at::kCPU, at::kCUDA}) {
    replica->group->setBackend(type, c10d::ProcessGroup::CUSTOM, relay);
  }

  c10d::verify_params_across_processes(replica->group, parameters, std::nullopt);
  broadcast(replica->group, state);

  const size_t cap = bucketing.bytes ? bucketing.bytes : c10d::kDefaultBucketBytesCap;
  const size_t first = bucketing.bytes ? cap : c10d::kDefaultFirstBucketBytes;
  // One bucket serves until the first pass has shown the order of the gradients, if that is fixed.
  const auto limits =
      bucketing.find_unused ? std::vector{first, cap} : std::vector<size_t>{INT64_MAX};
  auto buckets = std::get<0>(c10d::compute_bucket_assignment_by_size(parameters, limits));
  std::reverse(buckets.begin(), buckets.end());
  const TensorLock hooking(Role::BlockPasses, Uses(parameters, Access::Grow));
  const auto reducer = std::make_shared<Reducer>(
      parameters, std::move(buckets), replica->group, std::vector<bool>(), cap,
      bucketing.find_unused, /*gradient_as_bucket_view=*/false,
      std::unordered_map<size_t, std::string>(), first, /*skip_all_reduce_unused_params=*/false,
      /*use_python_reducer=*/false, std::vector<int64_t>());
  reducer->guard_parameters();
  for (const at::Tensor& parameter : parameters) {
    reducer->shapes.push_back(parameter.sizes().vec());
  }
  // The logger owns the reducer, whose hooks use the logger. So both stay until no pass can run a hook.
  auto logger = std::make_shared<c10d::Logger>(reducer);
  reducer->set_logger(logger);
  replica->reducer.reset(reducer.get(), [parameters, logger](Reducer*) mutable {
    const TensorLock unhooking(Role::BlockPasses, Uses(parameters, Access::Grow));
    logger.reset();
  });
  relay->reducer = replica->reducer;
  *result = replica.release();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_replica_release(Replica* replica) noexcept { delete replica; }

SCONCE_EXPORT Status sconce_replica_will_rebuild(Replica* replica, bool* result) try {
  replica->health.check();
  const TensorLock pass(Role::Pass);
  replica->reducer->check_ready();
  *result = replica->reducer->will_rebuild();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_replica_before_forward(Replica* replica, bool averages, bool rebuilds,
                                                   Tensors buffers, Results<>*) try {
  const TensorLock pass(Role::Pass);
  if (averages) replica->reducer->prepare_for_forward();
  if (rebuilds) replica->reducer->rebuild();
  broadcast(replica->group, buffers);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_replica_before_backward(Replica* replica, Tensors outputs, Results<>*) try {
  const TensorLock pass(Role::Pass);
  replica->reducer->prepare_for_backward(outputs.get().vec());
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce::distributed
