// Compares the containers among a script's arguments with what they held before it ran.
#include "script_arguments.h"

#include <bit>
#include <unordered_set>

namespace sconce::boxed {

namespace {

bool is_container(const c10::IValue& value) {
  return value.isList() || value.isTuple() || value.isGenericDict() || value.isObject();
}

// A dict gives its keys and values alternately.
std::vector<c10::IValue> items_of(const c10::IValue& container) {
  if (container.isList()) return container.toListRef().vec();
  if (container.isTuple()) return container.toTupleRef().elements().vec();
  if (container.isObject()) return container.toObjectRef().slots();
  std::vector<c10::IValue> items;
  for (const auto& entry : container.toGenericDict()) {
    items.push_back(entry.key());
    items.push_back(entry.value());
  }
  return items;
}

bool is_unchanged(const c10::IValue& was, const c10::IValue& is) {
  // A NaN equals nothing.
  if (was.isDouble() && is.isDouble()) {
    return std::bit_cast<uint64_t>(was.toDouble()) == std::bit_cast<uint64_t>(is.toDouble());
  }
  return was.isString() ? was == is : was.is(is);
}

void collect(const c10::IValue& value, std::unordered_set<const void*>& containers) {
  if (!is_container(value) || !containers.insert(value.internalToPointer()).second) return;
  for (const c10::IValue& item : items_of(value)) collect(item, containers);
}

}  // namespace

ArgumentSnapshot::ArgumentSnapshot(c10::ArrayRef<c10::IValue> arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) add(i, arguments[i]);
}

void ArgumentSnapshot::add(size_t argument, const c10::IValue& value) {
  if (!is_container(value)) return;
  std::vector<c10::IValue> items = items_of(value);
  for (const c10::IValue& item : items) add(argument, item);
  containers_.push_back({argument, value, std::move(items)});
}

std::vector<size_t> ArgumentSnapshot::changed_outside(const c10::IValue& kept) const {
  std::vector<size_t> arguments;
  std::unordered_set<const void*> held;
  for (const Container& container : containers_) {
    const std::vector<c10::IValue> items = items_of(container.value);
    if (std::equal(items.begin(), items.end(), container.items.begin(), container.items.end(), is_unchanged)) continue;
    collect(kept, held);
    const bool is_listed = !arguments.empty() && arguments.back() == container.argument;
    if (!is_listed && !held.contains(container.value.internalToPointer())) arguments.push_back(container.argument);
  }
  return arguments;
}

}  // namespace sconce::boxed
