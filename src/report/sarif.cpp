#include "report/sarif.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/findings.h"
#include "core/json.h"
#include "core/text.h"
#include "core/version.h"
#include "report/markup.h"
#include "report/rule_manual.h"
#include "report/text_report.h"

namespace hitcheck {
namespace {

constexpr std::size_t most_sarif_results = 25'000;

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
  const std::string own =
      fmt::format("A value breaks the rule {} of this project's hitcheck.json.", id);
  const RuleEntry* known = find_rule(id);
  const RuleEntry entry = known != nullptr ? *known : RuleEntry{id, Severity::error, own, own};
  const std::string_view prose =
      trim(std::string_view(entry.text).substr(0, entry.text.find("\n\n")));
  return Json::object(
      {{"id", id},
       {"shortDescription", sarif_text(entry.summary)},
       {"fullDescription", sarif_text(shorten(prose, 1000))},
       {"help", Json::object({{"text", entry.text}, {"markdown", entry.text}})},
       {"defaultConfiguration", Json::object({{"level", name_of(entry.severity)}})}});
}

/// GitHub rejects a whole upload for one result with no place. So a file with no lines stands for
/// its first, and the root for a finding with no file.
Json sarif_location(const Finding& finding) {
  const int line = std::max(finding.line, 1);
  const int column = std::max(finding.column, 1);
  const Json region = Json::object(
      {{"startLine", line}, {"startColumn", column}, {"endLine", line}, {"endColumn", column + 1}});
  const Json artifact =
      Json::object({{"uri", names_a_file(finding) ? escape_uri(finding.file) : "."}});
  return Json::object(
      {{"physicalLocation", Json::object({{"artifactLocation", artifact}, {"region", region}})}});
}

Json sarif_results(std::span<const Finding* const> findings, std::vector<std::string>& rule_ids) {
  std::map<std::string, int> repeats;
  return json_array(findings, [&](const Finding* finding) {
    // Like a baseline's entry, it survives moved lines.
    const std::string digest = digest_of(
        fmt::format("{}\n{}\n{}\n{}", finding->rule, finding->file, finding->row, finding->field));
    return Json::object(
        {{"ruleId", finding->rule},
         {"ruleIndex", add_unique(rule_ids, finding->rule)},
         {"level", name_of(finding->severity)},
         {"message", sarif_message(*finding)},
         {"locations", Json::array({sarif_location(*finding)})},
         {"partialFingerprints", Json::object({{"primaryLocationLineHash",
                                                fmt::format("{}:{}", digest, ++repeats[digest])}})},
         {"properties", Json::object({{"row", finding->row}, {"field", finding->field}})}});
  });
}

}  // namespace

std::string to_sarif(std::span<const Finding> findings, bool complete) {
  std::vector<const Finding*> kept;
  kept.reserve(findings.size());
  for (const Finding& finding : findings) kept.push_back(&finding);
  Json invocation = Json::object({{"executionSuccessful", complete}});
  if (kept.size() > most_sarif_results) {
    std::ranges::stable_sort(kept, std::greater(), &Finding::severity);
    kept.resize(most_sarif_results);
    const std::string why = fmt::format(
        "Only the worst {} of {} findings are here, as GitHub takes no more. --format json has "
        "them all.",
        kept.size(), findings.size());
    add_member(invocation, "toolExecutionNotifications",
               Json::array({Json::object({{"level", "warning"}, {"message", sarif_text(why)}})}));
  }
  std::vector<std::string> ids;
  Json results = sarif_results(kept, ids);
  const Json driver = Json::object({{"name", "hitcheck"},
                                    {"version", program_version()},
                                    {"rules", json_array(ids, sarif_rule)}});
  Json run = Json::object({{"tool", Json::object({{"driver", driver}})},
                           {"invocations", Json::array({invocation})},
                           {"columnKind", "unicodeCodePoints"}});
  add_member(run, "results", std::move(results));
  return pretty(Json::object({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                              {"version", "2.1.0"},
                              {"runs", Json::array({run})}}));
}

}  // namespace hitcheck
