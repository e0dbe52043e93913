// The part of a profile that is written in expressions.
#pragma once

#include "load/game/read_skill_rule.h"
#include "model/rules.h"

namespace hitcheck {

const ObjectKeys& mechanic_keys();

inline bool is_pattern(std::string_view name) {
  return name.find_first_of("*?") != std::string_view::npos;
}

/// An entry of `skills`, laid over the wider ones.
struct NamedSkillRule {
  std::string pattern;
  Place place;
  std::shared_ptr<const SkillRule> rule;
};

/// What a profile leaves to be matched with a scenario's tables and fighters.
struct ProfileData {
  std::vector<NamedSkillRule> skills;  ///< The first is for all others.
  std::vector<Setting> fighter_skills;
  std::optional<Setting> defaults;
  std::vector<Setting> tables;
  std::optional<Place> draft;  ///< Where it says that it is one.
};

/// Fills in the expressions of `rules`, and the names that they read.
ProfileData read_mechanics(const Setting& profile, const SkillClasses& classes, Rules& rules);

}  // namespace hitcheck
