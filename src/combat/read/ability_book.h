// Makes each skill that a fight needs into an ability, once, and reports what is wrong with it.
#pragma once

#include "load/game/roster.h"
#include "load/game/roster_faults.h"
#include "load/montages/montage_library.h"
#include "model/ability.h"

namespace hitcheck::combat {

/// The keys of a fight that say how its swings are traced.
const ObjectKeys& tracing_keys();

class AbilityBook {
 public:
  /// `tables` is where a note about the skills as a whole points.
  AbilityBook(const Loader& loader, const Setting& scenario, Place tables, const SkillTable& table,
              std::vector<Finding>& findings);

  /// A clip stands on the ground, so an ability depends on its fighter's half height.
  AbilityPtr ability(int skill, double half_height, const Place& asked_at);

  /// Reports the faults of an ability that someone may really cast.
  void check(const Ability& ability);
  void check(const Fighter& fighter) { audit_.check_fighter(fighter); }

  /// Adds the note on those of them that got a default timeline or swing.
  void finish();

 private:
  /// Null for a skill that has none.
  [[nodiscard]] const Montage* montage_of(int skill);
  void add_notify(Ability& ability, const SkillRow& row, NotifyEffect effect,
                  const std::optional<Strike>& strike,
                  const std::optional<TraceMethod>& method = {}) const;
  void follow(Ability& ability, const SkillRow& row, const Montage& montage,
              double half_height) const;

  const SkillTable& table_;
  std::optional<MontageLibrary> library_;
  std::map<int, std::optional<Montage>> montages_;
  std::optional<int> steps_;
  std::optional<Setting> method_;
  Place place_;
  std::vector<Finding>& findings_;
  RosterAudit audit_;
  std::map<std::pair<int, double>, AbilityPtr> abilities_;
  std::set<int> checked_;
  std::vector<std::string> without_montage_;
  std::vector<std::string> without_swing_;
};

}  // namespace hitcheck::combat
