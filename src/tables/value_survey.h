// How each field of a table, at any depth, is written over all its rows. Where no struct is known,
// this is the only evidence of what a field should hold.
#pragma once

#include <array>
#include <deque>

#include "tables/table.h"

namespace hitcheck {

enum class Spelling { blank, number, flag, text, list, structure };

/// A number with a leading zero is text, since it is likelier a code than an amount.
Spelling spelling_of(Value value);

class ValueSurvey {
 public:
  /// One place in a row: a field, or the items of a list.
  struct Slot {
    std::array<std::size_t, 6> counts{};  ///< By spelling.
    Value first;                          ///< The first value found here.
    KeyId key = 0;                        ///< That of `first`.
    std::vector<Slot*> children;          ///< In the order found.
    std::unordered_map<NameId, Slot*> by_name;

    [[nodiscard]] std::size_t count(Spelling spelling) const {
      return counts[static_cast<std::size_t>(spelling)];
    }
    [[nodiscard]] std::size_t total() const;
    [[nodiscard]] std::size_t filled() const { return total() - count(Spelling::blank); }
    [[nodiscard]] bool mostly(Spelling spelling) const { return 2 * count(spelling) > filled(); }
  };

  explicit ValueSurvey(const Table& table);

  /// Whether every struct lists its fields in the order of the first. Then none repeats one.
  [[nodiscard]] bool is_regular() const { return regular_; }
  [[nodiscard]] const Slot& root() const { return slots_.front(); }
  [[nodiscard]] const std::deque<Slot>& slots() const { return slots_; }
  [[nodiscard]] const Slot& member(const Slot& owner, Value member) const {
    return *owner.by_name.at(table_.name_id(member));
  }
  [[nodiscard]] const Slot& items(const Slot& list) const {
    return *list.by_name.at(table_.name_id(""));
  }

 private:
  void add(Slot& slot, Value value);

  const Table& table_;
  std::deque<Slot> slots_;
  bool regular_ = true;
};

}  // namespace hitcheck
