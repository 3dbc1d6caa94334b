// What Rust holds for a mode that a thread has entered.
#pragma once

namespace sconce {

// Its destructor restores the earlier state.
struct EnteredMode {
  virtual ~EnteredMode() = default;
};

}  // namespace sconce
