// What more than one of lint's checks reports.
#pragma once

#include "core/findings.h"
#include "core/wording.h"

namespace hitcheck::rules {
inline constexpr Rule unknown_field{"unknown-field", Severity::warning};
inline constexpr Rule missing_field{"missing-field", Severity::warning};
inline constexpr Rule blank_cell{"blank-cell", Severity::warning};
inline constexpr Rule duplicate_id{"duplicate-id", Severity::error};
inline constexpr Rule skill_chain_cycle{"skill-chain-cycle", Severity::error};
inline constexpr Rule idle_setting{"idle-setting", Severity::warning};
inline constexpr Rule dangling_reference{"dangling-reference", Severity::error};
}  // namespace hitcheck::rules

namespace hitcheck::linting {

/// For a finding that rests on a guess.
inline Rule as_warning(const Rule& rule) {
  return {rule.id, std::min(rule.severity, Severity::warning)};
}

/// Turns an error into a warning, and says why.
inline void lower_to_warning(Finding& finding, std::string_view why) {
  if (finding.severity != Severity::error) return;
  finding.severity = Severity::warning;
  finding.hint.append(" ").append(why);
}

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
