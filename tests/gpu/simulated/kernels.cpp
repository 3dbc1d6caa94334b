// The kernels of dense tensors. One whose results can be allocated beforehand waits in its stream's queue.
// Any other runs at once, after the rest of that queue.
#include <ATen/EmptyTensor.h>
#include <ATen/MemoryOverlap.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/empty_like.h>
#include <c10/core/DeviceGuard.h>
#include <c10/core/InferenceMode.h>
#include <torch/library.h>

#include "aliases.h"

namespace simulated {

namespace {

using at::Tensor;
using c10::DispatchKey;
using c10::DispatchKeySet;

// As on Apple's GPU.
std::atomic<bool> lacks_float64;

void check_dtype(at::ScalarType dtype) {
  TORCH_CHECK_TYPE(!lacks_float64 || c10::toRealValueType(dtype) != at::kDouble, "this device has no float64");
}

bool is_written(const c10::Argument& argument) { return argument.alias_info() && argument.alias_info()->isWrite(); }

// The GPU of a call. Its tensors must all be there, but for numbers and indices on the host.
at::Device device_of(const c10::FunctionSchema& schema, const c10::Stack& arguments) {
  std::optional<at::Device> found;
  const auto meet = [&](at::Device device) {
    TORCH_CHECK(found.value_or(device) == device, "Expected all tensors to be on the same device, but ", schema.name(),
                " got one on ", *found, " and one on ", device);
    found = device;
  };
  for (size_t i = 0; i < arguments.size(); ++i) {
    const c10::Argument& declared = schema.arguments()[i];
    c10::IValue value = arguments[i];
    if (value.isStorage()) meet(value.toStorage().device());
    if (value.isDevice()) meet({at::kCUDA, existing(value.toDevice().index())});
    const bool is_subscript = declared.name() == "indices" && value.isList();
    map_tensors(value, [&](const Tensor& it) {
      // The host copies its indices, and counts what a mask selects.
      if (is_subscript && (it.is_cpu() || it.scalar_type() == at::kBool)) wait_for(current_stream(-1));
      if (it.is_cuda() || is_written(declared) || (it.dim() > 0 && !is_subscript)) meet(it.device());
      return it;
    });
  }
  TORCH_CHECK(!found || found->is_cuda(), "Expected a 'cpu' device type for generator but found 'cuda'");
  return found.value_or(at::Device(at::kCUDA, existing(-1)));
}

// What a call would return, on the meta device; or nothing, if only running it can tell.
std::optional<c10::Stack> predict(const c10::OperatorHandle& op, c10::Stack arguments) {
  const auto is_output = [](const c10::Argument& it) { return it.kwarg_only() && is_written(it); };
  if (!op.hasKernelForDispatchKey(DispatchKey::Meta) || op.hasTag(at::Tag::nondeterministic_seeded) ||
      op.hasTag(at::Tag::inplace_view) || std::ranges::any_of(op.schema().arguments(), is_output)) {
    return std::nullopt;
  }
  for (c10::IValue& value : arguments) {
    map_tensors(value, [](const Tensor& it) -> Tensor {
      return it.is_cuda() ? Tensor(at::detail::empty_strided_meta(it.sizes(), it.strides(), it.scalar_type())) : it;
    });
  }
  try {
    op.redispatchBoxed(DispatchKeySet(DispatchKey::Meta), &arguments);
  } catch (const c10::Error&) {
    return std::nullopt;
  }
  return std::ranges::all_of(arguments, &c10::IValue::isTensor) ? std::optional(arguments) : std::nullopt;
}

void enqueue_kernel(at::Device device, std::function<void()> kernel) {
  enqueue(current_stream(device.index()), [kernel = std::move(kernel)] {
    const c10::InferenceMode inference;
    const BelowModes below;
    kernel();
  });
}

Tensor empty_strided(c10::IntArrayRef size, c10::IntArrayRef stride, at::ScalarType dtype) {
  check_dtype(dtype);
  return at::detail::empty_strided_generic(size, stride, &device_allocator(), DispatchKeySet(DispatchKey::CUDA), dtype);
}

c10::Stack run_later(const c10::OperatorHandle& op, c10::Stack arguments, c10::Stack results, at::Device device) {
  const bool is_in_place = op.schema().is_mutable();
  for (c10::IValue& result : results) {
    const Tensor& it = result.toTensor();
    result = is_in_place ? arguments[0] : empty_strided(it.sizes(), it.strides(), it.scalar_type());
  }
  Aliases aliases;
  c10::Stack outputs = is_in_place ? c10::Stack() : results;
  for (c10::IValue& value : outputs) value = aliases.on_host(value.toTensor());
  for (c10::IValue& value : arguments) {
    // A number on the host is passed by value.
    map_tensors(value, [&](const Tensor& it) {
      return it.is_cuda() || it.unsafeGetTensorImpl()->is_wrapped_number() ? aliases.on_host(it) : it.clone();
    });
  }
  enqueue_kernel(device, [op, arguments, outputs]() mutable {
    op.redispatchBoxed(DispatchKeySet(DispatchKey::CPU), &arguments);
    for (size_t i = 0; i < outputs.size(); ++i) outputs[i].toTensor().copy_(arguments[i].toTensor());
  });
  return results;
}

c10::Stack run_now(const c10::OperatorHandle& op, c10::Stack stack, at::Device device) {
  Aliases aliases;
  for (size_t i = 0; i < stack.size(); ++i) {
    c10::IValue& value = stack[i];
    map_tensors(value, [&](const Tensor& it) { return aliases.on_host(it); });
    if (value.isStorage()) value = aliases.on_host(value.toStorage());
    if (value.isDevice()) value = at::Device(at::kCPU);
    if (op.schema().arguments()[i].name() == "generator") {
      value = host_generator(value.toOptional<at::Generator>(), device.index());
    }
  }
  op.redispatchBoxed(DispatchKeySet(DispatchKey::CPU), &stack);
  aliases.follow();
  for (c10::IValue& value : stack) {
    map_tensors(value, [&](const Tensor& it) { return check_dtype(it.scalar_type()), aliases.on_gpu(it, device); });
  }
  return stack;
}

c10::Stack run(const c10::OperatorHandle& op, c10::Stack arguments) {
  const c10::FunctionSchema& schema = op.schema();
  TORCH_CHECK_NOT_IMPLEMENTED(op.hasComputedKernelForDispatchKey(DispatchKey::CPU), "the simulated GPU lacks ", schema.name());
  const at::Device device = device_of(schema, arguments);
  const c10::DeviceGuard on_device(device);
  const c10::Stream stream = current_stream(device.index());
  const c10::AliasInfo* const alias = schema.returns().empty() ? nullptr : schema.returns()[0].alias_info();
  if (alias && !alias->isWrite()) {
    // A view is an inference tensor only if its base is one.
    const c10::InferenceMode like_base(arguments[0].isTensor() && arguments[0].toTensor().is_inference());
    const BelowModes below;
    return run_now(op, std::move(arguments), device);
  }

  if (!op.hasTag(at::Tag::inplace_view)) ++counts[launches];
  const bool is_subscript = schema.name() == "aten::index";
  if (op.hasTag(at::Tag::data_dependent_output) || (op.hasTag(at::Tag::dynamic_output_shape) && !is_subscript)) {
    wait_for(stream);
  } else if (auto results = is_subscript ? std::nullopt : predict(op, arguments)) {
    return run_later(op, std::move(arguments), std::move(*results), device);
  }
  finish(stream);
  return run_now(op, std::move(arguments), device);
}

void boxed(const c10::OperatorHandle& op, c10::Stack* stack) {
  const auto held = lock();
  const BelowModes below;
  const c10::FunctionSchema& schema = op.schema();
  c10::Stack arguments = torch::jit::pop(*stack, schema.arguments().size());
  // Only a GPU's softmax takes halves to floats, and its backward pass takes them back.
  if (const auto flag = schema.argumentIndexWithName("half_to_float"); flag && arguments[*flag].toBool()) {
    arguments[0] = arguments[0].toTensor().to(at::kFloat);
    arguments[*flag] = false;
  }
  std::optional<at::ScalarType> input_dtype;
  if (const auto dtype = schema.argumentIndexWithName("input_dtype")) {
    input_dtype = std::exchange(arguments[*dtype], arguments[0].toTensor().scalar_type()).toScalarType();
  }
  for (c10::IValue& result : run(op, std::move(arguments))) {
    stack->push_back(input_dtype ? result.toTensor().to(*input_dtype) : std::move(result));
  }
}

// As CUDA does it. A copy between GPUs runs on the source's stream, in step with the destination's.
Tensor& copy(Tensor& to, const Tensor& from, bool non_blocking) {
  const auto held = lock();
  const BelowModes below;
  const at::Device device = from.is_cuda() ? from.device() : to.device();
  const bool crosses = to.is_cpu() || from.is_cpu();
  const bool is_staged = crosses && !is_pinned((to.is_cpu() ? to : from).storage().data());
  ++counts[crosses ? copies : launches];
  at::assert_no_internal_overlap(to);
  Aliases aliases;
  // It is an alias even on the host, which may give the tensor another shape meanwhile.
  const auto alias = [&](const Tensor& it) { return it.is_cpu() ? tensor_over(it.storage(), it) : aliases.on_host(it); };
  const Tensor source = (from.is_cpu() && is_staged ? from.clone() : alias(from)).expand(to.sizes());
  const bool is_between_gpus = !crosses && to.device() != device;
  if (is_between_gpus) finish(current_stream(to.device().index()));
  enqueue_kernel(device, [to = alias(to), source] { to.copy_(source); });
  if (is_between_gpus) finish(current_stream(device.index()));
  if (crosses && (!non_blocking || (to.is_cpu() && is_staged))) wait_for(current_stream(device.index()));
  return to;
}

// It draws from the GPU's generator, and cannot be given another.
std::tuple<Tensor, Tensor> dropout(const Tensor& x, double p, std::optional<bool> train) {
  const BelowModes below;
  const double kept = train.value_or(true) ? 1 - p : 1;
  const Tensor mask = at::empty_like(x).bernoulli_(kept);
  return {x.mul(mask).mul_(kept == 0 ? 0 : 1 / kept), mask.to(at::kBool)};
}

// The recurrent cells that only a GPU has. They are made of differentiable ops, so they need no workspace.
using Bias = const std::optional<Tensor>&;

Tensor plus(const Tensor& gates, Bias bias) { return bias && bias->defined() ? gates.add(*bias) : gates; }

std::tuple<Tensor, Tensor, Tensor> lstm_cell(const Tensor& input, const Tensor& hidden, const Tensor& cell, Bias input_bias,
                                             Bias hidden_bias) {
  const auto gates = plus(input, input_bias).add(plus(hidden, hidden_bias)).chunk(4, 1);
  const Tensor next = cell.mul(gates[1].sigmoid()).addcmul(gates[0].sigmoid(), gates[2].tanh());
  return {next.tanh().mul(gates[3].sigmoid()), next, cell.new_empty({0})};
}

std::tuple<Tensor, Tensor> gru_cell(const Tensor& input, const Tensor& hidden, const Tensor& last, Bias input_bias,
                                    Bias hidden_bias) {
  const auto x = plus(input, input_bias).chunk(3, 1), h = plus(hidden, hidden_bias).chunk(3, 1);
  const Tensor candidate = x[2].addcmul(x[0].add(h[0]).sigmoid(), h[2]).tanh();
  return {candidate.lerp(last, x[1].add(h[1]).sigmoid()), last.new_empty({0})};
}

void answer_no(const c10::OperatorHandle& op, c10::Stack* stack) {
  torch::jit::drop(*stack, op.schema().arguments().size());
  stack->emplace_back(false);
}

template <class Make>
Tensor allocated(std::optional<at::ScalarType> dtype, std::optional<at::Device> device, std::optional<bool> pin, Make make) {
  TORCH_CHECK(!pin.value_or(false), "Only dense CPU tensors can be pinned");
  const c10::DeviceGuard on_device(at::Device(at::kCUDA, existing(device ? device->index() : -1)));
  check_dtype(c10::dtype_or_default(dtype));
  return make(c10::dtype_or_default(dtype));
}

[[gnu::constructor]] void register_kernels() {
  using Dtype = std::optional<at::ScalarType>;
  using Layout = std::optional<at::Layout>;
  using Device = std::optional<at::Device>;
  using Flag = std::optional<bool>;
  const auto library = [](const char* space, DispatchKey key) {
    return new torch::Library(torch::Library::IMPL, space, key, __FILE__, __LINE__);
  };
  library("_", DispatchKey::CUDA)->fallback(torch::CppFunction::makeFromBoxedFunction<boxed>());
  torch::Library& aten = *library("aten", DispatchKey::CUDA);
  aten.impl("empty.memory_format", [](c10::IntArrayRef size, Dtype dtype, Layout, Device device, Flag pin,
                                      std::optional<at::MemoryFormat> format) {
    return allocated(dtype, device, pin, [&](at::ScalarType it) {
      return at::detail::empty_generic(size, &device_allocator(), DispatchKeySet(DispatchKey::CUDA), it, format);
    });
  });
  aten.impl("empty_strided", [](c10::IntArrayRef size, c10::IntArrayRef stride, Dtype dtype, Layout, Device device, Flag pin) {
    return allocated(dtype, device, pin, [&](at::ScalarType it) { return empty_strided(size, stride, it); });
  });
  aten.impl("copy_", copy).impl("native_dropout", dropout);
  aten.impl("record_stream", [](Tensor& it, c10::Stream stream) { device_allocator().recordStream(it.storage().data_ptr(), stream); });
  for (const char* name : {"_use_cudnn_ctc_loss", "_use_cudnn_ctc_loss.Tensor", "_use_miopen_ctc_loss", "_use_miopen_ctc_loss.Tensor"}) {
    // Under `vmap` a real GPU fails at this question, in PyTorch too. The oracle's CPU never asks it.
    for (torch::Library* it : {&aten, library("aten", DispatchKey::FuncTorchBatched)}) {
      it->impl(name, torch::CppFunction::makeFromBoxedFunction<answer_no>());
    }
  }
  for (torch::Library* it : {&aten, library("aten", DispatchKey::AutogradCUDA)}) {
    it->impl("_thnn_fused_lstm_cell", lstm_cell).impl("_thnn_fused_gru_cell", gru_cell);
  }

  // Without a kernel of their own, these would be taken apart into other ops than on a real GPU.
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
    const auto op = dispatcher.findSchema(name);
    if (!op || name.getNamespace() != "aten" || op->hasKernelForDispatchKey(DispatchKey::CUDA)) continue;
    const bool is_foreach = name.name.starts_with("aten::_foreach") && !name.overload_name.ends_with("out");
    const bool is_convolution = name.name == "aten::convolution" || name.name == "aten::convolution_backward";
    if (op->hasKernelForDispatchKey(DispatchKey::CPU) || is_foreach || is_convolution) {
      aten.impl(c10::toString(name).c_str(), torch::CppFunction::makeFromBoxedFunction<boxed>());
    }
  }
}

}  // namespace

}  // namespace simulated

extern "C" void simulated_lack_float64(bool on) { simulated::lacks_float64 = on; }
