#include "lint/config/baseline.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/json.h"
#include "core/setting.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "report/rule_manual.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

constexpr Rule stale_baseline{"stale-baseline", Severity::note};

struct BaselineKey {
  std::string table;
  std::string row;
  std::string field;
  std::string rule;
  bool operator<(const BaselineKey& other) const {
    return std::tie(table, row, field, rule) <
           std::tie(other.table, other.row, other.field, other.rule);
  }
};

using Accepted = std::map<BaselineKey, int>;

BaselineKey key_of(const Finding& finding) {
  return {finding.file, finding.row, finding.field, finding.rule};
}

/// A file that cannot be read is not checked at all, so accepting that would hide everything in it.
bool can_be_accepted(const Finding& finding) {
  const std::array refused{rules::syntax_error.id, rules::bad_encoding.id,
                           rules::unreadable_file.id, rules::could_not_run.id};
  return std::ranges::count(refused, finding.rule) == 0;
}

/// An entry names its table from the root of the run that wrote it. That was the root of this run,
/// or else a folder that was linted, or the baseline's own.
std::string table_from_root(const std::string& table, const FileRef& baseline,
                            std::span<const FileRef> inputs) {
  const fs::path relative = path_from_utf8(table);
  if (is_file(baseline.root / relative)) return table;
  std::vector<FileRef> starts(inputs.begin(), inputs.end());
  starts.push_back(baseline);
  for (const FileRef& start : starts) {
    const auto base =
        folder_above(start.path, [&](const fs::path& at) { return is_file(at / relative); });
    if (base) return FileRef{normal_path(*base / relative), baseline.root}.shown();
  }
  return table;
}

Accepted read_baseline(const FileRef& file, std::span<const FileRef> inputs) {
  if (!is_file(file.path))
    throw InputError(rules::unreadable_file, file.place(), "there is no such baseline",
                     "Write it with --update-baseline.");
  const Setting setting = Setting::load(Loader(), file);
  check_version(setting);
  setting.allow({"version", "accepted"});

  Accepted accepted;
  std::map<std::string, std::string> tables;
  for (const Setting& entry : setting.at("accepted").items()) {
    entry.allow({"table", "row", "field", "rule", "count"});
    const auto [table, is_new] = tables.try_emplace(entry.at("table").text());
    if (is_new) table->second = table_from_root(table->first, file, inputs);
    accepted[{table->second, entry.text_or("row", ""), entry.text_or("field", ""),
              entry.at("rule").text()}] += entry.integer_or("count", 1, positive);
  }
  return accepted;
}

/// Whether the run would have found an entry's fault.
auto was_checked(const FileRef& baseline, BaselineScope scope, const LintResult& result) {
  std::set<std::string> files;
  for (const TableSummary& table : result.tables) files.insert(table.file);
  for (const Finding& finding : result.findings) {
    if (can_be_accepted(finding)) files.insert(finding.file);
  }
  return [=](const BaselineKey& key) {
    if (!is_scenario_rule(key.rule)) return files.contains(key.table);
    const fs::path file = normal_path(baseline.root / path_from_utf8(key.table));
    return scope.with_scenarios && (files.contains(key.table) ||
                                    std::ranges::any_of(scope.inputs, [&](const FileRef& input) {
                                      return lies_in(file, input.path);
                                    }));
  };
}

}  // namespace

void update_baseline(const FileRef& file, BaselineScope scope, const LintResult& result) {
  Accepted accepted = is_file(file.path) ? read_baseline(file, scope.inputs) : Accepted();
  const auto is_checked = was_checked(file, scope, result);
  std::erase_if(accepted, [&](const auto& entry) {
    return is_checked(entry.first) || !is_file(file.root / path_from_utf8(entry.first.table));
  });
  for (const Finding& finding : result.findings) {
    if (can_be_accepted(finding)) ++accepted[key_of(finding)];
  }
  // One entry a line, so that two branches' changes merge.
  std::vector<std::string> lines;
  for (const auto& [key, count] : accepted) {
    Json entry = Json::object(
        {{"table", key.table}, {"row", key.row}, {"field", key.field}, {"rule", key.rule}});
    if (count > 1) add_member(entry, "count", count);
    lines.push_back("\n    " + one_line(entry));
  }
  const std::string text = fmt::format("{{\n  \"version\": {},\n  \"accepted\": [{}\n  ]\n}}\n",
                                       format_version, join(lines, ","));
  if (is_file(file.path)) return replace_file(file, text);
  write_whole(file.path, text);
}

void apply_baseline(const FileRef& file, BaselineScope scope, LintResult& result) {
  // A finding may stand at an asset or at its text, which spell names differently.
  const auto alike = [&](const BaselineKey& key) {
    const auto source = result.sources.find(key.table);
    return BaselineKey{source == result.sources.end() ? key.table : source->second,
                       lower(imported_name(key.row)), lower(imported_name(key.field)), key.rule};
  };
  Accepted accepted;
  for (const auto& [key, count] : read_baseline(file, scope.inputs)) accepted[alike(key)] += count;
  const auto is_checked = was_checked(file, scope, result);
  result.baselined = std::erase_if(result.findings, [&](const Finding& finding) {
    const auto entry = accepted.find(alike(key_of(finding)));
    return can_be_accepted(finding) && entry != accepted.end() && entry->second-- > 0;
  });
  const auto stale = std::ranges::count_if(
      accepted, [&](const auto& entry) { return entry.second > 0 && is_checked(entry.first); });
  if (stale == 0) return;
  result.findings.push_back(
      make_finding(stale_baseline, file.place(),
                   fmt::format("the baseline has {} for faults that are gone",
                               counted(static_cast<std::size_t>(stale), "entry", "entries")),
                   "Run with --update-baseline, so that they cannot come back unseen."));
}

}  // namespace hitcheck::linting
