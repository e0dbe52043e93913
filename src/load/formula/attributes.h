// Finds each attribute of one fighter: what `attacker.X` and `defender.X` read.
#pragma once

#include "load/formula/gameplay_effects.h"
#include "model/fighter.h"

namespace hitcheck {

/// The value that a map of names gives for a path, as in `{"Resist": {"Fire": 10}}`. `knob` is the
/// map's own path in a scenario.
Datum given_in(const std::optional<Setting>& map, std::span<const std::string> path, NamePath knob,
               TableEdits& edits);

/// In the order in which they are tried. After the row come the profile's derived attributes.
struct AttributeSources {
  std::optional<Setting> attributes;
  Setting fighter;  ///< Its keys `hp`, `level` and the like are attributes too.
  std::vector<Field> gameplay_effects;
  Field row;
  std::optional<Setting> defaults;
};

class Attributes {
 public:
  /// `fighter` needs its name. This fills in its `attributes` and `derived`.
  Attributes(AttributeSources sources, const Rules& rules, TableData& data, Fighter& fighter);

  Datum find(const NamePath& path);
  /// For an expression that reads only this fighter.
  double number(const Expression& expression, double least = std::numeric_limits<double>::lowest());
  /// Gives a value to the attributes of this name that have none.
  void offer(const std::string& name, double value);
  /// Finds all that are left.
  void finish();

 private:
  void resolve(std::size_t index);
  Datum stored(const NamePath& path);
  Circumstances ready_for(const Expression& expression);
  double level();

  AttributeSources sources_;
  const Rules& rules_;
  TableData& data_;
  Fighter& fighter_;
  std::vector<bool> is_resolved_;
  std::vector<NamePath> sought_;  // Each is needed for the one before.
};

}  // namespace hitcheck
