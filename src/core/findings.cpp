#include "core/findings.h"

#include <algorithm>

#include <fmt/core.h>

namespace hitcheck {

void check_work(const Place& scenario, double work, double limit, std::string_view what,
                std::string hint) {
  if (work <= limit) return;
  int digits = 3;
  while (fmt::format("{:.{}g}", work, digits) == fmt::format("{:.{}g}", limit, digits)) ++digits;
  throw InputError(rules::invalid_setting, scenario,
                   fmt::format("{} multiply up to {:.{}g}, and the limit on total work is {:.{}g}",
                               what, work, digits, limit, digits),
                   std::move(hint));
}

std::optional<Finding> fault_of(const Place& place, const std::function<void()>& work) {
  using rules::could_not_run;
  try {
    work();
    return std::nullopt;
  } catch (const InputError& error) {
    return error.finding();
  } catch (const std::bad_alloc&) {
    return make_finding(could_not_run, place, "hitcheck ran out of memory",
                        "Use fewer jobs, or a smaller input.");
  } catch (const std::exception& error) {
    return make_finding(could_not_run, place,
                        std::string("hitcheck stopped unexpectedly: ") + error.what(),
                        "Please report this, with the input if you can.");
  }
}

Finding make_finding(const Rule& rule, Place place, std::string message, std::string hint) {
  return {.rule = std::string(rule.id),
          .severity = rule.severity,
          .message = std::move(message),
          .hint = std::move(hint),
          .file = std::move(place.file),
          .line = place.line,
          .column = place.column,
          .row = std::move(place.row),
          .field = std::move(place.field),
          .excerpt = std::move(place.excerpt),
          .caret = place.caret};
}

std::string_view name_of(Severity severity) {
  switch (severity) {
    case Severity::note:
      return "note";
    case Severity::warning:
      return "warning";
    case Severity::error:
      break;
  }
  return "error";
}

bool has_breakdown(std::span<const Finding> findings) {
  return std::ranges::count(findings, rules::could_not_run.id, &Finding::rule) > 0;
}

std::size_t count_severity(std::span<const Finding> findings, Severity severity) {
  return static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
}

}  // namespace hitcheck
