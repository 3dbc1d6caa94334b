// Guards, which wrap the call of an op. A guard is made before the call, and its `finish` runs once
// the call has succeeded. The generator adds `Written` and `Outputs` to every public op that needs
// them, and an op names any other in the `guard` field of ops.yaml.
#pragma once

#include <atomic>
#include <list>

#include "results.h"

namespace sconce {

// Guards a tensor that an op writes. What its storage gains and the op leaves unwritten is zeroed.
// A sparse tensor is written through copies of its parts, so it changes wholly or not at all, and
// no other tensor's indices change. If the op fails, autograd learns that a dense one may differ.
class Written {
 public:
  [[gnu::noinline]] Written(const char* op, TensorMut argument);
  Written(const Written&) = delete;
  ~Written() {
    if (op_) undo();
  }

  void finish() {
    settle();
    op_ = nullptr;
  }

 private:
  struct Sparse;
  [[gnu::noinline]] void settle();
  [[gnu::cold]] void undo() noexcept;

  const char* op_;
  at::Tensor& tensor_;
  // Only compared, since the op may free it.
  const c10::StorageImpl* storage_;
  size_t nbytes_ = 0;
  Sparse* sparse_ = nullptr;
};

class WrittenList {
 public:
  WrittenList(const char* op, Tensors argument);
  void finish();

 private:
  std::list<Written> each_;
};

// Guards the call in every public `out` form. An output that shares memory with another argument,
// or has a storage offset or a zero stride, may be replaced by a temporary copy of itself, which
// `finish` writes back.
class Outputs {
 public:
  // An argument that holds tensors. A null handle stands for `None`.
  struct Input {
    Tensors tensors;

    Input(TensorRef one) : tensors{one.tensor, 1} {}
    Input(TensorMut one) : tensors{one.tensor, 1} {}
    Input(Maybe<TensorRef> one) : tensors{one.value.tensor, one.present} {}
    Input(Tensors list) : tensors(list) {}
    Input(OptionalTensors list)
        : tensors{reinterpret_cast<const at::Tensor*>(list.handles.data), list.handles.size} {}
  };

  Outputs(const char* op, std::initializer_list<TensorMut*> outs,
          std::initializer_list<Input> inputs);
  Outputs(c10::ArrayRef<TensorMut*> outs, c10::ArrayRef<Input> inputs, const char* op);
  Outputs(const Outputs&) = delete;
  ~Outputs();

  void finish() const;

 private:
  struct Temporary;
  [[gnu::noinline]] void use_temporaries(c10::ArrayRef<TensorMut*> outs, c10::ArrayRef<Input> inputs);

  c10::SmallVector<TensorMut*, 4> outs_;
  Temporary* temporaries_ = nullptr;
};

}  // namespace sconce

namespace sconce::guard {

// An op's one tensor: what it returns, or else what it writes.
class Result {
 public:
  Result(Results<at::Tensor>* results)
      : tensor_(reinterpret_cast<at::Tensor*>(results)), is_returned_(true) {}
  Result(TensorMut written) : tensor_(written.tensor), is_returned_(false) {}

  // Runs `edit` on it. If that throws, Rust will not take a returned one, so it is dropped here.
  void edit(c10::function_ref<void(at::Tensor&)> edit) const;
  bool is_returned() const { return is_returned_; }

 private:
  at::Tensor* tensor_;
  bool is_returned_;
};

// Seals the new tensor that a result may be a view of.
struct sealed_base {
  Result result;
  void finish() const;
};

// Zeroes all that a storage gains during the call.
class extended {
 public:
  extended(TensorMut tensor) : extended(TensorRef{tensor.tensor}) {}
  extended(TensorRef tensor);
  extended(Storage storage) : extended(TensorRef{&storage.holder()}) {}
  ~extended();
  void finish();

 private:
  at::Storage storage_;
  size_t nbytes_ = 0;
};

// Replaces a result that is a part of the argument by a copy.
struct copied {
  Result result;
  void finish() const;
};

// For a result that shares memory with `source`: autograd counts a write to either against both.
class versioned {
 public:
  versioned(Result result, TensorRef source) : result_(result), source_(source.get()) {}
  versioned(Result result, Storage source) : result_(result), source_(source.holder()) {}
  void finish() const;

 private:
  Result result_;
  const at::Tensor& source_;
};

// For `set_data`, which autograd does not take for a write.
struct replaced {
  TensorMut tensor;
  TensorRef source;
  void finish() const;
};

// For `set_data`. With another dtype or device, the graphs that lead to the tensor must fail.
struct retyped {
  retyped(TensorMut tensor, TensorRef source);
  void finish() const {}
};

// For `retain_grad`, after which backward passes replace the tensor's gradient with no lock.
struct retained {
  TensorMut tensor;
  void finish() const;
};

// Zeroes all CPU memory that the op allocates, for one that leaves parts of its results unwritten.
class cleared {
 public:
  cleared() { begin(); }
  // Only if this argument is sparse. The op's derivative then has the same fault.
  cleared(TensorRef tensor) {
    if (!tensor.get().is_sparse()) return;
    in_backward = true;
    begin();
  }
  cleared(TensorMut tensor) : cleared(TensorRef{tensor.tensor}) {}
  cleared(const cleared&) = delete;
  ~cleared() {
    if (was_on_) end();
  }
  void finish() const {}

  // For the CPU allocator: zeroes a new block if such a guard is active on this thread.
  static void apply(void* block, size_t nbytes);

  // Whether backward passes need this guard too. Few programs ever set it.
  static inline std::atomic<bool> in_backward;

 private:
  void begin();
  void end();

  std::optional<bool> was_on_;
};

// Whether a guard is done with its arguments once it is made. A boxed call need not keep those alive.
template <class Guard>
inline constexpr bool only_inspects = std::is_same_v<Guard, cleared>;

// Fills a result that libtorch leaves unwritten with zeros.
struct zeroed {
  // An `out` form copies new memory into its output, where that would stay after an error.
  zeroed(Result result) : result(result) {
    if (!result.is_returned()) temporaries.emplace();
  }
  void finish() const;

  Result result;
  std::optional<cleared> temporaries;
};

// Points an argument at a copy of it, for as long as it lives.
class Substitute {
 public:
  explicit Substitute(TensorRef& argument, std::optional<at::MemoryFormat> format = {})
      : Substitute(argument, argument.get().clone(format)) {}
  Substitute(TensorRef& argument, at::Tensor copy) : copy_(std::move(copy)), argument_(argument) {
    argument.tensor = &copy_;
  }
  Substitute(const Substitute&) = delete;
  ~Substitute() { argument_.tensor = original_; }

 private:
  at::Tensor copy_;
  TensorRef& argument_;
  const at::Tensor* original_ = argument_.tensor;
};

// Gives the op a copy of an argument that its result keeps, so that nothing else can change it there.
class kept {
 public:
  kept(TensorRef& tensor) : copy_(tensor) {}
  void finish() const {}

 private:
  Substitute copy_;
};

// For a kernel that is only right if this argument is contiguous in some memory format.
class packed {
 public:
  packed(TensorRef& tensor);
  void finish() const {}

 private:
  std::optional<Substitute> copy_;
};

// For a kernel that takes the stride of this argument's last dimension to be 1.
class packed_rows {
 public:
  packed_rows(TensorRef& tensor);
  void finish() const {}

 private:
  std::optional<Substitute> copy_;
};

// For an op that may copy `source` between the host and a GPU. A copy to the host starts after any stream that may
// write the source, and is complete when the op returns, since nothing could make a later op on the CPU wait for it.
// A lazy conjugate or negation is resolved first: CUDA's copy applies it twice to a source with gaps.
class transferred {
 public:
  transferred(TensorRef& source, bool is_to_host = true, bool non_blocking = false) {
    if (is_to_host != source.get().is_cpu()) begin(source, non_blocking);
  }
  transferred(TensorRef& source, Device to, bool non_blocking) : transferred(source, to.kind == to_c(at::kCPU), non_blocking) {}
  transferred(TensorRef& source, Maybe<Device> to, bool non_blocking)
      : transferred(source, to.present ? to.value.kind == to_c(at::kCPU) : source.get().is_cpu(), non_blocking) {}
  transferred(TensorRef& source, TensorRef to, bool non_blocking = false) : transferred(source, to.get().is_cpu(), non_blocking) {}
  transferred(TensorRef& source, TensorMut to, bool non_blocking) : transferred(source, to.get().is_cpu(), non_blocking) {}
  void finish() const {
    if (unfinished_) wait();
  }

 private:
  void begin(TensorRef& source, bool non_blocking);
  void wait() const;

  std::optional<Substitute> resolved_;
  std::optional<at::Device> unfinished_;
};

// The same for a value that becomes a number in Rust, which a trace cannot follow.
class handed_to_rust : public transferred {
 public:
  handed_to_rust(TensorRef& source);
};

// For an argument that libtorch reads on the host, whatever the device of the others.
class on_host {
 public:
  on_host(TensorRef& tensor);
  void finish() const {}

 private:
  std::optional<Substitute> copy_;
};

// The fused kernels of attention have no forward-mode or second derivative, and libtorch's switch for them is
// the whole process's. But none takes a query whose last stride is not 1, so a transform that needs those
// derivatives passes such a copy.
class unfused {
 public:
  unfused(TensorRef& query);
  void finish() const {}

 private:
  std::optional<Substitute> copy_;
};

// Gives the op a copy of indices from which the backward pass will make a sparse tensor.
class own_indices {
 public:
  own_indices(TensorRef& indices, bool is_sparse);
  own_indices(TensorRef& indices, TensorRef values)
      : own_indices(indices, values.get().requires_grad()) {}
  void finish() const {}

 private:
  std::optional<Substitute> copy_;
};

// For an op that gives `input` a sparse gradient. Autograd's own addition of gradients has no checks, and writes
// out of bounds if the values have a wrong block stride, or the sum has a storage offset. So a hook on the op's
// node corrects the stride, and makes the gradient dense if the sum has an offset.
struct sparse_gradient {
  TensorRef input;
  bool is_sparse;
  Result result;
  void finish() const;
};

// Batch normalisation saves its running statistics for the backward pass, and a later call updates
// them unseen by autograd. So a call that only reads them, and is recorded, gets copies.
class statistics {
 public:
  statistics(TensorRef input, Maybe<TensorRef> weight, Maybe<TensorRef>& running_mean,
             Maybe<TensorRef>& running_var, bool training);
  void finish() const {}

 private:
  std::optional<Substitute> mean_, var_;
};

}  // namespace sconce::guard
