#pragma once

#include <variant>

#include "core/findings.h"

namespace hitcheck {

/// A value, or the fault that kept it from being read. The fault counts only if the value is used,
/// so that one missing clip in a shared file does not stop the scenarios that never play it.
template <class Value>
class Fallible {
 public:
  /// What `read` returns, or the InputError that it throws.
  template <class Read>
  static Fallible from(Read read) {
    Fallible result;
    try {
      result.state_ = read();
    } catch (const InputError& error) {
      result.state_ = error.finding();
    }
    return result;
  }

  /// Throws InputError with the fault, if there was one.
  [[nodiscard]] const Value& get() const {
    if (const auto* fault = std::get_if<Finding>(&state_)) throw InputError(*fault);
    return std::get<Value>(state_);
  }

 private:
  std::variant<Value, Finding> state_;
};

}  // namespace hitcheck
