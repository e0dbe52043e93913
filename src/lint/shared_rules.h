// What more than one of lint's checks reports.
#pragma once

#include "core/findings.h"
#include "core/wording.h"

namespace hitcheck::rules {
inline constexpr Rule unknown_field{"unknown-field", Severity::warning};
inline constexpr Rule dangling_reference{"dangling-reference", Severity::error};
}  // namespace hitcheck::rules

namespace hitcheck::linting {

/// Suggests what a dangling name was meant to be, until that has cost a noticeable time.
class Hinter {
 public:
  std::string operator()(std::string_view name, std::span<const std::string> choices) {
    compared_ += choices.size();
    const auto meant = compared_ < 200'000 ? likely_meant(name, choices) : std::nullopt;
    return meant ? "Did you mean " + quote(*meant) + "?" : "Add it there, or correct it here.";
  }

 private:
  std::size_t compared_ = 0;
};

}  // namespace hitcheck::linting
