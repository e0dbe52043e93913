#include <fmt/core.h>
#include <re2/re2.h>

#include "commands/answer.h"
#include "core/embedded.h"
#include "core/findings.h"
#include "core/json.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "report/rule_manual.h"

namespace hitcheck {

namespace {

/// The rule's Markdown for a terminal: prose is wrapped, and links keep only their words.
std::string plain_text(const std::string& markdown) {
  constexpr std::size_t width = 88;
  const std::size_t examples = std::min(markdown.find("\n    "), markdown.size());
  std::string prose = markdown.substr(0, examples);
  RE2::GlobalReplace(&prose, R"(\[([^\]]*)\]\([^)]*\))", R"(\1)");
  RE2::GlobalReplace(&prose, R"(\s+)", " ");
  std::string text;
  std::size_t column = 0;
  for (const std::string_view word : split(trim(prose), ' ')) {
    const bool breaks = column + 1 + word.size() > width;
    text.append(column == 0 ? "" : (breaks ? "\n" : " ")).append(word);
    column = (breaks ? 0 : column) + 1 + word.size();
  }
  return text + "\n" + markdown.substr(examples);
}

std::string_view meaning_of(const RuleEntry& rule) {
  if (rule.concern == Concern::not_read)
    return "This is about something that hitcheck could not read or model. Its other results "
           "say\nnothing about that part.";
  if (rule.concern == Concern::assumed)
    return "This is about something that hitcheck had to assume. If the assumption is wrong, so "
           "are\nthe results that rest on it.";
  if (rule.severity == Severity::error)
    return "An error makes hitcheck exit with a status other than 0.";
  return rule.severity == Severity::warning ? "A warning fails a run only with --fail-on warning."
                                            : "A note only informs.";
}

/// The glossary's entries for the terms that the rule uses. Each is a line `- **Term**: meaning`.
std::string terms_in(const RuleEntry& rule) {
  const std::string words = lower(rule.name + " " + rule.text);
  std::string text;
  for (const std::string_view line : split(embedded::glossary(), '\n')) {
    if (!line.starts_with("- **")) continue;
    const std::size_t end = line.find("**: ");
    const std::string term(line.substr(4, end - 4));
    if (RE2::PartialMatch(words, "\\b" + lower(term) + "s?\\b"))
      text += "\n" + plain_text(fmt::format("{}: {}", term, line.substr(end + 4)));
  }
  return text;
}

std::string rule_text(const RuleEntry& rule) {
  return fmt::format(
      "{} ({})\n\n{}\n{}\nTo turn it off for check and lint, write in hitcheck.json: \"severity\": "
      "{{\"{}\": \"off\"}}\n",
      rule.name, name_of(rule.severity), plain_text(rule.text) + terms_in(rule), meaning_of(rule),
      rule.name);
}

std::string rule_list() {
  std::string text = "hitcheck explain RULE shows one of these, with a bad and a good example.\n";
  std::string_view topic;
  for (const RuleEntry& rule : rule_manual()) {
    if (rule.topic != topic) text += fmt::format("\n{}\n", topic = rule.topic);
    std::string summary = plain_text(rule.summary);
    std::ranges::replace(summary, '\n', ' ');
    text += fmt::format("{:<30}{:<9}{}\n", rule.name, name_of(rule.severity), trim(summary));
  }
  return text;
}

}  // namespace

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
  }
  answer.text = options.rule.empty() ? rule_list() : rule_text(*find_rule(options.rule));
  answer.json = Json::object({{"version", format_version}, {"rules", std::move(entries)}});
  return answer;
}

}  // namespace hitcheck
