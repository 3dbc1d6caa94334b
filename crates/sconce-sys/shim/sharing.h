// Memory that several storages share.
#pragma once

#include <c10/core/Storage.h>

namespace sconce {

// Another storage over the same memory, which is freed when both have let go of it. Each sees the other's writes.
c10::Storage co_owner(const c10::Storage& storage);

}  // namespace sconce
