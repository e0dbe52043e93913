#include "lint/starter_config.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "core/text.h"
#include "lint/sense/column_roles.h"
#include "lint/sense/shown_references.h"
#include "tables/value_survey.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

/// The file's stem if that names it alone, else its path.
std::string pattern_for(const LintedTable& entry, const TableSet& set, const fs::path& folder) {
  const std::string stem = entry.file.stem();
  return set.is_unique_name(stem) ? stem
                                  : "./" + to_utf8(entry.file.path.lexically_relative(folder));
}

std::string pattern_for(const Sheet& sheet, const TableSet& set, const fs::path& folder) {
  const Json patterns = json_array(
      sheet.tables, [&](const LintedTable* entry) { return pattern_for(*entry, set, folder); });
  return one_line(patterns.size() == 1 ? patterns.front() : patterns);
}

/// An asset names its own struct.
std::string struct_lines(const TableSet& set, const fs::path& folder) {
  std::string lines;
  for (const LintedTable& entry : set.tables) {
    if (!entry.counts() || entry.is_asset() || entry.row_struct.type == nullptr) continue;
    lines +=
        fmt::format("    {}{{\"table\": {}, \"struct\": \"{}\"}},\n",
                    entry.row_struct.is_guess ? "// Only a guess: " : "",
                    one_line(Json(pattern_for(entry, set, folder))), entry.row_struct.type->name);
  }
  return lines;
}

std::string reference_line(const ShownReference& reference, const TableSet& set,
                           const fs::path& folder) {
  std::string target = pattern_for(*reference.to, set, folder);
  if (reference.id != nullptr)
    target =
        fmt::format(R"({{"table": {}, "field": {}}})", target, one_line(Json(reference.id->path)));
  const auto [found, all, found_words] = reference.share;
  const bool has_numbers = found_words < found;
  const std::string rule = fmt::format(
      R"({{"table": {}, "field": {}, "reference": {}{}{}}},)",
      pattern_for(*reference.from, set, folder), one_line(Json(reference.column->path)), target,
      has_numbers ? R"(, "allow": [0, -1])" : "", found < all ? R"(, "severity": "warning")" : "");
  if (found == all) return fmt::format("    {}\n", rule);
  return fmt::format("    // Only {} of {} values are found there:\n    {}{}\n", found, all,
                     reference.is_named ? "" : "// ", rule);
}

std::string reference_lines(const TableSet& set, const fs::path& folder, const Profile& profile) {
  std::string lines;
  for (const ProjectTables& project : set.projects) {
    std::vector<Sheet> sheets = sheets_of(project);
    std::erase_if(sheets, [](const Sheet& sheet) {
      return sheet.first().table->kind == DataKind::blueprint || sheet.first().is_unused ||
             !sheet.first().reported();
    });
    for (Sheet& sheet : sheets) {
      survey_sheet(sheet, [](const SheetColumn& column) {
        return column.path.find_first_of("[]") == std::string::npos;
      });
      take_roles(sheet, profile);
    }
    for (const ShownReference& reference : shown_references(sheets, true))
      lines += reference_line(reference, set, folder);
  }
  return lines;
}

}  // namespace

std::string starter_config(const TableSet& set, const fs::path& folder, const Config& config,
                           std::string given) {
  if (config.headers) {
    const auto relative = [&](const fs::path& path) {
      return to_utf8(path.lexically_relative(folder));
    };
    given += fmt::format("  \"headers\": {},\n", one_line(json_array(*config.headers, relative)));
  }
  if (!config.profile.encoding.empty())
    given += fmt::format("  \"encoding\": {},\n", one_line(Json(config.profile.encoding)));
  return fmt::format(
      R"(// Settings for `hitcheck lint` and `hitcheck steps`. `hitcheck explain` lists the rules.
{{
  "version": 1,
{}  // Files and folders that are not DataTables.
  "exclude": [],
  // The struct that each table's columns fit today.
  "tables": [
{}  ],
  // Your own rules. The references were found in the data; remove any that is a coincidence.
  // Also: required, unique, range, size, one_of, pattern and compare.
  "rules": [
{}    // {{"table": "DT_Items", "field": "Price", "range": {{"min": 0}}}},
  ],
  // "missing-field": "off"
  "severity": {{}},
  // {{"rule": "min-above-max", "table": "DT_Items", "row": "Joke", "reason": "Rolls backwards on purpose."}}
  "suppress": []
}}
)",
      given, struct_lines(set, folder), reference_lines(set, folder, config.profile));
}

}  // namespace hitcheck::linting
