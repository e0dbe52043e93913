// The tables that a scenario names. Only the rows that it uses must be free of faults.
#pragma once

#include <map>

#include "load/game/rows.h"
#include "tables/load_table.h"

namespace hitcheck {

/// A table with the profile's columns. Rows read from it last as long as it and the profile do.
class GameTable {
 public:
  /// `file` is the setting that names the table, which must have the column `key`.
  GameTable(const Loader& loader, const Setting& file, const Profile& profile, Column key);

  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] const Columns& columns() const { return columns_; }

  /// Throws InputError unless `owner` has the column, for values whose default would mislead.
  void require(Field owner, Column column) const;

 protected:
  /// By the IDs above 0 in `column`. Of two rows with one ID, the game keeps the later.
  [[nodiscard]] std::map<int, const Row*> rows_by(Column column) const;

  /// Throws InputError, pointing at `asked_at`, if `rows` lacks the ID. `what` names a row.
  [[nodiscard]] Field row_with(const std::map<int, const Row*>& rows, int id, std::string_view what,
                               const Place& asked_at) const;

 private:
  TablePtr table_;
  Columns columns_;
};

/// A skill's ID, or the name of its row.
KeyType<Setting> skill_reference();

class SkillTable : public GameTable {
 public:
  SkillTable(const Loader& loader, const Setting& file, const Profile& profile)
      : GameTable(loader, file, profile, Column::skill_id) {}

  /// Throws InputError if the attack has neither bound of its roll.
  void require_damage(const SkillRow& skill, const Attack& attack) const;

  [[nodiscard]] bool has(int id) const { return rows_.contains(id); }

  /// The row's name, or empty if there is no such skill.
  [[nodiscard]] std::string name_of(int id) const { return has(id) ? rows_.at(id)->name : ""; }

  /// In order of ID, each with its faults.
  [[nodiscard]] std::vector<SkillRow> all() const;

  /// Throws InputError, pointing at `asked_at`, if there is no such skill.
  [[nodiscard]] SkillRow skill(int id, const Place& asked_at) const;

  /// The ID that a setting gives, as a number or as the name of its row.
  [[nodiscard]] int id_named_by(const Setting& setting) const;

 private:
  std::map<int, const Row*> rows_ = rows_by(Column::skill_id);
};

class BagTable : public GameTable {
 public:
  BagTable(const Loader& loader, const Setting& file, const Profile& profile)
      : GameTable(loader, file, profile, Column::bag_types) {}

  [[nodiscard]] SkillBag bag(int id, const Place& asked_at) const;

 private:
  std::map<int, const Row*> rows_ = rows_by(Column::bag_id);
};

class ItemTable : public GameTable {
 public:
  ItemTable(const Loader& loader, const Setting& file, const Profile& profile)
      : GameTable(loader, file, profile, Column::item_id) {}

  [[nodiscard]] std::set<int> ids() const;
  [[nodiscard]] Equipment equipment(int id, const Place& asked_at) const;

 private:
  std::map<int, const Row*> rows_ = rows_by(Column::item_id);
};

class CharacterTable : public GameTable {
 public:
  CharacterTable(const Loader& loader, const Setting& file, const Profile& profile)
      : GameTable(loader, file, profile, Column::hp) {}

  [[nodiscard]] Character character(const Setting& row_name) const;
};

}  // namespace hitcheck
