#include "batch/run_diff.h"

#include <cmath>
#include <map>

#include "core/json_reader.h"
#include "core/numbers.h"
#include "core/setting.h"
#include "report/json_report.h"

namespace hitcheck::batch {
namespace {

std::string pointer_step(std::string_view key) {
  std::string step = "/";
  for (const char c : key) {
    if (c == '~') {
      step += "~0";
    } else if (c == '/') {
      step += "~1";
    } else {
      step += c;
    }
  }
  return step;
}

/// A member or item that only one side has is named, and not spelled out.
std::optional<Json> brief_json(Value value) {
  if (!value) return std::nullopt;
  if (value.is_container()) return value.describe();
  if (value.kind() == ValueKind::string) return value.text();
  if (value.kind() == ValueKind::boolean) return value.text() == "true";
  return Json(parse_number(value.text()));
}

std::vector<std::pair<std::string, Value>> steps_of(Value container) {
  std::vector<std::pair<std::string, Value>> steps;
  for (const Value child : container)
    steps.emplace_back(pointer_step(container.is_array() ? std::to_string(steps.size())
                                                         : std::string(child.key())),
                       child);
  return steps;
}

struct ResultWalk {
  const std::string& scenario;
  Thresholds thresholds;
  RunDiff& diff;

  void compare(Value before, Value after, const std::string& at) const {
    const bool alike = before && after && before.kind() == after.kind();
    if (alike && before.is_container()) return compare_children(before, after, at);
    if (alike && before.text() == after.text()) return;
    if (alike && before.kind() == ValueKind::number) {
      const double old = parse_number(before.text()).value_or(0);
      const double change = std::abs(parse_number(after.text()).value_or(0) - old);
      if (change <= thresholds.absolute || change <= thresholds.relative * std::abs(old)) {
        ++diff.below_threshold;
        return;
      }
    }
    diff.moved.push_back({scenario, at, brief_json(before), brief_json(after)});
  }

  void compare_children(Value before, Value after, const std::string& at) const {
    const auto earlier = steps_of(before);
    std::map<std::string, Value> left(earlier.begin(), earlier.end());
    for (const auto& [step, child] : steps_of(after)) {
      const auto twin = left.extract(step);
      compare(twin ? twin.mapped() : Value(), child, at + step);
    }
    for (const auto& [step, child] : left) compare(child, {}, at + step);
  }
};

/// A finding stays the same one when its line or its figures change.
void add_unmatched(const std::string& scenario, std::span<const Finding> own,
                   std::span<const Finding> others, std::vector<ScenarioFinding>& unmatched) {
  const auto identity = [](const Finding& finding) {
    return std::tuple(finding.rule, finding.row, finding.field);
  };
  std::map<std::tuple<std::string, std::string, std::string>, int> known;
  for (const Finding& finding : others) ++known[identity(finding)];
  for (const Finding& finding : own) {
    if (known[identity(finding)]-- <= 0) unmatched.push_back({scenario, finding});
  }
}

void compare_reports(const Report& before, const Report& after, Thresholds thresholds,
                     RunDiff& diff) {
  if (before.json == after.json) return;
  if (before.status != after.status)
    diff.moved.push_back({after.name, "status", name_of(before.status), name_of(after.status)});
  const auto parsed = [](const Report& report) {
    return parse_json(source_from_text(report.json, report.name + "/report.json")).document;
  };
  if (before.status != Status::error && after.status != Status::error)
    ResultWalk{after.name, thresholds, diff}.compare(parsed(before)->root().member("results"),
                                                     parsed(after)->root().member("results"), "");
  add_unmatched(after.name, after.findings, before.findings, diff.new_findings);
  add_unmatched(after.name, before.findings, after.findings, diff.gone_findings);
}

}  // namespace

RunDiff diff_runs(const RunResult& before, const RunResult& after, Thresholds thresholds) {
  RunDiff diff;
  std::map<std::string, const Report*> left;
  for (const Report& report : before.reports) left[report.name] = &report;
  for (const Report& report : after.reports) {
    if (const auto twin = left.extract(report.name)) {
      compare_reports(*twin.mapped(), report, thresholds, diff);
    } else {
      diff.added.push_back(report.name);
      add_unmatched(report.name, report.findings, {}, diff.new_findings);
    }
  }
  for (const auto& [name, report] : left) diff.removed.push_back(name);
  add_unmatched("", after.findings, before.findings, diff.new_findings);
  add_unmatched("", before.findings, after.findings, diff.gone_findings);
  return diff;
}

}  // namespace hitcheck::batch
