#include "report/grouped_findings.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"
#include "report/text_report.h"

namespace hitcheck {
namespace {

/// Such as `3 values and 1 row`.
std::string counts_of(std::span<const Finding* const> findings) {
  std::map<std::string_view, std::size_t, std::greater<>> counts;
  for (const Finding* finding : findings)
    ++counts[finding->row.empty() ? (finding->field.empty() ? "file" : "column")
                                  : (finding->field.empty() ? "row" : "value")];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [what, count] : counts) parts.push_back(counted(count, what));
  return listed(parts);
}

Finding joined(std::span<const Finding* const> findings) {
  constexpr std::size_t most_examples = 3;
  Finding whole = **std::ranges::max_element(findings, {}, &Finding::severity);
  if (findings.size() == 1) return whole;
  std::set<std::string> seen;
  std::vector<std::string> examples;
  for (const Finding* finding : findings) {
    std::string example = finding->example.empty() ? subject_text(*finding) : finding->example;
    if (seen.insert(example).second && examples.size() < most_examples)
      examples.push_back(std::move(example));
  }
  if (seen.size() > examples.size())
    examples.push_back(fmt::format("and {} more", seen.size() - examples.size()));
  whole.message = fmt::format("{} ({}): {}", whole.group.empty() ? whole.message : whole.group,
                              counts_of(findings), join(examples, "; "));
  whole.row.clear();
  whole.field.clear();
  return whole;
}

}  // namespace

std::vector<Finding> grouped(std::span<const Finding> findings) {
  std::vector<std::vector<const Finding*>> groups;
  std::map<std::tuple<std::string_view, std::string_view, std::string_view>, std::size_t> positions;
  for (const Finding& finding : findings) {
    std::size_t position = groups.size();
    if (!finding.group.empty()) {
      position = positions.try_emplace({"", finding.group, ""}, position).first->second;
    } else if (finding.line == 0 && !finding.row.empty()) {
      position = positions.try_emplace({finding.rule, finding.message, finding.file}, position)
                     .first->second;
    }
    (position == groups.size() ? groups.emplace_back() : groups[position]).push_back(&finding);
  }
  std::vector<Finding> result;
  std::ranges::transform(groups, std::back_inserter(result), joined);
  return result;
}

}  // namespace hitcheck
