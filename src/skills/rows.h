// The typed rows of skill and character tables. Their views and fields point into the table.
#pragma once

#include "skills/hit_box.h"
#include "skills/row_reader.h"

namespace hitcheck {

struct Attack {
  Field source;
  double damage_min = 0;  ///< As written, so possibly above `damage_max`.
  double damage_max = 0;
  std::string_view element;
  HitBox hit_box;
  bool hit_stop = false;
  double hit_stop_duration = 0.1;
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
  Field source;
  Kind kind = Kind::stamina;
  CostPhase phase = CostPhase::on_fire;
  int amount = 0;
  int item = 0;
};

/// An ID that a row gives for a row of another table.
struct IdUse {
  Field source;
  int id = 0;
};

struct Skill {
  Field source;
  std::vector<Finding> faults;  ///< Values that could not be understood.
  int id = 0;
  std::string_view class_name;  ///< Empty for None.
  /// Null if the profile does not describe the class.
  const SkillClass* behaviour = nullptr;
  std::vector<Attack> attacks;
  std::vector<Cost> costs;  ///< In the order of payment: stamina, then items.
  double cast_range = 0;
  double cool_time = 0;
  std::string_view montage;
  bool lacks_montage = false;  ///< The row has the column, and it is None.
  std::string_view element_class;
  int next = 0;

  /// By its class, or if the profile does not know that, by a hit box that names a socket.
  [[nodiscard]] bool is_melee() const {
    if (behaviour != nullptr) return behaviour->delivery == Delivery::melee && !attacks.empty();
    return std::ranges::any_of(
        attacks, [](const Attack& attack) { return !attack.hit_box.start_socket.empty(); });
  }

  /// Whether the attack with this index can hurt anyone. Only melee uses more than the first.
  [[nodiscard]] bool deals(std::size_t attack) const;
};

struct Character {
  Field source;
  std::vector<Finding> faults;
  int id = 0;
  bool is_player = false;
  double hp = 1;
  double stamina = 100;
  double stamina_rate = 20;
  double walk_speed = 400;
  std::vector<std::string> elements;
  std::vector<IdUse> skills;
  int bag = 0;
};

/// The groups of a bag whose weights depend on the situation; `main` stands for all others.
enum class BagType { main, weaving, left, right, back, long_range };

/// The weighted skills from which a monster draws.
struct SkillBag {
  struct Entry {
    IdUse skill;
    double weight = 0;
    BagType type = BagType::main;
  };
  Field source;
  std::vector<Finding> faults;
  int id = 0;
  std::vector<Entry> entries;
};

/// What an item does as the selected weapon.
struct Equipment {
  std::vector<Finding> faults;
  IdUse skill;
  int bullet = 0;
  double attack = 0;
  double defence = 0;
};

Equipment read_equipment(const Columns& columns, Field row);
Skill read_skill(const Columns& columns, Field row);
Character read_character(const Columns& columns, Field row);
SkillBag read_bag(const Columns& columns, Field row);

}  // namespace hitcheck
