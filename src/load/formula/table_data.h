// A table's values as formulas read them. A path goes on through references to other assets.
#pragma once

#include "load/formula/table_edits.h"
#include "tables/load_table.h"

namespace hitcheck {

class TableData {
 public:
  TableData(const Loader& loader, std::string encoding, TableEdits& edits)
      : loader_(loader), encoding_(std::move(encoding)), edits_(edits) {}

  /// It lasts as long as this does. Throws InputError.
  const Table& table(const FileRef& file);

  /// Missing, with the reason, if there is no such value.
  Datum at(const Field& start, std::span<const std::string> path);
  Datum value(const Field& field);
  /// A row of a CurveTable, or of its CSV or JSON.
  Datum curve(const Field& row);
  /// What an FCurveTableRowHandle names. Blank if it names nothing.
  Datum curve_named_by(const Field& handle);
  /// The asset that a reference names, as one object. Absent for any other value.
  Field object_named_by(const Field& reference);

  [[nodiscard]] const Loader& loader() const { return loader_; }
  [[nodiscard]] TableEdits& edits() const { return edits_; }

  std::vector<Finding> findings;

 private:
  const Table* table_named_by(const Field& reference);
  Field row_named_by(const Field& table, const Field& row_name);
  Field step_from(const Field& owner, const std::string& step);
  Datum scalar(const Field& field);
  Datum scalable_float(const Field& field);
  Datum code_default(const Field& owner, std::span<const std::string> path);

  const Loader& loader_;
  std::string encoding_;
  TableEdits& edits_;
  std::map<fs::path, TablePtr> tables_;
};

/// Each attribute that a gameplay effect or its executions modify, with the modifier's magnitude.
std::vector<std::pair<std::string, Field>> magnitudes_of(const Field& effect);

/// The keys of a struct's members, for a suggestion.
std::vector<std::string> member_names(const Field& owner);

}  // namespace hitcheck
