// Guesses, from the names of their columns, which of a project's tables hold its skills and
// fighters.
#pragma once

#include <map>

#include "tables/load_table.h"

namespace hitcheck {

enum class ColumnSense {
  damage,
  damage_min,
  damage_max,
  cooldown,
  cast_time,
  attacks_a_second,
  range,
  cost,
  hp,
  other
};

/// One table, or the assets of one class.
struct RowGroup {
  std::vector<TablePtr> tables;
  /// By their sense, the paths of the columns that hold numbers. The likeliest is the first.
  std::map<ColumnSense, std::vector<std::string>> columns;

  /// Empty if there is none.
  [[nodiscard]] std::string column(ColumnSense sense) const {
    return columns.contains(sense) ? columns.at(sense).front() : "";
  }
  /// The rows that have a value above 0 in the column.
  [[nodiscard]] std::vector<Field> rows_with(const std::string& path) const;
};

struct CombatSurvey {
  std::vector<RowGroup> skills;  ///< The likeliest first, like the characters.
  std::vector<RowGroup> characters;
  std::vector<TablePtr> curves;
  std::vector<TablePtr> gameplay_effects;  ///< Those with modifiers.
};

CombatSurvey survey_combat(std::span<const TablePtr> tables);

}  // namespace hitcheck
