// Keeps the kernel of an `out` form from resizing or overwriting what it still has to read.
#include "../checks/common.h"
#include "../guards.h"
#include "parts.h"

#include <ATen/MemoryOverlap.h>

#include <memory>

namespace sconce {

namespace {

using at::Tensor;

constexpr char no_transforms[] = "an `out` form cannot run inside a function transform, or on its tensors; use the plain form";

// The strided tensor that holds a tensor's elements, if any. Indices are never shared.
const Tensor* data_of(const Tensor& tensor) {
  if (is_sparse(tensor)) return &SparseParts(tensor).values;
  return storage_of(tensor) ? &tensor : nullptr;
}

bool ends_before(const Tensor& first, const Tensor& second) {
  return check::fits(first.sizes(), first.strides(), first.storage_offset(), first.itemsize(),
                     second.storage_offset() * second.itemsize());
}

// An output may grow over its neighbour. That is harmless unless the neighbour holds indices, and
// it is to be expected only of an empty output.
bool strided_may_overlap(const Tensor& out, const Tensor& other) {
  if (storage_of(out) != storage_of(other) || other.is_nested()) return false;
  return out.numel() == 0 || at::isIntegralType(other.scalar_type(), true) ||
         !(ends_before(out, other) || ends_before(other, out));
}

bool may_overlap(const Tensor& out, const Tensor& other) {
  if (out.is_same(other)) return true;
  const Tensor *written = data_of(out), *read = data_of(other);
  return written && read && strided_may_overlap(*written, *read);
}

// Whether two tensors of one storage, or of none, are known to have an element in common.
bool coincide(const Tensor& first, const Tensor& second) {
  if (first.is_same(second)) return true;
  if (!storage_of(first) || first.is_meta()) return false;
  const at::MemOverlapStatus status = at::get_overlap_status(first, second);
  return status == at::MemOverlapStatus::Full || status == at::MemOverlapStatus::Partial;
}

// Many kernels write an output of the right shape as if it were contiguous. If it is, some divide
// by a stride, which can still be zero where the size is one.
bool has_odd_strides(const Tensor& out) {
  if (!storage_of(out)) return false;
  if (out.is_contiguous()) return std::ranges::count(out.strides(), 0) > 0 && out.numel() > 0;
  return !check::fits({out.numel()}, {1}, out.storage_offset(), out.itemsize(),
                      out.storage().nbytes());
}

// A sparse kernel may apply the offset of a strided output twice.
bool doubles_offset(const Tensor& out, const Tensor& input) {
  return input.is_sparse() && storage_of(out) && out.storage_offset() != 0;
}

Tensor copy_of(const Tensor& out) {
  const bool is_contiguous = storage_of(out) && out.is_contiguous();
  return out.clone(is_contiguous ? std::optional(at::MemoryFormat::Contiguous) : std::nullopt);
}

// Whether libtorch cannot tell if two different views of one storage overlap, and so lets them pass.
[[gnu::noinline]] bool may_overlap_unnoticed(const Tensor& out, const Tensor& input) {
  if (!storage_of(out) || out.is_nested() || input.is_nested()) return false;
  return at::get_overlap_status(out, input) == at::MemOverlapStatus::TooHard &&
         (out.storage_offset() != input.storage_offset() || out.sizes() != input.sizes() ||
          out.strides() != input.strides());
}

// Such an op can work in place, and refuses any other overlap that it notices.
bool is_pointwise(const char* op) {
  thread_local const char* last_found = nullptr;
  if (op == last_found) return true;
  if (!has_tag(op, at::Tag::pointwise)) return false;
  last_found = op;
  return true;
}

void copy_back(const Tensor& out, const Tensor& result) {
  if (out.layout() != at::kStrided) {
    note_write(out);
    TORCH_CHECK_NOT_IMPLEMENTED(out.layout() == result.layout(), "a ", result.layout(),
                                " result cannot be written to a ", out.layout(), " tensor");
    take_members(out, result);
    return;
  }
  if (out.sizes() != result.sizes()) {
    out.resize_(result.sizes());
    if (!result.is_contiguous() && result.is_non_overlapping_and_dense()) {
      out.as_strided_(result.sizes(), result.strides());
    }
  }
  out.copy_(result);
}

}  // namespace

struct Outputs::Temporary {
  TensorMut* argument;
  Tensor* out;
  Tensor copy;
  std::unique_ptr<Temporary> next;
};

Outputs::Outputs(const char* op, std::initializer_list<TensorMut*> outs,
                 std::initializer_list<Input> inputs)
    : Outputs(outs, inputs, op) {}

Outputs::Outputs(c10::ArrayRef<TensorMut*> outs, c10::ArrayRef<Input> inputs, const char* op)
    : outs_(outs.begin(), outs.end()) {
  // No derivative or batch passes through an output, and some kernels would leave it unwritten.
  TORCH_CHECK_NOT_IMPLEMENTED(!is_in_transform(), no_transforms);
  bool is_plain = true, is_at_risk = false, is_unnoticed = false;
  for (const Input& input : inputs) {
    for (const Tensor& tensor : input.tensors.get()) {
      if (!tensor.unsafeGetTensorImpl()) continue;
      const c10::StorageImpl* storage = storage_of(tensor);
      is_plain &= storage != nullptr;
      if (tensor.is_meta()) [[unlikely]] {
        for (const TensorMut* out : outs) check::both_or_neither_meta(out->get(), tensor);
      }
      for (const TensorMut* out : outs) {
        if (storage != storage_of(out->get())) continue;
        is_at_risk = true;
        is_unnoticed |= !tensor.is_same(out->get()) && may_overlap_unnoticed(out->get(), tensor);
      }
    }
  }
  for (TensorMut* const* each = outs.begin(); each != outs.end(); ++each) {
    const Tensor& out = (*each)->get();
    is_plain &= storage_of(out) && !out.is_quantized();
    if (each != outs.begin()) check::both_or_neither_meta(out, (*outs.begin())->get());
    is_at_risk |= !out.is_nested() && has_odd_strides(out);
    for (TensorMut* const* earlier = outs.begin(); earlier != each; ++earlier) {
      if (storage_of(out) != storage_of((*earlier)->get())) continue;
      TORCH_CHECK_VALUE(!coincide(out, (*earlier)->get()), "two outputs must not overlap");
      is_at_risk = true;
    }
  }
  if (is_plain && (!is_at_risk || (outs.size() == 1 && !is_unnoticed && is_pointwise(op)))) return;
  use_temporaries(outs, inputs);
}

void Outputs::use_temporaries(c10::ArrayRef<TensorMut*> outs, c10::ArrayRef<Input> inputs) {
  std::unique_ptr<Temporary> list;
  for (TensorMut* argument : outs) {
    const Tensor& out = argument->get();
    TORCH_CHECK_NOT_IMPLEMENTED(!is_wrapper(out), no_transforms);
    if (out.is_nested()) continue;
    bool is_needed = has_odd_strides(out);
    for (const TensorMut* other : outs) is_needed |= other != argument && may_overlap(out, other->get());
    for (const Input& input : inputs) {
      for (const Tensor& tensor : input.tensors.get()) {
        if (!tensor.unsafeGetTensorImpl()) continue;
        TORCH_CHECK_NOT_IMPLEMENTED(!is_wrapper(tensor), no_transforms);
        is_needed |= may_overlap(out, tensor) || doubles_offset(out, tensor);
      }
    }
    if (!is_needed) continue;
    list.reset(new Temporary{argument, argument->tensor, copy_of(out), std::move(list)});
  }
  // Nothing throws from here on, so the destructor will undo this.
  temporaries_ = list.release();
  for (Temporary* each = temporaries_; each; each = each->next.get()) {
    each->argument->tensor = &each->copy;
  }
}

void Outputs::finish() const {
  // libtorch can resize an output to a negative size, if another of its sizes is zero.
  for (const TensorMut* out : outs_) {
    if (!out->get().is_nested() && out->get().numel() == 0) check::sizes(out->get().sizes());
  }
  for (const Temporary* each = temporaries_; each; each = each->next.get()) {
    copy_back(*each->out, each->copy);
  }
}

Outputs::~Outputs() {
  for (Temporary* each = temporaries_; each; each = each->next.get()) {
    each->argument->tensor = each->out;
  }
  delete temporaries_;
}

}  // namespace sconce
