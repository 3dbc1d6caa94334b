// Times checks against the ops that they guard, on valid input and one thread. `./cost` runs it.
#include "../../crates/sconce-sys/shim/checks/arithmetic.cpp"
#include "../../crates/sconce-sys/shim/checks/geometry.cpp"
#include "../../crates/sconce-sys/shim/checks/kernels.cpp"
#include "../../crates/sconce-sys/shim/checks/kinds.cpp"
#include "../../crates/sconce-sys/shim/checks/layers.cpp"
#include "../../crates/sconce-sys/shim/checks/linalg.cpp"
#include "../../crates/sconce-sys/shim/checks/recurrent.cpp"
#include "../../crates/sconce-sys/shim/checks/sparse.cpp"
#include "../../crates/sconce-sys/shim/guards/dense.cpp"
#include "../../crates/sconce-sys/shim/guards/named.cpp"
#include "../../crates/sconce-sys/shim/guards/outputs.cpp"
#include "../../crates/sconce-sys/shim/guards/sparse_parts.cpp"
#include "../../crates/sconce-sys/shim/guards/written.cpp"
#include "../../crates/sconce-sys/shim/transforms.cpp"

#include <ATen/ops/add.h>
#include <ATen/ops/ctc_loss.h>
#include <ATen/ops/embedding_bag.h>
#include <ATen/ops/lstm.h>
#include <ATen/ops/rand.h>
#include <ATen/ops/sparse_coo_tensor.h>

#include <chrono>
#include <cstdio>
#include <functional>

// No sparse tensor is written here, and these need the shim's allocator.
void sconce::guard::cleared::begin() {}
void sconce::guard::cleared::end() {}

namespace {

// The best of many batches, since a busy machine only ever adds time.
double seconds(int batch, const std::function<void()>& work) {
  double best = 1e9;
  for (int round = 0; round < 50; ++round) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < batch; ++i) work();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    best = std::min(best, taken.count() / batch);
  }
  return best;
}

void compare(const char* name, int batch, std::function<void()> check, std::function<void()> op) {
  const double bare = seconds(batch, op);
  std::printf("%-44s %.3f\n", name, (seconds(batch, check) + bare) / bare);
}

at::Tensor ints(at::IntArrayRef shape) { return at::rand(shape).mul(20).add(1).to(at::kLong); }

}  // namespace

int main() {
  namespace check = sconce::check;
  at::Tensor small = at::rand({4}), out = at::rand({4});
  compare("add, 4 elements", 200, [&] { sconce::seal(out); }, [&] { small.add(small); });
  compare(
      "add_, 4 elements", 200, [&] { sconce::Written("add_.Tensor", {&out}).finish(); },
      [&] { out.add_(small); });
  const auto guard = [&] {
    sconce::TensorMut argument{&out};
    const sconce::TensorRef input{&small};
    sconce::Written written("add.out", argument);
    sconce::Outputs("add.out", {&argument}, {input, input}).finish();
    written.finish();
  };
  compare("add_out, 4 elements", 200, guard, [&] { at::add_out(out, small, small); });

  const at::Tensor many = ints({100000}), divisors = ints({100000});
  compare(
      "div of int64, truncating, 100,000 elements", 1,
      [&] { check::quotient(many, divisors, "trunc"); }, [&] { many.div(divisors, "trunc"); });

  const at::Tensor input = at::rand({10, 4, 32}), state = at::rand({1, 4, 32}),
                   weight = at::rand({128, 32});
  compare(
      "lstm, 10 steps, batch 4, width 32", 2,
      [&] { check::rnn(4, input, {state, state}, {weight, weight}, false, 1, false, false); },
      [&] { at::lstm(input, {state, state}, {weight, weight}, false, 1, 0, false, false, false); });

  const at::Tensor targets = ints({4, 3});
  compare(
      "ctc_loss, 10 steps, batch 4", 20, [&] { check::ctc_targets(input, targets, {3, 3, 3, 3}); },
      [&] { at::ctc_loss(input, targets, {10, 10, 10, 10}, {3, 3, 3, 3}); });

  const at::Tensor indices = ints({2048}), offsets = ints({64}).cumsum(0);
  offsets[0].zero_();
  compare(
      "embedding_bag, 64 bags, 2,048 indices", 20,
      [&] { check::bags(weight, indices, offsets, 0, {}, false); },
      [&] { at::embedding_bag(weight, indices, offsets); });

  const at::Tensor places = ints({2, 10000}), values = at::rand({10000});
  compare(
      "sparse_coo_tensor and coalesce, 10,000 values", 1,
      [&] {
        check::coo(places, values, {}, at::IntArrayRef{32, 32});
        sconce::seal(at::sparse_coo_tensor(places, values, {32, 32}));
      },
      [&] { at::sparse_coo_tensor(places, values, {32, 32}).coalesce(); });
}
