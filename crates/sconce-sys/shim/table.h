// The table of ops: what ops.yaml says of each overload in this release. `generated/ops_table.cpp`
// has the rows.
#pragma once

#include <ATen/core/ivalue.h>
#include <ATen/core/operator_name.h>

#include <forward_list>

#include "guards.h"

namespace sconce::boxed {
class CheckedOp;
}

namespace sconce::table {

// One boxed call, which gives checks and guards its arguments in the forms that they get from Rust.
class Call {
 public:
  // The arguments are the last of `stack`.
  Call(const boxed::CheckedOp& op, std::vector<c10::IValue>& stack);
  Call(const Call&) = delete;

  // The argument at a position. What it points at may be gone after `run`.
  template <class T>
  T read(size_t position);
  // A tensor for a guard. It lives as long as this does, and if the guard points it elsewhere, the op
  // gets that one.
  template <class Guard, class T>
  decltype(auto) lend(size_t position) {
    if constexpr (guard::only_inspects<Guard>) {
      return read<T>(position);
    } else {
      return hold<T>(position);
    }
  }
  // Where `run` will leave the op's one result.
  Results<at::Tensor>* result();
  // Calls libtorch.
  void run();
  // For a release whose schema cannot be matched with the arguments of the checks.
  [[noreturn]] void refuse() const;

 private:
  friend class boxed::CheckedOp;

  struct Held {
    size_t position;
    at::Tensor tensor;
    // The forms for a tensor that is read, and for one that is written.
    Maybe<TensorRef> ref;
    TensorMut mut;

    const at::Tensor& substitute() const { return mut.tensor == &tensor ? ref.value.get() : mut.get(); }
  };

  template <class T>
  T& hold(size_t position);
  Held& held(size_t position);
  void* allocate(size_t words);
  void run_guarded(c10::ArrayRef<size_t> written);
  void run_writing(c10::ArrayRef<size_t> written);
  void run_with_outputs();
  void invoke();

  const boxed::CheckedOp& op_;
  std::vector<c10::IValue>& stack_;
  const size_t first_;
  // It never grows past its first capacity, since guards point into it.
  c10::SmallVector<Held, 12> held_;
  bool has_result_ = false;
  c10::TensorImpl* result_ = nullptr;
  // For the elements of lists.
  int64_t words_[32];
  size_t words_used_ = 0;
  std::forward_list<std::vector<int64_t>> more_words_;
};

template <>
inline TensorRef Call::read(size_t position) {
  return {&stack_[first_ + position].toTensor()};
}

template <>
TensorRef& Call::hold(size_t position);
template <>
Maybe<TensorRef>& Call::hold(size_t position);
template <>
TensorMut& Call::hold(size_t position);

// The bits of an entry's `facts`.
enum Fact : uint8_t {
  new_results = 1, returns_argument = 2, identity = 4, selects = 8, any_layout = 16, exact_layout = 32,
  reshapes = 64, reallocates = 128
};

struct Row {
  // As in `add.Tensor`.
  const char* name;
  uint8_t facts = 0;
  // The position of that argument, or -1.
  int8_t active_if = -1;
  // A bit for the position of each argument that the op writes, though its schema does not say so.
  uint32_t mutates = 0;
  // For an in-place form, the name of the functional overload with the same arguments.
  const char* functional = nullptr;
  void (*check)(Call&) = nullptr;
  // Makes the entry's guards around `Call::run`.
  void (*guard)(Call&) = nullptr;

  bool is_mutated(size_t position) const { return position < 32 && (mutates >> position & 1); }
};

// In the order of their names.
c10::ArrayRef<Row> all();

// Null unless it is one of libtorch's overloads that ops.yaml has.
const Row* find(const c10::OperatorName& name);

}  // namespace sconce::table
