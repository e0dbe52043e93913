// A scenario's `edits`, which change numbers of its tables as they are read, and the list of all
// the numbers that it reads.
#pragma once

#include <map>

#include "core/setting.h"
#include "load/formula/names.h"
#include "tables/table.h"

namespace hitcheck {

/// The keys with which a scenario sets the field: `edits`, its table, its row and its way there.
/// An asset that is one object has no row.
NamePath edit_path(const Field& field);

/// The attribute that an item of a gameplay effect's `Modifiers` changes.
inline std::string modified_attribute(const Field& modifier) {
  return std::string(modifier["Attribute"]["AttributeName"].value().text());
}

class TableEdits {
 public:
  explicit TableEdits(const std::optional<Setting>& edits);

  /// A number for expressions. It counts once one has read it.
  Datum number(const NamePath& path, double written);
  /// A number of one of our own columns, which always counts.
  double column(const Field& field, double written, bool is_whole);

  /// Throws InputError for an edit of a number that was not asked for.
  void check_all_used() const;

  [[nodiscard]] const std::vector<Knob>& knobs() const { return knobs_; }

 private:
  void add_edits(const Setting& edit, NamePath& path);
  Knob& knob(const NamePath& path, double written);

  // Each is by a path that any spelling of it gives.
  std::map<std::string, Setting> edits_;
  std::map<std::string, std::size_t> indices_;
  std::vector<Knob> knobs_;
};

}  // namespace hitcheck
