#include "batch/expectation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/scenario_keys.h"

namespace hitcheck::batch {
namespace {

constexpr Rule expectation_failed{"expectation-failed", Severity::error};

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// Lets 15.6 equal 13 × 1.2, whose last bit differs.
double slack(double number) {
  return 1e-12 * std::abs(number);
}

}  // namespace

Expectation::Expectation(const Setting& setting)
    : setting_(setting), at_(keys<ExpectationKeys>().at.at(setting)) {
  const auto& key = keys<ExpectationKeys>();

  const bool equals = key.equals.in(setting).has_value();
  const bool near = key.near.in(setting) || key.within.in(setting);
  const bool bounded = key.min.in(setting) || key.max.in(setting);
  if (std::ranges::count(std::array{equals, near, bounded}, true) != 1) {
    setting.fail("an expectation needs exactly one test",
                 R"(Give "equals", or "near" with "within", or "min" and/or "max".)");
  }
  if (equals) {
    equals_ = key.equals.of(setting).to_json();
    wanted_ = shorten(one_line(*equals_), 200);
  } else if (near) {
    const double centre = key.near.of(setting);
    const double within = key.within.of(setting);
    low_ = centre - within;
    high_ = centre + within;
    wanted_ = fmt::format("{} within {}", shortest(centre), shortest(within));
  } else {
    read_range();
  }
}

void Expectation::read_range() {
  const auto& key = keys<ExpectationKeys>();
  low_ = key.min.value_or(setting_, -unbounded);
  high_ = key.max.value_or(setting_, unbounded);
  if (high_ < low_)
    key.max.at(setting_).fail("max is below min, so nothing could pass", "Swap the two.");
  std::vector<std::string> limits;
  if (low_ > -unbounded) limits.push_back("at least " + shortest(low_));
  if (high_ < unbounded) limits.push_back("at most " + shortest(high_));
  wanted_ = listed(limits);
}

bool Expectation::accepts(const Json& actual) const {
  const auto number = number_in(actual);
  if (!equals_)
    return number && *number + slack(*number) >= low_ && *number - slack(*number) <= high_;
  const auto wanted = number_in(*equals_);
  return number && wanted ? std::abs(*number - *wanted) <= slack(*number)
                          : same_values(actual, *equals_);
}

Checked Expectation::check(const Json& results) const {
  std::string hint = "If the change is intended, update the expectation.";
  const Json* actual = at_.find(results, hint);
  const bool passed = actual != nullptr && accepts(*actual);
  Checked checked{setting_.to_json()};
  if (actual != nullptr) add_member(checked.record, "actual", *actual);
  add_member(checked.record, "passed", passed);
  if (!passed) {
    checked.failure =
        make_finding(expectation_failed, setting_.place(),
                     fmt::format("{}: expected {}, actual {}", at_.text(), wanted_,
                                 actual == nullptr ? "nothing" : shorten(one_line(*actual), 200)),
                     hint);
  }
  return checked;
}

}  // namespace hitcheck::batch
