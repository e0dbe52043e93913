#include "tables/typed_rows.h"

#include "core/text.h"
#include "tables/imported_number.h"
#include "tables/scalars.h"
#include "tables/struct_match.h"
#include "tables/value_survey.h"
#include "unreal/cell_text.h"

namespace hitcheck {
namespace {

Json number_json(Value value, double number) {
  const auto whole = as_integer(value);
  return whole ? Json(*whole) : Json(number);
}

/// As the importer reads it. Nothing for text on which its scan fails, which is shown as it is.
std::optional<Json> scanned_json(Value value, Type::Kind kind) {
  const auto whole = kind == Type::Kind::integer ? scanned_integer(value.text()) : std::nullopt;
  if (whole) return Json(*whole);
  if (kind == Type::Kind::real && !as_number(value)) return Json(scanned_float(value.text()));
  return std::nullopt;
}

class Typer {
 public:
  Typer(const Table& table, const Schema* schema)
      : table_(table), schema_(schema), survey_(table), properties_(table) {}

  Json row(const Row& row, const StructType* type) {
    return members(row.fields, survey_.root(), type, nullptr, row.key);
  }

 private:
  Json members(Value object, const ValueSurvey::Slot& slot, const StructType* type,
               const Type* values, Value key = {}) {
    Json result = Json::object();
    std::set<std::string_view> seen;
    for (const Value member : object) {
      const Property* property = type == nullptr ? nullptr : properties_.find(*type, member);
      if ((member == key && property == nullptr) || !seen.insert(member.key()).second) continue;
      add_member(result, member.key(),
                 convert(member, survey_.member(slot, member),
                         property == nullptr ? values : &property->type));
    }
    return result;
  }

  Json convert(Value value, const ValueSurvey::Slot& slot, const Type* type) {
    const Type::Kind kind = type == nullptr ? Type::Kind::named : type->kind;
    if (kind == Type::Kind::text)
      return display_text(table_.written(value).value_or(std::string(value.text())));
    if (kind == Type::Kind::map && value.size() == 0 && (value.is_container() || is_blank(value)))
      return Json::object();
    if (value.is_object()) {
      const bool named = type != nullptr && kind == Type::Kind::named;
      return members(value, slot, named ? schema_->find_struct(type->name) : nullptr,
                     kind == Type::Kind::map ? &type->arguments[1] : nullptr);
    }
    if (value.is_array() ||
        (is_blank(value) && (kind == Type::Kind::list || slot.mostly(Spelling::list)))) {
      const Type* item_type = kind == Type::Kind::list ? type->arguments.data() : nullptr;
      return json_array(
          value.is_array() ? std::vector<Value>(value.begin(), value.end()) : std::vector<Value>(),
          [&](Value item) { return convert(item, survey_.items(slot), item_type); });
    }
    return scalar(value, slot, type);
  }

  Json scalar(Value value, const ValueSurvey::Slot& slot, const Type* type) const {
    if (value.kind() == ValueKind::null) return {};
    const Type::Kind kind = type == nullptr ? Type::Kind::named : type->kind;
    if (const EnumType* known = type == nullptr ? nullptr : schema_->find_enum(type->name)) {
      if (const EnumType::Entry* entry = known->find(value.text())) return entry->name;
    }
    if (auto scanned = is_scanned(table_, value) ? scanned_json(value, kind) : std::nullopt)
      return std::move(*scanned);
    // JSON says what it means, except inside a struct that is written as text.
    const bool guess = kind == Type::Kind::named &&
                       (value.kind() != ValueKind::string || !table_.is_json_string(value));
    const Spelling spelling = spelling_of(value);
    const bool as_written = guess && (value.kind() != ValueKind::string || slot.mostly(spelling));
    const auto flag = as_flag(value);
    if (flag && (kind == Type::Kind::flag || (as_written && spelling == Spelling::flag)))
      return *flag;
    const auto number = as_number(value);
    if (number && (kind == Type::Kind::integer || kind == Type::Kind::real ||
                   (as_written && spelling == Spelling::number)))
      return number_json(value, *number);
    return display_text(value.text());
  }

  const Table& table_;
  const Schema* schema_;
  ValueSurvey survey_;
  PropertyIndex properties_;
};

}  // namespace

Json typed_value(const Field& field) {
  const Value value = field.value();
  if (value.is_container()) {
    Json result = value.is_object() ? Json::object() : Json::array();
    for (const Value child : value) {
      if (value.is_array()) result.push_back(typed_value(field.to(child)));
      if (value.is_object() && !result.contains(child.key()))
        add_member(result, child.key(), typed_value(field.to(child)));
    }
    return result;
  }
  if (value.kind() == ValueKind::null) return {};
  const bool is_text = value.kind() == ValueKind::string && field.table().is_json_string(value);
  if (!is_text && spelling_of(value) == Spelling::flag) return as_flag(value);
  const auto number = as_number(value);
  return !is_text && number && spelling_of(value) == Spelling::number ? number_json(value, *number)
                                                                      : display_text(value.text());
}

Json typed_rows(const Table& table, const Schema* schema, const StructType* row_struct) {
  Typer typer(table, schema);
  Json rows = Json::object();
  for (const Row& row : table.rows()) add_member(rows, row.name, typer.row(row, row_struct));
  return rows;
}

}  // namespace hitcheck
