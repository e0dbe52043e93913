// Making findings, and the exception that carries one when an input cannot be used.
#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hitcheck/finding.h"

namespace hitcheck {

struct Rule {
  std::string_view id;
  Severity severity;
};

/// Faults of input that any reader may meet.
namespace rules {
inline constexpr Rule bad_argument{"bad-argument", Severity::error};
inline constexpr Rule could_not_run{"could-not-run", Severity::error};
inline constexpr Rule unreadable_file{"unreadable-file", Severity::error};
inline constexpr Rule unwritable_file{"unwritable-file", Severity::error};
inline constexpr Rule bad_encoding{"bad-encoding", Severity::error};
inline constexpr Rule syntax_error{"syntax-error", Severity::error};
inline constexpr Rule unknown_key{"unknown-key", Severity::error};
inline constexpr Rule invalid_setting{"invalid-setting", Severity::error};
inline constexpr Rule bad_asset{"bad-asset", Severity::error};
inline constexpr Rule skipped_file{"skipped-file", Severity::warning};
}  // namespace rules

/// Where a finding points. The members mean what they do in `Finding`.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
  std::string row;
  std::string field;
  std::string excerpt;
  int caret = 0;
};

Finding make_finding(const Rule& rule, Place place, std::string message, std::string hint);

/// False for a finding with no place, or with its place in a flag.
inline bool names_a_file(const Finding& finding) {
  return !finding.file.empty() && !finding.file.starts_with("--");
}
std::string_view name_of(Severity severity);
std::size_t count_severity(std::span<const Finding> findings, Severity severity);

/// Whether the machine or hitcheck itself failed, so that some of the work is not done.
bool has_breakdown(std::span<const Finding> findings);

/// An input cannot be used. Caught once per file or scenario, so that the others still run.
class InputError : public std::exception {
 public:
  explicit InputError(Finding finding) : finding_(std::move(finding)) {}
  InputError(const Rule& rule, Place place, std::string message, std::string hint)
      : InputError(make_finding(rule, std::move(place), std::move(message), std::move(hint))) {}

  [[nodiscard]] const char* what() const noexcept override { return finding_.message.c_str(); }
  [[nodiscard]] const Finding& finding() const { return finding_; }

 private:
  Finding finding_;
};

/// Refuses a scenario that would take hours. `what` names the things that multiply up to `work`.
void check_work(const Place& scenario, double work, double limit, std::string_view what,
                std::string hint);

/// Runs `work`, and gives what stopped it, if anything. `place` is for a fault that has none of its
/// own, such as running out of memory.
std::optional<Finding> fault_of(const Place& place, const std::function<void()>& work);

}  // namespace hitcheck
