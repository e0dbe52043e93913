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
};

struct Skill {
  Field source;
  std::vector<Finding> faults;  ///< Values that could not be understood.
  int id = 0;
  std::string_view class_name;  ///< Empty for None.
  /// Null if the profile does not describe the class.
  const SkillClass* behaviour = nullptr;
  std::vector<Attack> attacks;

  /// Whether the attack with this index can hurt anyone. Only melee uses more than the first.
  [[nodiscard]] bool deals(std::size_t attack) const;
};

struct Character {
  Field source;
  std::vector<Finding> faults;
  bool is_player = false;
  double hp = 1;
  std::vector<std::string> elements;
  std::vector<int> skills;
};

Skill read_skill(const Columns& columns, Field row);
Character read_character(const Columns& columns, Field row);

}  // namespace hitcheck
