// What Rust holds for a mode that a thread has entered.
#pragma once

namespace sconce {

// Its destructor restores the earlier state.
struct EnteredMode {
  virtual ~EnteredMode() = default;
};

// Whether a transform of this thread takes forward-mode or second derivatives.
inline thread_local bool is_higher_order = false;

}  // namespace sconce
