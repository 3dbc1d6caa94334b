// Each op draws from a copy of its generator, and its second run from an equal copy. So other threads
// may draw at any time, and no generator goes back.
#include "draws.h"

#include <c10/util/ScopeExit.h>

#include <cstring>
#include <mutex>

#include "modes.h"
#include "results.h"
#include "thread_generators.h"

namespace sconce {

struct Draws {
  struct Draw {
    c10::OperatorHandle op;
    // The generator as the op found it, and, if the op fetched it by itself, as it left it.
    at::Generator before, after;
  };

  std::vector<std::shared_ptr<Draw>> all;
  // How many a second run has used. The first run has no count.
  std::optional<size_t> used;
};

namespace {

constexpr const char* other_draws = "the function calls other random operators than in its first run, so it cannot get the same numbers";

struct DrawsMode final : EnteredMode {
  static inline thread_local DrawsMode* newest = nullptr;

  Draws& draws;
  c10::impl::IncludeDispatchKeyGuard key{generators_key()};
  DrawsMode* earlier = std::exchange(newest, this);

  explicit DrawsMode(Draws& draws) : draws(draws) {}
  ~DrawsMode() override { newest = earlier; }
};

// The next draw of the innermost replay, or else a new draw. Each recording inside that replay notes the draw.
std::shared_ptr<Draws::Draw> next_draw(DrawsMode* mode, const c10::OperatorHandle& op, const at::Generator& source) {
  if (!mode) return std::make_shared<Draws::Draw>(Draws::Draw{op, source.clone(), {}});
  auto& [all, used] = mode->draws;
  if (!used) return all.emplace_back(next_draw(mode->earlier, op, source));
  TORCH_CHECK(*used < all.size() && all[*used]->op == op && all[*used]->before.device() == source.device(), other_draws);
  return all[(*used)++];
}

bool have_one_state(const at::Generator& a, const at::Generator& b) {
  const at::Tensor left = a.get_state(), right = b.get_state();
  return std::memcmp(left.const_data_ptr(), right.const_data_ptr(), left.nbytes()) == 0;
}

}  // namespace

bool has_draws() { return DrawsMode::newest; }

bool is_replaying() {
  const DrawsMode* mode = DrawsMode::newest;
  while (mode && !mode->draws.used) mode = mode->earlier;
  return mode;
}

void draw(const c10::OperatorHandle& op, at::Generator source, c10::function_ref<void(const at::Generator&)> run) {
  // The ops that this one calls go on with its copy.
  struct Running {
    at::Generator source, copy;
  };
  static thread_local const Running* running = nullptr;
  if (running && (source == running->source || source == running->copy)) return run(running->copy);

  std::unique_lock lock(source.mutex(), std::defer_lock);
  if (!is_replaying()) lock.lock();
  const Running own{source, next_draw(DrawsMode::newest, op, source)->before.clone()};
  const auto end = c10::make_scope_exit([outer = std::exchange(running, &own)] { running = outer; });
  run(own.copy);
  if (lock) source.set_state(own.copy.get_state());
}

// A replay rewinds the global generator itself for the length of the op, if the op drew from it. The kernel
// takes the generator's mutex, so this cannot hold it, and can only report another thread's draw afterwards.
void draw_unseen(const c10::OperatorHandle& op, at::Generator global, c10::function_ref<void()> run) {
  const auto locked = [&](auto work) {
    const std::scoped_lock lock(global.mutex());
    return work();
  };
  const auto found = locked([&] { return next_draw(DrawsMode::newest, op, global); });
  if (!is_replaying()) {
    run();
    return locked([&] {
      if (!have_one_state(global, found->before)) found->after = global.clone();
    });
  }
  if (!found->after.defined()) return run();
  const auto exchange = [&](const at::Generator& state) {
    return locked([&] {
      at::Generator earlier = global.clone();
      global.set_state(state.get_state());
      return earlier;
    });
  };
  const at::Generator present = exchange(found->before);
  try {
    run();
  } catch (...) {
    exchange(present);
    throw;
  }
  const at::Generator left = exchange(present);
  TORCH_CHECK(have_one_state(left, found->after) || have_one_state(left, found->before), "another thread drew from the global generator during `",
              op.schema().name(), "`, which takes no other, so that op cannot get the same numbers again");
}

SCONCE_EXPORT Status sconce_draws_record(Draws** draws) try {
  *draws = new Draws;
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_draws_replay(Draws* recorded, Draws** draws) try {
  *draws = new Draws{recorded->all, 0};
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_draws_enter(Draws* draws, EnteredMode** mode) try {
  *mode = new DrawsMode(*draws);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_draws_check_used(Draws* draws, Results<>*) try {
  TORCH_CHECK(draws->used == draws->all.size(), other_draws);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_draws_free(Draws* draws) noexcept { delete draws; }

}  // namespace sconce
