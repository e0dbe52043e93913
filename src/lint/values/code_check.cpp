#include "lint/values/code_check.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "core/text.h"
#include "core/wording.h"
#include "lint/references/asset_paths.h"
#include "lint/values/clamps.h"
#include "lint/values/field_presence.h"
#include "tables/same_value.h"
#include "tables/scalars.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

bool is_stored_struct(const Field& field) {
  return field.value().is_object() && field.stored() == Stored::plain;
}

std::string stored_words(const Field& field) {
  const Value value = field.value();
  if (is_stored_struct(field))
    return field.stored_type().empty() ? "a struct" : fmt::format("an F{}", field.stored_type());
  if (value.is_object()) return "a map";
  if (value.is_array()) return field.stored() == Stored::set ? "a set" : "an array";
  return fmt::format("{} {}", field.stored() == Stored::name ? "the name" : "the value",
                     quote(value.text()));
}

class CodeCheck {
 public:
  using Kind = Type::Kind;

  CodeCheck(const LintedTable& entry, std::vector<Finding>& findings)
      : table_(*entry.table),
        schema_(entry.project->schema()),
        findings_(findings),
        properties_(table_) {}

  void run(const StructType* row_struct) {
    for (const Row& source : table_.rows()) {
      const Field row(table_, source);
      // An object's row goes by its nearest C++ class. A Blueprint adds variables to that.
      const StructType* type =
          table_.is_object() ? schema_.find_reflected(std::string(row.stored_type())) : row_struct;
      check_members(row, type, type == row_struct && table_.kind != DataKind::blueprint);
    }
    presence_.report(findings_);
  }

 private:
  /// `type` is null if it is not known. `is_exact` says that the value has no members but the
  /// type's.
  void check_members(const Field& owner, const StructType* type, bool is_exact) {
    for (const Value member : owner.value()) {
      const Property* property = type == nullptr ? nullptr : properties_.find(*type, member);
      if (property == nullptr && type != nullptr && type->complete && is_exact &&
          !is_zero(member) && !member.key().starts_with('_')) {
        presence_.add_unknown(*type, owner.to(member));
      } else {
        check(owner.to(member), property == nullptr ? nullptr : &property->type, property);
      }
    }
  }

  void check(const Field& field, const Type* type, const Property* property) {
    const Value value = field.value();
    if (value.kind() == ValueKind::null) return;
    if (type != nullptr && !loads_as(field, *type))
      return is_zero(value) ? void() : report_lost(field, *type);
    if (field.stored() == Stored::entry)
      check_entry(
          value.text(), field,
          type != nullptr && is_none(field.stored_type()) ? type->name : field.stored_type());
    if (field.stored() == Stored::removed_entry)
      findings_.push_back(make_finding(
          rules::unknown_enum_entry, field.place(),
          fmt::format("{} is an entry that was removed from {}", field.path(), field.stored_type()),
          "Choose another, and save the asset."));
    if (type != nullptr && value.kind() == ValueKind::number) check_number(field, *type, *property);
    if (type != nullptr && type->names_class() && field.stored() == Stored::reference) {
      if (auto fault = malformed_reference(field, true)) findings_.push_back(std::move(*fault));
    }
    if (value.is_container()) check_children(field, type, property);
  }

  void check_children(const Field& field, const Type* type, const Property* property) {
    const Value value = field.value();
    if (const auto owned = script_type_of(value.member("_class").text()))
      return check_members(field, schema_.find_reflected(std::string(owned->type)), true);
    if (is_stored_struct(field)) {
      // The engine's own structs have not changed.
      const bool is_own =
          type != nullptr && !type->name.empty() && schema_.declares(type->name.substr(1));
      const StructType* known = is_own ? schema_.find_struct(type->name) : nullptr;
      return check_members(field, known != nullptr && known->takes_text ? nullptr : known, true);
    }
    const Type* element = type == nullptr || type->arguments.empty() || type->kind < Kind::list
                              ? nullptr
                              : &type->arguments.back();
    for (const Value child : value) {
      if (value.is_object()) check_entry(child.key(), field.to(child), field.stored_type());
      check(field.to(child), element, property);
    }
  }

  [[nodiscard]] bool loads_as(const Field& field, const Type& type) const {
    const Value value = field.value();
    const bool is_numeric = value.kind() == ValueKind::number ||
                            value.kind() == ValueKind::boolean || field.stored() == Stored::entry;
    const bool is_text = value.kind() == ValueKind::string &&
                         (field.stored() == Stored::plain || field.stored() == Stored::name);
    switch (type.kind) {
      case Kind::flag:
      case Kind::integer:
      case Kind::real:
        return is_numeric;
      case Kind::text:
        return is_text && (type.name != "FString" || field.stored() != Stored::name);
      case Kind::reference:
        return is_text || field.stored() == Stored::reference || value.member("_class") ||
               field.stored_type().ends_with("Path");
      case Kind::list:
        // A C array stores only the items that differ from their default.
        return value.is_array() || type.name.empty();
      case Kind::map:
        return field.stored() == Stored::map;
      case Kind::named:
        break;
    }
    if (schema_.find_enum(type.name) != nullptr)
      return is_numeric || field.stored() == Stored::name ||
             field.stored() == Stored::removed_entry;
    const StructType* known = schema_.find_struct(type.name);
    if (known == nullptr || known->takes_text) return true;
    // The engine's own structs convert among their kin, such as FVector3f and FVector.
    return is_stored_struct(field) &&
           (field.stored_type().empty() || !schema_.declares(type.name.substr(1)) ||
            equal_ignoring_case(field.stored_type(), type.name.substr(1)));
  }

  void report_lost(const Field& field, const Type& type) {
    const std::string name =
        !type.name.empty() ? type.name : (type.kind == Kind::flag ? "a bit field" : "a C array");
    Finding& finding = findings_.emplace_back(make_finding(
        rules::wrong_type, field.place(),
        fmt::format("{} holds {}, but the code now declares it as {}, so it loads as the default",
                    field.path(), stored_words(field), name),
        "Enter the values again and save the asset, or give the field its old type. For a renamed "
        "struct, add a StructRedirects line."));
    finding.group =
        fmt::format("{} holds values that the code now declares as {}, so they load as the default",
                    finding.file, name);
  }

  void check_number(const Field& field, const Type& type, const Property& property) {
    const auto whole = as_integer(field.value());
    if (type.kind == Kind::integer && type.name != "uint64" &&
        (!whole || *whole < type.lowest || *whole > type.highest)) {
      findings_.push_back(make_finding(
          rules::wrong_type, field.place(),
          fmt::format("{} holds {}, but the code now declares it as {}, so it changes as it loads",
                      field.path(), field.value().text(), type.name),
          "Correct the value and save the asset, or give the field its old type."));
    } else if (property.has_clamp()) {
      check_clamp(field, as_number(field.value()).value_or(0), property, findings_);
    }
  }

  void check_entry(std::string_view text, const Field& field, std::string_view enum_name) {
    const EnumType* type = schema_.find_enum(std::string(enum_name));
    if (type == nullptr || is_none(text) ||
        std::ranges::all_of(split(text, '|'),
                            [&](std::string_view part) { return type->has(trim(part)); }))
      return;
    findings_.push_back(make_finding(
        rules::unknown_enum_entry, field.place(),
        fmt::format("{} no longer has the entry {}, so the value is lost as the asset loads",
                    type->name, quote(text)),
        suggest(text, type->names()) +
            " If it was renamed, add an EnumRedirects line to DefaultEngine.ini."));
  }

  const Table& table_;
  const Schema& schema_;
  std::vector<Finding>& findings_;
  PropertyIndex properties_;
  FieldPresence presence_;
};

}  // namespace

void check_against_code(const LintedTable& entry, std::vector<Finding>& findings) {
  CodeCheck(entry, findings).run(entry.row_struct.type);
}

}  // namespace hitcheck::linting
