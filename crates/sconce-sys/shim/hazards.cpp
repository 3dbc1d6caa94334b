// Orders the ops that use one storage on different streams, if one of them writes it.
//
// Borrows cannot see all that streams share: gradients, a loader's batches, a tensor that a closure hands to a thread.
// So while a user's work is not joined, an observer sees the ops of every thread.
#include <ATen/core/ivalue.h>
#include <ATen/record_function.h>
#include <c10/core/impl/VirtualGuardImpl.h>

#include <bitset>
#include <mutex>
#include <unordered_map>

#include "formulas.h"
#include "streams.h"

namespace sconce::hazards {

namespace {

// When a stream last used a storage, and last wrote it.
struct Use {
  c10::Stream stream;
  Tick used = 0, written = 0;
};

struct Block {
  // It keeps another storage from getting the address.
  c10::weak_intrusive_ptr<c10::StorageImpl> storage;
  c10::SmallVector<Use, 2> uses = {};
};

// Which of an op's arguments it writes. The dispatcher takes no more than so many.
using Writes = std::bitset<64>;

// The storages of one op. They are noted once it is queued, so that a wait for its stream includes it.
struct Touched final : at::ObserverContext {
  c10::SmallVector<std::pair<at::Storage, bool>, 4> storages;
};

struct Watch {
  std::mutex mutex;
  size_t watchers = 0, alive = 64;
  at::CallbackHandle callback = 0;
  Tick clock = 0;
  // Only those that another stream than the default one has used.
  std::unordered_map<c10::StorageImpl*, Block> blocks;
  // For each stream, up to when it has waited for each other.
  std::unordered_map<c10::Stream, std::unordered_map<c10::Stream, Tick>> waited;
  // By the address of the op's name.
  std::unordered_map<const char*, Writes> writes;

  Writes writes_of(const at::RecordFunction& op) {
    if (const auto known = writes.find(op.name()); known != writes.end()) return known->second;
    const std::optional<c10::FunctionSchema> schema = op.operator_schema();
    if (!schema) return {};
    Writes found;
    for (size_t i = 0; i < std::min(found.size(), schema->arguments().size()); ++i) found[i] = boxed::is_written(schema->arguments()[i]);
    return writes[op.name()] = found;
  }

  void wait(c10::Stream first, c10::Stream then) {
    order(first, then);
    waited[then][first] = clock;
  }

  Block& add(const at::Storage& storage) {
    if (blocks.size() >= 2 * alive) {
      std::erase_if(blocks, [](const auto& it) { return it.second.storage.expired(); });
      alive = blocks.size() + 64;
    }
    return blocks.try_emplace(storage.unsafeGetStorageImpl(), Block{storage.getWeakStorageImpl()}).first->second;
  }
};

// Never destroyed, since threads may use streams until the process ends.
Watch& watch = *new Watch;

bool is_default(c10::Stream stream) { return stream == c10::Stream(c10::Stream::DEFAULT, stream.device()); }

void before(const at::Storage& storage, bool writes, bool& has_met_another) {
  const c10::Stream stream = current_stream(storage.device());
  const auto known = watch.blocks.find(storage.unsafeGetStorageImpl());
  if (known == watch.blocks.end()) {
    // Another thread may just have queued its last use on the default stream.
    if (!is_default(stream) && !std::exchange(has_met_another, true)) watch.wait(c10::Stream(c10::Stream::DEFAULT, stream.device()), stream);
    return;
  }
  for (const Use& use : known->second.uses) {
    if (use.stream != stream && (writes ? use.used : use.written) > watch.waited[stream][use.stream]) watch.wait(use.stream, stream);
  }
}

void after(const at::Storage& storage, bool writes) {
  const c10::Stream stream = current_stream(storage.device());
  if (is_default(stream) && !watch.blocks.contains(storage.unsafeGetStorageImpl())) return;
  auto& uses = watch.add(storage).uses;
  auto use = std::ranges::find(uses, stream, &Use::stream);
  if (use == uses.end()) {
    c10::impl::VirtualGuardImpl(stream.device_type()).recordDataPtrOnStream(storage.data_ptr(), stream);
    use = &uses.emplace_back(Use{stream});
  }
  use->used = watch.clock;
  if (writes) use->written = watch.clock;
}

std::unique_ptr<at::ObserverContext> start(const at::RecordFunction& op) {
  auto touched = std::make_unique<Touched>();
  const std::scoped_lock lock(watch.mutex);
  const Writes writes = watch.writes_of(op);
  bool has_met_another = false;
  for (size_t i = 0; i < std::min(writes.size(), op.inputs().size()); ++i) {
    each_gpu_storage(op.inputs()[i], [&](const at::Storage& storage) {
      before(storage, writes[i], has_met_another);
      touched->storages.emplace_back(storage, writes[i]);
    });
  }
  return touched;
}

void end(const at::RecordFunction& op, at::ObserverContext* context) {
  if (!context) return;
  const auto& inputs = static_cast<Touched*>(context)->storages;
  const std::scoped_lock lock(watch.mutex);
  if (watch.watchers == 0) return;
  ++watch.clock;
  for (const auto& [storage, writes] : inputs) after(storage, writes);
  for (const c10::IValue& output : op.outputs()) {
    each_gpu_storage(output, [&](const at::Storage& storage) {
      if (std::ranges::none_of(inputs, [&](const auto& it) { return it.first.is_alias_of(storage); })) after(storage, true);
    });
  }
}

}  // namespace

Watcher::Watcher() {
  const std::scoped_lock lock(watch.mutex);
  if (watch.watchers++ > 0) return;
  watch.callback =
      at::addGlobalCallback(at::RecordFunctionCallback(start, end).needsInputs(true).needsOutputs(true).scopes({at::RecordScope::FUNCTION}));
}

Watcher::~Watcher() {
  const std::scoped_lock lock(watch.mutex);
  if (--watch.watchers > 0) return;
  at::removeCallback(watch.callback);
  watch.blocks.clear();
  watch.waited.clear();
}

Tick now() {
  const std::scoped_lock lock(watch.mutex);
  return watch.clock;
}

void note_wait(c10::Stream first, c10::Stream then, Tick until) {
  const std::scoped_lock lock(watch.mutex);
  if (watch.watchers > 0) watch.waited[then][first] = std::max(watch.waited[then][first], until);
}

}  // namespace sconce::hazards
