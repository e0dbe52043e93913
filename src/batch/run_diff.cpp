#include "batch/run_diff.h"

#include <cmath>
#include <map>

#include "core/json_reader.h"
#include "core/numbers.h"
#include "core/setting.h"
#include "core/statistics.h"
#include "report/json_report.h"

namespace hitcheck::batch {
namespace {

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
    steps.emplace_back(json_pointer({container.is_array() ? std::to_string(steps.size())
                                                          : std::string(child.key())}),
                       child);
  return steps;
}

double number_at(Value value) {
  return parse_number(value.text()).value_or(0);
}

bool is_estimate(Value value) {
  return value.is_object() && value.member("mean") && value.member("ci95");
}

std::size_t count_uncertain(Value value) {
  if (is_estimate(value)) return number_at(value.member("ci95")) > 0 ? 1 : 0;
  std::size_t count = 0;
  for (const Value child : value) count += count_uncertain(child);
  return count;
}

struct ResultWalk {
  /// Whether chance could explain a change. Without an interval, that is open.
  enum class Verdict { real, noise, open };
  struct Context {
    Verdict verdict = Verdict::real;
    double ci95 = 0;
  };

  ScenarioDiff& scenario;
  Thresholds thresholds;
  double widening = 1;
  RunDiff& diff;
  std::vector<std::pair<MovedResult, Verdict>> found;
  bool has_real_change = false;

  void compare(Value before, Value after, const std::string& at, Context context) {
    if (at == "/numbers") return compare_numbers(before, after);
    const bool alike = before && after && before.kind() == after.kind();
    if (alike && before.is_container()) return compare_children(before, after, at, context);
    if (alike && before.text() == after.text()) return;
    if (alike && before.kind() == ValueKind::number) {
      const double change = std::abs(number_at(after) - number_at(before));
      if (change <= thresholds.absolute ||
          change <= thresholds.relative * std::abs(number_at(before))) {
        ++diff.below_threshold;
        return;
      }
    }
    if (!before || !after || at == "/iterations") context.verdict = Verdict::real;
    if (scenario.is_sampled && (at.ends_with("est_iteration") || at == "/error"))
      context.verdict = Verdict::noise;
    const double scale = at.ends_with("/p50") ? median_over_mean : 1;
    found.push_back({{scenario.scenario, at, brief_json(before), brief_json(after),
                      at.ends_with("/mean") || at.ends_with("/p50") ? scale * context.ci95 : 0},
                     context.verdict});
  }

  void compare_children(Value before, Value after, const std::string& at, Context context) {
    if (scenario.is_sampled && is_estimate(before) && is_estimate(after)) {
      const double first = number_at(before.member("ci95"));
      const double second = number_at(after.member("ci95"));
      context.ci95 = std::sqrt(first * first + second * second);
      const bool is_real =
          std::abs(number_at(after.member("mean")) - number_at(before.member("mean"))) >
          widening * context.ci95 + 1e-9;
      // One value has no interval, though another fight could give any other.
      const bool is_lone =
          before.member("count").text() == "1" || after.member("count").text() == "1";
      context.verdict = is_real && !is_lone ? Verdict::real : Verdict::noise;
      has_real_change = has_real_change || context.verdict == Verdict::real;
    }
    const auto earlier = steps_of(before);
    std::map<std::string, Value> left(earlier.begin(), earlier.end());
    for (const auto& [step, child] : steps_of(after)) {
      const auto twin = left.extract(step);
      compare(twin ? twin.mapped() : Value(), child, at + step, context);
    }
    for (const auto& [step, child] : left) compare(child, {}, at + step, context);
  }

  void compare_numbers(Value before, Value after) const {
    std::map<std::string_view, Value> earlier;
    for (const Value number : before) earlier[number.key()] = number;
    for (const Value number : after) {
      const auto twin = earlier.find(number.key());
      if (twin != earlier.end() && twin->second.text() != number.text())
        scenario.edits.push_back({scenario.scenario, std::string(number.key()),
                                  brief_json(twin->second), brief_json(number)});
    }
  }

  /// A result with no interval of its own counts if any that has one has really moved.
  void settle() {
    for (auto& [moved, verdict] : found) {
      if (thresholds.keeps_noise || verdict == Verdict::real ||
          (verdict == Verdict::open && has_real_change)) {
        diff.moved.push_back(std::move(moved));
      } else {
        ++diff.within_noise;
      }
    }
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

/// Chance gets one try with every uncertain result of every scenario.
void compare_results(const Report& before, const Report& after, Thresholds thresholds,
                     std::size_t scenarios, RunDiff& diff) {
  const auto parsed = [](const Report& report) {
    return parse_json(source_from_text(report.json, report.name + "/report.json")).document;
  };
  const auto documents = std::pair(parsed(before), parsed(after));
  const Value earlier = documents.first->root().member("results");
  const Value later = documents.second->root().member("results");
  const bool is_sampled =
      number_at(earlier.member("iterations")) > 1 && number_at(later.member("iterations")) > 1;
  ResultWalk walk{diff.scenarios.emplace_back(ScenarioDiff{after.name, after.kind, is_sampled}),
                  thresholds, is_sampled ? widening_for(count_uncertain(later) * scenarios) : 1,
                  diff};
  walk.compare(earlier, later, "",
               {is_sampled ? ResultWalk::Verdict::open : ResultWalk::Verdict::real});
  walk.settle();
}

void compare_reports(const Report& before, const Report& after, Thresholds thresholds,
                     std::size_t scenarios, RunDiff& diff) {
  if (before.json == after.json) return;
  if (before.status != after.status)
    diff.moved.push_back({after.name, "status", name_of(before.status), name_of(after.status)});
  if (before.status != Status::error && after.status != Status::error)
    compare_results(before, after, thresholds, scenarios, diff);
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
      compare_reports(*twin.mapped(), report, thresholds, after.reports.size(), diff);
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
