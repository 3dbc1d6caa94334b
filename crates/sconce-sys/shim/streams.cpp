// Streams and events of any accelerator. Rust checks that the device exists, and handles the CPU itself.
#include "streams.h"

#include <ATen/Context.h>
#include <ATen/record_function.h>
#include <c10/core/Event.h>
#include <c10/core/StreamGuard.h>

#include <unordered_map>
#include <unordered_set>

#include "modes.h"
#include "results.h"

namespace sconce {

struct StreamId {
  Device device;
  int64_t id;

  c10::Stream get() const;
};

namespace {

using Interface = c10::impl::VirtualGuardImpl;

// Apple's only GPU has no index in Rust.
c10::Device indexed(Device device) { return {device.get().type(), std::max<c10::DeviceIndex>(device.get().index(), 0)}; }

c10::Device started(Device device) {
  at::globalContext().lazyInitDevice(device.get().type());
  return indexed(device);
}

// The work of one `Stream::run`, until it is joined.
//
// A device's allocator gives freed memory to the next kernel of the stream that allocated it. So it must be told
// of each other stream that uses a block: this one for the tensors that the work reads, and the joining one for
// those that it has made.
class Work {
 public:
  Work(c10::Stream stream, bool is_watched) : stream(stream) {
    if (is_watched) watcher_.emplace();
    hazards::note_wait(current_stream(stream.device()), stream, hazards::now());
    order(current_stream(stream.device()), stream);
    const std::scoped_lock lock(mutex);
    unjoined.insert(this);
    has_unjoined = true;
  }
  ~Work() {
    const std::scoped_lock lock(mutex);
    unjoined.erase(this);
    has_unjoined = !unjoined.empty();
  }

  void note(const at::Storage& storage) {
    if (storage.device() != stream.device()) return;
    if (storage.data_ptr().get_deleter() != c10::GetAllocator(stream.device_type())->raw_deleter()) {
      foreign_.emplace(storage.unsafeGetStorageImpl(), storage);
      return;
    }
    Interface(stream.device_type()).recordDataPtrOnStream(storage.data_ptr(), stream);
    used_.try_emplace(storage.unsafeGetStorageImpl(), storage.getWeakStorageImpl());
    if (used_.size() < 2 * alive_) return;
    std::erase_if(used_, [](const auto& it) { return it.second.expired(); });
    alive_ = used_.size() + 64;
  }

  void join(c10::Event& end) {
    const c10::Stream joining = current_stream(stream.device());
    end.block(joining);
    hazards::note_wait(stream, joining, last_op);
    for (const auto& [address, weak] : used_) {
      const auto storage = weak.lock();
      if (storage) Interface(stream.device_type()).recordDataPtrOnStream(storage->data_ptr(), joining);
    }
    if (!foreign_.empty()) end.synchronize();
  }

  const c10::Stream stream;
  hazards::Tick last_op = 0;

  // Never destroyed, since threads may use streams until the process ends.
  static inline std::mutex& mutex = *new std::mutex;
  static inline std::unordered_set<const Work*>& unjoined = *new std::unordered_set<const Work*>;
  static inline std::atomic<bool> has_unjoined;

 private:
  std::optional<hazards::Watcher> watcher_;
  std::unordered_map<c10::StorageImpl*, c10::weak_intrusive_ptr<c10::StorageImpl>> used_;
  size_t alive_ = 64;
  // Memory that the allocator does not manage, such as DLPack's. It is kept until the work has run.
  std::unordered_map<c10::StorageImpl*, at::Storage> foreign_;
};

// Makes the work's stream the current one, and shows the work the tensors of each op.
class OnStream final : public EnteredMode {
 public:
  explicit OnStream(Work* work) : guard_(work->stream), outer_(current_) {
    using Context = at::ObserverContext;
    const auto start = [](const at::RecordFunction& op) -> std::unique_ptr<Context> { return note(op.inputs()), nullptr; };
    const auto end = [](const at::RecordFunction& op, Context*) { note(op.outputs()); };
    callback_ = at::addThreadLocalCallback(
        at::RecordFunctionCallback(start, end).needsInputs(true).needsOutputs(true).scopes({at::RecordScope::FUNCTION}));
    current_ = work;
  }
  ~OnStream() override {
    at::removeCallback(callback_);
    std::exchange(current_, outer_)->last_op = hazards::now();
  }

 private:
  // Autograd's threads inherit the callback, but order their streams themselves.
  static void note(const auto& values) {
    if (!current_) return;
    for (const c10::IValue& value : values) each_gpu_storage(value, [](const at::Storage& it) { current_->note(it); });
  }

  static inline thread_local Work* current_;
  c10::StreamGuard guard_;
  Work* outer_;
  at::CallbackHandle callback_;
};

}  // namespace

c10::Stream StreamId::get() const { return c10::Stream(c10::Stream::UNSAFE, indexed(device), id); }

c10::Stream current_stream(c10::Device device) { return Interface(device.type()).getStream(device); }

void order(const c10::Stream& first, const c10::Stream& then) {
  if (first == then) return;
  c10::Event event(first.device_type());
  event.record(first);
  event.block(then);
}

void each_gpu_storage(const c10::IValue& value, c10::function_ref<void(const at::Storage&)> visit) {
  if (value.isList()) std::ranges::for_each(value.toListRef(), [&](const c10::IValue& it) { each_gpu_storage(it, visit); });
  if (!value.isTensor() || !value.toTensor().defined()) return;
  const at::Tensor& tensor = value.toTensor();
  if (tensor.is_cpu() || tensor.is_meta() || !tensor.has_storage() || tensor.key_set().has_any(c10::functorch_transforms_ks)) return;
  if (!tensor.storage().device().is_meta() && tensor.storage().data()) visit(tensor.storage());
}

void await_unjoined(c10::Device device) {
  if (!Work::has_unjoined) return;
  const std::scoped_lock lock(Work::mutex);
  for (const Work* work : Work::unjoined) {
    if (work->stream.device() == device) order(work->stream, current_stream(device));
  }
}

void synchronize_stream(c10::Device device) { current_stream(device).synchronize(); }

SCONCE_EXPORT Status sconce_device_synchronize(Device device, Results<>*) try {
  const c10::Device own = started(device);
  Interface(own.type()).synchronizeDevice(own.index());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_stream_get(Device device, bool is_new, int64_t* id) try {
  const c10::Device own = started(device);
  *id = (is_new ? Interface(own.type()).getNewStream(own) : current_stream(own)).id();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_stream_native(StreamId stream, void** handle) try {
  *handle = stream.get().native_handle();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_work_begin(StreamId stream, bool is_watched, void** work) try {
  *work = new Work(stream.get(), is_watched);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_work_enter(void* work, EnteredMode** mode) try {
  *mode = new OnStream(static_cast<Work*>(work));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_work_join(void* work, void* end, Results<>*) try {
  static_cast<Work*>(work)->join(*static_cast<c10::Event*>(end));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_work_free(void* work) noexcept { delete static_cast<Work*>(work); }

SCONCE_EXPORT Status sconce_event_record(StreamId stream, bool is_timed, void** event) try {
  // Releases name the two flags differently, and number them alike.
  auto made = std::make_unique<c10::Event>(stream.get().device_type(), static_cast<c10::EventFlag>(is_timed));
  made->record(stream.get());
  *event = made.release();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_event_block(void* event, StreamId stream, Results<>*) try {
  static_cast<c10::Event*>(event)->block(stream.get());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_event_query(void* event, bool waits, Results<bool>* results) try {
  if (waits) static_cast<c10::Event*>(event)->synchronize();
  put(results, waits || static_cast<c10::Event*>(event)->query());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_event_elapsed(void* start, void* end, double* milliseconds) try {
  *milliseconds = static_cast<c10::Event*>(start)->elapsedTime(*static_cast<c10::Event*>(end));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_event_free(void* event) noexcept { delete static_cast<c10::Event*>(event); }

}  // namespace sconce
