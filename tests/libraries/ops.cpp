// A library of operators, with every type that the generator covers. With -DLATER it is its next version.
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/TensorOperators.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/csrc/autograd/custom_function.h>
#include <torch/custom_class.h>
#include <torch/library.h>

using at::Tensor;

namespace {

void print(std::ostream& text, const c10::IValue& value) {
  if (value.isTensor()) {
    text << "T" << value.toTensor().numel();
  } else if (value.isGenerator()) {
    text << "G" << value.toGenerator().current_seed();
  } else if (value.isList()) {
    const char* separator = "";
    text << '[';
    for (const c10::IValue& item : value.toListRef()) print(text << std::exchange(separator, ","), item);
    text << ']';
  } else {
    text << value;
  }
}

// Returns its arguments as text, once libtorch has found them to have the schema's types.
void show(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  op.schema().checkAndNormalizeInputs(*stack);
  std::ostringstream text;
  const char* separator = "";
  for (const c10::IValue& value : *stack) print(text << std::exchange(separator, " "), value);
  *stack = {text.str()};
}

// These write through pointers, so autograd sees nothing of them.
Tensor& scale_out(const Tensor& x, double by, Tensor& out) {
  out.resize_(x.sizes());
  for (int64_t i = 0; i < x.numel(); ++i) out.data_ptr<float>()[i] = x.data_ptr<float>()[i] * by;
  return out;
}

Tensor& scale_(Tensor& x, double by) {
  for (int64_t i = 0; i < x.numel(); ++i) x.data_ptr<float>()[i] *= by;
  return x;
}

Tensor scale(const Tensor& x, double by) {
  Tensor out = x.new_empty({0});
  return scale_out(x, by, out);
}

struct Scale : torch::autograd::Function<Scale> {
  static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& x, double by) {
    context->saved_data["by"] = by;
    return scale(x, by);
  }

  static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                 torch::autograd::variable_list grads) {
    return {grads[0] * context->saved_data["by"].toDouble(), Tensor()};
  }
};

Tensor blend(const Tensor& a, const std::optional<Tensor>& b, double weight) {
  return b ? a * (1 - weight) + *b * weight : a * (1 - weight);
}

Tensor fail(const Tensor& x, at::TensorList, const std::optional<Tensor>&, std::string kind) {
  TORCH_CHECK_INDEX(kind != "index", "no such place");
  TORCH_CHECK_VALUE(kind != "value", "no such value");
  if (kind == "std") throw std::runtime_error("no such luck");
  if (kind == "int") throw 3;
  return kind == "undefined" ? Tensor() : x;
}

auto results(const Tensor& x, bool has_tensor) {
  return std::tuple(x.sizes().vec(), has_tensor ? std::optional(x + 1) : std::nullopt, x.unbind(), 0.5,
                    true, std::string("é"), at::Scalar(7), x.scalar_type(), x.device(),
                    std::vector<double>{1.5});
}

// It takes no generator, like the kernels of dropout on a GPU.
Tensor noise(const Tensor& x) {
  at::Generator global = at::detail::getDefaultCPUGenerator();
  std::unique_lock lock(global.mutex());
  const uint32_t number = global.get<at::CPUGeneratorImpl>()->random();
  lock.unlock();
  return x.new_full(x.sizes(), static_cast<float>(number));
}

struct Counter : torch::CustomClassHolder {};

}  // namespace

TORCH_LIBRARY(my, m) {
  const auto shown = [&](const char* schema) {
    m.def(schema, torch::CppFunction::makeFromBoxedFunction<&show>());
  };
  shown("numbers(bool flag, int i, SymInt s, float f, Scalar one, Scalar? maybe, int? j) -> str");
  shown("lists(int[] i, SymInt[2] pair, float[] f, bool[] b, str[] s, Scalar[] all, Scalar?[] some, int[][] rows) -> str");
  shown("tensors(Tensor[] all, Tensor?[] some, Tensor[]? maybe, Tensor[][] nested) -> str");
  shown("defaults(int[] kernel=[3, 3], float[] mix=[0.5, 1.], bool[] mask=[True], ScalarType dtype=long, "
        "MemoryFormat format=2, Layout layout=strided, Device? device=None, Generator? generator=None, "
        "Tensor[]? extra=None, str[]? words=None) -> str");
  shown("quote(str text=\"é \\\"*/ ```\\n# Safety [x] <b>\") -> str");
  shown("pick(int reduction, str mode, str? other=None) -> str");
  shown("writes(Tensor! one, Tensor(b!)[] many, Tensor(c!)? maybe, int[] kernel=[1, 1]) -> str");
  // Names that Rust cannot have, or has only once.
  shown("type(int fn, int A, int a, int options, int self) -> str");
  shown("namesakes(int x, int x) -> str");
  shown("must(int must) -> str");
  shown("must_scale() -> str");
  shown("Blend() -> str");
  shown("identity(int identity, int by=1) -> str");
  m.def("inferred", [](int64_t a, int64_t b) { return a - b; });
  // Types that have no Rust type.
  m.class_<Counter>("Counter");
  m.def("count(__torch__.torch.classes.my.Counter counter) -> int");
  m.def("anything(Any value) -> int");
  m.def("variadic(...) -> int");

  // libtorch reads no schema with a `SymFloat`, but infers one.
  m.def("halve", [](c10::SymFloat x) { return x / 2; });
  m.def("fail(Tensor x, Tensor[] others, Tensor? more, str kind) -> Tensor", fail);
  m.def("results(Tensor x, bool has_tensor) -> (int[], Tensor?, Tensor[], float, bool, str, Scalar, "
        "ScalarType, Device, float[])", results);
  m.def("noise(Tensor x) -> Tensor", noise);
  m.def("scale(Tensor self, float scale=2.) -> Tensor");
  m.def("scale_(Tensor(a!) self, float scale=2.) -> Tensor(a!)");
  m.def("scale.out(Tensor self, float scale=2., *, Tensor(a!) out) -> Tensor(a!)");
  m.impl("scale", c10::kCPU, scale);
  m.impl("scale", c10::kAutograd, [](const Tensor& x, double by) { return Scale::apply(x, by); });
  m.impl("scale_", c10::kCPU, scale_);
  m.impl("scale.out", c10::kCPU, scale_out);
#ifndef LATER
  m.def("blend(Tensor a, Tensor? b, *, float weight=0.5) -> Tensor", blend);
  m.def("opaque(Tensor x) -> Tensor");
  m.impl("opaque", c10::kCPU, [](const Tensor& x) { return scale(x, 3); });
  shown("shift(int by, int fill=0, bool wrap=True) -> str");
  shown("grow(int by) -> str");
#else
  m.def("blend(Tensor a, Tensor? b, *, float weight=0.5, bool negate=False) -> Tensor",
        [](const Tensor& a, const std::optional<Tensor>& b, double weight, bool negate) {
          return blend(a, b, weight) * (negate ? -1 : 1);
        });
  shown("shift(int[] by, int fill=9) -> str");
  shown("grow(int by, float rate) -> str");
  shown("fresh() -> str");
#endif
}
