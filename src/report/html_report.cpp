#include "report/html_report.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/findings.h"
#include "report/json_report.h"
#include "report/markup.h"
#include "report/text_report.h"

namespace hitcheck {
namespace {

constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hitcheck results</title>
<style>
body { font: 16px/1.45 system-ui, sans-serif; color: #1f2430; max-width: 75rem; margin: 2rem auto; padding: 0 1rem; }
section { border-top: 1px solid #d9dce1; margin-top: 2rem; }
img { max-width: 100%; }
li { margin: .5rem 0; overflow-wrap: anywhere; }
small { color: #5a6270; }
.pass, .note { color: #0072b2; }
.warning { color: #8a5a00; }
.fail, .error { color: #b84300; }
</style>
<h1>hitcheck results</h1>
)";

std::string findings_html(std::span<const Finding> findings) {
  std::string html;
  for (const Finding& finding : findings) {
    html += fmt::format("<li><b class=\"{0}\">{0}</b> {1}. {2}<br><small>{3} {4} [{5}]</small>\n",
                        name_of(finding.severity), escape_markup(finding.message),
                        escape_markup(finding.hint), escape_markup(location_text(finding)),
                        escape_markup(subject_text(finding)), finding.rule);
  }
  return html.empty() ? html : "<ul>\n" + html + "</ul>\n";
}

std::string report_html(const Report& report) {
  const std::string folder = escape_uri(report.name);
  std::string html = fmt::format(
      "<section>\n<h2><span class=\"{0}\">{0}</span> {1}</h2>\n<p>{2}\n<p><b>{3}</b> <a "
      "href=\"{4}/report.json\">report.json</a>\n",
      name_of(report.status), escape_markup(report.name), escape_markup(report.description),
      escape_markup(report.headline), folder);
  html += findings_html(report.findings);
  for (const std::string& image : report.images) {
    html +=
        fmt::format("<a href=\"{0}/{1}\"><img src=\"{0}/{1}\" alt=\"{2}\" loading=\"lazy\"></a>\n",
                    folder, escape_uri(image), escape_markup(image));
  }
  return html + "</section>\n";
}

}  // namespace

std::string to_html(const RunResult& result) {
  std::string html =
      fmt::format("{}<p>{}\n{}", head, totals_text(result), findings_html(result.findings));
  for (const Status status : {Status::error, Status::fail, Status::pass}) {
    for (const Report& report : result.reports) {
      if (report.status == status) html += report_html(report);
    }
  }
  return html + "</html>\n";
}

}  // namespace hitcheck
