#include <fmt/core.h>

#include "commands/answer.h"
#include "core/findings.h"
#include "core/json.h"
#include "core/version.h"
#include "core/wording.h"
#include "report/rule_manual.h"

namespace hitcheck {

Answer explain(const ExplainOptions& options) {
  if (!options.rule.empty() && find_rule(options.rule) == nullptr) {
    throw InputError(rules::bad_argument, {}, "unknown rule " + quote(options.rule),
                     suggest(options.rule, rule_ids()));
  }
  Answer answer;
  Json entries = Json::array();
  for (const RuleEntry& rule : rule_manual()) {
    if (!options.rule.empty() && options.rule != rule.name) continue;
    entries.push_back(Json::object({{"rule", rule.name},
                                    {"severity", name_of(rule.severity)},
                                    {"summary", rule.summary},
                                    {"text", rule.text}}));
    answer.text +=
        options.rule.empty()
            ? fmt::format("{:<24}{:<9}{}\n", rule.name, name_of(rule.severity), rule.summary)
            : fmt::format("{} ({})\n\n{}", rule.name, name_of(rule.severity), rule.text);
  }
  answer.json = Json::object({{"version", format_version}, {"rules", std::move(entries)}});
  return answer;
}

}  // namespace hitcheck
