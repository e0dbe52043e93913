// What differs from game to game: its column names, its skill classes and its damage rules.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "skills/columns.h"
#include "skills/fight_rules.h"
#include "skills/skill_class.h"

namespace hitcheck {

struct DamageRules {
  double same_element = 1;  ///< Factor for an attack of one of the attacker's own elements.
  double weak_point = 1;
  double least_after_defence = 0;
  /// By the defender's element, then the attack's, in lower case. Other pairs have the factor 1.
  std::map<std::string, std::map<std::string, double>> elements;

  [[nodiscard]] double element_factor(std::string_view attack, std::string_view defender) const;
  [[nodiscard]] bool knows_element(std::string_view element) const;
};

class Profile {
 public:
  /// The embedded default, under the file or object that `owner` gives as its `profile`, if any.
  static Profile named_by(const Loader& loader, const Setting& owner);
  static Profile standard();

  std::string encoding;  ///< The code page of the game's tables, where they are not Unicode.

  /// The game's way to a column from the struct that holds it. Empty if that struct stands for it.
  [[nodiscard]] const std::vector<std::string>& path_of(Column column) const {
    return paths_[index_of(column)];
  }
  /// The game's name for a column, for messages.
  [[nodiscard]] std::string name_of(Column column) const;

  /// Our name for one of the game's enum entries in this column.
  [[nodiscard]] std::string_view entry(Column column, std::string_view theirs) const;

  /// Null for a class that the profile does not describe.
  [[nodiscard]] const SkillClass* skill_class(std::string_view name) const;

  [[nodiscard]] const DamageRules& damage() const { return damage_; }
  /// Skills that every player owns, if the skill table has them.
  [[nodiscard]] const std::vector<int>& player_skills() const { return player_skills_; }

  /// Columns of a skill that the game never reads, and the value that each has by default.
  [[nodiscard]] const std::map<std::string, double>& unread_columns() const {
    return unread_columns_;
  }
  /// Seconds from the end of one cast until a monster draws the next from its bag.
  [[nodiscard]] double bag_draw_delay() const { return bag_draw_delay_; }

  [[nodiscard]] const FightRules& fight() const { return fight_; }
  [[nodiscard]] const Accidents& accidents() const { return accidents_; }

 private:
  explicit Profile(const std::optional<Setting>& own);
  void read_columns(const Setting& profile);

  std::array<std::vector<std::string>, column_names.size()> paths_;
  std::array<std::map<std::string, std::string>, column_names.size()> entries_;
  std::map<std::string, SkillClass> classes_;
  DamageRules damage_;
  std::vector<int> player_skills_;
  std::map<std::string, double> unread_columns_;
  double bag_draw_delay_ = 0;
  FightRules fight_;
  Accidents accidents_;
};

}  // namespace hitcheck
