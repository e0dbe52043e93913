#include "report/ci_formats.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "core/files.h"
#include "core/findings.h"
#include "core/text.h"
#include "core/wording.h"
#include "report/markup.h"
#include "report/text_report.h"

namespace hitcheck {
namespace {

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

std::vector<Finding> from_repository_root(std::vector<Finding> findings,
                                          const std::string& root_in_repository) {
  for (Finding& finding : findings) {
    if (!root_in_repository.empty() && names_a_file(finding))
      finding.file =
          to_utf8(path_from_utf8(root_in_repository + "/" + finding.file).lexically_normal());
  }
  return findings;
}

std::string to_github(std::span<const Finding> findings) {
  constexpr std::array<std::string_view, 3> commands{"notice", "warning", "error"};
  constexpr std::size_t most_annotations = 10;  // Of each severity, in one step of a workflow.
  std::string text;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    for (const Finding& finding : findings) {
      if (finding.severity != severity) continue;
      text += fmt::format("::{} ", commands[static_cast<std::size_t>(severity)]);
      if (!finding.file.empty())
        text += fmt::format("file={},", escape_command(finding.file, "%:,"));
      if (finding.line > 0) text += fmt::format("line={},col={},", finding.line, finding.column);
      // The log shows only the message, so that has the place too.
      const std::string place = finding.file.empty() ? "" : location_text(finding) + ": ";
      text += fmt::format("title={}::{}\n", escape_command(finding.rule, "%:,"),
                          escape_command(place + whole_message(finding), "%"));
    }
    if (const std::size_t count = count_severity(findings, severity); count > most_annotations)
      text += fmt::format("GitHub annotates only {} of these {}. The others are in this log.\n",
                          most_annotations, counted(count, name_of(severity)));
  }
  return text;
}

std::string to_junit(const LintResult& result, Severity fail_on, std::string_view suite) {
  std::map<std::string, TestCase> by_file;
  for (const TableSummary& table : result.tables) by_file[table.file].name = table.file;
  for (const Finding& finding : result.findings) {
    const TestCase blank{finding.file.empty() ? "hitcheck" : finding.file, {}, !result.complete};
    by_file.try_emplace(finding.file, blank).first->second.findings.push_back(finding);
  }
  std::vector<TestCase> cases;
  cases.reserve(by_file.size());
  for (auto& [file, test] : by_file) cases.push_back(std::move(test));
  return junit_suite(suite, cases, fail_on);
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
