#include "lint/sources/weighing.h"

#include <map>
#include <set>
#include <span>

#include <fmt/format.h>

#include "lint/shared_rules.h"
#include "lint/sources/drift.h"
#include "lint/sources/misreads.h"
#include "unreal/project/used_assets.h"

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

/// Projects are full of Blueprints that were tried once, or came with a template, and that the game
/// never loads.
void lower_unreachable(const Loader& loader, const ProjectTables& tables) {
  std::map<fs::path, LintedTable*> suspects;
  std::set<fs::path> table_files;
  for (LintedTable* entry : tables) {
    if (!entry->table || !entry->is_asset()) continue;
    // The engine finds gameplay cues by itself.
    const bool is_cue =
        entry->table->is_object() &&
        Field(*entry->table, entry->table->rows().front()).stored_type().find("GameplayCue") !=
            std::string_view::npos;
    if (!entry->table->is_object()) table_files.insert(entry->file.path);
    if (entry->table->is_object() && !is_cue && !entry->is_configured &&
        count_severity(entry->findings, Severity::error) > 0)
      suspects[entry->file.path] = entry;
  }
  const UnrealProject& project = *tables.front()->project;
  if (suspects.empty() || !project.assets().has_maps()) return;
  std::vector<std::string> table_packages;
  for (const auto& [package, file] : project.assets().files()) {
    if (table_files.contains(file)) table_packages.push_back(package);
  }
  const auto used = find_used_assets(loader, project, table_packages);
  if (!used) return;
  for (const std::string& package : *used) suspects.erase(*project.assets().file_of(package));
  for (const auto& [file, object] : suspects) {
    for (Finding& finding : object->findings)
      lower_to_warning(
          finding,
          "No map, table, ini file or code leads to this asset, so the game may not use it.");
  }
}

}  // namespace

void weigh_findings(TableSet& set) {
  for (LintedTable& entry : set.tables) {
    if (!entry.reported()) continue;
    if (entry.is_unused) lower_unused(entry);
    if (!entry.is_asset() || !entry.table) continue;
    if (entry.table->is_object()) drop_inherited(entry);
    if (entry.source != nullptr) check_pair(set.loader, entry);
    if (auto empty = check_empty_import(entry)) entry.findings.push_back(std::move(*empty));
  }
  for (const ProjectTables& project : set.projects) lower_unreachable(set.loader, project);
}

}  // namespace hitcheck::linting
