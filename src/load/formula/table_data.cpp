#include "load/formula/table_data.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/vector.h"
#include "tables/scalars.h"
#include "unreal/actors/class_chain.h"
#include "unreal/names.h"
#include "unreal/package/property_text.h"

namespace hitcheck {
namespace {

constexpr Rule curve_not_modelled{"curve-not-modelled", Severity::warning};

constexpr auto curve_settings =
    std::to_array<std::string_view>({"Name", "Interpolation", "Tangents", "DefaultValue",
                                     "PreInfinityExtrap", "PostInfinityExtrap"});

std::string cell_text(const Field& field) {
  return std::string(trim(field.value().text()));
}

std::string owner_text(const Field& field) {
  const std::string file = field.table().source().name();
  const std::string row = field.table().is_object()
                              ? file
                              : fmt::format("the row {} of {}", quote(field.row().name), file);
  return field.path().empty() ? row : fmt::format("{} in {}", field.path(), row);
}

FloatCurve::Mode curve_mode(std::string_view name) {
  if (name == "Constant") return FloatCurve::Mode::constant;
  return name == "Cubic" ? FloatCurve::Mode::cubic : FloatCurve::Mode::linear;
}

/// As FRichCurve sets them: flat at both ends, and else along the line through the neighbours.
void set_automatic_tangents(std::vector<FloatCurve::Key>& keys) {
  for (std::size_t i = 1; i + 1 < keys.size(); ++i)
    keys[i].arrive = keys[i].leave = (keys[i + 1].value - keys[i - 1].value) /
                                     std::max(keys[i + 1].time - keys[i - 1].time, 1e-4);
}

const PropertyValue* member_named(const StructValue& owner, const std::string& name) {
  const auto found =
      std::ranges::find(owner.members, field_key(name),
                        [](const NamedValue& member) { return field_key(member.name); });
  return found == owner.members.end() ? nullptr : &found->value;
}

}  // namespace

std::vector<std::string> member_names(const Field& owner) {
  std::vector<std::string> names;
  for (const Value member : owner.value()) {
    if (!member.key().empty()) names.emplace_back(member.key());
  }
  return names;
}

std::vector<std::pair<std::string, Field>> magnitudes_of(const Field& effect) {
  std::vector<std::pair<std::string, Field>> found;
  for (const Value modifier : effect["Modifiers"].value())
    found.emplace_back(modified_attribute(effect.to(modifier)),
                       effect.to(modifier)["ModifierMagnitude"]);
  for (const Value execution : effect["Executions"].value()) {
    for (const Value item : effect.to(execution)["CalculationModifiers"].value()) {
      const Field modifier = effect.to(item);
      found.emplace_back(
          cell_text(modifier["CapturedAttribute"]["AttributeToCapture"]["AttributeName"]),
          modifier["ModifierMagnitude"]);
    }
  }
  return found;
}

const Table& TableData::table(const FileRef& file) {
  TablePtr& known = tables_[file.path];
  if (!known) known = load_table(loader_, file, {.encoding = encoding_});
  return *known;
}

const Table* TableData::table_named_by(const Field& reference) {
  const std::string_view path = object_path(reference.value().text());
  const auto file = path.starts_with('/')
                        ? asset_named(loader_, reference.table().source().file(), path)
                        : std::nullopt;
  return file ? &table(*file) : nullptr;
}

Field TableData::object_named_by(const Field& reference) {
  const Table* named = table_named_by(reference);
  return named != nullptr && named->is_object() ? Field(*named, named->rows().front()) : Field();
}

Field TableData::row_named_by(const Field& table, const Field& row_name) {
  const Table* named = table_named_by(table);
  const Row* row = named == nullptr ? nullptr : named->find_row(cell_text(row_name));
  return row == nullptr ? Field() : Field(*named, *row);
}

Field TableData::step_from(const Field& owner, const std::string& step) {
  if (const Field member = owner[step]) return member;
  std::int64_t index = parse_integer(step).value_or(-1);
  for (const Value item : owner.value()) {
    if (owner.value().is_array() && index-- == 0) return owner.to(item);
  }
  for (const auto& [attribute, magnitude] : magnitudes_of(owner)) {
    if (equal_ignoring_case(attribute, step)) return magnitude;
  }
  return {};
}

Datum TableData::at(const Field& start, std::span<const std::string> path) {
  if (path.empty()) return value(start);
  // A column's own name may have dots in it.
  for (std::size_t steps = 1; steps <= path.size(); ++steps) {
    if (const Field next = step_from(start, join(path.first(steps), ".")))
      return at(next, path.subspan(steps));
  }
  if (const Field row = row_named_by(start["DataTable"], start["RowName"])) return at(row, path);
  if (const Table* named = table_named_by(start)) {
    if (named->is_object()) return at({*named, named->rows().front()}, path);
    if (const Row* row = named->find_row(path.front())) return at({*named, *row}, path.subspan(1));
  }
  if (start.table().is_object()) {
    if (Datum given = code_default(start, path)) return given;
  }
  if (start.value().kind() == ValueKind::string)
    return Datum::missing(fmt::format("{} is {}, which leads to no {}", owner_text(start),
                                      quote(cell_text(start)), path.front()));
  const auto meant = likely_meant(path.front(), member_names(start));
  std::string why = fmt::format("{} has no {}", owner_text(start), path.front());
  if (meant) return Datum::missing(fmt::format("{}, though it has {}", why, *meant));
  return Datum::missing(why +
                        (start.table().is_object() ? ", and its C++ gives no plain default" : ""));
}

Datum TableData::code_default(const Field& owner, std::span<const std::string> path) {
  const FileRef& file = owner.table().source().file();
  const PropertyValue defaults{
      class_defaults(loader_, file, class_chain(loader_, file, owner.table().asset.type_path))};
  NamePath whole = edit_path(owner);
  whole.insert(whole.end(), path.begin(), path.end());
  const PropertyValue* found = &defaults;
  for (const std::string& step : std::span(whole).subspan(2)) {
    found = found->is<StructValue>() ? member_named(*found->as<StructValue>(), step) : nullptr;
    if (found == nullptr) return {};
  }
  if (const auto number = found->number())
    return edits_.number(whole, parse_number(scalar_text(*found)).value_or(*number));
  if (const bool* flag = found->as<bool>()) return Datum::of(*flag ? 1 : 0);
  return scalar_text(*found).empty() ? Datum()
                                     : Datum::of(std::string(entry_name(scalar_text(*found))));
}

Datum TableData::scalar(const Field& field) {
  const Value given = field.value();
  if (is_unknown(given))
    return Datum::missing(fmt::format("{} is {}", owner_text(field), given.text()));
  if (is_blank(given)) return {.kind = Datum::Kind::blank};
  if (const auto number = as_number(given)) return edits_.number(edit_path(field), *number);
  const std::string text = cell_text(field);
  if (equal_ignoring_case(text, "true") || equal_ignoring_case(text, "false"))
    return Datum::of(equal_ignoring_case(text, "true") ? 1 : 0);
  return {.kind = Datum::Kind::text,
          .text = std::string(object_path(text).starts_with('/') ? object_name(text)
                                                                 : entry_name(text)),
          .origin = owner_text(field)};
}

Datum TableData::scalable_float(const Field& field) {
  Datum factor = at(field, NamePath{"Value"});
  Datum shape = curve_named_by(field["Curve"]);
  if (factor.kind != Datum::Kind::number || shape.kind == Datum::Kind::blank) return factor;
  shape.number = factor.number;
  shape.was_read = factor.was_read;
  return shape;
}

Datum TableData::value(const Field& field) {
  const Value given = field.value();
  if (!given.is_container()) return scalar(field);
  if (field.stored_type() == "ScalableFloat" || (field["Value"] && field["Curve"]["CurveTable"]))
    return scalable_float(field);
  if (field["ScalableFloatMagnitude"]) {
    const std::string type = cell_text(field["MagnitudeCalculationType"]);
    return type.empty() || entry_name(type) == "ScalableFloat"
               ? scalable_float(field["ScalableFloatMagnitude"])
               : Datum::missing(
                     fmt::format("{} is of the type {}, which the game works out as it runs",
                                 owner_text(field), type));
  }
  if (field["CurveTable"] && field["RowName"]) return curve_named_by(field);
  for (const char* whole : {"TagName", "GameplayTags", "RowName"}) {
    if (field[whole] && (given.size() == 1 || field["DataTable"])) return value(field[whole]);
  }
  std::vector<Datum> items;
  for (const Value item : given) {
    const std::string key =
        given.is_array() ? std::to_string(items.size()) : std::string(entry_name(item.key()));
    items.emplace_back(value(field.to(item))).key =
        key.starts_with("(TagName=\"") ? key.substr(10, key.size() - 12) : key;
  }
  return Datum::collection(std::move(items));
}

Datum TableData::curve_named_by(const Field& handle) {
  if (is_none(cell_text(handle["CurveTable"])) || is_none(cell_text(handle["RowName"])))
    return {.kind = Datum::Kind::blank};
  if (const Field row = row_named_by(handle["CurveTable"], handle["RowName"])) return curve(row);
  return Datum::missing(fmt::format("{} names the curve {} of {}, which is not there",
                                    owner_text(handle), quote(cell_text(handle["RowName"])),
                                    cell_text(handle["CurveTable"])));
}

Datum TableData::curve(const Field& row) {
  std::map<double, Value> cells;
  for (const Value cell : row.value()) {
    const auto time = parse_number(trim(cell.key()));
    if (is_blank(cell) || cell == row.row().key ||
        std::ranges::count(curve_settings, cell.key()) > 0)
      continue;
    if (!time)
      return Datum::missing(fmt::format("the column {} of {} is not a number", quote(cell.key()),
                                        row.table().source().name()));
    if (!as_number(cell))
      return Datum::missing(fmt::format("{} is not a number", owner_text(row.to(cell))));
    cells[*time] = cell;
  }
  if (cells.empty()) return Datum::missing(owner_text(row) + " has no keys");
  const std::string mode_text = cell_text(row["Interpolation"]);
  const std::vector<std::string_view> modes = split(mode_text, ' ');
  Datum result = Datum::of(1);
  FloatCurve shape;
  for (const auto& [time, cell] : cells) {
    NamePath path = edit_path(row);
    path.emplace_back(cell.key());
    result.items.push_back(edits_.number(path, as_number(cell).value_or(0)));
    shape.keys.push_back(
        {.time = time,
         .value = result.items.back().number,
         .mode = curve_mode(modes.empty() ? ""
                                          : modes[std::min(shape.keys.size(), modes.size() - 1)])});
  }
  set_automatic_tangents(shape.keys);
  for (const Value tangents : row["Tangents"].value()) {
    const auto key = std::ranges::find(shape.keys, parse_number(tangents.key()).value_or(infinity),
                                       &FloatCurve::Key::time);
    const std::vector<std::string_view> slopes = split(tangents.text(), ' ');
    if (key == shape.keys.end() || slopes.size() != 2) continue;
    key->arrive = parse_number(slopes[0]).value_or(0);
    key->leave = parse_number(slopes[1]).value_or(0);
  }
  if (row["PreInfinityExtrap"] || row["PostInfinityExtrap"]) {
    findings.push_back(make_finding(
        curve_not_modelled, row.place(),
        "the curve goes on past its keys in the game, and is held at its first and last key here",
        "Add a key at the highest level that the fighters have."));
  }
  result.curve = std::make_shared<const FloatCurve>(std::move(shape));
  return result;
}

}  // namespace hitcheck
