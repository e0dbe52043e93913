#pragma once

#include "hitcheck/report.h"

namespace hitcheck {

/// index.html: one page with no script, failures first, that links to the files beside it.
std::string to_html(const RunResult& result);

}  // namespace hitcheck
