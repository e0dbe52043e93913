#include "lint/sources/asset_search.h"

#include <fmt/core.h>

#include "core/parallel.h"
#include "core/text.h"
#include "core/wording.h"
#include "unreal/data_kind.h"

namespace hitcheck::linting {
namespace {

bool is_wanted(const Loader& loader, const LintedTable& entry) {
  const Package package = Package::header_of(loader, entry.file);
  std::optional<DataExport> data;
  blame_asset(entry.file,
              [&] { data = find_data_export(package, entry.file.stem(), *entry.project); });
  return data && (data->kind != DataKind::blueprint ||
                  entry.origin != LintedTable::Origin::needed || entry.is_configured);
}

/// Whether a file whose header cannot be read is a table; nothing if that cannot be told.
std::optional<bool> seems_table(const Loader& loader, const FileRef& file, const Finding& fault) {
  using namespace std::string_view_literals;
  std::string start;
  if (fault_of({}, [&] { start = loader.bytes(file, 4'000'000); }))
    return is_named_like_table(file) ? std::optional(true) : std::nullopt;
  // Whatever its version, a table lists this among the names near its start.
  const bool has_rows = start.find("RowStruct\0"sv) != std::string::npos;
  if (has_rows || fault.rule != rules::damaged_asset.id) return has_rows;
  const std::string prefix = lower(file.stem().substr(0, 3));
  if (is_named_like_table(file) || prefix == "da_" || prefix == "ge_" || prefix == "ga_")
    return true;
  // A placeholder is no package at all.
  return start.starts_with(package_tag) ? std::nullopt : std::optional(false);
}

/// Warnings about assets of unknown content, from what kept each from being read.
std::vector<Finding> a_few_of_each(std::vector<Finding> faults) {
  constexpr std::size_t few = 5;
  std::map<std::string, std::size_t> totals;
  for (const Finding& fault : faults) ++totals[fault.rule];
  std::map<std::string, std::size_t> counts;
  std::vector<Finding> warnings;
  for (Finding& fault : faults) {
    const std::size_t total = totals[fault.rule];
    const std::size_t count = ++counts[fault.rule];
    if (count > few) continue;
    fault.severity = Severity::warning;
    fault.group = fmt::format(
        "{} cannot be read, so it is not known whether they hold gameplay data. Among them are "
        "these",
        counted(total, "asset"));
    fault.example = fault.file + ": " + fault.message;
    fault.message += "; so it is not known whether it holds gameplay data";
    if (count == few && total > few)
      fault.message += fmt::format(", and likewise for {}", counted(total - few, "more asset"));
    warnings.push_back(std::move(fault));
  }
  return warnings;
}

}  // namespace

bool is_named_like_table(const FileRef& file) {
  const std::string stem = lower(file.stem());
  return stem.starts_with("dt_") || stem.starts_with("cdt_") || stem.starts_with("ct_") ||
         stem.ends_with("_dt") || stem.find("datatable") != std::string::npos ||
         (stem.ends_with("table") && stem.find('_') == std::string::npos);
}

std::vector<Finding> keep_data_assets(const Loader& loader, std::vector<LintedTable>& tables,
                                      int jobs) {
  std::vector<std::optional<Finding>> faults(tables.size());
  std::vector<char> dropped(tables.size());
  parallel_for(tables.size(), jobs, [&](std::size_t i) {
    const FileRef& file = tables[i].file;
    if (file.extension() != ".uasset" || tables[i].origin == LintedTable::Origin::named) return;
    faults[i] = fault_of(file.place(), [&] { dropped[i] = is_wanted(loader, tables[i]) ? 0 : 1; });
    if (!faults[i]) return;
    const bool is_needed = tables[i].is_configured && faults[i]->rule == rules::damaged_asset.id;
    const std::optional<bool> is_table = is_needed ? true : seems_table(loader, file, *faults[i]);
    dropped[i] = is_table == true ? 0 : 1;
    if (is_table || tables[i].origin == LintedTable::Origin::needed) faults[i].reset();
  });
  std::vector<Finding> doubts;
  std::vector<LintedTable> kept;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    std::optional<Finding>& fault = faults[i];
    if (dropped[i] == 0) {
      kept.push_back(std::move(tables[i]));
    } else if (fault) {
      doubts.push_back(std::move(*fault));
    }
  }
  tables = std::move(kept);
  return a_few_of_each(std::move(doubts));
}

}  // namespace hitcheck::linting
