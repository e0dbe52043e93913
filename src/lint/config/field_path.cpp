#include "lint/config/field_path.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "tables/scalars.h"

namespace hitcheck::linting {

std::string_view Found::text() const {
  if (is_key)
    return field.value() == field.row().fields ? std::string_view(field.row().name)
                                               : field.value().key();
  return is_blank(field.value()) ? std::string_view() : trim(field.value().text());
}

Place Found::place() const {
  return is_key && field.value() != field.row().fields ? field.key_place() : field.place();
}

std::vector<Found> with_items(const std::vector<Found>& values) {
  std::vector<Found> result;
  for (const Found& found : values) {
    if (found.is_key || !found.field.value().is_array()) {
      result.push_back(found);
      continue;
    }
    for (const Value item : found.field.value())
      result.push_back({found.field.to(item), found.owner});
  }
  return result;
}

FieldPath::FieldPath(const Setting& setting) : setting_(setting) {
  const std::string text = setting.text();
  for (const std::string_view step : split(text, '.')) read_step(trim(step));
  if (steps_.empty())
    setting.fail("the field is empty", "Name a column, or write @name for the row's name.");
}

void FieldPath::read_step(std::string_view text) {
  const auto refuse = [&] {
    setting_.fail(quote(text) + " is not a step of a field's path",
                  "Write a name, Name[], Name[2], *, @keys or @name, with dots between.");
  };
  const std::size_t bracket = text.find('[');
  const std::string_view name = text.substr(0, bracket);
  if (name == "*") {
    steps_.push_back({Step::Kind::values});
  } else if (name == "@keys" || name == "@name") {
    steps_.push_back({name == "@keys" ? Step::Kind::keys : Step::Kind::row_name});
  } else if (name.empty() || name.starts_with('@')) {
    refuse();
  } else {
    steps_.push_back({Step::Kind::member, std::string(name)});
  }
  if (bracket == std::string_view::npos) return;
  const std::string_view inside = text.substr(bracket + 1, text.size() - bracket - 2);
  const std::int64_t index = parse_integer(inside).value_or(-1);
  if (!text.ends_with(']') || (index < 0 && !inside.empty() && inside != "*")) refuse();
  steps_.push_back(
      {index < 0 ? Step::Kind::items : Step::Kind::index, "", static_cast<std::size_t>(index)});
}

void FieldPath::take(const Step& step, const Found& from, std::vector<Found>& to) {
  const Field field = from.field;
  const Value value = field.value();
  if (step.kind == Step::Kind::row_name)
    return to.push_back({{field.table(), field.row()}, from.owner, true});
  if (step.kind == Step::Kind::member) {
    // A blank cell is an empty list, whose items cannot lack anything.
    for (const Found& owner : with_items({from})) {
      if (!owner.field || !is_blank(owner.field.value()))
        to.push_back({owner.field[step.name], owner.field});
    }
    return;
  }
  const bool of_list = step.kind == Step::Kind::index || step.kind == Step::Kind::items;
  if (!value.is_container() || (of_list != value.is_array() && step.kind != Step::Kind::values))
    return;
  std::size_t index = 0;
  const bool is_curve = field.table().kind == DataKind::curve_table && value == field.row().fields;
  for (const Value child : value) {
    if (is_curve && !parse_number(child.key())) continue;
    if (step.kind != Step::Kind::index || index++ == step.index)
      to.push_back({field.to(child), from.owner, step.kind == Step::Kind::keys});
  }
}

std::vector<Found> FieldPath::find(Field from) const {
  std::vector<Found> found{{from, from}};
  for (const Step& step : steps_) {
    for (const Found& owner : std::exchange(found, {})) take(step, owner, found);
  }
  return found;
}

void FieldPath::require_in(std::span<const Table* const> tables) const {
  std::vector<Found> found;
  for (const Table* table : tables) {
    for (const Row& row : table->rows()) found.push_back({{*table, row}, {*table, row}});
  }
  for (const Step& step : steps_) {
    const std::vector<Found> owners = std::exchange(found, {});
    for (const Found& owner : owners) take(step, owner, found);
    std::erase_if(found, [](const Found& value) { return !value.field; });
    const auto has_content = [](const Found& owner) {
      return owner.field.value().size() > 0 || !owner.text().empty();
    };
    if (!found.empty() || std::ranges::none_of(owners, has_content)) continue;
    std::set<std::string> names;
    for (const Found& owner : with_items(owners)) {
      for (const Value member : owner.field.value()) names.emplace(member.key());
    }
    setting_.fail(
        fmt::format("no row of {} has {}", tables.front()->source().name(), quote(setting_.text())),
        step.kind == Step::Kind::member && !names.empty()
            ? suggest(step.name, std::vector(names.begin(), names.end()))
            : "See what the rows hold with hitcheck inspect.");
  }
}

}  // namespace hitcheck::linting
