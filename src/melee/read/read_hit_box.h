// A scenario's `hitbox`: an attack of a table, the fields of HitBoxData written out, or a shape.
#pragma once

#include "load/game/profile.h"
#include "load/game/skill_reference.h"
#include "model/hit_box.h"

namespace hitcheck::melee {

inline constexpr Bounds step_bounds{.low = 0, .high = 10000};

const ObjectKeys& hit_box_keys();

struct AttackId {
  int skill;
  std::size_t attack;
  std::string key;         ///< The skill's ID as it is written.
  SkillNamed skill_named;  ///< Among the skills of its table.
};

struct ChosenHitBox {
  HitBox hit_box;
  Place place;
  std::optional<AttackId> attack;  ///< If it comes from a table.
  std::optional<double> radius;    ///< If the scenario gives one of its own.
};

ChosenHitBox read_hit_box(const Loader& loader, const Setting& setting, const Profile& profile);

/// `box`, which comes from elsewhere, with the sizes and steps that the setting gives.
HitBox changed_hit_box(const HitBox& box, const Setting& setting);

}  // namespace hitcheck::melee
