#include "tables/table.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

constexpr std::size_t most_rows = 2'000'000;

bool is_written_alike(Value a, Value b) {
  return a.key_id() == b.key_id() && a.text() == b.text() &&
         std::equal(a.begin(), a.end(), b.begin(), b.end(), is_written_alike);
}

}  // namespace

Table::Table(std::shared_ptr<const Document> document, TableFormat format, TextAt text_at)
    : document_(std::move(document)), format_(format), text_at_(std::move(text_at)) {
  for (KeyId key = 0; key < document_->key_count(); ++key) {
    const auto [entry, is_new] = ids_by_name_.try_emplace(field_key(document_->key_text(key)),
                                                          static_cast<NameId>(field_keys_.size()));
    if (is_new) field_keys_.push_back(entry->first);
    ids_by_key_.push_back(entry->second);
  }
}

std::vector<Value> Table::columns(std::size_t most) const {
  std::vector<Value> columns;
  std::vector<bool> seen(field_keys_.size());
  for (const Row& row : std::span(rows_).first(std::min(rows_.size(), most))) {
    for (const Value member : row.fields) {
      const auto id = static_cast<std::size_t>(name_id(member));
      if (seen[id] || member == row.key) continue;
      seen[id] = true;
      columns.push_back(member);
    }
  }
  return columns;
}

std::optional<std::string> Table::written(Value value) const {
  if (!is_cell(value) && !(value.is_container() && format_ == TableFormat::json))
    return std::nullopt;
  return text_at_(value.offset());
}

const Row* Table::find_row(std::string_view name) const {
  const auto found = rows_by_name_.find(lower(imported_name(name)));
  return found == rows_by_name_.end() ? nullptr : &rows_[found->second];
}

NameId Table::name_id(std::string_view field) const {
  const auto found = ids_by_name_.find(field_key(field));
  return found == ids_by_name_.end() ? NameId::unknown : found->second;
}

void Table::reserve_rows(std::size_t count) {
  rows_.reserve(std::min(count, most_rows));
  rows_by_name_.reserve(std::min(count, most_rows));
}

void Table::add_row(Row row) {
  const auto drop = [&](const Rule& rule, std::string message, std::string hint) {
    Place place = row.key.place();
    place.row = row.name;
    add_finding(make_finding(rule, std::move(place), std::move(message), std::move(hint)));
  };
  if (rows_.size() + findings_.size() >= most_rows)
    throw InputError(rules::unreadable_file, row.key.place(),
                     fmt::format("the table has more than {} rows, which is the limit", most_rows),
                     "Split it.");
  std::string key = lower(imported_name(row.name));
  if (is_none(key)) {
    return drop(
        rules::dropped_row,
        key.empty() ? "the row has no name, so Unreal drops it" : "Unreal drops a row named None",
        "Give the row a name.");
  }
  const auto [entry, is_new] = rows_by_name_.try_emplace(std::move(key), rows_.size());
  if (is_new) return rows_.push_back(std::move(row));
  const Row& first = rows_[entry->second];
  const int line = first.key.place().line;
  if (is_written_alike(first.fields, row.fields)) copy_lines_.insert(row.key.place().line);
  drop(rules::duplicate_row,
       first.name == row.name
           ? fmt::format("the name {} is taken by the row on line {}, so Unreal drops this row",
                         quote(row.name), line)
           : fmt::format("{} and {} on line {} are one name to Unreal, which ignores case and "
                         "spaces, so it drops this row",
                         quote(row.name), quote(first.name), line),
       "Rename or remove one of the two.");
}

Finding unknown_value_finding(const Field& field, std::size_t count) {
  Finding finding = make_finding(
      rules::unknown_value, field.place(),
      fmt::format(
          "{} is unknown{}: it is {}", field.path(),
          count > 1 ? fmt::format(", like {} in its column", counted(count - 1, "more value")) : "",
          field.value().text()),
      field.table().is_object() ? "Check it in the editor."
                                : "To have it checked, export the table as JSON.");
  if (!field.table().is_object()) return finding;
  finding.group = "some values of data assets and Blueprints are not known, and so not checked";
  finding.example = fmt::format("{} of {}", finding.field, finding.row);
  return finding;
}

Field Field::owner() const {
  Value holder = row_->fields;
  while (holder != value_) {
    const Value child = *std::find_if(holder.begin(), holder.end(),
                                      [&](Value other) { return other.holds(value_); });
    if (child == value_) break;
    holder = child;
  }
  return to(holder);
}

Place Field::key_place() const {
  Place place = value_.key_place();
  place.row = row_->name;
  place.field = path();
  return place;
}

Place Field::place() const {
  Place place = (value_ == row_->fields ? row_->key : value_).place();
  place.row = row_->name;
  place.field = path();
  return place;
}

}  // namespace hitcheck
