#include "report/check/check_report.h"

#include <fmt/core.h>

#include "core/findings.h"
#include "core/text.h"
#include "core/wording.h"
#include "report/ci_formats.h"
#include "report/html_report.h"
#include "report/json_report.h"
#include "report/markup.h"
#include "report/rule_manual.h"

namespace hitcheck {
namespace {

constexpr std::string_view guess_remark =
    "This rests on something that was assumed or not read; see below.";

std::string_view all_clear(const Triage& sorted) {
  return sorted.not_read.empty() ? "Nothing to fix was found."
                                 : "Nothing to fix was found in what could be read.";
}

std::size_t count_findings(std::span<const Item> items) {
  std::size_t count = 0;
  for (const Item& item : items) count += 1 + item.alike.size();
  return count;
}

std::string alike_text(const Item& item) {
  return fmt::format("{} more like it", item.alike.size());
}

std::string item_text(const Item& item, Colouring colouring) {
  std::string text = to_text({&item.finding, 1}, colouring);
  text.pop_back();
  if (item.rests_on_guess) text += fmt::format("  {}\n", guess_remark);
  return text + (item.alike.empty() ? "\n" : fmt::format("  And {}.\n\n", alike_text(item)));
}

/// The page has the whole of each message.
std::string brief_section(std::string_view heading, std::span<const Item> items,
                          Colouring colouring) {
  constexpr std::size_t longest_message = 200;
  if (items.empty()) return "";
  std::string text = fmt::format("{}:\n\n", heading);
  for (const Item& item : items) {
    Finding brief = item.finding;
    brief.message = shorten(brief.message, longest_message);
    brief.hint = shorten(brief.hint, longest_message);
    brief.excerpt.clear();
    text += item_text({brief, item.alike}, colouring);
  }
  return text;
}

std::string item_html(const Item& item, const RunResult& run) {
  constexpr std::size_t most_alike = 500;
  std::string html = "<li>" + finding_html(item.finding);
  const auto report = std::ranges::find(run.reports, item.finding.file, &Report::file);
  if (report != run.reports.end() && !report->images.empty())
    html += fmt::format(R"( <a href="{}/{}">See the picture</a>)", escape_uri(report->name),
                        escape_uri(report->images.front()));
  if (item.rests_on_guess) html += fmt::format("<br><small>{}</small>", guess_remark);
  if (!item.finding.excerpt.empty())
    html += fmt::format("<pre>{}</pre>", escape_markup(item.finding.excerpt));
  if (item.alike.empty()) return html + "\n";
  return html +
         fmt::format(
             "<details class=\"alike\"><summary>{}</summary>{}{}</details>\n", alike_text(item),
             findings_html(std::span(item.alike).first(std::min(item.alike.size(), most_alike))),
             item.alike.size() > most_alike ? "summary.json has the others." : "");
}

std::string section_html(std::string_view heading, std::string_view if_empty,
                         std::span<const Item> items, const RunResult& run) {
  if (items.empty() && if_empty.empty()) return "";
  std::string html = fmt::format("<section><h2>{}</h2>\n", heading);
  if (items.empty()) return html + fmt::format("<p>{}</section>\n", if_empty);
  html += "<ol>\n";
  for (const Item& item : items) html += item_html(item, run);
  return html + "</ol></section>\n";
}

std::string text_section_html(std::string_view heading, const std::string& text) {
  if (text.empty()) return "";
  std::string html = fmt::format("<section><h2>{}</h2><pre>", heading);
  for (const std::string_view line : split(trim(text), '\n')) html += escape_markup(line) + "\n";
  return html + "</pre></section>\n";
}

}  // namespace

std::string totals_text(const CheckResult& result) {
  std::vector<std::string> others;
  for (const auto& [count, what] : {std::pair{result.attacks, "attack"},
                                    {result.maps, "map"},
                                    {result.scenarios, "scenario"}}) {
    if (count > 0) others.push_back(counted(count, what));
  }
  return totals_text(result.lint, others);
}

std::string to_text(const CheckResult& result, Colouring colouring) {
  const Triage sorted = triage(result.lint.findings);
  std::string text =
      fmt::format("{}\n\n", sorted.fix_first.empty() ? all_clear(sorted) : "Fix these first:");
  for (const Item& item : sorted.fix_first) text += item_text(item, colouring);
  if (!sorted.rest.empty()) {
    std::vector<std::string> rules;
    rules.reserve(sorted.rest.size());
    for (const Item& item : sorted.rest) rules.push_back(printable(item.finding.rule));
    text += fmt::format("The page also has {}: {}.\n\n",
                        counted(count_findings(sorted.rest), "other finding"), listed(rules));
  }
  return text + brief_section("Could not be read", sorted.not_read, colouring) +
         brief_section("Had to be assumed", sorted.assumed, colouring);
}

std::string to_html(const CheckResult& result) {
  const Triage sorted = triage(result.lint.findings);
  const RunResult& run = result.run;
  return results_page(
      fmt::format("<p>{}\n", escape_markup(totals_text(result))) +
          section_html("Fix these first", all_clear(sorted), sorted.fix_first, run) +
          section_html("Other findings", "", sorted.rest, run) +
          section_html("Could not be read", "Everything that was found could be read.",
                       sorted.not_read, run) +
          section_html("Had to be assumed", "", sorted.assumed, run) +
          text_section_html("Tables", assumptions_text(result.lint)) +
          text_section_html("Attacks", run.overview),
      run.reports);
}

Json to_json(const CheckResult& result) {
  Json json = to_json(result.run);
  json.update(to_json(result.lint));
  add_member(json, "checked",
             Json::object({{"tables", result.lint.tables.size()},
                           {"attacks", result.attacks},
                           {"maps", result.maps},
                           {"scenarios", result.scenarios}}));
  const Triage sorted = triage(result.lint.findings);
  for (const auto& [key, items] : {std::pair{"fix_first", &sorted.fix_first},
                                   {"not_read", &sorted.not_read},
                                   {"assumed", &sorted.assumed}}) {
    add_member(json, key, json_array(*items, [](const Item& item) {
                 Json entry = to_json(item.finding);
                 add_member(entry, "more_like_it", item.alike.size());
                 return entry;
               }));
  }
  return json;
}

std::string to_junit(const CheckResult& result, Severity fail_on) {
  LintResult by_file = result.lint;
  for (const Report& report : result.run.reports) by_file.tables.push_back({report.file});
  return to_junit(by_file, fail_on, "hitcheck.check");
}

}  // namespace hitcheck
