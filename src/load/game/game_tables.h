// The tables that a scenario names. Only the rows that it uses must be free of faults.
#pragma once

#include <map>

#include "load/game/rows.h"
#include "tables/load_table.h"

namespace hitcheck {

/// A file, a folder, or a list of them.
KeyType<Setting> table_files();

/// The rows of one or more files, with the profile's columns. They last as long as this and the
/// profile do.
class GameTable {
 public:
  /// `files` is the setting that names them. With a `key`, they must have that column.
  GameTable(const Loader& loader, const std::optional<Setting>& files, const Profile& profile,
            const ScenarioReading* reading, std::optional<Column> key = {});

  [[nodiscard]] const Profile& profile() const { return profile_; }
  [[nodiscard]] const std::vector<Field>& rows() const { return rows_; }
  [[nodiscard]] const Columns& columns_of(const Field& field) const;
  [[nodiscard]] Field find(const Field& owner, Column column) const {
    return columns_of(owner).find(owner, column);
  }

  /// Absent if there is none. Throws InputError, at the place, if two files have one.
  [[nodiscard]] Field find_row(std::string_view name, const Place& asked_at) const;
  /// Throws InputError if there is none.
  [[nodiscard]] Field row_named(std::string_view name, const Place& asked_at) const;

  /// Throws InputError unless `owner` has the column, for values whose default would mislead.
  void require(Field owner, Column column, std::string_view other_way = {}) const;

 protected:
  using RowsById = std::map<int, Field>;

  /// One that is no file of the game's is read as it is.
  void add(TablePtr table, bool is_games = true);

  /// By the IDs above 0 in `column`. Of two rows with one ID, the game keeps the later.
  [[nodiscard]] RowsById rows_by(Column column) const;

  /// Throws InputError, pointing at `asked_at`, if `rows` lacks the ID. `what` names a row.
  [[nodiscard]] Field row_with(const RowsById& rows, int id, std::string_view what,
                               const Place& asked_at) const;

  /// Throws the row's first fault, if it has one.
  template <class Typed>
  static Typed without_faults(Typed row) {
    if (row.faults.empty()) return row;
    row.faults.front().severity = Severity::error;
    throw InputError(row.faults.front());
  }

 private:
  const Profile& profile_;
  const ScenarioReading* reading_;
  std::string name_ = "the scenario";  // For messages.
  std::vector<TablePtr> tables_;
  std::vector<Columns> columns_;
  std::vector<Field> rows_;
};

class BagTable : public GameTable {
 public:
  BagTable(const Loader& loader, const Setting& file, const Profile& profile,
           const ScenarioReading& reading)
      : GameTable(loader, file, profile, &reading, Column::bag_types) {}

  [[nodiscard]] SkillBag bag(int id, const Place& asked_at) const;

 private:
  RowsById by_id_ = rows_by(Column::bag_id);
};

class ItemTable : public GameTable {
 public:
  ItemTable(const Loader& loader, const Setting& file, const Profile& profile,
            const ScenarioReading& reading)
      : GameTable(loader, file, profile, &reading) {}

  /// Nothing for a table with no ID column, which only formulas can read.
  [[nodiscard]] std::optional<std::set<int>> ids() const;
  [[nodiscard]] Equipment equipment(int id, const Place& asked_at) const;

 private:
  RowsById by_id_ = rows_by(Column::item_id);
};

class CharacterTable : public GameTable {
 public:
  CharacterTable(const Loader& loader, const Setting& files, const Profile& profile,
                 const ScenarioReading& reading)
      : GameTable(loader, files, profile, &reading) {}

  [[nodiscard]] Character character(const Setting& row_name) const;
};

}  // namespace hitcheck
