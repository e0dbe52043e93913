#include "report/ci_formats.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/findings.h"
#include "core/json.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "report/markup.h"
#include "report/rule_manual.h"
#include "report/text_report.h"

namespace hitcheck {
namespace {

/// For formats that have one text for all of a finding.
std::string whole_message(const Finding& finding) {
  const std::string subject = finding.row.empty() ? "" : "In " + subject_text(finding) + ": ";
  return printable(as_sentence(subject + finding.message) + " " + finding.hint);
}

Json sarif_text(std::string_view text) {
  return Json::object({{"text", text}});
}

/// Square brackets would start a link, and braces a placeholder.
Json sarif_message(const Finding& finding) {
  std::string text;
  for (const char c : whole_message(finding)) {
    if (c == '[' || c == ']' || c == '\\') text += '\\';
    text.append(c == '{' || c == '}' ? 2 : 1, c);
  }
  return sarif_text(text);
}

Json sarif_rule(const std::string& id) {
  Json rule = Json::object({{"id", id}});
  if (const RuleEntry* entry = find_rule(id)) {
    add_member(rule, "shortDescription", sarif_text(entry->summary));
    add_member(rule, "help", Json::object({{"text", entry->text}, {"markdown", entry->text}}));
    add_member(rule, "defaultConfiguration", Json::object({{"level", name_of(entry->severity)}}));
  }
  return rule;
}

Json sarif_result(const Finding& finding, std::size_t rule_index) {
  Json result = Json::object({{"ruleId", finding.rule},
                              {"ruleIndex", rule_index},
                              {"level", name_of(finding.severity)},
                              {"message", sarif_message(finding)}});
  if (finding.file.empty() || finding.file.starts_with("--")) return result;
  Json location =
      Json::object({{"artifactLocation", Json::object({{"uri", escape_uri(finding.file)}})}});
  if (finding.line > 0)
    add_member(
        location, "region",
        Json::object({{"startLine", finding.line}, {"startColumn", std::max(finding.column, 1)}}));
  add_member(result, "locations",
             Json::array({Json::object({{"physicalLocation", std::move(location)}})}));
  add_member(result, "properties", Json::object({{"row", finding.row}, {"field", finding.field}}));
  return result;
}

std::string escape_command(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : printable(text))
    result +=
        special.find(c) == std::string_view::npos ? std::string(1, c) : fmt::format("%{:02X}", c);
  return result;
}

struct TestCase {
  std::string name;
  std::vector<Finding> findings;
  bool could_not_run = false;
};

std::string findings_lines(std::span<const Finding> findings) {
  std::string lines;
  for (const Finding& finding : findings) {
    lines += escape_markup(fmt::format("{}: {}: {} [{}]", location_text(finding),
                                       name_of(finding.severity), whole_message(finding),
                                       finding.rule)) +
             "\n";
  }
  return lines;
}

std::string junit_suite(std::string_view name, std::span<const TestCase> cases, Severity fail_on) {
  std::string body;
  std::map<std::string_view, int> counts;
  for (const TestCase& test : cases) {
    body +=
        fmt::format("    <testcase classname=\"{}\" name=\"{}\">", name, escape_markup(test.name));
    const auto worst = std::ranges::max_element(test.findings, {}, &Finding::severity);
    if (worst != test.findings.end() && worst->severity >= fail_on) {
      const std::string_view element = test.could_not_run ? "error" : "failure";
      ++counts[element];
      body += fmt::format(R"(<{0} type="{1}" message="{2}">{3}</{0}>)", element,
                          escape_markup(worst->rule), escape_markup(worst->message),
                          findings_lines(test.findings));
    } else if (!test.findings.empty()) {
      body += fmt::format("<system-out>{}</system-out>", findings_lines(test.findings));
    }
    body += "</testcase>\n";
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n{1}  "
      "</testsuite>\n</testsuites>\n",
      fmt::format(R"(name="{}" tests="{}" failures="{}" errors="{}")", name, cases.size(),
                  counts["failure"], counts["error"]),
      body);
}

}  // namespace

std::string to_sarif(std::span<const Finding> findings, bool complete) {
  std::vector<std::string> ids;
  Json results = Json::array();
  for (const Finding& finding : findings)
    results.push_back(sarif_result(finding, add_unique(ids, finding.rule)));
  const Json driver = Json::object({{"name", "hitcheck"},
                                    {"version", program_version()},
                                    {"rules", json_array(ids, sarif_rule)}});
  const Json run = Json::object(
      {{"tool", Json::object({{"driver", driver}})},
       {"invocations", Json::array({Json::object({{"executionSuccessful", complete}})})},
       {"columnKind", "unicodeCodePoints"},
       {"results", std::move(results)}});
  return pretty(Json::object({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                              {"version", "2.1.0"},
                              {"runs", Json::array({run})}}));
}

std::string to_github(std::span<const Finding> findings) {
  constexpr std::array<std::string_view, 3> commands{"notice", "warning", "error"};
  std::string text;
  for (const Finding& finding : findings) {
    text += fmt::format("::{} ", commands[static_cast<std::size_t>(finding.severity)]);
    if (!finding.file.empty()) text += fmt::format("file={},", escape_command(finding.file, "%:,"));
    if (finding.line > 0) text += fmt::format("line={},col={},", finding.line, finding.column);
    text += fmt::format("title={}::{}\n", escape_command(finding.rule, "%:,"),
                        escape_command(whole_message(finding), "%"));
  }
  return text;
}

std::string to_junit(const LintResult& result, Severity fail_on) {
  std::map<std::string, TestCase> by_file;
  for (const TableSummary& table : result.tables) by_file[table.file].name = table.file;
  for (const Finding& finding : result.findings) {
    const TestCase blank{finding.file.empty() ? "hitcheck" : finding.file, {}, !result.complete};
    by_file.try_emplace(finding.file, blank).first->second.findings.push_back(finding);
  }
  std::vector<TestCase> cases;
  cases.reserve(by_file.size());
  for (auto& [file, test] : by_file) cases.push_back(std::move(test));
  return junit_suite("hitcheck.lint", cases, fail_on);
}

std::string to_junit(const RunResult& result, Severity fail_on) {
  std::vector<TestCase> cases;
  cases.reserve(result.reports.size() + 1);
  for (const Report& report : result.reports)
    cases.push_back({report.name, report.findings, report.status == Status::error});
  if (!result.findings.empty()) cases.push_back({"hitcheck", result.findings, true});
  return junit_suite("hitcheck.run", cases, fail_on);
}

}  // namespace hitcheck
