// Tells Rust of each op that a thread calls, above autograd and before composite ops fall apart.
#include "trace.h"

#include <ATen/Parallel.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/alias_ops.h>
#include <ATen/record_function.h>
#include <c10/core/GradMode.h>
#include <c10/util/ScopeExit.h>

#include <mutex>
#include <span>

#include "boxed.h"
#include "modes.h"
#include "thread_generators.h"

namespace sconce {

// `src/functions/trace.rs` says what each is about.
enum class TraceEvent : int64_t { Call, Return, SizedByData, Read, OtherThread, Made };

namespace trace {

namespace {

using Report = bool (*)(void* state, TraceEvent event, void* subject);

// libtorch keeps this key for another project, and gives it no kernels.
constexpr c10::DispatchKey trace_key = c10::DispatchKey::DeferredInit;

struct Tracer;
std::mutex mutex;
std::vector<Tracer*> tracers;
std::atomic<bool> are_any;
thread_local Tracer* own = nullptr;

struct Tracer final : EnteredMode {
  void* state;
  Report report;
  // The ops that this thread is inside of. Other threads read it.
  std::atomic<int> depth = 0;
  bool is_in_query = false, is_sized_by_data = false;
  c10::impl::IncludeDispatchKeyGuard key{trace_key};
  at::CallbackHandle observer;

  Tracer(void* state, Report report);
  ~Tracer() override {
    at::removeCallback(observer);
    const std::scoped_lock lock(mutex);
    std::erase(tracers, this);
    are_any = !tracers.empty();
    own = nullptr;
  }

  bool tells(TraceEvent event, const at::Tensor& tensor) const {
    return !tensor.defined() || !tensor.has_storage() || report(state, event, tensor.storage().unsafeGetStorageImpl());
  }
};

// Rust keeps the reason.
void require(bool is_allowed) { TORCH_CHECK(is_allowed, "this call cannot be traced"); }

void for_tensors(const c10::IValue& value, c10::function_ref<void(const at::Tensor&)> visit) {
  if (value.isTensor()) visit(value.toTensor());
  if (!value.isList()) return;
  for (const c10::IValue& item : value.toListRef()) for_tensors(item, visit);
}

// Tells the traces of other threads. libtorch's workers may use the tensors of an op that is running.
bool is_free_for_this_thread(const at::Tensor& tensor) {
  const std::scoped_lock lock(mutex);
  return std::ranges::all_of(tracers, [&](const Tracer* other) {
    return other == own || (other->depth > 0 && at::in_parallel_region()) || other->tells(TraceEvent::OtherThread, tensor);
  });
}

std::unique_ptr<at::ObserverContext> observe(const at::RecordFunction& call) {
  for (const c10::IValue& value : call.inputs()) for_tensors(value, [](const at::Tensor& it) { is_free_for_this_thread(it); });
  return nullptr;
}

Tracer::Tracer(void* state, Report report)
    : state(state),
      report(report),
      observer(at::addGlobalCallback(at::RecordFunctionCallback(observe).needsInputs(true).scopes({at::RecordScope::FUNCTION}))) {
  const std::scoped_lock lock(mutex);
  tracers.push_back(this);
  are_any = true;
  own = this;
}

bool has_tensors(const c10::Argument& argument) { return argument.type()->str().starts_with("Tensor"); }

// The op's name, the types of its arguments, and their values as a graph has them.
c10::IValue described(const c10::FunctionSchema& schema, std::span<const c10::IValue> values) {
  std::vector<c10::IValue> types, arguments(values.begin(), values.end());
  for (const c10::Argument& argument : schema.arguments()) types.emplace_back(argument.real_type()->str());
  for (c10::IValue& value : arguments) {
    if (value.isTensor() && value.toTensor().defined() && value.toTensor().unsafeGetTensorImpl()->is_wrapped_number()) {
      value = value.toTensor().item();
    } else if (value.isGenerator()) {
      const at::Generator generator = value.toGenerator();
      // Rust refuses the text, since a program cannot hold a generator of the user's.
      value = thread_generators && generator == thread_generators->of(generator.device()) ? c10::IValue() : c10::IValue("own");
    }
  }
  const std::string name = c10::toString(schema.operator_name());
  return c10::ivalue::Tuple::create(name, c10::ivalue::Tuple::create(std::move(types)), c10::ivalue::Tuple::create(std::move(arguments)));
}

void record(const c10::OperatorHandle& op, c10::DispatchKeySet keys, c10::Stack* stack) {
  const auto run = [&] { op.redispatchBoxed(keys & c10::DispatchKeySet(c10::DispatchKeySet::FULL_AFTER, trace_key), stack); };
  // A thread of libtorch's may have inherited the key.
  if (!own) return run();
  Tracer& tracer = *own;
  const c10::FunctionSchema& schema = op.schema();
  const auto values = std::span(*stack).last(schema.arguments().size());
  const bool is_composite = op.hasKernelForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd);
  // An op that takes a list of indices has the tag whatever their dtype, and calls `nonzero` for a mask. A composite
  // one has it for a size of -1, which it then finds itself.
  const auto is_indices = [](const c10::IValue& it) { return it.isOptionalTensorList(); };
  const auto is_open = [](const c10::IValue& it) { return it.isInt() && it.toInt() < 0; };
  const bool is_sized_by_data = op.hasTag(at::Tag::dynamic_output_shape) && std::ranges::none_of(values, is_indices) &&
                                (!is_composite || std::ranges::any_of(values, is_open));
  if (tracer.depth > 0) {
    tracer.is_sized_by_data |= is_sized_by_data;
    return run();
  }

  if (!schema.returns().empty() && std::ranges::none_of(schema.returns(), has_tensors)) {
    // sconce's checks read numbers with `item`. Rust reads them through `note_read`.
    if (schema.name() == "aten::item" && !tracer.is_in_query) return Unrecorded(), run();
    if (op.hasTag(at::Tag::data_dependent_output) || (!is_composite && !schema.name().starts_with("aten::"))) {
      for (const c10::IValue& value : values) for_tensors(value, [](const at::Tensor& it) { note_read(it); });
    }
    if (!is_composite) return Unrecorded(), run();
    const auto end = c10::make_scope_exit([&, before = std::exchange(tracer.is_in_query, true)] { tracer.is_in_query = before; });
    return run();
  }
  // Autocast calls its casts and then the op, and acts on the ops inside a composite one. So those are recorded.
  const bool is_autocasting = !c10::impl::tls_local_dispatch_key_set().excluded_.has_all(c10::autocast_dispatch_keyset);
  if (keys.has_any(c10::autocast_dispatch_keyset) || (is_autocasting && is_composite && !schema.hasAnyAliasInfo())) return run();

  const Unrecorded inside;
  const c10::NoGradGuard no_grad;
  const std::vector<c10::IValue> given(values.begin(), values.end());
  c10::IValue call = described(schema, given);
  require(tracer.report(tracer.state, TraceEvent::Call, &call));
  tracer.is_sized_by_data = is_sized_by_data;
  run();
  const auto results = std::span(*stack).last(schema.returns().size());
  for (c10::IValue& result : schema.is_mutable() ? results.first(0) : results) {
    // At other sizes `contiguous` may copy, so its result must be a value of its own.
    const auto is_same = [&](const c10::IValue& it) { return it.isTensor() && it.toTensor().is_same(result.toTensor()); };
    if (result.isTensor() && result.toTensor().defined() && std::ranges::any_of(given, is_same)) {
      result = at::_ops::alias::call(result.toTensor());
    }
  }
  const auto is_number = [](const c10::IValue& it) { return it.isTensor() && it.toTensor().defined() && it.toTensor().dim() == 0; };
  require(!tracer.is_sized_by_data || std::ranges::all_of(results, is_number) || tracer.report(tracer.state, TraceEvent::SizedByData, nullptr));
  c10::IValue all = c10::ivalue::Tuple::create(std::vector(results.begin(), results.end()));
  require(tracer.report(tracer.state, TraceEvent::Return, &all));
}

}  // namespace

void note_read(const at::Tensor& tensor) {
  if (!are_any.load(std::memory_order_relaxed)) return;
  require(is_free_for_this_thread(tensor) && (!own || own->depth > 0 || own->tells(TraceEvent::Read, tensor)));
}

void note_made(const at::Tensor& tensor) {
  if (are_any.load(std::memory_order_relaxed) && own && own->depth == 0) own->tells(TraceEvent::Made, tensor);
}

void refuse(const char* what) {
  TORCH_CHECK_NOT_IMPLEMENTED(!own || own->depth > 0, what, " cannot run inside `Program::trace`");
}

Unrecorded::Unrecorded() {
  if (own) ++own->depth;
}

Unrecorded::~Unrecorded() {
  if (own) --own->depth;
}

}  // namespace trace

SCONCE_EXPORT Status sconce_trace_enter(void* state, trace::Report report, EnteredMode** mode) try {
  // Never destroyed, since threads may trace until the process ends.
  static const auto* const kept [[gnu::used]] = new c10::RegistrationHandleRAII(c10::Dispatcher::singleton().registerFallback(
      trace::trace_key, c10::KernelFunction::makeFromBoxedFunction<trace::record>(), "sconce"));
  TORCH_CHECK_NOT_IMPLEMENTED(!trace::own, "one `Program::trace` cannot run inside another");
  *mode = new trace::Tracer(state, report);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_trace_send(void* subject, boxed::Sink sink, Results<>*) try {
  sink.value(*static_cast<const c10::IValue*>(subject));
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
