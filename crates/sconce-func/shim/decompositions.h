// Ops that functorch can transform only as compositions of others. PyTorch has those in Python.
#pragma once

namespace sconce::func {

// Gives them to `vmap` and `jvp`, unless a Python in the process has done so.
void register_decompositions();

}  // namespace sconce::func
