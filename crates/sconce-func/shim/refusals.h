// Calls that functorch would get wrong, or crash on.
#pragma once

namespace sconce::func {

// Has the dispatcher correct or refuse them.
void register_refusals();

}  // namespace sconce::func
