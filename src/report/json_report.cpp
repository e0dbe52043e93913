#include "report/json_report.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/findings.h"
#include "core/text.h"
#include "core/version.h"

namespace hitcheck {
namespace {

void add_identity(Json& json, const Report& report) {
  add_member(json, "name", report.name);
  add_member(json, "kind", text_or_null(report.kind));
  add_member(json, "status", name_of(report.status));
  add_member(json, "file", report.file);
  add_member(json, "description", report.description);
  add_member(json, "headline", report.headline);
  add_member(json, "figures", json_array(report.figures, [](const KeyFigure& figure) {
               return Json::object({{"label", figure.label}, {"value", figure.value}});
             }));
}

void add_products(Json& json, const Report& report) {
  add_member(json, "findings", to_json(report.findings));
  add_member(json, "images", json_array(report.images));
  add_member(json, "files", json_array(report.files));
}

}  // namespace

std::string_view name_of(Status status) {
  return status_names[static_cast<std::size_t>(status)].name;
}

std::size_t count_status(const RunResult& result, Status status) {
  return static_cast<std::size_t>(std::ranges::count(result.reports, status, &Report::status));
}

Json to_json(const Finding& finding) {
  Json result = Json::object({{"rule", finding.rule},
                              {"severity", name_of(finding.severity)},
                              {"message", finding.message},
                              {"hint", finding.hint},
                              {"file", finding.file}});
  if (finding.line > 0) add_member(result, "line", finding.line);
  if (finding.column > 0) add_member(result, "column", finding.column);
  if (!finding.row.empty()) add_member(result, "row", finding.row);
  if (!finding.field.empty()) add_member(result, "field", finding.field);
  return result;
}

Json to_json(std::span<const Finding> findings) {
  return json_array(findings, [](const Finding& finding) { return to_json(finding); });
}

Json to_json(const LintResult& result) {
  const auto table_json = [&](const TableSummary& table) {
    Json json = Json::object({{"file", table.file},
                              {"rows", table.rows},
                              {"struct", text_or_null(table.row_struct)},
                              {"kind", table.kind}});
    if (const auto source = result.sources.find(table.file); source != result.sources.end())
      add_member(json, "source", source->second);
    if (!table.layout.empty()) add_member(json, "layout", table.layout);
    if (!table.roles.empty())
      add_member(json, "roles", std::map(table.roles.begin(), table.roles.end()));
    return json;
  };
  Json json = Json::object(
      {{"version", format_version}, {"tables", json_array(result.tables, table_json)}});
  add_member(json, "findings", to_json(result.findings));
  add_member(json, "suppressed", result.suppressed);
  add_member(json, "baselined", result.baselined);
  add_member(json, "passed_over", json_array(result.passed_over, [](const PassedOver& other) {
               return Json::object({{"file", other.file}, {"reason", other.reason}});
             }));
  return json;
}

Json to_json(const RunResult& result) {
  Json counts = Json::object();
  for (const auto& [name, status] : status_names)
    add_member(counts, name, count_status(result, status));
  const auto scenario_json = [&](const Report& report) {
    Json json = Json::object();
    add_identity(json, report);
    add_products(json, report);
    // For `merge`, which may run where there is no checkout.
    if (result.shard && !report.root_in_repository.empty())
      add_member(json, "root_in_repository", report.root_in_repository);
    return json;
  };
  Json json = Json::object({{"version", format_version}, {"counts", std::move(counts)}});
  if (result.shard)
    add_member(json, "shard",
               Json::object({{"index", result.shard->index},
                             {"count", result.shard->count},
                             {"batch", result.shard->batch},
                             {"inputs", result.shard->inputs}}));
  add_member(json, "scenarios", json_array(result.reports, scenario_json));
  add_member(json, "findings", to_json(result.findings));
  return json;
}

std::string whole_reports(const RunResult& result) {
  std::vector<std::string> reports;
  reports.reserve(result.reports.size());
  for (const Report& report : result.reports) reports.emplace_back(trim(report.json));
  return fmt::format("{{\"version\": {}, \"reports\": [{}]}}\n", format_version,
                     join(reports, ", "));
}

Json to_json(const Report& report, Json results, Json expectations) {
  Json json = Json::object({{"version", format_version}});
  add_identity(json, report);
  add_member(json, "results", std::move(results));
  add_member(json, "expectations", std::move(expectations));
  add_products(json, report);
  return json;
}

}  // namespace hitcheck
