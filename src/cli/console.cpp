#include "cli/console.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "core/files.h"
#include "core/json.h"
#include "core/platform.h"
#include "core/text.h"
#include "core/wording.h"
#include "report/check/check_report.h"
#include "report/ci_formats.h"
#include "report/grouped_findings.h"
#include "report/json_report.h"
#include "report/sarif.h"
#include "report/text_report.h"

namespace hitcheck::cli {
namespace {

Colouring colouring_of(std::FILE* stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  return is_terminal(stream) && (no_colour == nullptr || *no_colour == 0) ? Colouring::ansi
                                                                          : Colouring::plain;
}

/// Flushes, so that the two streams stay in order. A failure shows later in `ferror`.
void print(std::FILE* stream, std::string_view text) {
  std::ignore = std::fwrite(text.data(), 1, text.size(), stream);
  std::ignore = std::fflush(stream);
}

void print(std::FILE* stream, std::span<const Finding> findings) {
  print(stream, to_text(findings, colouring_of(stream)));
}

bool fails(std::span<const Finding> findings, const Presentation& presentation) {
  return std::ranges::any_of(
      findings, [&](const Finding& finding) { return finding.severity >= presentation.fail_on; });
}

ExitStatus status_of(bool complete, bool failed) {
  if (std::ferror(stdout) != 0)
    print(stderr, "error: the results could not be written to standard output\n");
  if (!complete || std::ferror(stdout) != 0) return ExitStatus::could_not_run;
  return failed ? ExitStatus::found_fault : ExitStatus::clean;
}

void print_details(const Report& report) {
  std::vector<Finding> findings = report.findings;
  std::erase_if(findings,
                [&](const Finding& finding) { return finding.rule == report.detailed_rule; });
  print(stdout, status_text(report, colouring_of(stdout)) + "\n");
  print(stdout, findings);
  print(stdout, report.details + "\n");
}

/// Tables for a terminal would bury the headlines of several scenarios.
std::string details_alone(const RunResult& result) {
  return result.reports.size() == 1 && result.reports.front().detailed_rule.empty()
             ? result.reports.front().details
             : "";
}

/// A project's attacks mostly share their findings. Each is printed once, and only a few of a rule.
void print_overview(const RunResult& result) {
  constexpr std::size_t most = 8;
  std::vector<Finding> shown;
  std::map<std::string, std::set<std::string>> messages;
  const auto add = [&](const Finding& finding) {
    std::set<std::string>& known = messages[finding.rule];
    if (known.insert(finding.message).second &&
        (known.size() <= most || finding.severity == Severity::error))
      shown.push_back(finding);
  };
  for (const Report& report : result.reports) {
    for (const Finding& finding : report.findings) {
      if (report.status != Status::error && finding.rule != report.detailed_rule) add(finding);
    }
  }
  print(stdout, shown);
  for (const auto& [rule, known] : messages) {
    if (known.size() > most)
      print(stdout, "The reports have " + counted(known.size() - most, "more finding") + " of " +
                        rule + ".\n");
  }
  print(stdout, "\n" + result.overview + "\n");
}

/// The cells of a matrix mostly find the same things, which would bury their headlines.
class RepeatedFindings {
 public:
  void print_new(const Report& report) {
    std::vector<Finding> fresh;
    for (const Finding& finding : report.findings) {
      const auto first =
          first_in_
              .try_emplace({report.file, finding.rule, finding.file, finding.line, finding.field},
                           &report)
              .first;
      if (first->second == &report || finding.severity == Severity::error) fresh.push_back(finding);
    }
    if (const std::size_t known = report.findings.size() - fresh.size(); known > 0)
      print(stdout,
            "      Also " + counted(known, "finding") + " like those above; see its report.\n");
    print(stdout, fresh);
  }

 private:
  std::map<std::tuple<std::string, std::string, std::string, int, std::string>, const Report*>
      first_in_;
};

/// In any format but text. The paths of `findings` count from the repository's top.
template <class Result>
std::string for_machines(const Result& result, std::span<const Finding> findings, bool complete,
                         const Presentation& presentation) {
  switch (presentation.format) {
    case Format::sarif:
      return to_sarif(findings, complete);
    case Format::junit:
      return to_junit(result, presentation.fail_on);
    case Format::github:
      return to_github(findings) + totals_text(result) + "\n";
    default:
      return pretty(to_json(result));
  }
}

/// For `check` and `lint`. `found` has the result's findings.
template <class Result>
ExitStatus present_findings(const Result& result, const LintResult& found,
                            const Presentation& presentation,
                            const std::function<void()>& print_text) {
  if (!found.complete) print(stderr, found.findings);
  if (presentation.format != Format::text) {
    print(stdout,
          for_machines(result, from_repository_root(found.findings, found.root_in_repository),
                       found.complete, presentation));
  } else if (found.complete) {
    print_text();
  }
  return status_of(found.complete, fails(found.findings, presentation));
}

}  // namespace

ExitStatus present(CheckResult result, const fs::path& out, const Presentation& presentation) {
  LintResult& found = result.lint;
  if (presentation.format != Format::json &&
      (presentation.format != Format::text || !found.complete))
    found.findings = grouped(found.findings);
  return present_findings(result, found, presentation, [&] {
    print(stdout, to_text(result, colouring_of(stdout)) + totals_text(result) +
                      "\nFor every finding with its fix, and the pictures, open " +
                      printable(to_utf8(out / "index.html")) + "\n");
  });
}

ExitStatus present(LintResult result, const Presentation& presentation) {
  if (presentation.format != Format::json) result.findings = grouped(result.findings);
  return present_findings(result, result, presentation, [&] {
    print(stdout, result.findings);
    print(stdout, assumptions_text(result) + totals_text(result) + "\n");
  });
}

ExitStatus present(const RunResult& result, const fs::path& out, const Presentation& presentation) {
  const bool text = presentation.format == Format::text;
  std::vector<Finding> findings = result.findings;
  RepeatedFindings repeated;
  for (const Report& report : result.reports) {
    std::ranges::move(from_repository_root(report.findings, report.root_in_repository),
                      std::back_inserter(findings));
    if (text && presentation.details && report.status != Status::error) {
      if (result.overview.empty()) print_details(report);
      continue;
    }
    if (text) print(stdout, status_text(report, colouring_of(stdout)));
    if (report.status == Status::error) {
      print(stderr, report.findings);
    } else if (text) {
      repeated.print_new(report);
      print(stdout, details_alone(result));
    }
  }
  print(stderr, result.findings);
  if (text && !result.overview.empty()) print_overview(result);
  const bool whole = count_severity(result.findings, Severity::error) == 0;
  const bool complete = whole && count_status(result, Status::error) == 0;
  if (presentation.details && presentation.format == Format::json) {
    print(stdout, whole_reports(result));
  } else if (!text) {
    print(stdout, for_machines(result, findings, complete, presentation));
  } else if (!result.reports.empty() || whole) {
    print(stdout,
          totals_text(result) +
              (whole && !out.empty() ? " See " + printable(to_utf8(out / "index.html")) : "") +
              "\n");
  }
  return status_of(complete, fails(findings, presentation));
}

ExitStatus present(const std::function<Answer()>& command, const Presentation& presentation) {
  Answer answer;
  if (const auto fault = fault_of({}, [&] { answer = command(); })) {
    print(stderr, {&*fault, 1});
    return ExitStatus::could_not_run;
  }
  if (presentation.format == Format::markdown) answer.text = answer.markdown;
  print(stdout, presentation.format == Format::json ? pretty(answer.json) : answer.text);
  print(stderr, answer.findings);
  return status_of(!answer.incomplete && !has_breakdown(answer.findings),
                   answer.differs || fails(answer.findings, presentation));
}

}  // namespace hitcheck::cli
