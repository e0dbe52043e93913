#include "report/json_report.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/findings.h"
#include "core/text.h"
#include "core/version.h"

namespace hitcheck {
namespace {

Json text_or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

void add_identity(Json& json, const Report& report) {
  json.add("name", report.name);
  json.add("kind", text_or_null(report.kind));
  json.add("status", name_of(report.status));
  json.add("file", report.file);
  json.add("description", report.description);
  json.add("headline", report.headline);
  json.add("figures", Json::array_of(report.figures, [](const KeyFigure& figure) {
             return Json::object({{"label", figure.label}, {"value", figure.value}});
           }));
}

void add_products(Json& json, const Report& report) {
  json.add("findings", to_json(report.findings));
  json.add("images", Json::array_of(report.images));
  json.add("files", Json::array_of(report.files));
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
  if (finding.line > 0) result.add("line", finding.line);
  if (finding.column > 0) result.add("column", finding.column);
  if (!finding.row.empty()) result.add("row", finding.row);
  if (!finding.field.empty()) result.add("field", finding.field);
  return result;
}

Json to_json(std::span<const Finding> findings) {
  return Json::array_of(findings, [](const Finding& finding) { return to_json(finding); });
}

Json to_json(const LintResult& result) {
  const auto table_json = [](const TableSummary& table) {
    return Json::object(
        {{"file", table.file}, {"rows", table.rows}, {"struct", text_or_null(table.row_struct)}});
  };
  Json json = Json::object(
      {{"version", format_version}, {"tables", Json::array_of(result.tables, table_json)}});
  json.add("findings", to_json(result.findings));
  json.add("suppressed", result.suppressed);
  json.add("baselined", result.baselined);
  return json;
}

Json to_json(const RunResult& result) {
  Json counts = Json::object();
  for (const auto& [name, status] : status_names) counts.add(name, count_status(result, status));
  const auto scenario_json = [](const Report& report) {
    Json json = Json::object();
    add_identity(json, report);
    add_products(json, report);
    return json;
  };
  Json json = Json::object({{"version", format_version}, {"counts", std::move(counts)}});
  if (result.shard)
    json.add("shard", Json::object({{"index", result.shard->index},
                                    {"count", result.shard->count},
                                    {"batch", result.shard->batch},
                                    {"inputs", Json::object({result.shard->inputs.begin(),
                                                             result.shard->inputs.end()})}}));
  json.add("scenarios", Json::array_of(result.reports, scenario_json));
  json.add("findings", to_json(result.findings));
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
  json.add("results", std::move(results));
  json.add("expectations", std::move(expectations));
  add_products(json, report);
  return json;
}

}  // namespace hitcheck
