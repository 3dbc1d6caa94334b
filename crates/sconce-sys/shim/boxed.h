// Rust's `Value` as libtorch's `IValue`, and back.
#pragma once

#include <ATen/core/function_schema.h>
#include <ATen/core/ivalue.h>

#include "results.h"

namespace sconce::boxed {

struct RawValue {
  enum class Tag : int64_t {
    None, Bool, Int, UInt, DType, Float, Complex, Str, Device, Generator, Tensor, List, Tuple, Dict
  };

  Tag tag;
  // `src/functions/boxed.rs` says what these hold for each tag.
  int64_t integer = 0;
  double real = 0;
  double imaginary = 0;
  const void* data = nullptr;

  const at::Tensor& tensor() const { return *static_cast<const at::Tensor*>(data); }
  std::string text() const { return {static_cast<const char*>(data), static_cast<size_t>(integer)}; }
  c10::ArrayRef<RawValue> children() const {
    return {static_cast<const RawValue*>(data), static_cast<size_t>(integer)};
  }
};

using Tag = RawValue::Tag;

// Builds a `Value` in Rust. A container comes after its children, and does not point at them.
struct Sink {
  void* stack;
  void (*push)(void* stack, RawValue raw);

  void text(std::string_view text) const;
  void container(RawValue::Tag tag, size_t children) const;
  void value(const c10::IValue& value, int depth = 0) const;
};

// A value does not fit a type. It is cheaper to throw than a `c10::Error`.
struct Mismatch {
  std::string why;
};

// Containers take their element types from `type`, so an empty one has them too.
c10::IValue convert(const RawValue& raw, const c10::TypePtr& type);

// The same for an argument, which a mismatch then names.
c10::IValue argument_of(const RawValue& raw, const c10::Argument& argument);

// Appends the arguments that `stack` lacks, from a list, a dict and the schema's defaults.
void bind_arguments(std::vector<c10::IValue>& stack, const c10::FunctionSchema& schema,
                    const RawValue& positional, const RawValue& named);

}  // namespace sconce::boxed
