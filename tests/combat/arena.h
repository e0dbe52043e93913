// Small fights on tables that each test writes for itself.
#pragma once

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// Fighter "a" stands at the origin and faces "b", a dummy 100 cm along X. Both have 100 HP and 100
/// stamina. The fight lasts 1.9 s at 100 fps. Skills 1 to 3 have a montage of 0.5 s that fires at
/// 0.2 s, and "a" casts skill 1 at time 0.
struct Arena {
  std::vector<std::string> skills;  ///< The members of each row, after its name and ID.
  std::vector<std::string> changes;

  [[nodiscard]] Ran run(const std::vector<std::string>& more = {}) const;
  /// The lines of events.jsonl.
  [[nodiscard]] std::vector<Json> log(const std::vector<std::string>& more = {}) const;
};

/// A row's members for a class with one attack that always rolls `damage`.
std::string attack_of(const std::string& class_name, double damage, const std::string& more = "");

/// Sets skill 1's notifies to a blade from 20 to 150 cm that sweeps 120° through a window from 0.1
/// to 0.4 s, and then `more`.
std::string with_blade(const std::string& more = "");

inline double mean(const Ran& ran, const std::string& path) {
  return ran.number("/fighters/" + path + "/mean");
}

/// The times of the log's lines for this event.
std::vector<double> times_of(const std::vector<Json>& log, const std::string& event);

}  // namespace hitcheck::test
