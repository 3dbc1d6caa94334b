// The kernels of COO tensors.
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/library.h>

#include <set>

#include "aliases.h"

namespace simulated {

namespace {

// The CPU's kernels for these touch the parts of a tensor only through other ops, so they serve any device.
const std::set<std::string_view> portable = {
    "_coalesced_", "_dimI", "_dimV", "_indices", "_nnz", "_sparse_coo_tensor_with_dims", "_values",
    "_sparse_coo_tensor_with_dims_and_tensors", "clone", "copy_", "copy_sparse_to_sparse_", "dense_dim", "empty",
    "empty_like", "indices", "is_coalesced", "resize_as_sparse_", "sparse_dim", "sparse_resize_", "sparse_resize_and_clear_",
    "values", "zero_"};

void sparse_kernel(const c10::OperatorHandle& op, c10::Stack* stack) {
  const c10::FunctionSchema& schema = op.schema();
  const c10::DispatchKeySet on_cpu(c10::DispatchKey::SparseCPU);
  if (portable.contains(std::string_view(schema.name()).substr(std::size("aten:")))) return op.redispatchBoxed(on_cpu, stack);

  // Any other works on copies.
  const BelowModes below;
  const c10::Stack given = torch::jit::pop(*stack, schema.arguments().size());
  c10::Stack on_host = given;
  at::Device device = at::kCPU;
  for (c10::IValue& value : on_host) {
    map_tensors(value, [&](const at::Tensor& it) {
      if (it.is_cuda()) device = it.device();
      return it.to(at::kCPU);
    });
  }
  c10::Stack results = on_host;
  op.redispatchBoxed(on_cpu, &results);
  for (c10::IValue& result : results) map_tensors(result, [&](const at::Tensor& it) { return it.to(device); });
  for (size_t i = 0; i < given.size(); ++i) {
    const c10::AliasInfo* const alias = schema.arguments()[i].alias_info();
    if (!alias || !alias->isWrite()) continue;
    const at::Tensor &written = given[i].toTensor(), &copy = on_host[i].toTensor();
    if (!written.is_sparse()) written.resize_(copy.sizes());
    results.at(0) = written.copy_(copy.to(device));
  }
  stack->insert(stack->end(), results.begin(), results.end());
}

[[gnu::constructor]] void register_sparse_kernels() {
  auto& aten = *new torch::Library(torch::Library::IMPL, "aten", c10::DispatchKey::SparseCUDA, __FILE__, __LINE__);
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
    const auto op = dispatcher.findSchema(name);
    if (op && name.getNamespace() == "aten" && op->hasKernelForDispatchKey(c10::DispatchKey::SparseCPU)) {
      aten.impl(c10::toString(name).c_str(), torch::CppFunction::makeFromBoxedFunction<sparse_kernel>());
    }
  }
}

}  // namespace

}  // namespace simulated
