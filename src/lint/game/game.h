// The skills, characters, bags and items among a project's tables, with the links between them.
#pragma once

#include <deque>

#include "lint/sources/table_set.h"
#include "load/game/rows.h"

namespace hitcheck::linting {

/// The rows of every table in one role.
template <class Typed>
struct Catalogue {
  std::vector<Typed> rows;
  std::unordered_map<int, std::size_t> by_id;  ///< Of two rows with one ID, the later.
  std::vector<std::string> files;

  [[nodiscard]] const Typed* find(int id) const {
    const auto found = by_id.find(id);
    return found == by_id.end() ? nullptr : &rows[found->second];
  }
};

struct Item {
  Field source;
  std::vector<Finding> faults;
  int id = 0;
};

class Game {
 public:
  /// Reads the rows, and gives each table its `layout`.
  Game(TableSet& tables, const ProjectTables& own_project, const Profile& own_profile, int jobs);

  /// Before any check: it indexes the IDs, and reports those that repeat and the values that were
  /// not understood.
  void link();

  TableSet& set;
  const ProjectTables& project;
  const Profile& profile;
  Catalogue<SkillRow> skills;
  Catalogue<Character> characters;
  Catalogue<SkillBag> bags;
  Catalogue<Item> items;

  [[nodiscard]] const Columns& columns(const Field& field) const {
    return columns_.at(&field.table());
  }
  [[nodiscard]] Field find(const Field& owner, Column column) const {
    return columns(owner).find(owner, column);
  }
  [[nodiscard]] bool reads(const LintedTable& entry) const {
    return columns_.contains(entry.table.get());
  }
  [[nodiscard]] std::string name(Column column) const { return profile.name_of(column); }

  /// The characters that have the skill in their list, or as every player does.
  [[nodiscard]] std::span<const Character* const> owners(int skill) const;

 private:
  template <class Typed, class Read>
  void add_table(const LintedTable& entry, Catalogue<Typed>& catalogue, Read read);
  template <class Typed>
  void index(Catalogue<Typed>& catalogue, Column id);

  int jobs_;
  std::unordered_map<const Table*, Columns> columns_;
  std::unordered_map<int, std::vector<const Character*>> owners_;
};

}  // namespace hitcheck::linting
