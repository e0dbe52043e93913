// A skill as the game's data gives it: its attacks, its costs and its timers.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/hit_box.h"
#include "model/mechanics.h"
#include "model/skill_class.h"

namespace hitcheck {

struct Attack {
  double damage_min = 0;  ///< As written, so possibly above `damage_max`.
  double damage_max = 0;
  std::string element;
  HitBox hit_box;
  bool hit_stop = false;
  double hit_stop_duration = 0;
  double stamina_damage = 0;
  double knockback = 0;                     ///< A distance.
  std::optional<Vec3> knockback_direction;  ///< In the victim's frame; by default, away.
};

enum class CostPhase { on_activate, on_fire, on_complete };

inline constexpr auto cost_phases =
    std::to_array<Named<CostPhase>>({{"OnActivate", CostPhase::on_activate},
                                     {"OnFire", CostPhase::on_fire},
                                     {"OnComplete", CostPhase::on_complete}});

struct Cost {
  enum class Kind { stamina, item, weapon_bullet };
  Kind kind = Kind::stamina;
  CostPhase phase = CostPhase::on_fire;
  int amount = 0;
  int item = 0;
};

struct Skill {
  int id = 0;  ///< One that has a name for its ID gets a number that no table would give.
  std::string name;
  std::string key;         ///< Its ID in reports.
  std::string class_name;  ///< Empty for None.
  /// Null if the profile does not describe the class.
  std::shared_ptr<const SkillClass> behaviour;
  std::vector<Attack> attacks;
  std::vector<Cost> costs;  ///< In the order of payment: stamina, then items.
  double cast_range = 0;
  double cool_time = 0;
  std::string montage;
  bool lacks_montage = false;  ///< The row has the column, and it is None.
  std::string element_class;
  int next = 0;

  // Only a scenario's skills have these.
  bool is_flat = false;  ///< The row is its own attack.
  std::shared_ptr<const SkillRule> rule;
  /// By attack, or once for a skill that has none; and then by the vocabulary's index.
  std::vector<std::vector<Datum>> columns;

  /// By its class, or if the profile does not know that, by a hit box that names a socket.
  [[nodiscard]] bool is_melee() const {
    if (behaviour != nullptr) return behaviour->delivery == Delivery::melee && !attacks.empty();
    return std::ranges::any_of(
        attacks, [](const Attack& attack) { return !attack.hit_box.start_socket.empty(); });
  }

  /// Whether the attack with this index can hurt anyone. Only melee uses more than the first.
  [[nodiscard]] bool deals(std::size_t attack) const;
};

/// Whether the ID stands for a name.
constexpr bool is_named_id(int id) {
  return id < -2'000'000'000;
}

}  // namespace hitcheck
