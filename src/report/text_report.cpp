#include "report/text_report.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "core/findings.h"
#include "core/text.h"
#include "core/wording.h"
#include "report/json_report.h"

namespace hitcheck {
namespace {

constexpr std::string_view bold = "1";
constexpr std::array<std::string_view, 3> severity_codes{"1;36", "1;33", "1;31"};
constexpr std::array<std::string_view, 3> status_codes{"1;32", "1;31", "1;31"};

std::string painted(std::string_view text, std::string_view code, Colouring colouring) {
  return colouring == Colouring::ansi ? fmt::format("\x1B[{}m{}\x1B[0m", code, text)
                                      : std::string(text);
}

/// East Asian letters and emoji take two of a terminal's columns.
std::size_t terminal_width(std::string_view text, int code_points) {
  std::size_t width = 0;
  for (std::size_t at = 0; at < text.size() && code_points > 0; --code_points) {
    const char32_t c = next_code_point(text, at);
    const bool wide = (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xF900 && c <= 0xFAFF) ||
                      (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300;
    width += wide ? 2 : 1;
  }
  return width;
}

std::string finding_text(const Finding& finding, Colouring colouring) {
  const std::string_view code = severity_codes[static_cast<std::size_t>(finding.severity)];
  std::string text = finding.file.empty()
                         ? ""
                         : painted(printable(location_text(finding)) + ": ", bold, colouring);
  text += fmt::format("{}: {} [{}]\n", painted(name_of(finding.severity), code, colouring),
                      printable(finding.message), finding.rule);
  if (!finding.row.empty()) text += fmt::format("  in {}\n", printable(subject_text(finding)));
  if (!finding.excerpt.empty()) {
    text += fmt::format("  {:>5} | {}\n        | {}{}\n", finding.line, printable(finding.excerpt),
                        std::string(terminal_width(finding.excerpt, finding.caret), ' '),
                        painted("^", code, colouring));
  }
  if (!finding.hint.empty()) text += fmt::format("  fix: {}\n", printable(finding.hint));
  return text;
}

}  // namespace

std::string location_text(const Finding& finding) {
  std::string text = finding.file;
  for (const int number : {finding.line, finding.column}) {
    if (number > 0) text += fmt::format(":{}", number);
  }
  if (finding.line == 0 && finding.row.empty() && !finding.field.empty())
    text += fmt::format(" ({})", finding.field);
  return text;
}

std::string subject_text(const Finding& finding) {
  std::vector<std::string> parts;
  if (!finding.row.empty()) parts.push_back("row " + quote(finding.row));
  if (!finding.field.empty()) parts.push_back("field " + finding.field);
  return join(parts, ", ");
}

std::string whole_message(const Finding& finding) {
  const std::string subject = finding.row.empty() ? "" : "In " + subject_text(finding) + ": ";
  return printable(as_sentence(subject + finding.message) + " " + finding.hint);
}

std::string to_text(std::span<const Finding> findings, Colouring colouring) {
  std::string text;
  for (const Finding& finding : findings) text += finding_text(finding, colouring) + "\n";
  return text;
}

std::string status_text(const Report& report, Colouring colouring) {
  const std::string status = fmt::format("{:<5}", name_of(report.status));
  return fmt::format(
      "{} {}{}{}\n",
      painted(status, status_codes[static_cast<std::size_t>(report.status)], colouring),
      painted(printable(report.name), bold, colouring), report.headline.empty() ? "" : ": ",
      printable(report.headline));
}

std::string assumptions_text(const LintResult& result) {
  constexpr std::size_t most_lines = 20;
  std::vector<std::string> lines;
  for (const TableSummary& table : result.tables) {
    std::vector<std::string> parts;
    if (!table.layout.empty())
      parts.push_back(fmt::format("the {} of the game profile", table.layout));
    for (const auto& [column, role] : table.roles)
      parts.push_back(fmt::format("{} for {}", column, role));
    if (parts.empty() || table.kind != "data_table") continue;
    lines.push_back(printable(fmt::format("  {}: {}", table.file, listed(parts, 6))) + "\n");
  }
  std::string text;
  if (!lines.empty())
    text = "Taken, by their names and values:\n" +
           join(std::span(lines).first(std::min(lines.size(), most_lines)), "");
  if (lines.size() > most_lines)
    text +=
        fmt::format("  --format json has {}.\n", counted(lines.size() - most_lines, "more table"));
  std::vector<std::string> others;
  std::ranges::transform(result.passed_over, std::back_inserter(others), &PassedOver::file);
  if (!others.empty())
    text += printable(fmt::format("Passed over, as no tables: {}.", listed(others))) + "\n";
  return text;
}

std::string totals_text(const LintResult& result, std::span<const std::string> others) {
  std::size_t rows = 0;
  std::map<std::string, std::size_t> kinds;
  for (const TableSummary& table : result.tables) {
    const bool is_object = table.kind == "data_asset" || table.kind == "blueprint";
    ++kinds[is_object ? table.kind : ""];
    if (!is_object) rows += table.rows;
  }
  std::vector<std::string> checked;
  if (kinds[""] > 0 || others.empty())
    checked.push_back(fmt::format("{} in {}", counted(rows, "row"), counted(kinds[""], "table")));
  if (kinds.contains("data_asset")) checked.push_back(counted(kinds["data_asset"], "data asset"));
  if (kinds.contains("blueprint")) checked.push_back(counted(kinds["blueprint"], "Blueprint"));
  checked.insert(checked.end(), others.begin(), others.end());
  const auto count = [&](Severity severity) {
    return counted(count_severity(result.findings, severity), name_of(severity));
  };
  std::string text = fmt::format("Checked {}: {}, {}, {}.", listed(checked), count(Severity::error),
                                 count(Severity::warning), count(Severity::note));
  if (result.suppressed > 0) text += fmt::format(" Suppressed: {}.", result.suppressed);
  if (result.baselined > 0) text += fmt::format(" In the baseline: {}.", result.baselined);
  return text;
}

std::string totals_text(const RunResult& result) {
  std::size_t warnings = count_severity(result.findings, Severity::warning);
  for (const Report& report : result.reports)
    warnings += count_severity(report.findings, Severity::warning);
  return fmt::format("{}: {} passed, {} failed, {} could not run; {}.",
                     counted(result.reports.size(), "scenario"), count_status(result, Status::pass),
                     count_status(result, Status::fail), count_status(result, Status::error),
                     counted(warnings, "warning"));
}

}  // namespace hitcheck
