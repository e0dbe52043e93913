#include "lint/result.h"

#include <algorithm>

#include "core/wording.h"
#include "report/rule_manual.h"

namespace hitcheck::linting {
namespace {

constexpr Rule unused_suppression{"unused-suppression", Severity::warning};

/// Several checks may stumble over one unreadable value; the first of these says it best.
constexpr std::array<std::string_view, 6> unreadable_value{"malformed-cell",     "wrong-type",
                                                           "unknown-enum-entry", "malformed-path",
                                                           "ambiguous-number",   "odd-value"};

void sort_and_merge(std::vector<Finding>& findings) {
  const auto rank = [](const Finding& finding) {
    return std::ranges::find(unreadable_value, finding.rule) - unreadable_value.begin();
  };
  const auto place = [](const Finding& finding) {
    return std::tie(finding.file, finding.line, finding.column);
  };
  std::ranges::stable_sort(findings, {}, [&](const Finding& finding) {
    return std::tuple(place(finding), -static_cast<int>(finding.severity), rank(finding));
  });
  const auto repeats = [&](const Finding& a, const Finding& b) {
    if (place(a) != place(b) || (a.line == 0 && a.row != b.row) || a.field != b.field) return false;
    return std::max(rank(a), rank(b)) < std::ssize(unreadable_value) ||
           (a.rule == b.rule && (a.message == b.message || a.rule == rules::min_above_max.id));
  };
  findings.erase(std::unique(findings.begin(), findings.end(), repeats), findings.end());
}

/// A field's pattern also covers what lies within it.
bool covers(const Suppression& suppression, const Finding& finding,
            std::span<const fs::path> files) {
  const auto in_field = [&](const char* tail) {
    return matches_glob(suppression.field + tail, finding.field);
  };
  return suppression.rule == finding.rule &&
         (!suppression.table ||
          std::ranges::any_of(
              files, [&](const fs::path& file) { return suppression.table->matches(file); })) &&
         (suppression.row.empty() || matches_glob(suppression.row, finding.row)) &&
         (suppression.field.empty() || in_field("") || in_field(".**") || in_field("[**"));
}

class Judge {
 public:
  explicit Judge(const Config& config) : config_(config), used_(config.suppressions.size()) {}

  /// A suppression may name any of `files`.
  void add(std::vector<Finding> findings, std::span<const fs::path> files = {}) {
    sort_and_merge(findings);
    for (Finding& finding : findings) {
      if (is_suppressed(finding, files)) {
        ++result.suppressed;
        continue;
      }
      const auto chosen = config_.severities.find(finding.rule);
      const auto severity = chosen == config_.severities.end() ? finding.severity : chosen->second;
      if (!severity) continue;
      finding.severity = *severity;
      result.findings.push_back(std::move(finding));
    }
  }

  /// A fight also finds some of the faults of its tables.
  void add_new(const ScenarioFindings& scenarios) {
    const auto key_of = [](const Finding& finding) {
      return std::tuple(finding.rule, finding.file, finding.row);
    };
    std::set<decltype(key_of({}))> known;
    for (const Finding& finding : result.findings) known.insert(key_of(finding));
    for (const Finding& finding : scenarios.list) {
      if (!known.contains(key_of(finding)))
        add({finding},
            std::array{normal_path(scenarios.folder.root / path_from_utf8(finding.file))});
    }
  }

  /// One that may be for a table that was not linted this time is left alone.
  [[nodiscard]] std::vector<Finding> unused_suppressions(const TableSet& set,
                                                         bool with_scenarios) const {
    std::vector<Finding> findings;
    for (std::size_t i = 0; i < used_.size(); ++i) {
      const Suppression& suppression = config_.suppressions[i];
      const auto in_scope = [&](const fs::path& file) {
        return !suppression.table || suppression.table->matches(file);
      };
      if (used_[i] ||
          (is_scenario_rule(suppression.rule) ? !with_scenarios
                                              : std::ranges::any_of(set.unchecked(), in_scope)))
        continue;
      findings.push_back(
          make_finding(unused_suppression, suppression.source.place(),
                       "this suppression of " + quote(suppression.rule) + " matches no finding",
                       "Remove it, or correct it."));
    }
    return findings;
  }

  LintResult result;

 private:
  bool is_suppressed(const Finding& finding, std::span<const fs::path> files) {
    bool suppressed = false;
    for (std::size_t i = 0; i < used_.size(); ++i) {
      if (covers(config_.suppressions[i], finding, files)) used_[i] = suppressed = true;
    }
    return suppressed;
  }

  const Config& config_;
  std::vector<bool> used_;
};

TableSummary summary_of(const LintedTable& entry) {
  TableSummary summary{entry.file.shown(), entry.table->rows().size(), entry.struct_name(),
                       std::string(name_of(entry.table->kind))};
  for (const auto& [path, role] : entry.roles) summary.roles.emplace_back(path, name_of(role));
  if (entry.layout != Role::none)
    summary.layout = role_names[static_cast<std::size_t>(entry.layout)].name;
  return summary;
}

}  // namespace

LintResult collect_result(TableSet& set, const Config& config, const ScenarioFindings* scenarios) {
  Judge judge(config);
  LintResult& result = judge.result;
  for (LintedTable& entry : set.tables) {
    std::vector<fs::path> files{entry.file.path};
    if (const LintedTable* twin = entry.twin()) files.push_back(twin->file.path);
    // A damaged table leaves the rules that need it unchecked, which must not pass unseen.
    if (entry.reported() || (entry.damaged && entry.is_configured))
      judge.add(std::move(entry.findings), files);
    if (!entry.reported()) continue;
    if (entry.table) result.tables.push_back(summary_of(entry));
    if (entry.source != nullptr) result.sources[entry.file.shown()] = entry.source->file.shown();
    if (!entry.passed_over.empty())
      result.passed_over.push_back({entry.file.shown(), entry.passed_over});
  }
  judge.add(std::move(set.findings));
  if (scenarios != nullptr) judge.add_new(*scenarios);
  judge.add(judge.unused_suppressions(set, scenarios != nullptr && config.file &&
                                               lies_in(config.file->path, scenarios->folder.path)));
  return std::move(result);
}

}  // namespace hitcheck::linting
