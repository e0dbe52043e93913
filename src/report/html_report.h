#pragma once

#include <span>

#include "hitcheck/report.h"

namespace hitcheck {

/// index.html: one page, failures first, that links to the files beside it.
std::string to_html(const RunResult& result);

/// The same with any HTML above the reports.
std::string results_page(const std::string& top, std::span<const Report> reports);

std::string finding_html(const Finding& finding);
std::string findings_html(std::span<const Finding> findings);

}  // namespace hitcheck
