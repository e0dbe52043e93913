#include "lint/sources/weighing.h"

#include <set>
#include <span>

#include <fmt/format.h>

#include "lint/shared_rules.h"
#include "lint/sources/drift.h"
#include "lint/sources/misreads.h"

namespace hitcheck::linting {

namespace {

void lower_unused(LintedTable& text) {
  for (Finding& finding : text.findings) {
    lower_to_warning(finding, "No asset was imported from this file, so the game may not use it.");
    finding.group =
        fmt::format("no asset was imported from {}, so the game may not use it, but it has faults",
                    text.file.shown());
    finding.example = finding.message;
  }
}

/// What a Blueprint inherits whole is reported at the ancestor that sets it.
void drop_inherited(LintedTable& object) {
  std::set<Cell> inherited;
  const Row& row = object.table->rows().front();
  std::size_t index = 0;
  for (const Value member : row.fields) {
    if (index++ >= object.table->asset.own_members)
      inherited.insert(cell_of(row.name, member.key()));
  }
  std::erase_if(object.findings, [&](const Finding& finding) {
    return !object.is_configured && inherited.contains(cell_of(finding.row, finding.field));
  });
}

}  // namespace

void weigh_findings(TableSet& set) {
  for (LintedTable& entry : set.tables) {
    if (!entry.reported()) continue;
    if (entry.is_unused) lower_unused(entry);
    if (!entry.is_asset() || !entry.table) continue;
    if (entry.table->is_object() && !entry.table->rows().empty()) drop_inherited(entry);
    if (entry.source != nullptr) check_pair(set.loader, entry);
    if (auto empty = check_empty_import(entry)) entry.findings.push_back(std::move(*empty));
  }
}

}  // namespace hitcheck::linting
