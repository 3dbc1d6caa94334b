// The out-of-line conversions of arguments, and their descriptions for errors.
#include "arguments.h"

#include <c10/core/impl/DeviceGuardImplInterface.h>

#include <bit>
#include <limits>

namespace sconce {

namespace {

at::Tensor share(c10::TensorImpl* handle) {
  return at::Tensor(
      c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>::reclaim_copy(handle));
}

at::Scalar to_scalar(Scalar scalar) {
  switch (scalar.kind) {
    case Scalar::Kind::Bool:
      return scalar.bits != 0;
    case Scalar::Kind::Int:
      return std::bit_cast<int64_t>(scalar.bits);
    case Scalar::Kind::UInt:
      return scalar.bits;
    case Scalar::Kind::Float:
      return std::bit_cast<double>(scalar.bits);
    case Scalar::Kind::Complex:
      break;
  }
  return c10::complex<double>(std::bit_cast<double>(scalar.bits), scalar.imaginary);
}

}  // namespace

c10::List<std::optional<at::Tensor>> OptionalTensors::get() const {
  c10::List<std::optional<at::Tensor>> list;
  list.reserve(handles.size);
  for (c10::TensorImpl* handle : handles.get()) {
    list.push_back(handle ? std::optional(share(handle)) : std::nullopt);
  }
  return list;
}

Borrowed<at::Scalar> Scalar::get() const {
  Borrowed<at::Scalar> borrowed;
  new (borrowed.bytes) at::Scalar(to_scalar(*this));
  return borrowed;
}

c10::SmallVector<at::Scalar, 8> Scalars::get() const {
  c10::SmallVector<at::Scalar, 8> list;
  for (Scalar scalar : scalars.get()) list.push_back(to_scalar(scalar));
  return list;
}

// The check matters: libtorch reads a very negative SymInt as a pointer.
c10::SymIntArrayRef symbolic(Ints ints) { return c10::fromIntArrayRefSlow(ints.get()); }

at::OptionalSymIntArrayRef symbolic(Maybe<Ints> ints) {
  return ints.present ? std::optional(symbolic(ints.value)) : std::nullopt;
}

at::ScalarType DType::get() const {
  if (code < 0 || code >= static_cast<int64_t>(at::ScalarType::Undefined)) {
    throw Unsupported("libtorch " TORCH_VERSION " does not have this dtype");
  }
  return static_cast<at::ScalarType>(code);
}

at::DeviceIndex DeviceIndex::get() const {
  constexpr int64_t most = std::numeric_limits<at::DeviceIndex>::max();
  TORCH_CHECK_VALUE(index >= -1 && index <= most, "device index ", index, " is not in 0..=", most);
  return static_cast<at::DeviceIndex>(index);
}

at::Device Device::get() const {
  const at::Device device(static_cast<at::DeviceType>(kind), index.get());
  // The driver's own error names no device. Without any GPU, Rust gives the reason.
  if (device.is_cuda() && device.index() > 0 && c10::impl::hasDeviceGuardImpl(at::kCUDA)) {
    const int count = c10::impl::getDeviceGuardImpl(at::kCUDA)->deviceCount();
    TORCH_CHECK_VALUE(count == 0 || device.index() < count, "there is no ", device, ": the number of GPUs is ", count);
  }
  return device;
}

at::Generator Generator::get() const {
  return at::Generator(c10::intrusive_ptr<c10::GeneratorImpl>::reclaim_copy(generator));
}

void describe(std::string& text, TensorRef tensor) { describe(text, tensor.get()); }

void describe(std::string& text, TensorMut tensor) { describe(text, tensor.get()); }

void describe(std::string& text, Maybe<TensorRef> tensor) {
  if (tensor.present) {
    describe(text, tensor.value);
  } else {
    text += "None";
  }
}

void describe(std::string& text, Tensors tensors) {
  describe_list(text, tensors.size, [&](size_t i) { describe(text, tensors.data[i]); });
}

void describe(std::string& text, OptionalTensors tensors) {
  describe_list(text, tensors.handles.size, [&](size_t i) {
    if (c10::TensorImpl* handle = tensors.handles.data[i]) {
      describe(text, share(handle));
    } else {
      text += "None";
    }
  });
}

}  // namespace sconce
