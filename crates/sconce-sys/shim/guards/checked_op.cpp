// Runs a boxed call through the checks and guards that the table has for its op.
#include "../checked_op.h"

#include <bit>
#include <cstring>

#include "../adapters.h"
#include "../guards.h"
#include "../locks.h"
#include "parts.h"

namespace sconce {

namespace {

bool is_tensor(const c10::IValue& value) { return value.isTensor() && value.toTensor().defined(); }

void mark_missing_gradients(const c10::IValue& result) {
  if (result.isTensor() && result.toTensor().requires_grad()) mark_missing_gradient(result.toTensor());
  if (!result.isList()) return;
  for (const c10::IValue& item : result.toListRef()) mark_missing_gradients(item);
}

}  // namespace

namespace table {

const Row* find(const c10::OperatorName& op) {
  constexpr std::string_view aten = "aten::";
  if (!op.name.starts_with(aten)) return nullptr;
  const std::string name = op.name.substr(aten.size()) + (op.overload_name.empty() ? "" : ".") + op.overload_name;
  const auto is_before = [](const Row& row, const char* name) { return std::strcmp(row.name, name) < 0; };
  const Row* row = std::lower_bound(all().begin(), all().end(), name.c_str(), is_before);
  return row != all().end() && row->name == name ? row : nullptr;
}

Call::Call(const boxed::CheckedOp& op, std::vector<c10::IValue>& stack)
    : op_(op), stack_(stack), first_(stack.size() - op.arity) {}

void* Call::allocate(size_t words) {
  if (words > std::size(words_) - words_used_) return more_words_.emplace_front(words).data();
  return words_ + std::exchange(words_used_, words_used_ + words);
}

template <class T>
T Call::read(size_t position) {
  c10::IValue& value = stack_[first_ + position];
  if constexpr (is_maybe<T>) {
    if (value.isNone() || (value.isTensor() && !is_tensor(value))) return {};
    return {read<decltype(T::value)>(position), true};
  } else if constexpr (std::is_same_v<T, TensorMut>) {
    return {&value.toTensor()};
  } else if constexpr (std::is_same_v<T, OptionalTensors>) {
    const c10::ArrayRef<c10::IValue> items = value.toListRef();
    auto* const handles = static_cast<c10::TensorImpl**>(allocate(items.size()));
    for (size_t i = 0; i < items.size(); ++i) {
      new (handles + i) auto(is_tensor(items[i]) ? items[i].unsafeToTensorImpl() : nullptr);
    }
    return {{handles, items.size()}};
  } else if constexpr (std::is_same_v<T, Tensors>) {
    // Borrowed handles, as in Rust's lists.
    const Slice<c10::TensorImpl*> list = read<OptionalTensors>(position).handles;
    auto* const handles = const_cast<c10::TensorImpl**>(list.data);
    std::replace<c10::TensorImpl**, c10::TensorImpl*>(handles, handles + list.size, nullptr,
                                                      c10::UndefinedTensorImpl::singleton());
    return {reinterpret_cast<const at::Tensor*>(handles), list.size};
  } else if constexpr (std::is_same_v<T, Ints> || std::is_same_v<T, Floats>) {
    using Number = std::conditional_t<std::is_same_v<T, Ints>, int64_t, double>;
    const c10::ArrayRef<c10::IValue> items = value.toListRef();
    auto* const numbers = static_cast<Number*>(allocate(items.size()));
    for (size_t i = 0; i < items.size(); ++i) new (numbers + i) Number(items[i].to<Number>());
    return {numbers, items.size()};
  } else if constexpr (std::is_same_v<T, Scalar>) {
    return to_c(value.toScalar());
  } else if constexpr (std::is_same_v<T, Str>) {
    return {{value.toStringRef().data(), value.toStringRef().size()}};
  } else if constexpr (std::is_same_v<T, Device>) {
    return {to_c(value.toDevice().type()), {value.toDevice().index()}};
  } else if constexpr (std::is_same_v<T, Storage>) {
    throw Unsupported("only Rust can pass a storage to this operator");
  } else if constexpr (std::is_arithmetic_v<T>) {
    return value.to<T>();
  } else {
    // One of libtorch's enums.
    return {value.toInt()};
  }
}

Call::Held& Call::held(size_t position) {
  for (Held& each : held_) {
    if (each.position == position) return each;
  }
  held_.reserve(op_.arity);
  const c10::IValue& value = stack_[first_ + position];
  Held& added = held_.emplace_back();
  if (value.isTensor()) added.tensor = value.toTensor();
  added.position = position;
  added.ref = {{&added.tensor}, added.tensor.defined()};
  added.mut = {&added.tensor};
  return added;
}

template <>
TensorRef& Call::hold(size_t position) {
  return held(position).ref.value;
}

template <>
Maybe<TensorRef>& Call::hold(size_t position) {
  return held(position).ref;
}

template <>
TensorMut& Call::hold(size_t position) {
  return held(position).mut;
}

// A check or a guard that takes another type fails to link until it is listed here.
#define SCONCE_READS(T)            \
  template T Call::read<T>(size_t); \
  template Maybe<T> Call::read<Maybe<T>>(size_t);
SCONCE_READS(Ints)
SCONCE_READS(Floats)
SCONCE_READS(Scalar)
SCONCE_READS(Str)
SCONCE_READS(Device)
SCONCE_READS(DType)
SCONCE_READS(Layout)
SCONCE_READS(MemoryFormat)
SCONCE_READS(bool)
SCONCE_READS(int64_t)
SCONCE_READS(double)
template Maybe<TensorRef> Call::read<Maybe<TensorRef>>(size_t);
template TensorMut Call::read<TensorMut>(size_t);
template Tensors Call::read<Tensors>(size_t);
template OptionalTensors Call::read<OptionalTensors>(size_t);
template Storage Call::read<Storage>(size_t);

Results<at::Tensor>* Call::result() {
  has_result_ = true;
  return reinterpret_cast<Results<at::Tensor>*>(&result_);
}

void Call::refuse() const {
  throw Unsupported("its arguments cannot be checked in libtorch " TORCH_VERSION);
}

void Call::invoke() {
  for (const Held& each : held_) {
    if (&each.substitute() != &each.tensor) stack_[first_ + each.position] = each.substitute();
  }
  op_.call_unchecked(stack_);
  // A kernel may rebind the tensor that it writes.
  for (const auto& [result, argument] : op_.returned) {
    at::Tensor& tensor = held(argument).mut.get();
    if (!tensor.is_same(stack_[first_ + result].toTensor())) tensor = stack_[first_ + result].toTensor();
  }
  if (has_result_) put(result(), std::move(stack_[first_]).toTensor());
}

[[gnu::noinline]] void Call::run_with_outputs() {
  c10::SmallVector<TensorMut*, 4> outs;
  c10::SmallVector<Outputs::Input, 8> inputs;
  for (size_t position = 0; position < op_.arity; ++position) {
    const c10::IValue& value = stack_[first_ + position];
    if (std::ranges::count(op_.outs, position) > 0) {
      outs.push_back(&held(position).mut);
    } else if (is_tensor(value)) {
      inputs.emplace_back(TensorRef{&held(position).substitute()});
    } else if (value.isList()) {
      inputs.emplace_back(read<OptionalTensors>(position));
    }
  }
  const Outputs outputs(outs, inputs, op_.row->name);
  invoke();
  outputs.finish();
}

void Call::run() { op_.outs.empty() ? invoke() : run_with_outputs(); }

void Call::run_guarded(c10::ArrayRef<size_t> written) {
  if (!written.empty()) return run_writing(written);
  op_.row && op_.row->guard ? op_.row->guard(*this) : run();
}

// Guards the first of the written arguments, and inside that the rest.
[[gnu::noinline]] void Call::run_writing(c10::ArrayRef<size_t> written) {
  const Row* const row = op_.row;
  const auto inside = [&](auto&& guard, Tensors tensors) {
    // A library's kernel that writes through a pointer does not tell autograd.
    if (!row) std::ranges::for_each(tensors.get(), note_write);
    run_guarded({written.data() + 1, written.size() - 1});
    guard.finish();
    for (const at::Tensor& tensor : tensors.get()) {
      if (!row && tensor.requires_grad() && !op_.has_autograd_kernel()) mark_unrecorded_write(tensor);
    }
  };
  const c10::IValue& value = stack_[first_ + written[0]];
  std::vector<at::Tensor> list;
  Tensors tensors{};
  try {
    if (is_tensor(value)) {
      const TensorMut tensor = held(written[0]).mut;
      tensors = {tensor.tensor, 1};
      return inside(Written(row ? row->name : "", tensor), tensors);
    }
    for (size_t i = 0; value.isList() && i < value.toListRef().size(); ++i) {
      if (is_tensor(value.toListRef()[i])) list.push_back(value.toListRef()[i].toTensor());
    }
    tensors = {list.data(), list.size()};
    inside(WrittenList(row ? row->name : "", tensors), tensors);
  } catch (...) {
    empty_if_out_of_bounds(tensors);
    throw;
  }
}

}  // namespace table

namespace boxed {

CheckedOp::CheckedOp(const c10::OperatorHandle& op)
    : handle(op), row(table::find(op.operator_name())), arity(op.schema().arguments().size()),
      unlisted(op.schema()) {
  const c10::FunctionSchema& schema = op.schema();
  const auto is_single = [](const c10::Argument& it) { return it.type()->kind() == c10::TypeKind::TensorType; };
  for (size_t position = 0; position < arity; ++position) {
    const c10::Argument& argument = schema.arguments()[position];
    const c10::AliasInfo* alias = argument.alias_info();
    if (!alias || !alias->isWrite()) continue;
    written.push_back(position);
    only_writes &= !argument.kwarg_only() && !(row && (row->facts & (table::reshapes | table::reallocates)));
    if (!row || !is_single(argument)) continue;
    if (argument.kwarg_only()) outs.push_back(position);
    for (size_t result = 0; result < schema.returns().size(); ++result) {
      const c10::Argument& it = schema.returns()[result];
      if (is_single(it) && it.alias_info() && it.alias_info()->beforeSets() == alias->beforeSets()) {
        returned.emplace_back(result, position);
      }
    }
  }
  is_plain = row && !row->check && !row->guard && written.empty();
}

[[gnu::flatten, gnu::noinline]] void CheckedOp::call_boxed(std::vector<c10::IValue>& stack) const {
  handle.callBoxed(stack);
}

void CheckedOp::call_library(std::vector<c10::IValue>& stack) const {
  const size_t first = stack.size() - arity;
  call_boxed(stack);
  for (size_t i = first; i < stack.size(); ++i) mark_missing_gradients(stack[i]);
}

bool CheckedOp::has_autograd_kernel() const {
  const c10::DispatchKeySet backends(c10::DispatchKeySet::RAW, c10::full_backend_mask);
  return handle.hasKernelForDispatchKey(c10::DispatchKey::Autograd) ||
         handle.hasKernelForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd) ||
         handle.hasKernelForAnyDispatchKey(c10::autograd_dispatch_keyset | backends);
}

// The caller's lock lets the op read its arguments, and write those that have no alias. Any other write needs more.
[[gnu::noinline]] void CheckedOp::lock_arguments(std::optional<TensorLock>& lock, c10::ArrayRef<c10::IValue> arguments,
                                                 c10::ArrayRef<size_t> written) const {
  const bool reshapes = row && (row->facts & table::reshapes), reallocates = row && (row->facts & table::reallocates);
  Uses uses;
  bool is_needed = false;
  for (size_t position = 0; position < arity; ++position) {
    Access access = reallocates ? Access::Grow : Access::Read;
    if (std::ranges::count(written, position) > 0) {
      const bool is_out = handle.schema().arguments()[position].kwarg_only();
      access = reallocates || is_out ? Access::Reallocate : reshapes ? Access::Reshape : Access::Write;
    }
    const c10::IValue& value = arguments[position];
    for (const c10::IValue& item : value.isList() ? value.toListRef() : c10::ArrayRef(value)) {
      if (!is_tensor(item)) continue;
      uses.add(item.toTensor(), access);
      is_needed = is_needed || (access != Access::Read && reach_of(item.toTensor(), access) != Reach::Nothing);
    }
  }
  if (is_needed) lock.emplace(Role::Call, uses);
}

void CheckedOp::call(std::vector<c10::IValue>& stack, Held held, c10::ArrayRef<size_t> written) const {
  std::optional<TensorLock> lock;
  if (!written.empty() && !(held == Held::Writes && only_writes)) lock_arguments(lock, c10::ArrayRef(stack).slice(stack.size() - arity), written);
  const bool is_guarded = !written.empty() || (row && row->guard);
  check_unlisted(stack);
  table::Call call(*this, stack);
  if (row && row->check) row->check(call);
  if (!is_guarded) return call_unchecked(stack);
  call.run_guarded(written);
  for (const auto& [result, argument] : returned) {
    std::swap(stack[call.first_ + result].toTensor(), call.held(argument).tensor);
  }
  if (call.result_) {
    stack[call.first_] = at::Tensor(c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>::reclaim(call.result_));
  }
}

}  // namespace boxed

}  // namespace sconce
