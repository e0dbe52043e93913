#include "lint/team/rule_scope.h"

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "core/text.h"
#include "lint/shared_rules.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

bool has_field(const Table& table, const FieldPath& field) {
  return std::ranges::any_of(table.rows(), [&](const Row& row) {
    return bool(field.start_in({table, row}));
  });
}

/// A table that a list names on purpose, and not by a wildcard or as one of a folder.
void warn_of_tables_without(const FilePattern& pattern, const FieldPath& field,
                            std::span<const LintedTable* const> entries, TableSet& set) {
  for (const FilePattern& part : pattern.parts()) {
    const std::string stem = to_utf8(path_from_utf8(part.setting().text()).stem());
    for (const LintedTable* entry : entries) {
      if (entry->table && !entry->table->rows().empty() &&
          equal_ignoring_case(entry->file.stem(), stem) && !has_field(*entry->table, field) &&
          declared_start(*entry, field) == nullptr)
        warn_of_idle(
            set, part.setting(),
            fmt::format("no row of {} has {}", entry->file.shown(), quote(field.setting().text())),
            "Take that table out of the rule, or correct the field.");
    }
  }
}

}  // namespace

void warn_of_idle(TableSet& set, const Setting& part, std::string message, std::string hint) {
  set.findings.push_back(
      make_finding(rules::idle_setting, part.place(), std::move(message), std::move(hint)));
}

const Property* declared_start(const LintedTable& object, const FieldPath& field) {
  if (!object.table->is_object()) return nullptr;
  const Field row(*object.table, object.table->rows().front());
  const StructType* type = object.project->schema().find_reflected(std::string(row.stored_type()));
  return type == nullptr ? nullptr : type->find(imported_name(field.first_name()));
}

std::vector<const LintedTable*> tables_for(const FilePattern& pattern, const FieldPath* field,
                                           TableSet& set) {
  std::vector<const LintedTable*> named = set.named_by(pattern);
  const auto is_data_table = [](const LintedTable* entry) {
    return !entry->table || entry->table->kind == DataKind::data_table;
  };
  if (field == nullptr || field->first_name().empty()) {
    if (std::ranges::any_of(named, is_data_table)) std::erase_if(named, std::not_fn(is_data_table));
    return named;
  }
  std::set<std::string> classes;  // Those of which some object has the field.
  for (const LintedTable*& entry : named) {
    if (!entry->table) continue;
    if (has_field(*entry->table, *field)) {
      classes.insert(entry->table->declared_struct());
    } else if (entry->source != nullptr && entry->source->table &&
               has_field(*entry->source->table, *field)) {
      entry = entry->source;
    }
  }
  std::vector<const LintedTable*> kept;
  std::ranges::copy_if(named, std::back_inserter(kept), [&](const LintedTable* entry) {
    return is_data_table(entry) || has_field(*entry->table, *field) ||
           (entry->table->is_object() && (classes.contains(entry->table->declared_struct()) ||
                                          declared_start(*entry, *field) != nullptr));
  });
  if (named.size() > 1) warn_of_tables_without(pattern, *field, named, set);
  return kept.empty() ? named : kept;
}

}  // namespace hitcheck::linting
