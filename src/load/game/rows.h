// The typed rows of skill, character, bag and item tables. Their fields point into the table, so
// that a fault can be reported at its cell.
#pragma once

#include "load/game/row_reader.h"
#include "model/skill.h"

namespace hitcheck {

/// An ID that a row gives for a row of another table.
struct IdUse {
  Field source;
  int id = 0;
};

/// A skill, and where each part of it is written.
struct SkillRow : Skill {
  Field source;
  std::vector<Finding> faults;  ///< Values that could not be understood.
  std::vector<Field> parts;     ///< Of its attacks, then of its costs.

  /// For one of this row's own attacks or costs, and not a copy.
  [[nodiscard]] Field source_of(const Attack& attack) const {
    return parts[static_cast<std::size_t>(&attack - attacks.data())];
  }
  [[nodiscard]] Field source_of(const Cost& cost) const {
    return parts[attacks.size() + static_cast<std::size_t>(&cost - costs.data())];
  }
};

struct Character {
  Field source;
  std::vector<Finding> faults;
  int id = 0;
  bool is_player = false;
  double hp = 1;
  double stamina = 0;
  double stamina_rate = 0;
  double walk_speed = 0;
  std::vector<std::string> elements;
  std::vector<IdUse> skills;
  int bag = 0;
};

/// The weighted skills from which a monster draws.
struct SkillBag {
  struct Entry {
    IdUse skill;
    double weight = 0;
    std::string type;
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
SkillRow read_skill(const Columns& columns, Field row);
/// With an `id`, the row's own is not read. A flat row is its own attack.
SkillRow read_skill_as(const Columns& columns, Field row, std::optional<int> id, bool is_flat);
Character read_character(const Columns& columns, Field row);
SkillBag read_bag(const Columns& columns, Field row);

}  // namespace hitcheck
