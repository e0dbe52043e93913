// The way to values within a row, as a team's rule writes it: `Attacks.HitBox.Radius`. Arrays on
// the way are entered by themselves. `[2]` takes one item, `*` each value of a map, `@keys` each of
// its keys, and `@name` the row's name.
#pragma once

#include "core/setting.h"
#include "tables/table.h"

namespace hitcheck::linting {

struct Found {
  Field field;  ///< Absent if the row lacks it.
  Field owner;  ///< The struct that holds it.
  bool is_key = false;

  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] Place place() const;
};

class FieldPath {
 public:
  explicit FieldPath(const Setting& setting);

  [[nodiscard]] const Setting& setting() const { return setting_; }

  [[nodiscard]] std::vector<Found> find(Field from) const;

  /// The name of the column at which it starts; empty if it starts at none.
  [[nodiscard]] const std::string& first_name() const { return steps_.front().name; }
  [[nodiscard]] Field start_in(const Field& row) const { return row[first_name()]; }
  /// Throws InputError if these tables show that the path leads nowhere. Within lists that are
  /// empty in every row, nothing can be shown.
  void require_in(std::span<const Table* const> tables) const;

 private:
  struct Step {
    enum class Kind { member, index, items, values, keys, row_name };
    Kind kind = Kind::member;
    std::string name;
    std::size_t index = 0;
  };
  void read_step(std::string_view text);
  static void take(const Step& step, const Found& from, std::vector<Found>& to);

  Setting setting_;
  std::vector<Step> steps_;
};

/// Each of the values, with an array standing for its items.
std::vector<Found> with_items(const std::vector<Found>& values);

}  // namespace hitcheck::linting
