#include "lint/values/clamps.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "core/numbers.h"
#include "lint/shared_rules.h"
#include "tables/imported_number.h"
#include "tables/scalars.h"

namespace hitcheck::linting {
namespace {

constexpr Rule outside_clamp{"outside-clamp", Severity::error};

}  // namespace

void check_clamp(const Field& field, double number, const Property& property,
                 std::vector<Finding>& findings) {
  const double capped = std::min(number, property.clamp_max.value_or(number));
  const double clamped = std::max(capped, property.clamp_min.value_or(capped));
  // A float that was saved at its limit may come back a little past it.
  if (clamped == number ||
      (std::abs(clamped - number) <= 1e-6 * std::abs(clamped) && !as_integer(field.value())))
    return;
  // A row that has no use for the field leaves it so.
  const bool is_default = number == scanned_float(property.initial);
  findings.push_back(make_finding(
      is_default ? as_warning(outside_clamp) : outside_clamp, field.place(),
      fmt::format("{} is {}, {} of {}", field.path(), shortest(number),
                  number < clamped ? "below its ClampMin" : "above its ClampMax",
                  shortest(clamped)),
      is_default ? "That is the struct's own default. Give it a value, or correct the default."
                 : "The editor would not allow this value, but an import keeps it. Change it, or "
                   "the clamp."));
}

}  // namespace hitcheck::linting
