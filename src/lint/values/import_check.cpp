#include "lint/values/import_check.h"

#include <cfloat>
#include <cmath>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <fmt/format.h>

#include "core/numbers.h"
#include "core/text.h"
#include "lint/references/asset_paths.h"
#include "lint/shared_rules.h"
#include "lint/values/clamps.h"
#include "lint/values/field_presence.h"
#include "tables/imported_number.h"
#include "tables/scalars.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

class ImportCheck {
 public:
  using Kind = Type::Kind;

  ImportCheck(const LintedTable& entry, const DeclaredTags& tags, std::vector<Finding>& findings)
      : table_(*entry.table),
        project_(*entry.project),
        schema_(project_.schema()),
        tags_(tags),
        findings_(findings),
        properties_(table_) {}

  bool run(const StructType& row_struct) {
    for (const Row& row : table_.rows()) check_members({table_, row}, row_struct);
    presence_.report(findings_);
    return is_regular_;
  }

 private:
  /// What a type's name stands for.
  struct Declared {
    const EnumType* enum_type = nullptr;
    const StructType* struct_type = nullptr;
  };

  const Declared& declared(const Type& type) {
    const auto [entry, is_new] = declared_.try_emplace(&type);
    if (is_new) entry->second = {schema_.find_enum(type.name), schema_.find_struct(type.name)};
    return entry->second;
  }

  [[nodiscard]] bool is_in_brackets(Value value) const {
    return is_scanned(table_, value) && !table_.is_cell(value);
  }

  /// For a value in brackets. Within a JSON string its quote is escaped.
  [[nodiscard]] bool is_quoted(Value value) const {
    const char first = table_.source().text()[value.offset()];
    return first == '"' || first == '\\';
  }

  /// JSON's own numbers and flags, of which a large export mostly consists, need no closer look.
  static bool is_plainly_right(Value value, const Property& property) {
    return value.kind() == ValueKind::number
               ? property.type.kind == Kind::real && !property.has_clamp()
               : value.kind() == ValueKind::boolean && property.type.kind == Kind::flag;
  }

  void check_members(const Field& owner, const StructType& type) {
    const auto properties = properties_.of(type);
    // Nearly every struct has all of its members in order, and then none can be missing.
    std::size_t in_order = 0;
    for (const Value member : owner.value()) {
      if (const Property* property = properties[member.key_id()]) {
        if (property == type.properties.data() + in_order) ++in_order;
        if (!is_plainly_right(member, *property))
          check(owner.to(member), property->type, *property);
      } else if (type.complete && member != owner.row().key && !member.key().ends_with(']')) {
        // `Name[1]` is an item of a C array.
        presence_.add_unknown(type, owner.to(member));
      }
    }
    if (in_order < type.properties.size()) note_missing(owner, type);
    const bool has_key = owner.value() == owner.row().fields &&
                         owner.value().holds(owner.row().key) &&
                         table_.format() == TableFormat::json;
    if (in_order + (has_key ? 1 : 0) < owner.value().size()) is_regular_ = false;
  }

  void note_missing(const Field& owner, const StructType& type) {
    const auto properties = properties_.of(type);
    std::vector<bool> given(type.properties.size());
    for (const Value member : owner.value()) {
      if (const Property* property = properties[member.key_id()])
        given[static_cast<std::size_t>(property - type.properties.data())] = true;
    }
    for (std::size_t i = 0; i < given.size(); ++i) {
      const Property& property = type.properties[i];
      if (!given[i] && !property.optional && property.type.name != "TOptional")
        presence_.add_missing(type, property, owner);
    }
  }

  void wrong(const Field& field, std::string_view expected, const Type& type,
             std::string_view effect) {
    findings_.push_back(make_finding(
        rules::wrong_type, field.place(),
        fmt::format("{} must be {}, not {}", field.path(), expected, field.value().describe()),
        fmt::format("It is {}{}. {}", type.name.empty() ? "" : "declared as ",
                    type.name.empty() ? expected : type.name, effect)));
  }

  /// For text that a person reads as it was meant.
  void misread(const Field& field, std::string_view effect, std::string hint) {
    findings_.push_back(
        make_finding(rules::wrong_type, field.place(),
                     fmt::format("{} is {}, {}", field.path(), quote(field.value().text()), effect),
                     std::move(hint)));
  }

  /// Whether the value is a cell that starts with a blank, on which the importer's scan fails.
  bool check_leading_blank(const Field& field) {
    if (!is_space(field.value().text().front()) || !table_.is_cell(field.value())) return false;
    misread(field, "and Unreal stops at the leading blank, so the field keeps its default",
            "Remove the blank.");
    return true;
  }

  void check(const Field& field, const Type& type, const Property& property) {
    const Value value = field.value();

    if (is_blank(value)) return check_blank(field, type, property);
    switch (type.kind) {
      case Kind::flag:
        return check_flag(field, type, property);
      case Kind::integer:
        return check_integer(field, type, property);
      case Kind::real:
        return check_real(field, type, property);
      case Kind::text:
        return check_text(field, type);
      case Kind::reference:
        return check_reference(field, type);
      case Kind::list:
      case Kind::map:
        return check_container(field, type, property);
      case Kind::named:
        return check_named(field, type, property);
    }
  }

  /// A blank cell looks like "the default", but it empties a float or a string.
  void check_blank(const Field& field, const Type& type, const Property& property) {
    const bool is_emptied =
        table_.is_cell(field.value()) &&
        (type.kind == Kind::real ? scanned_float(property.initial) != 0
                                 : type.kind == Kind::text && has_text(property.initial));
    const bool is_refused =
        table_.format() == TableFormat::json && field.value().kind() == ValueKind::null &&
        (type.kind == Kind::flag || type.kind == Kind::integer || type.kind == Kind::real);
    if (!is_emptied && !is_refused) return;
    Finding& finding = findings_.emplace_back(make_finding(
        rules::blank_cell, field.place(),
        is_refused
            ? fmt::format("{} is null, which Unreal refuses, so it keeps its default",
                          property.name)
            : fmt::format("{} is blank, which Unreal imports as {}, and not as its default of {}",
                          property.name, type.kind == Kind::real ? "0" : "no text",
                          property.initial),
        "Write the value that it should have."));
    finding.group = fmt::format("in {}, {}", finding.file, finding.message);
  }

  /// Whether C++ such as `TEXT("Sword")` has a string with anything in it.
  static bool has_text(std::string_view code) {
    const std::size_t open = code.find('"');
    return open != std::string_view::npos && !code.substr(open).starts_with("\"\"") &&
           !code.substr(open).starts_with("\"None\"");
  }

  void check_flag(const Field& field, const Type& type, const Property& property) {
    const auto flag = as_flag(field.value());
    if (!flag)
      return wrong(field, "true or false", type, "Unreal keeps the default without a word.");
    if (*flag != (property.initial == "true" || property.initial == "1"))
      check_leading_blank(field);
  }

  /// Whether the importer loses its way in the rest of the cell at this number.
  bool check_in_brackets(const Field& field, bool is_integer) {
    const Value value = field.value();
    if (!is_in_brackets(value) || (!is_quoted(value) && scans_whole(value.text(), is_integer)))
      return false;
    misread(field,
            "and in brackets Unreal does not scan all of that, so the rest of the cell is not read "
            "as written",
            is_integer ? "Write a whole number, with no quotes, point or exponent."
                       : "Write a plain decimal number, with no quotes or exponent.");
    return true;
  }

  void check_integer(const Field& field, const Type& type, const Property& property) {
    const Value value = field.value();
    const auto whole = as_integer(value);
    if (!whole && type.name == "uint64" && as_number(value) > 0 && as_number(value) <= 0x1p64 &&
        scans_whole(value.text(), true))
      return;
    const bool scanned = is_scanned(table_, value);
    const auto stored = scanned ? scanned_integer(value.text()) : whole;
    if (!whole || *whole < type.lowest || *whole > type.highest) {
      const std::string effect = !whole && stored
                                     ? fmt::format("Unreal stores {} without a word.", *stored)
                                     : "Unreal takes what it can, or the default, without a word.";
      return wrong(
          field, whole ? fmt::format("from {} to {}", type.lowest, type.highest) : "a whole number",
          type, effect);
    }
    if (scanned && check_in_brackets(field, true)) return;
    if (stored && stored != whole)
      return misread(field,
                     fmt::format("of which Unreal reads only the start, and stores {}", *stored),
                     fmt::format("Write {}.", *whole));
    if (!stored && static_cast<double>(*whole) != scanned_float(property.initial) &&
        check_leading_blank(field))
      return;
    if (property.has_clamp()) check_clamp(field, static_cast<double>(*whole), property, findings_);
  }

  void check_real(const Field& field, const Type& type, const Property& property) {
    const Value value = field.value();

    const auto number = as_number(value);
    if (!number)
      return wrong(field, "a number", type,
                   is_scanned(table_, value) ? fmt::format("Unreal stores {} without a word.",
                                                           shortest(scanned_float(value.text())))
                                             : "Unreal keeps the default.");
    if (std::abs(*number) > FLT_MAX && type.name == "float")
      return wrong(field, "a number that fits a float", type, "Unreal stores infinity.");
    if (!check_in_brackets(field, false)) check_clamp(field, *number, property, findings_);
  }

  void check_text(const Field& field, const Type& type) {
    const Value value = field.value();
    if (table_.is_imported()) return;
    if (value.is_container() && !table_.written(value))
      wrong(field, "text", type, "Write it as one string.");
    if (std::string_view(type.name) == "FString" && is_in_brackets(value) && !is_quoted(value))
      misread(field,
              "and in brackets Unreal needs quotes round an FString, so the rest of the cell is "
              "not read",
              "Put it in double quotes. In CSV, double each of those.");
  }

  void check_reference(const Field& field, const Type& type) {
    const Value value = field.value();
    if (table_.is_imported() || value.is_object() || value.text() == "None") return;
    if (value.is_array() || value.kind() == ValueKind::boolean || as_number(value).value_or(0) != 0)
      return wrong(field, "an asset's path or None", type, "Copy the reference from the editor.");
    if (auto fault =
            as_number(value) ? std::nullopt : malformed_reference(field, type.names_class()))
      findings_.push_back(std::move(*fault));
  }

  void check_container(const Field& field, const Type& type, const Property& property) {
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
    if (map) is_regular_ = false;
    for (const Value item : value) {
      if (map) check_key(field.to(item), type.arguments.front());
      check(field.to(item), type.arguments[map ? 1 : 0], property);
    }
  }

  void check_key(const Field& member, const Type& type) {
    const std::string_view key = member.value().key();
    if (const EnumType* known = declared(type).enum_type)
      return check_entry(key, *known, member, true);
    if (type.name == "FGameplayTag" && !key.starts_with('('))
      return tags_.check(
          key, [&] { return member.key_place(); }, findings_);
    if (type.kind != Kind::integer || parse_integer(trim(key))) return;
    findings_.push_back(make_finding(rules::wrong_type, member.key_place(),
                                     fmt::format("the key {} must be a whole number", quote(key)),
                                     "The map's keys are " + type.name + "."));
  }

  /// Only the table's own importer knows display names, and not the parser of text in brackets.
  void check_entry(std::string_view text, const EnumType& type, const Field& field, bool is_key) {
    if (std::ranges::find(type.entries, text, &EnumType::Entry::name) != type.entries.end()) return;
    const bool takes_labels = is_key || !is_in_brackets(field.value());
    for (const std::string_view written : split(text, '|')) {
      const std::string_view part = trim(written);
      const EnumType::Entry* entry = type.find(part);
      if (type.has(project_.redirects().entry(type.name, entry_name(part))) ||
          (entry != nullptr && (takes_labels || parse_integer(part))))
        continue;
      findings_.push_back(make_finding(
          rules::unknown_enum_entry, is_key ? field.key_place() : field.place(),
          fmt::format("{} has no entry {}, so Unreal keeps the default", type.name, quote(part)),
          entry != nullptr
              ? fmt::format("In brackets a display name does not count. Write {}.", entry->name)
              : suggest(entry_name(part), type.names())));
    }
  }

  void check_named(const Field& field, const Type& type, const Property& property) {
    const Value value = field.value();
    const auto [enum_type, struct_type] = declared(type);
    if (enum_type != nullptr) {
      if (value.is_container())
        return wrong(field, "one of the enum's entries", type, "Write the entry's name.");
      if (is_space(value.text().front()) &&
          enum_type->find(value.text()) != enum_type->entries.data() && check_leading_blank(field))
        return;
      return check_entry(value.text(), *enum_type, field, false);
    }
    if (value.is_container() && (struct_type == nullptr || struct_type->takes_text))
      is_regular_ = false;
    if (struct_type == nullptr) return check_optional(field, type, property);
    if (value.is_object() && !(struct_type->takes_text && table_.is_imported()))
      return check_members(field, *struct_type);
    if (type.name == "FGameplayTag")
      tags_.check(
          trim(value.text()), [&] { return field.place(); }, findings_);
    if (struct_type->takes_text || (value.is_array() && value.size() == 0)) return;
    wrong(field, "a struct", type,
          type.name == "FGameplayTagContainer"
              ? R"(Write it as (GameplayTags=((TagName="A.B"))).)"
              : "Write it as (Name=Value,Other=Value), or in JSON as an object.");
  }

  void check_optional(const Field& field, const Type& type, const Property& property) {
    if (type.name != "TOptional" || type.arguments.empty()) return;
    if (!table_.is_cell(field.value()))
      return field.value().is_container() ? void() : check(field, type.arguments.front(), property);
    Finding& finding = findings_.emplace_back(make_finding(
        rules::wrong_type, field.place(),
        fmt::format(
            "{} is a TOptional, which Unreal does not import from CSV, so its value is lost",
            property.name),
        "Set it in the editor, or give the field another type."));
    finding.group = fmt::format("in {}, {}", finding.file, finding.message);
  }

  const Table& table_;
  const UnrealProject& project_;
  const Schema& schema_;
  const DeclaredTags& tags_;
  std::vector<Finding>& findings_;
  PropertyIndex properties_;
  FieldPresence presence_;
  bool is_regular_ = true;
  std::unordered_map<const Type*, Declared> declared_;
};

}  // namespace

bool check_import(const LintedTable& entry, const DeclaredTags& tags,
                  std::vector<Finding>& findings) {
  return ImportCheck(entry, tags, findings).run(*entry.row_struct.type);
}

void check_curve_import(const Table& table, std::vector<Finding>& findings) {
  for (const Row& row : table.rows()) {
    for (const Value value : row.fields) {
      if (value == row.key || as_number(value)) continue;
      findings.push_back(
          make_finding(is_blank(value) ? rules::blank_cell : rules::wrong_type,
                       Field(table, row).to(value).place(),
                       fmt::format("the value at {} is {}, which Unreal imports as {}", value.key(),
                                   is_blank(value) ? "blank" : value.describe(),
                                   shortest(scanned_float(value.text()))),
                       "Write a plain number."));
    }
  }
}

}  // namespace hitcheck::linting
