// The result of `check` for a terminal, as a page, and for programs.
#pragma once

#include "core/json.h"
#include "report/check/check_result.h"
#include "report/text_report.h"

namespace hitcheck {

std::string to_text(const CheckResult& result, Colouring colouring);
std::string totals_text(const CheckResult& result);
std::string to_html(const CheckResult& result);

/// It has the keys of a run's summary, so that `diff` takes it for one, and those of `lint`.
Json to_json(const CheckResult& result);
std::string to_junit(const CheckResult& result, Severity fail_on);

}  // namespace hitcheck
