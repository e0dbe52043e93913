#include "load/game/row_reader.h"

#include <limits>

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/formula/table_data.h"
#include "tables/imported_number.h"
#include "tables/scalars.h"
#include "unreal/names.h"

namespace hitcheck {

Columns::Columns(const Table& table, const Profile& profile, const ScenarioReading* scenario)
    : table_(&table),
      profile_(&profile),
      scenario_(scenario),
      axes_{table.name_id("X"), table.name_id("Y"), table.name_id("Z")} {
  for (const auto& column : column_names) {
    for (const std::string& step : profile.path_of(column.value)) {
      paths_[index_of(column.value)].push_back(table.name_id(step));
    }
  }
  first_columns_.assign(table.field_keys().size(), no_column);
  for (std::uint8_t column = no_column; column-- > 0;) {
    if (!paths_[column].empty() && paths_[column].front() != NameId::unknown)
      first_columns_[static_cast<std::size_t>(paths_[column].front())] = column;
  }
}

bool Columns::has(Column column) const {
  return std::ranges::count(paths_[index_of(column)], NameId::unknown) == 0 &&
         std::ranges::any_of(table_->rows(), [&](const Row& row) {
           return bool(find({*table_, row}, column));
         });
}

RowReader::RowReader(const Columns& columns, const Field& owner, std::vector<Finding>& faults)
    : columns_(columns), owner_(owner), faults_(faults) {
  if (!owner.value().is_object()) return;
  for (const Value member : owner.value()) {
    std::uint32_t& known =
        members_[columns.first_columns_[static_cast<std::size_t>(owner.table().name_id(member))]];
    if (known == 0) known = static_cast<std::uint32_t>(member.index());
  }
}

Field RowReader::field(Column column) const {
  const std::span<const NameId> path = columns_.paths_[index_of(column)];
  if (path.empty()) return owner_;
  if (columns_.scenario_ != nullptr) check_mapping(column);
  const std::uint32_t member =
      path.front() == NameId::unknown
          ? 0
          : members_[columns_.first_columns_[static_cast<std::size_t>(path.front())]];
  if (member == 0) return owner_[NameId::unknown];
  return owner_.to({owner_.value().document(), member}).below(path.subspan(1));
}

void RowReader::check_mapping(Column column) const {
  const Profile& profile = columns_.profile();
  if (!profile.maps(column) || column == Column::skill_id || owner_.value().size() == 0 ||
      std::ranges::count(columns_.paths_[index_of(column)], NameId::unknown) == 0)
    return;
  faults_.push_back(make_finding(rules::invalid_setting, profile.mapped_at(column),
                                 fmt::format("{} has no column {}", owner_.table().source().name(),
                                             quote(profile.name_of(column))),
                                 suggest(profile.name_of(column), member_names(owner_))));
}

double RowReader::amount(Column column, bool is_whole) const {
  const double written = is_whole ? integer(column) : number(column);
  if (columns_.scenario_ == nullptr || columns_.scenario_->edits == nullptr) return written;
  const Field cell = columns_.find(owner_, column);
  return cell ? columns_.scenario_->edits->column(cell, written, is_whole) : written;
}

int RowReader::skill(const Field& field) const {
  if (columns_.scenario_ == nullptr || as_number(field.value()) || field.value().size() > 0)
    return integer(field);
  const std::string_view name = text(field);
  int id = 0;
  if (is_none(name)) return id;
  if (auto fault = fault_of({}, [&] { id = columns_.scenario_->skill_named(name, field.place()); }))
    faults_.push_back(std::move(*fault));
  return id;
}

bool RowReader::lacks(const Field& field) const {
  if (!is_blank(field.value())) return false;
  if (is_unknown(field.value())) faults_.push_back(unknown_value_finding(field));
  return true;
}

void RowReader::wrong(const Field& field, std::string_view expected) const {
  faults_.push_back(make_finding(
      rules::wrong_type, field.place(),
      fmt::format("{} must be {}, not {}", field.path(), expected, field.value().describe()),
      fmt::format("Write {} here.", expected)));
}

double RowReader::number(const Field& field, double fallback) const {
  // Unreal imports a blank cell into a float as 0.
  if (is_blank(field.value()) && field && field.table().is_cell(field.value())) return 0;
  if (lacks(field)) return fallback;
  const auto number = as_number(field.value());
  if (number && std::abs(*number) <= std::numeric_limits<float>::max()) return *number;
  wrong(field, "a number");
  return fallback;
}

int RowReader::integer(const Field& field, int fallback) const {
  if (lacks(field)) return fallback;
  auto whole = as_integer(field.value());
  if (is_scanned(field.table(), field.value()) &&
      scanned_integer(trim(field.value().text())) != whole)
    whole.reset();
  if (whole && *whole == static_cast<int>(*whole)) return static_cast<int>(*whole);
  wrong(field, whole ? "a whole number that fits 32 bits" : "a whole number");
  return fallback;
}

bool RowReader::flag(Column column) const {
  const Field found = field(column);
  const auto flag = as_flag(found.value());
  if (!flag && !lacks(found)) wrong(found, "true or false");
  return flag.value_or(false);
}

Vec3 RowReader::vector(Column column, Vec3 fallback) const {
  const Field found = inner(column).owner_;
  const auto [x, y, z] = columns_.axes();
  return {number(found[x], fallback.x), number(found[y], fallback.y), number(found[z], fallback.z)};
}

std::string_view RowReader::text(const Field& field) const {
  if (field.value().size() > 0) wrong(field, "a name");
  return lacks(field) ? std::string_view() : trim(field.value().text());
}

std::string_view RowReader::name(Column column) const {
  const std::string_view name = text(field(column));
  return is_none(name) ? std::string_view() : name;
}

std::string_view RowReader::reference(Column column) const {
  return object_name(text(field(column)));
}

std::string_view RowReader::entry(const Field& field, Column column) const {
  return columns_.profile().entry(column, entry_name(text(field)));
}

std::optional<std::size_t> RowReader::entry_index(Column column,
                                                  std::span<const std::string_view> names) const {
  const Field found = field(column);
  const std::string_view name = entry(found, column);
  if (name.empty()) return std::nullopt;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (equal_ignoring_case(name, names[i])) return i;
  }
  const auto number = static_cast<std::size_t>(as_integer(found.value()).value_or(-1));
  if (number < names.size()) return number;
  faults_.push_back(make_finding(
      rules::unknown_enum_entry, found.place(),
      fmt::format("{} has no entry {}", columns_.profile().name_of(column), quote(name)),
      suggest(name, std::vector<std::string>(names.begin(), names.end()))));
  return std::nullopt;
}

RowReader RowReader::structure(const Field& field) const {
  const Value value = field.value();
  const bool empty = lacks(field) || (value.is_array() && value.size() == 0);
  if (!value.is_object() && !empty) wrong(field, "a struct");
  return {columns_, field, faults_};
}

std::vector<Field> RowReader::entries(Column column) const {
  const Field map = inner(column).owner_;
  std::vector<Field> result;
  for (const Value member : map.value()) {
    if (map.value().is_object()) result.push_back(map.to(member));
  }
  return result;
}

int RowReader::integer_key(const Field& member) const {
  const std::string_view key = member.value().key();
  const auto whole = parse_integer(trim(key));
  if (whole && *whole == static_cast<int>(*whole)) return static_cast<int>(*whole);
  faults_.push_back(make_finding(rules::wrong_type, member.key_place(),
                                 fmt::format("the key {} is not an ID", quote(key)),
                                 "Write a whole number here."));
  return 0;
}

std::vector<Field> RowReader::items(Column column) const {
  const Field list = field(column);
  if (lacks(list)) return {};
  if (!list.value().is_array()) return {list};
  std::vector<Field> result;
  result.reserve(list.value().size());
  for (const Value item : list.value()) result.push_back(list.to(item));
  return result;
}

}  // namespace hitcheck
