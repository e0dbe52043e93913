#pragma once

#include <span>

#include "core/json.h"
#include "core/setting.h"
#include "hitcheck/report.h"

namespace hitcheck {

/// In the order of the enum.
inline constexpr std::array<Named<Status>, 3> status_names{
    {{"pass", Status::pass}, {"fail", Status::fail}, {"error", Status::error}}};

std::string_view name_of(Status status);
std::size_t count_status(const RunResult& result, Status status);

Json to_json(const Finding& finding);
Json to_json(std::span<const Finding> findings);
Json to_json(const LintResult& result);

/// summary.json.
Json to_json(const RunResult& result);

/// `version` and `reports`, each as in its report.json.
std::string whole_reports(const RunResult& result);

/// report.json.
Json to_json(const Report& report, Json results, Json expectations);

}  // namespace hitcheck
