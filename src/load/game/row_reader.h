// Reads a table's rows by our column names. A value that cannot be understood is recorded as a
// fault and replaced by its default, so that lint can report every one and a scenario the first.
#pragma once

#include "geometry/vector.h"
#include "load/formula/table_edits.h"
#include "load/game/profile.h"
#include "load/game/skill_reference.h"
#include "tables/table.h"

namespace hitcheck {

/// What a scenario adds to the reading of its tables. `lint` reads them as they are.
struct ScenarioReading {
  TableEdits* edits = nullptr;
  SkillNamed skill_named;
};

/// A profile's column names, looked up once in one table.
class Columns {
 public:
  Columns(const Table& table, const Profile& profile, const ScenarioReading* scenario = nullptr);

  [[nodiscard]] const Table& table() const { return *table_; }

  [[nodiscard]] const Profile& profile() const { return *profile_; }

  [[nodiscard]] Field find(const Field& owner, Column column) const {
    return owner.below(paths_[index_of(column)]);
  }

  /// The game's name for a column, for messages.
  [[nodiscard]] std::string name(Column column) const { return profile_->name_of(column); }

  /// Whether any row has the column.
  [[nodiscard]] bool has(Column column) const;
  /// The X, Y and Z of a vector.
  [[nodiscard]] const std::array<NameId, 3>& axes() const { return axes_; }

 private:
  friend class RowReader;

  const Table* table_;
  const Profile* profile_;
  const ScenarioReading* scenario_;
  std::array<NameId, 3> axes_;
  std::array<std::vector<NameId>, column_names.size()> paths_;
  /// By the id of a field's name: the first column whose path starts with it, or `no_column`.
  std::vector<std::uint8_t> first_columns_;
  static constexpr auto no_column = static_cast<std::uint8_t>(column_names.size());
};

/// Reads the columns of one struct. An absent or blank column gives the profile's default, except
/// that a blank cell of CSV is the number 0.
class RowReader {
 public:
  RowReader(const Columns& columns, const Field& owner, std::vector<Finding>& faults);

  [[nodiscard]] Field field(Column column) const;

  [[nodiscard]] double default_of(Column column) const {
    return columns_.profile().default_of(column);
  }
  [[nodiscard]] double number(Column column) const {
    return number(field(column), default_of(column));
  }
  [[nodiscard]] int integer(Column column) const {
    return integer(field(column), static_cast<int>(default_of(column)));
  }
  /// The same for a number that bears on the balance of a fight, which a scenario may edit.
  [[nodiscard]] double amount(Column column, bool is_whole = false) const;
  /// The ID that a cell gives as a number, or in a scenario also as a name.
  [[nodiscard]] int skill(const Field& field) const;
  [[nodiscard]] bool flag(Column column) const;
  [[nodiscard]] Vec3 vector(Column column, Vec3 fallback) const;
  /// A name, or empty for None.
  [[nodiscard]] std::string_view name(Column column) const;
  /// The name of the asset or class referred to, or empty for None.
  [[nodiscard]] std::string_view reference(Column column) const;
  /// Our name for an enum entry.
  [[nodiscard]] std::string_view entry(Column column) const { return entry(field(column), column); }

  /// An enum whose entries are `choices`, in the order of their numbers.
  template <class Choice, std::size_t Count>
  [[nodiscard]] Choice choice(Column column, const std::array<Named<Choice>, Count>& choices,
                              Choice fallback) const {
    std::array<std::string_view, Count> names;
    for (std::size_t i = 0; i < Count; ++i) names[i] = choices[i].name;
    const auto index = entry_index(column, names);
    return index ? choices[*index].value : fallback;
  }

  [[nodiscard]] RowReader inner(Column column) const { return structure(field(column)); }
  /// The items of an array or set. A lone value counts as one item.
  [[nodiscard]] std::vector<Field> items(Column column) const;

  /// The members of a map.
  [[nodiscard]] std::vector<Field> entries(Column column) const;
  /// The key of a map's member, as a whole number.
  [[nodiscard]] int integer_key(const Field& member) const;

  [[nodiscard]] RowReader structure(const Field& field) const;
  [[nodiscard]] double number(const Field& field, double fallback = 0) const;
  [[nodiscard]] int integer(const Field& field, int fallback = 0) const;
  [[nodiscard]] std::string_view entry(const Field& field, Column column) const;

 private:
  /// Whether to take the fallback. A value that could not be decoded is also a fault.
  [[nodiscard]] bool lacks(const Field& field) const;
  void wrong(const Field& field, std::string_view expected) const;
  /// A column that the profile names, and that no row has, is a fault.
  void check_mapping(Column column) const;
  [[nodiscard]] std::string_view text(const Field& field) const;
  [[nodiscard]] std::optional<std::size_t> entry_index(
      Column column, std::span<const std::string_view> names) const;

  const Columns& columns_;
  Field owner_;
  std::vector<Finding>& faults_;
  /// By `first_columns_`: the struct's first member of that name, as its `Value::index`, or 0. One
  /// pass over the members saves a search for each column.
  std::array<std::uint32_t, column_names.size() + 1> members_{};
};

}  // namespace hitcheck
