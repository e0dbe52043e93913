#include "lint/sources/misreads.h"

#include <algorithm>

#include "core/text.h"
#include "lint/shared_rules.h"
#include "tables/imported_number.h"
#include "tables/same_value.h"
#include "tables/scalars.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

/// Whether the asset has what a failed import leaves: the default, or the number that the text
/// starts with.
bool holds_failed_import(const CellChange& change, const Schema& schema,
                         const StructType* row_struct) {
  const Value stored = change.before.value();
  if (!stored || is_zero(stored)) return true;
  if (change.before.stored() == Stored::entry) {
    const EnumType* type = schema.find_enum(std::string(change.before.stored_type()));
    if (type != nullptr && type->find_name(stored.text()) == type->entries.data()) return true;
  }
  const std::string_view typed = change.after.value().text();
  const auto number = as_number(stored);
  if (number && change.before.stored() == Stored::whole &&
      scanned_integer(typed) == as_integer(stored))
    return true;
  if (number && static_cast<float>(scanned_float(typed)) == static_cast<float>(*number))
    return true;

  const Field owner = change.before.owner();
  const StructType* type = owner.value() == owner.row().fields
                               ? row_struct
                               : schema.find_reflected(std::string(owner.stored_type()));
  const Property* property = type == nullptr ? nullptr : type->find(stored.key());
  if (property == nullptr || property->initial.empty()) return false;
  return number ? scanned_float(property->initial) == *number
                : equal_ignoring_case(entry_name(property->initial), stored.text());
}

/// Text that is no value of the type that the asset has there.
bool misfits_stored_type(const CellChange& change) {
  const Value stored = change.before.value();
  const Value typed = change.after.value();
  if (!change.after || is_blank(typed)) return false;
  if (stored.kind() == ValueKind::boolean) return !as_flag(typed);
  if (stored.kind() != ValueKind::number) return false;
  if (change.before.stored() != Stored::whole) return !as_number(typed);
  return !as_integer(typed) || (is_scanned(change.after.table(), typed) &&
                                scanned_integer(typed.text()) != as_integer(typed));
}

/// A blank cell leaves an integer, a bool or an enum at its default, whatever that is.
bool keeps_default(const CellChange& change, bool preserves_values) {
  if (!change.after || !is_blank(change.after.value())) return false;
  return preserves_values || change.before.stored() == Stored::whole ||
         change.before.value().kind() == ValueKind::boolean;
}

}  // namespace

Cell cell_of(std::string_view row, std::string_view field) {
  return {lower(imported_name(row)), field_key(field.substr(0, field.find_first_of(".[")))};
}

std::vector<CellChange> take_misreads(std::vector<CellChange>& changes, LintedTable& text) {
  std::set<Cell> faulty;
  for (const Finding& finding : text.findings) {
    if (finding.rule == rules::wrong_type.id || finding.rule == rules::unknown_enum_entry.id ||
        finding.rule == rules::malformed_cell.id)
      faulty.insert(cell_of(finding.row, finding.field));
  }
  std::vector<CellChange> misreads;
  std::erase_if(changes, [&](const CellChange& change) {
    if (change.before && keeps_default(change, change.before.table().asset.preserves_values))
      return true;
    const bool is_told = faulty.contains(cell_of(change.after.row().name, change.path()));
    if (!(is_told || misfits_stored_type(change)) ||
        !holds_failed_import(change, text.project->schema(), text.row_struct.type))
      return false;
    misreads.push_back(change);
    if (is_told) return true;
    text.findings.push_back(
        make_finding(rules::wrong_type, change.after.place(),
                     fmt::format("{} is {}, which Unreal imported as {}", change.path(),
                                 change.after.value().describe(), value_text(change.before)),
                     "Write a plain value of the field's type, and import the table again."));
    return true;
  });
  return misreads;
}

}  // namespace hitcheck::linting
