// Finds the operator that has a declared schema, and notices when that is no longer so.
#pragma once

#include "checked_op.h"

namespace sconce::boxed {

// What the dispatcher has for one declared schema. Other threads may be reading it, so it is never freed.
struct Found {
  // Only if it is registered with that very schema.
  std::optional<CheckedOp> op;
  // The count of changes at which this was last right.
  std::atomic<uint64_t> as_of;
  const Found* earlier;
};

// Python can take an operator away again, and its handle then dangles.
inline std::atomic<uint64_t> registry_changes;

// The operator with the name that `schema` starts with.
std::optional<c10::OperatorHandle> registered_as(std::string_view schema);

[[gnu::noinline]] const Found& find_again(std::string_view schema, Found** cache);

inline const Found& find_operator(Str schema, Found** cache) {
  const Found* known = __atomic_load_n(cache, __ATOMIC_ACQUIRE);
  return known && known->as_of == registry_changes ? *known : find_again(schema.get(), cache);
}

// Throws an error that shows the declared schema and the registered one.
[[noreturn, gnu::noinline]] void refuse_unregistered(std::string_view schema);

}  // namespace sconce::boxed
