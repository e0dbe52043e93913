// Makes each skill that a fight needs into a move, once, and reports what is wrong with it.
#pragma once

#include "combat/sim/ability.h"
#include "scene/montages.h"
#include "scene/roster_faults.h"

namespace hitcheck::combat {

class AbilityBook {
 public:
  AbilityBook(const Loader& loader, const Setting& scenario, const SkillTable& table,
              std::vector<Finding>& findings);

  /// A clip stands on the ground, so a move depends on its fighter's half height.
  AbilityPtr ability(int skill, double half_height, const Place& asked_at);

  /// Reports the faults of a move that someone may really cast.
  void check(const Ability& ability);
  void check(const Fighter& fighter) { audit_.check_fighter(fighter); }

  /// Adds the note on those of them that got a default timeline or swing.
  void finish();

 private:
  [[nodiscard]] const Montage* montage_of(int skill) const;
  void add_notify(Ability& ability, NotifyEffect effect, SwingPtr swing) const;
  void follow(Ability& ability, const Montage& montage, double half_height) const;

  const SkillTable& table_;
  std::optional<Montages> montages_;
  std::optional<int> steps_;
  Place place_;
  std::vector<Finding>& findings_;
  RosterAudit audit_;
  std::map<std::pair<int, double>, AbilityPtr> abilities_;
  std::set<int> checked_;
  std::vector<std::string> without_montage_;
  std::vector<std::string> without_swing_;
};

}  // namespace hitcheck::combat
