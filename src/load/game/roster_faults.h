// What a scenario's fighters use and the profile or the table gets wrong. Each is said once.
#pragma once

#include "load/game/roster.h"

namespace hitcheck {

class RosterAudit {
 public:
  RosterAudit(const Roster& roster, std::vector<Finding>& findings)
      : roster_(roster), findings_(findings) {}

  /// Throws InputError if the formula reads a roll that the attack lacks.
  void check_attack(const SkillRow& skill, std::size_t index);
  /// `assumed` ends the sentence that says that the profile lacks the skill's class.
  void check_class(const SkillRow& skill, std::string_view assumed);
  void check_fighter(const Fighter& fighter);

 private:
  void check_element(std::string_view element, const Place& place);
  void check_roll(const SkillRow& skill, const Field& attack);

  const Roster& roster_;
  std::vector<Finding>& findings_;
  std::set<std::string> said_;
};

}  // namespace hitcheck
