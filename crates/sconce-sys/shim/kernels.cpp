// Makes Rust functions the kernels of operators in libtorch's dispatcher.
#include <ATen/EmptyTensor.h>
#include <c10/core/GradMode.h>
#include <torch/csrc/jit/frontend/function_schema_parser.h>

#include "formulas.h"
#include "locks.h"
#include "registry.h"

namespace sconce::boxed {

// One call of a kernel, or of its rule for the results' shapes.
struct Frame {
  const c10::FunctionSchema& schema;
  const c10::ArrayRef<c10::IValue> arguments;
  const bool is_rule;
  c10::SmallVector<c10::IValue, 2> results = {};
  // The sizes that a rule was given by their positions here.
  std::vector<c10::SymInt> symbols = {};
  std::optional<std::pair<ErrorKind, std::string>> error = {};
};

namespace {

using RunKernel = size_t (*)(size_t definition, bool is_rule, Frame* frame, Slice<size_t> read);

[[noreturn]] void throw_as(ErrorKind kind, const std::string& message) {
  switch (kind) {
    case ErrorKind::Index:
      C10_THROW_ERROR(IndexError, message);
    case ErrorKind::Value:
      C10_THROW_ERROR(ValueError, message);
    case ErrorKind::Type:
      C10_THROW_ERROR(TypeError, message);
    case ErrorKind::NotImplemented:
    case ErrorKind::Unsupported:
      C10_THROW_ERROR(NotImplementedError, message);
    case ErrorKind::LinAlg:
      C10_THROW_ERROR(LinAlgError, message);
    case ErrorKind::OutOfMemory:
      C10_THROW_ERROR(OutOfMemoryError, message);
    case ErrorKind::Distributed:
      C10_THROW_ERROR(DistError, message);
    default:
      C10_THROW_ERROR(Error, message);
  }
}

void send_size(Frame& frame, const c10::SymInt& size, const Sink& sink) {
  sink.value(size.maybe_as_int().value_or(frame.symbols.size()));
  if (size.maybe_as_int()) return;
  frame.symbols.push_back(size);
  sink.container(Tag::Tuple, 1);
}

// A rule gets each tensor as its dtype and its sizes: see `library/outline.rs` in sconce-core.
void send(Frame& frame, const c10::Argument& argument, const c10::IValue& value, const Sink& sink) {
  if (value.isList()) {
    for (const c10::IValue& item : value.toListRef()) send(frame, argument, item, sink);
    sink.container(Tag::List, value.toListRef().size());
  } else if (frame.is_rule && value.isTensor() && value.toTensor().defined()) {
    sink.value(value.toTensor().scalar_type());
    for (const c10::SymInt& size : value.toTensor().sym_sizes()) send_size(frame, size, sink);
    sink.container(Tag::Tuple, 1 + value.toTensor().dim());
  } else if (value.isSymInt() && frame.is_rule && argument.real_type()->str().starts_with("SymInt")) {
    send_size(frame, value.toSymInt(), sink);
  } else if (value.isSymInt()) {
    sink.value(value.toSymInt().guard_int(__FILE__, __LINE__));
  } else if (value.isSymFloat()) {
    sink.value(value.toSymFloat().guard_float(__FILE__, __LINE__));
  } else if (value.isSymBool()) {
    sink.value(value.toSymBool().guard_bool(__FILE__, __LINE__));
  } else {
    value.isGenerator() ? sink.value({}) : sink.value(value);
  }
}

c10::SymInt size_of(const Frame& frame, const RawValue& raw) {
  if (raw.tag == Tag::Int) return raw.integer;
  const c10::ArrayRef<RawValue> parts = raw.children();
  if (parts.size() == 1) return frame.symbols.at(parts[0].integer);
  const c10::SymInt left = size_of(frame, parts[1]), right = size_of(frame, parts[2]);
  // Rust has done the arithmetic on numbers, where it can be done.
  TORCH_CHECK_VALUE(!left.maybe_as_int() || !right.maybe_as_int(), "a size in the rule of `", frame.schema.name(),
                    "` overflows, or is divided by zero");
  switch (parts[0].integer) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return left / right;
    case '<':
      return left.min(right);
    default:
      return left.max(right);
  }
}

at::Tensor meta_tensor(c10::SymIntArrayRef shape, at::ScalarType dtype) {
  return at::detail::empty_symint_meta(shape, dtype, at::kStrided, at::kMeta, false, std::nullopt);
}

// What a rule has answered, with tensors that have no data.
c10::IValue outlined(const Frame& frame, const RawValue& raw, const c10::TypePtr& type) {
  if (raw.tag == Tag::None) return {};
  if (type->kind() == c10::TypeKind::OptionalType) return outlined(frame, raw, type->containedType(0));
  if (raw.tag == Tag::List) {
    c10::impl::GenericList list(type->containedType(0));
    for (const RawValue& item : raw.children()) list.push_back(outlined(frame, item, type->containedType(0)));
    return list;
  }
  std::vector<c10::SymInt> shape;
  for (const RawValue& size : raw.children().slice(1)) shape.push_back(size_of(frame, size));
  return meta_tensor(shape, DType{raw.children()[0].integer}.get());
}

// A result that shares nothing, as the schema promises: autograd writes its history into it.
at::Tensor unshared(at::Tensor result, bool is_row_major) {
  const auto copy = [&] { return result.clone(is_row_major ? std::optional(at::MemoryFormat::Contiguous) : std::nullopt); };
  if (!result.has_storage() || result.is_nested()) return result.use_count() > 1 ? result.clone() : result;
  if (result.use_count() > 1 || result.is_view() || result.requires_grad()) {
    const c10::TensorImpl& impl = *result.unsafeGetTensorImpl();
    result = at::Tensor(impl.shallow_copy_and_detach(impl.version_counter(), true));
  }
  const bool is_odd = result.is_conj() || result.is_neg() || (is_row_major && (!result.is_contiguous() || result.storage_offset() != 0));
  return is_odd || result.storage().use_count() > 1 ? copy() : std::move(result);
}

bool is_out(const c10::Argument& argument) { return argument.kwarg_only() && is_written(argument); }

bool has_new_results(const c10::FunctionSchema& schema) { return !schema.returns().empty() && !is_written(schema.returns()[0]); }

// Replaces the arguments by `results`, or else by those of them that the schema returns.
void finish(const c10::FunctionSchema& schema, c10::Stack& stack, c10::SmallVector<c10::IValue, 2>& results) {
  const size_t first = stack.size() - schema.arguments().size();
  for (size_t i = results.size(); i < schema.returns().size(); ++i) results.push_back(stack.at(first + returned_argument(schema, i)));
  stack.erase(stack.begin() + first, stack.end());
  for (c10::IValue& result : results) stack.push_back(std::move(result));
}

// The tensors among the arguments, and what the kernel may do to them.
struct Given {
  Given(const c10::FunctionSchema& schema, c10::ArrayRef<c10::IValue> arguments) {
    Places places;
    for (size_t i = 0; i < arguments.size(); ++i, places.clear()) {
      add_places(places, arguments[i]);
      for (const at::Tensor* tensor : places) {
        if (!tensor) continue;
        TORCH_CHECK_NOT_IMPLEMENTED(!tensor->unsafeGetTensorImpl()->has_symbolic_sizes_strides(), "the kernel of `", schema.name(),
                                    "` cannot take a tensor whose sizes are symbols");
        if (!device) device = tensor->device();
        if (is_written(schema.arguments()[i])) {
          written.push_back({tensor, i, at::DimVector(tensor->sizes())});
        } else {
          read.push_back(memory_of(*tensor));
          read_positions.push_back(i);
        }
      }
    }
    for (const Written& it : written) std::ranges::replace(read, memory_of(*it.tensor), size_t{0});
  }

  // As `locks/observer.rs` knows it.
  static size_t memory_of(const at::Tensor& tensor) {
    return tensor.has_storage() ? reinterpret_cast<size_t>(tensor.storage().unsafeGetStorageImpl())
                                : reinterpret_cast<size_t>(tensor.unsafeGetTensorImpl());
  }

  struct Written {
    const at::Tensor* tensor;
    size_t position;
    at::DimVector shape;
  };

  // That of the first tensor.
  std::optional<at::Device> device;
  c10::SmallVector<size_t, 8> read, read_positions;
  c10::SmallVector<Written, 1> written;
};

struct Definition {
  RunKernel run;
  size_t address;
  // The entry's `like`: an argument for each result, or a rule.
  std::vector<size_t> like = {};
  bool has_rule = false;
  // For an `out` form, the overload that returns what it writes.
  std::optional<std::string> functional = {};

  // Runs the kernel, or without `given` the rule.
  void ask(Frame& frame, const Given* given) const {
    const c10::FunctionSchema& schema = frame.schema;
    const c10::ArrayRef<size_t> read = given ? c10::ArrayRef<size_t>(given->read) : c10::ArrayRef<size_t>();
    const TensorLock unlocked(Role::Unlocked);
    const size_t wrongly_written = run(address, !given, &frame, {read.data(), read.size()});
    if (frame.error) throw_as(frame.error->first, frame.error->second);
    TORCH_CHECK(wrongly_written == read.size(), "`", schema.arguments()[given->read_positions[wrongly_written]].name(), "` was written during `",
                schema.name(), "`, whose schema does not mark it as `Tensor(a!)`");
  }

  // What a result must be like. A rule must have been asked with this frame.
  const c10::IValue& model(const Frame& rule, size_t result) const { return has_rule ? rule.results[result] : rule.arguments.at(like[result]); }

  bool has_models() const { return has_rule || !like.empty(); }
};

void check_like(const c10::FunctionSchema& schema, const c10::IValue& result, const c10::IValue& model, std::optional<at::Device> device) {
  Places found, wanted;
  add_places(found, result);
  add_places(wanted, model);
  TORCH_CHECK(found.size() == wanted.size(), "the kernel of `", schema.name(), "` returned ", found.size(), " tensors, but its `like` says ", wanted.size());
  for (size_t i = 0; i < found.size(); ++i) {
    const at::Tensor *const is = found[i], *const want = wanted[i];
    const auto place = [&] { return want->is_meta() ? device.value_or(is->device()) : want->device(); };
    if (is && want ? is->dtype() == want->dtype() && is->sizes() == want->sizes() && is->device() == place() : is == want) continue;
    const auto words = [](const at::Tensor* it, at::Device on) {
      return it ? c10::str(c10::getDtypeNames(it->scalar_type()).first, " ", it->sizes(), " on ", on) : "None";
    };
    TORCH_CHECK(false, "the kernel of `", schema.name(), "` returned ", words(is, is ? is->device() : at::kCPU), ", but its `like` says ",
                words(want, want && is ? place() : device.value_or(at::kCPU)));
  }
}

struct Computed final : c10::OperatorKernel {
  explicit Computed(Definition definition) : definition(std::move(definition)) {}
  const Definition definition;

  void operator()(const c10::OperatorHandle& op, c10::DispatchKeySet, c10::Stack* stack) const {
    const c10::FunctionSchema& schema = op.schema();
    const c10::ArrayRef<c10::IValue> arguments = torch::jit::last(*stack, schema.arguments().size());
    const c10::NoGradGuard no_grad;
    const c10::impl::ExcludeDispatchKeyGuard plain(c10::autograd_dispatch_keyset | c10::autocast_dispatch_keyset);
    const Given given(schema, arguments);
    Frame rule{schema, arguments, true}, kernel{schema, arguments, false};
    if (definition.has_rule) definition.ask(rule, nullptr);
    definition.ask(kernel, &given);
    auto& results = kernel.results;
    // A traced graph would go on with the old shape.
    for (const auto& [tensor, position, shape] : given.written) {
      const c10::Argument& argument = schema.arguments()[position];
      TORCH_CHECK(tensor->sizes() == c10::IntArrayRef(shape) || (definition.functional && is_out(argument)), "the kernel of `", schema.name(),
                  "` changed the shape of `", argument.name(), "`, which only the `out` form of another op may");
    }
    for (size_t i = 0; i < results.size(); ++i) {
      if (definition.has_models()) check_like(schema, results[i], definition.model(rule, i), given.device);
      results[i] = mapped(std::move(results[i]), [&](at::Tensor it) { return unshared(std::move(it), definition.has_models()); });
    }
    finish(schema, *stack, results);
  }
};

// A trace cannot follow a resize, so each `out` must have the shape of the functional overload's result.
void check_outs(const c10::FunctionSchema& schema, c10::ArrayRef<c10::IValue> arguments, const std::string& functional) {
  c10::Stack results;
  Places outs, wanted;
  for (size_t i = 0; i < arguments.size(); ++i) is_out(schema.arguments()[i]) ? add_places(outs, arguments[i]) : results.push_back(arguments[i]);
  c10::Dispatcher::singleton().findSchemaOrThrow(schema.name().c_str(), functional.c_str()).callBoxedForDispatchKey(c10::DispatchKey::Meta, results);
  for (const c10::IValue& result : results) add_places(wanted, result);
  const auto are_alike = [](const at::Tensor* a, const at::Tensor* b) { return !a || !b || a->sym_sizes() == b->sym_sizes(); };
  TORCH_CHECK(std::ranges::equal(outs, wanted, are_alike), "`", schema.name(),
              "` cannot resize an `out` while it is traced, or on the device `meta`; give that the result's shape, or call the op without it");
}

// For tensors that have no data, as under `torch.compile` and `torch.export`.
struct Outlined final : c10::OperatorKernel {
  explicit Outlined(Definition definition) : definition(std::move(definition)) {}
  const Definition definition;

  void operator()(const c10::OperatorHandle& op, c10::DispatchKeySet, c10::Stack* stack) const {
    const c10::FunctionSchema& schema = op.schema();
    TORCH_CHECK(definition.has_models() || !has_new_results(schema), "`", schema.name(),
                "` cannot be traced, or run on the device `meta`, since its entry in the ops file has no `like`");
    const c10::ArrayRef<c10::IValue> arguments = torch::jit::last(*stack, schema.arguments().size());
    if (definition.functional) check_outs(schema, arguments, *definition.functional);
    Frame rule{schema, arguments, true};
    if (definition.has_rule) definition.ask(rule, nullptr);
    c10::SmallVector<c10::IValue, 2> results;
    for (size_t i = 0; definition.has_models() && i < schema.returns().size(); ++i) {
      results.push_back(mapped(definition.model(rule, i), [](at::Tensor it) { return it.defined() ? meta_tensor(it.sym_sizes(), it.scalar_type()) : it; }));
    }
    finish(schema, *stack, results);
  }
};

void define(const RawValue& raw, RunKernel run, std::vector<c10::RegistrationHandleRAII>& registrations) {
  const RawValue &text = raw.children()[0], &like = raw.children()[2];
  Definition definition{run, static_cast<size_t>(raw.children()[1].integer)};
  definition.has_rule = like.tag == Tag::None;
  if (raw.children()[4].tag != Tag::None) definition.functional = raw.children()[4].text();
  for (const RawValue& position : like.children()) definition.like.push_back(position.integer);

  c10::FunctionSchema schema = torch::jit::parseSchema(text.text());
  schema.setAliasAnalysis(c10::AliasAnalysisKind::FROM_SCHEMA);
  const c10::OperatorName name = schema.operator_name();
  TORCH_CHECK(!registered_as(text.text()), "`", name, "` is registered already, and a process can have only one operator of a name");
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  const auto add = [&](c10::DispatchKey key, c10::KernelFunction kernel) {
    registrations.push_back(dispatcher.registerImpl(name, key, std::move(kernel), std::nullopt, nullptr, "sconce"));
  };
  add(c10::DispatchKey::CompositeExplicitAutograd, c10::KernelFunction::makeFromBoxedFunctor(std::make_unique<Computed>(definition)));
  add(c10::DispatchKey::Meta, c10::KernelFunction::makeFromBoxedFunctor(std::make_unique<Outlined>(definition)));
  add(draws(schema) ? c10::DispatchKey::FuncTorchVmapMode : c10::DispatchKey::FuncTorchBatched, batching_kernel());
  registrations.push_back(register_gradient(name, raw.children()[3]));
  // Last, so that no other thread finds it without its kernels. The tag keeps a compiler from merging calls,
  // since nothing tells whether a kernel draws numbers or keeps state.
  registrations.push_back(dispatcher.registerDef(std::move(schema), "sconce", {at::Tag::nondeterministic_seeded}));
}

}  // namespace

SCONCE_EXPORT Status sconce_kernels_register(RawValue definitions, RunKernel run, Results<>*) try {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  auto registrations = std::make_unique<std::vector<c10::RegistrationHandleRAII>>();
  for (const RawValue& definition : definitions.children()) define(definition, run, *registrations);
  // Never destroyed, since threads may call the operators until the process ends.
  static auto& kept = *new std::vector<decltype(registrations)>;
  kept.push_back(std::move(registrations));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_kernel_arguments(Frame* frame, Sink sink, Results<>*) try {
  for (size_t i = 0; i < frame->arguments.size(); ++i) send(*frame, frame->schema.arguments()[i], frame->arguments[i], sink);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT c10::GeneratorImpl* sconce_kernel_generator(Frame* frame, size_t position) noexcept {
  const bool has_one = position < frame->arguments.size() && frame->arguments[position].isGenerator();
  return has_one ? frame->arguments[position].toGenerator().unsafeReleaseGeneratorImpl() : nullptr;
}

SCONCE_EXPORT Status sconce_kernel_reply(Frame* frame, Slice<RawValue> values, Results<>*) try {
  const c10::FunctionSchema& schema = frame->schema;
  size_t next = 0;
  for (size_t i = 0; has_new_results(schema) && i < schema.returns().size(); ++i) {
    const c10::Argument& result = schema.returns()[i];
    const RawValue& raw = values.get().at(next++);
    TORCH_CHECK(!result.N() || raw.tag != Tag::List || raw.integer == *result.N(), "the kernel of `", schema.name(), "` returned a list of ",
                raw.integer, ", but its schema says ", *result.N());
    frame->results.push_back(frame->is_rule ? outlined(*frame, raw, result.type()) : convert(raw, result.type()));
  }
  for (size_t i = 0; !frame->is_rule && i < frame->arguments.size(); ++i) {
    const c10::Argument& argument = schema.arguments()[i];
    if (!is_written(argument)) continue;
    const c10::IValue now = convert(values.get().at(next++), argument.type());
    Places before, after;
    add_places(before, frame->arguments[i]);
    add_places(after, now);
    const auto is_same = [](const at::Tensor* a, const at::Tensor* b) { return a && b ? a->is_same(*b) : a == b; };
    TORCH_CHECK(std::ranges::equal(before, after, is_same), "the kernel of `", schema.name(), "` put another tensor in the place of `",
                argument.name(), "`, which its caller would not see; write to it, as with `copy_`");
  }
  return ok;
} catch (const Mismatch& mismatch) {
  return host.failure(ErrorKind::Type, {mismatch.why.data(), mismatch.why.size()}, {});
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_kernel_fail(Frame* frame, ErrorKind kind, Str message) noexcept { frame->error.emplace(kind, message.get()); }

}  // namespace sconce::boxed
