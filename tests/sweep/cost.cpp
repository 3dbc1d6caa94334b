// Times ops through the shim against libtorch's own calls, on valid input and one thread. `./cost` runs it.
#include <ATen/ATen.h>

#include <chrono>
#include <cstdio>
#include <functional>

#include "../../crates/sconce-sys/shim/ops.h"

namespace sconce {

#include "declarations.h"
SCONCE_EXPORT void sconce_connect(Host callbacks) noexcept;
SCONCE_EXPORT void sconce_memory_wrap() noexcept;

namespace {

using Work = std::function<void()>;

double seconds(int batch, const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < batch; ++i) work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The best of many batches, since a busy machine only ever adds time.
void compare(const char* name, int batch, const Work& through_shim, const Work& bare) {
  double best_through_shim = 1e9, best_bare = 1e9;
  for (int round = 0; round < 500; ++round) {
    best_through_shim = std::min(best_through_shim, seconds(batch, through_shim));
    best_bare = std::min(best_bare, seconds(batch, bare));
  }
  std::printf("%-48s %.3f\n", name, best_through_shim / best_bare);
}

// Room for the tensors that a function of the shim returns, which it releases.
struct Owned {
  c10::TensorImpl* handles[4]{};

  template <class... T>
  operator Results<T...>*() { return reinterpret_cast<Results<T...>*>(handles); }

  ~Owned() {
    for (c10::TensorImpl* handle : handles) {
      if (handle) c10::raw::intrusive_ptr::decref(handle);
    }
  }
};

[[noreturn]] Status stop(ErrorKind, Slice<char> message, Slice<char>) {
  std::fprintf(stderr, "%.*s\n", static_cast<int>(message.size), message.data);
  std::exit(1);
}

at::Tensor ints(at::IntArrayRef shape) { return at::rand(shape).mul(20).add(1).to(at::kLong); }

void compare_all() {
  const Scalar one{ScalarKind::Int, 1, 0};
  at::Tensor small = at::rand({4}), out = at::rand({4});
  compare(
      "add, 4 elements", 200, [&] { sconce_op_add_Tensor({&small}, {&small}, one, Owned()); },
      [&] { small.add(small); });
  compare(
      "add_, 4 elements", 200, [&] { sconce_op_add__Tensor({&out}, {&small}, one, Owned()); },
      [&] { out.add_(small); });
  compare(
      "add_out, 4 elements", 200, [&] { sconce_op_add_out({&small}, {&small}, one, {&out}, Owned()); },
      [&] { at::add_out(out, small, small); });

  const at::Tensor many = ints({100000}), divisors = ints({100000});
  compare(
      "div of int64, truncating, 100,000 elements", 1,
      [&] { sconce_op_div_Tensor_mode({&many}, {&divisors}, {{{"trunc", 5}}, true}, Owned()); },
      [&] { many.div(divisors, "trunc"); });

  const at::Tensor input = at::rand({10, 4, 32}), state = at::rand({1, 4, 32}), weight = at::rand({128, 32});
  const at::Tensor states[] = {state, state}, weights[] = {weight, weight};
  compare(
      "lstm, 10 steps, batch 4, width 32", 2,
      [&] { sconce_op_lstm_input({&input}, {states, 2}, {weights, 2}, false, 1, 0, false, false, false, Owned()); },
      [&] { at::lstm(input, states, weights, false, 1, 0, false, false, false); });

  const at::Tensor targets = ints({4, 3});
  const int64_t steps[] = {10, 10, 10, 10}, lengths[] = {3, 3, 3, 3};
  compare(
      "ctc_loss, 10 steps, batch 4", 20,
      [&] { sconce_op_ctc_loss_IntList({&input}, {&targets}, {steps, 4}, {lengths, 4}, 0, 1, false, Owned()); },
      [&] { at::ctc_loss(input, targets, steps, lengths); });

  const at::Tensor indices = ints({2048}), offsets = ints({64}).cumsum(0);
  offsets[0].zero_();
  compare(
      "embedding_bag, 64 bags, 2,048 indices", 20,
      [&] { sconce_op_embedding_bag({&weight}, {&indices}, {&offsets}, false, 0, false, {}, false, Owned()); },
      [&] { at::embedding_bag(weight, indices, offsets); });

  const at::Tensor places = ints({2, 10000}), values = at::rand({10000});
  const int64_t size[] = {32, 32};
  compare(
      "sparse_coo_tensor and coalesce, 10,000 values", 1,
      [&] {
        Owned sparse;
        sconce_op_sparse_coo_tensor_indices_size({&places}, {&values}, {size, 2}, {}, {}, {}, {}, {}, sparse);
        sconce_op_coalesce({reinterpret_cast<const at::Tensor*>(sparse.handles)}, Owned());
      },
      [&] { at::sparse_coo_tensor(places, values, size).coalesce(); });
}

}  // namespace
}  // namespace sconce

int main() {
  // None of these ops takes a lock in the shim, or returns a list.
  sconce::Host host{};
  host.failure = sconce::stop;
  sconce::sconce_connect(host);
  sconce::sconce_memory_wrap();
  sconce::compare_all();
}
