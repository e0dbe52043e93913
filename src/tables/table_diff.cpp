#include "tables/table_diff.h"

#include <map>
#include <set>

#include "core/numbers.h"
#include "tables/same_value.h"
#include "tables/scalars.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

Field absent_in(const Field& owner) {
  return owner[NameId::unknown];
}

/// The text of a curve holds only its keys.
bool is_compared(const Field& member, const Table& other) {
  if (member.value() == member.row().key) return false;
  const bool both_assets = member.stored() && other.format() == TableFormat::asset;
  return member.table().kind != DataKind::curve_table || both_assets ||
         parse_number(member.value().key());
}

class Differ {
 public:
  Differ(TableDiff& diff, const Schema* schema) : diff_(diff), schema_(schema) {}

  void compare(const Field& before, const Field& after) {
    const Value a = before.value();
    const Value b = after.value();
    diff_.unknown += is_unknown(a) || is_unknown(b) ? 1U : 0U;
    if (a.is_object() && b.is_object()) return compare_members(before, after);
    if (a.is_array() && b.is_array()) return compare_items(before, after);
    // A struct that is left blank keeps its defaults, which only the asset shows.
    const auto defaulted = [](const Field& stored, Value written) {
      return stored.stored() == Stored::plain && stored.value().is_object() && is_zero(written);
    };
    if (!defaulted(before, b) && !defaulted(after, a) && !same_scalar(before, after, schema_))
      diff_.changes.push_back({before, after});
  }

  /// One side leaves the member out. Text that does so keeps a default, which an asset then holds.
  void compare_with_absent(const Field& before, const Field& after, bool in_map) {
    const Field& present = before ? before : after;
    const bool against_text =
        present.stored() && (before ? after : before).table().format() != TableFormat::asset;
    const bool derived = present.value().key() == "ParentTags";
    // An object leaves out what has its C++ default, which need not be zero.
    if (in_map || present.table().is_object() ||
        !(against_text || derived || is_zero(present.value())))
      diff_.changes.push_back({before, after});
  }

 private:
  void compare_members(const Field& before, const Field& after) {
    const bool is_map = before.table().kind == DataKind::curve_table ||
                        before.stored() == Stored::map || after.stored() == Stored::map;
    const auto key_of = [](Value member) { return map_key(authored_name(member.key())); };
    std::map<std::string, Value> left;
    for (const Value member : before.value()) {
      if (is_compared(before.to(member), after.table())) left.try_emplace(key_of(member), member);
    }
    for (const Value member : after.value()) {
      if (!is_compared(after.to(member), before.table())) continue;
      if (const auto twin = left.extract(key_of(member))) {
        compare(before.to(twin.mapped()), after.to(member));
      } else {
        compare_with_absent(absent_in(before), after.to(member), is_map);
      }
    }
    for (const auto& [key, member] : left)
      compare_with_absent(before.to(member), absent_in(after), is_map);
  }

  void compare_items(const Field& before, const Field& after) {
    std::vector<Value> left(before.value().begin(), before.value().end());
    std::vector<Value> right(after.value().begin(), after.value().end());
    const auto same = [&](Value a, Value b) {
      TableDiff trial;
      Differ(trial, schema_).compare(before.to(a), after.to(b));
      return trial.changes.empty();
    };
    if ((before.stored() == Stored::set || after.stored() == Stored::set) &&
        left.size() * right.size() < 1'000'000) {
      std::erase_if(right, [&](Value b) {
        const auto twin = std::ranges::find_if(left, [&](Value a) { return same(a, b); });
        return twin != left.end() && (left.erase(twin), true);
      });
    }
    // An item that is put in or taken out would otherwise change all those after it.
    while (left.size() != right.size() && !left.empty() && !right.empty() &&
           same(left.back(), right.back())) {
      left.pop_back();
      right.pop_back();
    }
    for (std::size_t i = 0; i < std::max(left.size(), right.size()); ++i) {
      if (i < left.size() && i < right.size()) {
        compare(before.to(left[i]), after.to(right[i]));
      } else {
        diff_.changes.push_back({i < left.size() ? before.to(left[i]) : absent_in(before),
                                 i < right.size() ? after.to(right[i]) : absent_in(after)});
      }
    }
  }

  TableDiff& diff_;
  const Schema* schema_;
};

/// An object is itself under any name.
const Row* counterpart(const Row& row, const Table& own, const Table& other) {
  return own.is_object() && other.is_object() ? &other.rows().front() : other.find_row(row.name);
}

/// The columns of `own` that `other` lacks. JSON's key fills a column of the same name.
std::vector<Field> columns_only_in(std::span<const Field> own, const Table& other) {
  std::set<NameId> theirs;
  for (const Field& cell : first_cells(other)) theirs.insert(other.name_id(cell.value()));
  if (other.format() == TableFormat::json && !other.rows().empty())
    theirs.insert(other.name_id(other.rows().front().key));
  std::vector<Field> only;
  if (!other.rows().empty())
    std::ranges::copy_if(own, std::back_inserter(only), [&](const Field& cell) {
      return !theirs.contains(other.name_id(cell.value().key()));
    });
  return only;
}

}  // namespace

std::vector<Field> first_cells(const Table& table) {
  std::vector<Field> cells;
  auto row = table.rows().begin();
  for (const Value column : table.columns()) {
    // Columns come in the order of their first use.
    while (!row->fields.holds(column)) ++row;
    cells.push_back(Field(table, *row).to(column));
  }
  return cells;
}

TableDiff diff_tables(const Table& before, const Table& after, const Schema* schema) {
  // Each curve has keys of its own, and each object its own members.
  const bool has_columns =
      before.kind == DataKind::data_table && after.kind == DataKind::data_table;
  const std::vector<Field> columns = has_columns ? first_cells(after) : std::vector<Field>();
  TableDiff diff{
      .removed_columns = columns_only_in(has_columns ? first_cells(before) : columns, after),
      .added_columns = columns_only_in(columns, before)};
  std::vector<std::pair<NameId, NameId>> shared;
  for (const Field& cell : columns) {
    if (std::ranges::count(diff.added_columns, cell.value(), &Field::value) == 0)
      shared.emplace_back(before.name_id(cell.value().key()), after.name_id(cell.value()));
  }
  Differ differ(diff, schema);
  for (const Row& row : after.rows()) {
    const Row* old = counterpart(row, after, before);
    if (old == nullptr) diff.added_rows.emplace_back(after, row);
    if (old != nullptr && !has_columns) differ.compare({before, *old}, {after, row});
    for (std::size_t i = 0; old != nullptr && i < shared.size(); ++i) {
      const Field a = Field(before, *old)[shared[i].first];
      const Field b = Field(after, row)[shared[i].second];
      if (a && b) {
        differ.compare(a, b);
      } else if (a || b) {
        differ.compare_with_absent(a, b, false);
      }
    }
  }
  for (const Row& row : before.rows()) {
    if (counterpart(row, before, after) == nullptr) diff.removed_rows.emplace_back(before, row);
  }
  return diff;
}

}  // namespace hitcheck
