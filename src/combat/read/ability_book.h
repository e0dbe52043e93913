// Makes each skill that a fight needs into an ability, once, and reports what is wrong with it.
#pragma once

#include "combat/read/default_timeline.h"
#include "combat/sim/setup.h"
#include "load/game/roster.h"
#include "load/game/roster_faults.h"
#include "load/montages/montage_library.h"

namespace hitcheck::combat {

/// The keys of a fight that say how its swings are traced.
const ObjectKeys& tracing_keys();

class AbilityBook {
 public:
  AbilityBook(const Loader& loader, const Setting& scenario, Roster& roster,
              std::vector<Finding>& findings);

  /// It depends on its fighter's attributes, and on its height, since a clip stands on the ground.
  AbilityPtr ability(int skill, const Combatant& caster, const Place& asked_at);

  /// Reports the faults of an ability that someone may really cast.
  void check(const Ability& ability);
  void check(const Fighter& fighter) { audit_.check_fighter(fighter); }

  /// Adds what is said of them all together, and checks the names that the rules read.
  void finish();

 private:
  /// Null for a skill that has none.
  [[nodiscard]] const Montage* montage_of(int skill);
  void add_notify(Ability& ability, const SkillRow& row, NotifyEffect effect,
                  const std::optional<Strike>& strike,
                  const std::optional<TraceMethod>& method = {}) const;
  void follow(Ability& ability, const SkillRow& row, const Montage& montage, double half_height,
              GivenTiming given) const;

  Roster& roster_;
  std::optional<MontageLibrary> library_;
  std::map<int, std::optional<Montage>> montages_;
  std::optional<int> steps_;
  std::optional<Setting> method_;

  std::vector<Finding>& findings_;
  RosterAudit audit_;
  /// By skill, and by all the numbers that differ between its casters.
  std::map<std::pair<int, std::vector<double>>, AbilityPtr> abilities_;
  std::set<int> checked_;
  std::vector<std::string> without_montage_;
  std::vector<std::string> without_swing_;
};

}  // namespace hitcheck::combat
