#include "report/html_report.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/embedded.h"
#include "core/findings.h"
#include "core/wording.h"
#include "report/json_report.h"
#include "report/markup.h"
#include "report/text_report.h"

namespace hitcheck {
namespace {

/// The status, except that a pass with warnings is set apart.
std::string_view state_of(const Report& report) {
  return report.status == Status::pass && count_severity(report.findings, Severity::warning) > 0
             ? "warning"
             : name_of(report.status);
}

std::string report_html(const Report& report, bool open) {
  const std::string folder = escape_uri(report.name);
  const std::size_t warnings = count_severity(report.findings, Severity::warning);
  std::string html = fmt::format(
      "<details data-state=\"{0}\"{1}><summary><span class=\"badge {2}\">{2}</span> <h2>{3}</h2> "
      "<small>{4}</small> {5} <span class=\"headline\">{6}</span></summary>\n",
      state_of(report), open ? " open" : "", name_of(report.status), escape_markup(report.name),
      escape_markup(report.kind),
      warnings > 0
          ? fmt::format("<span class=\"badge warning\">{}</span>", counted(warnings, "warning"))
          : "",
      report.status == Status::error ? "It could not be run." : escape_markup(report.headline));
  html += fmt::format("<p class=\"about\">{} From {}. <a href=\"{}/report.json\">report.json</a>",
                      escape_markup(report.description), escape_markup(report.file), folder);
  for (const std::string& file : report.files)
    html += fmt::format(" <a href=\"{}/{}\">{}</a>", folder, escape_uri(file), escape_markup(file));
  html += "\n<dl>";
  for (const auto& [label, value] : report.figures)
    html += fmt::format("<div><dt>{}<dd>{}</div> ", escape_markup(label), escape_markup(value));
  html += "</dl>\n" + findings_html(report.findings);
  if (std::ranges::count(report.files, "explore.html") > 0)
    html += fmt::format(
        "<iframe src=\"{}/explore.html\" title=\"The level\" loading=\"lazy\" "
        "allow=\"clipboard-write\"></iframe>\n",
        folder);
  html += "<div class=\"pictures\">\n";
  for (const std::string& image : report.images)
    html +=
        fmt::format("<a href=\"{0}/{1}\"><img src=\"{0}/{1}\" alt=\"{2}\" loading=\"lazy\"></a>\n",
                    folder, escape_uri(image), escape_markup(image));
  return html + "</div></details>\n";
}

}  // namespace

std::string finding_html(const Finding& finding) {
  return fmt::format(
      "<span class=\"badge {0}\">{0}</span> {1} <b>{2}</b><br><small>{3} {4} [{5}]</small>",
      name_of(finding.severity), escape_markup(as_sentence(finding.message)),
      escape_markup(finding.hint), escape_markup(location_text(finding)),
      escape_markup(subject_text(finding)), escape_markup(finding.rule));
}

std::string findings_html(std::span<const Finding> findings) {
  std::string html;
  for (const Finding& finding : findings) html += fmt::format("<li>{}\n", finding_html(finding));
  return html.empty() ? html : "<ul>\n" + html + "</ul>\n";
}

std::string results_page(const std::string& top, std::span<const Report> reports) {
  constexpr std::size_t most_open = 30;  // The rest of a long page is folded.
  std::string scenarios;
  std::size_t count = 0;
  for (const std::string_view state : {"error", "fail", "warning", "pass"}) {
    for (const Report& report : reports) {
      if (state_of(report) == state) scenarios += report_html(report, ++count <= most_open);
    }
  }
  std::string page(embedded::results_page());
  std::erase(page, '\r');
  const auto fill = [&](std::string_view mark, const std::string& html) {
    page.replace(page.find(mark), mark.size(), html);
  };
  fill("<!-- scenarios -->\n", scenarios);
  fill("<!-- totals -->\n", top);
  return page;
}

std::string to_html(const RunResult& result) {
  const std::string shard =
      result.shard ? fmt::format("Shard {} of {}. ", result.shard->index, result.shard->count) : "";
  return results_page(
      fmt::format("<p>{}{}\n{}", shard, totals_text(result), findings_html(result.findings)),
      result.reports);
}

}  // namespace hitcheck
