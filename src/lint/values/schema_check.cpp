#include "lint/values/schema_check.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "lint/values/field_presence.h"
#include "tables/scalars.h"
#include "tables/struct_match.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

using Kind = Type::Kind;

constexpr Rule outside_clamp{"outside-clamp", Severity::error};

class StructCheck {
 public:
  StructCheck(const Table& table, const Schema& schema, std::vector<Finding>& findings)
      : table_(table), schema_(schema), findings_(findings), properties_(table) {}

  void run(const StructType& row_struct) {
    for (const Row& row : table_.rows()) check_members({table_, row}, row_struct);
    presence_.report(findings_);
  }

 private:
  void check_members(Field owner, const StructType& type) {
    std::vector<bool> given(type.properties.size());
    for (const Value member : owner.value()) {
      if (const Property* property = properties_.find(type, member)) {
        given[static_cast<std::size_t>(property - type.properties.data())] = true;
        check(owner.to(member), property->type, *property);
      } else if (type.complete && member != owner.row().key && !member.key().ends_with(']')) {
        // `Name[1]` is an item of a C array.
        presence_.add_unknown(type, owner.to(member));
      }
    }
    for (std::size_t i = 0; i < given.size(); ++i) {
      const Property& property = type.properties[i];
      if (!given[i] && !property.optional) presence_.add_missing(type, property, owner);
    }
  }

  void wrong(Field field, std::string_view expected, const Type& type, std::string_view effect) {
    findings_.push_back(make_finding(
        rules::wrong_type, field.place(),
        fmt::format("{} must be {}, not {}", field.path(), expected, field.value().describe()),
        fmt::format("It is {}{}. {}", type.name.empty() ? "" : "declared as ",
                    type.name.empty() ? expected : type.name, effect)));
  }

  void check(Field field, const Type& type, const Property& property) {
    const Value value = field.value();
    if (is_blank(value)) return;
    constexpr std::string_view silent = "Unreal takes what it can, or the default, without a word.";
    switch (type.kind) {
      case Kind::flag:
        if (!as_flag(value))
          wrong(field, "true or false", type, "Unreal reads other text as false without a word.");
        return;
      case Kind::integer:
        if (const auto whole = as_integer(value);
            !whole || *whole < type.lowest || *whole > type.highest) {
          return wrong(
              field,
              whole ? fmt::format("from {} to {}", type.lowest, type.highest) : "a whole number",
              type, silent);
        }
        return check_clamp(field, property);
      case Kind::real:
        return as_number(value) ? check_clamp(field, property)
                                : wrong(field, "a number", type, silent);
      case Kind::text:
      case Kind::reference:
        return check_text(field, type);
      case Kind::list:
      case Kind::map:
        return check_container(field, type, property);
      case Kind::named:
        return check_named(field, type);
    }
  }

  void check_text(Field field, const Type& type) {
    const Value value = field.value();
    if (table_.is_imported()) return;
    if (type.kind == Kind::text && value.is_container() && !table_.written(value))
      wrong(field, "text", type, "Write it as one string.");
    const bool not_a_path =
        value.is_array() || as_number(value).value_or(0) != 0 || value.kind() == ValueKind::boolean;
    if (type.kind == Kind::reference && not_a_path)
      wrong(field, "an asset's path or None", type, "Copy the reference from the editor.");
  }

  void check_clamp(Field field, const Property& property) {
    const double number = as_number(field.value()).value_or(0);
    const double capped = std::min(number, property.clamp_max.value_or(number));
    const double clamped = std::max(capped, property.clamp_min.value_or(capped));
    // A float that was saved at its limit may come back a little past it.
    if (std::abs(clamped - number) <= 1e-6 * std::abs(clamped) &&
        (clamped == number || !as_integer(field.value())))
      return;
    findings_.push_back(make_finding(
        outside_clamp, field.place(),
        fmt::format("{} is {}, {} of {}", field.path(), shortest(number),
                    number < clamped ? "below its ClampMin" : "above its ClampMax",
                    shortest(clamped)),
        "The editor would not allow this value, but an import keeps it. Change it, or the clamp."));
  }

  void check_container(Field field, const Type& type, const Property& property) {
    const Value value = field.value();
    const bool map = type.kind == Kind::map;
    const bool csv = table_.format() == TableFormat::csv;
    if (value.is_container() && value.size() == 0) return;
    if (map ? !value.is_object() : !value.is_array()) {
      // The reader has said why a cell in brackets is malformed, or could not know it for a list.
      if (table_.is_imported() ||
          (csv && trim(value.text()).starts_with('(') && trim(value.text()).ends_with(')')))
        return;
      const std::string_view in_csv =
          map ? "Write it as ((Key,Value),(Key,Value))." : "Write it in brackets, as (A,B).";
      return wrong(field, map ? "a map" : "an array", type,
                   csv ? in_csv : "Write it as a JSON array, or for a map an object.");
    }
    for (const Value item : value) {
      if (map) check_key(field.to(item), type.arguments.front());
      check(field.to(item), type.arguments[map ? 1 : 0], property);
    }
  }

  void check_key(Field member, const Type& type) {
    const std::string_view key = member.value().key();
    if (const EnumType* known = schema_.find_enum(type.name))
      return check_entry(key, *known, [&] { return member.key_place(); });
    if (type.kind != Kind::integer || parse_integer(trim(key))) return;
    findings_.push_back(make_finding(rules::wrong_type, member.key_place(),
                                     fmt::format("the key {} must be a whole number", quote(key)),
                                     "The map's keys are " + type.name + "."));
  }

  void check_entry(std::string_view text, const EnumType& type,
                   const std::function<Place()>& place) {
    for (const std::string_view part : split(text, '|')) {
      // The engine adds a MAX to every enum.
      if (type.find(trim(part)) != nullptr || entry_name(part).ends_with("_MAX")) continue;
      std::vector<std::string> names;
      std::ranges::transform(type.entries, std::back_inserter(names), &EnumType::Entry::name);
      findings_.push_back(
          make_finding(rules::unknown_enum_entry, place(),
                       fmt::format("{} has no entry {}, so Unreal keeps the default", type.name,
                                   quote(trim(part))),
                       suggest(entry_name(part), names)));
    }
  }

  void check_named(Field field, const Type& type) {
    const Value value = field.value();
    if (const EnumType* known = schema_.find_enum(type.name)) {
      if (value.is_container())
        return wrong(field, "one of the enum's entries", type, "Write the entry's name.");
      return check_entry(value.text(), *known, [&] { return field.place(); });
    }
    const StructType* known = schema_.find_struct(type.name);
    if (known == nullptr) return;
    if (value.is_object() && !(known->takes_text && table_.is_imported()))
      return check_members(field, *known);
    if (!known->takes_text && !(value.is_array() && value.size() == 0))
      wrong(field, "a struct", type,
            "Write it as (Name=Value,Other=Value), or in JSON as an object.");
  }

  const Table& table_;
  const Schema& schema_;
  std::vector<Finding>& findings_;
  PropertyIndex properties_;
  FieldPresence presence_;
};

}  // namespace

void check_against_struct(const Table& table, const Schema& schema, const StructType& row_struct,
                          std::vector<Finding>& findings) {
  StructCheck(table, schema, findings).run(row_struct);
}

}  // namespace hitcheck::linting
