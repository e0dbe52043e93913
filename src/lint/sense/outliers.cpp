#include "lint/sense/outliers.h"

#include <cmath>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "core/numbers.h"
#include "lint/sense/words.h"
#include "tables/scalars.h"

namespace hitcheck::linting {
namespace {

constexpr Rule lone_outlier{"lone-outlier", Severity::warning};
constexpr double least_factor = 8;

/// Such as 999, with which people write "never" or "no limit".
bool is_all_nines(double number) {
  return shortest(number).find_first_not_of("9.") == std::string::npos;
}

Finding outlier_finding(const Amount& amount, std::string_view others, double low, double high) {
  return make_finding(lone_outlier, amount.field.place(),
                      fmt::format("{} is {}, where {} from {} to {}", amount.field.path(),
                                  shortest(amount.number), others, shortest(low), shortest(high)),
                      "Check it for a digit too many or too few. If it is meant, suppress this.");
}

}  // namespace

void check_outliers(const SheetColumn& column, TableSet& set) {
  constexpr std::size_t least_values = 6;
  // A position, a colour or an ID is no amount.
  if (column.positives < least_values || !column.negatives.empty() || column.words.empty() ||
      column.words.back().size() == 1 || column.role == ColumnRole::id ||
      column.role == ColumnRole::next ||
      has_word(column.words, {"id", "index", "order", "priority", "seed", "flag", "mask"}))
    return;
  const auto& [top, below_top] = column.highest;
  const auto& [bottom, above_bottom] = column.lowest;
  const auto check = [&](const Amount& lone, double factor, double low, double high) {
    if (factor < least_factor || factor <= high / low || low == high || is_all_nines(lone.number))
      return;
    set.report(
        lone.field,
        outlier_finding(lone, fmt::format("the other {} values above 0 are", column.positives - 1),
                        low, high));
  };
  check(top, top.number / below_top.number, bottom.number, below_top.number);
  // A cost or a count of 1 is a token, and no slip.
  if (bottom.number != 1)
    check(bottom, above_bottom.number / bottom.number, above_bottom.number, top.number);
}

void check_curve_outliers(const Table& curves, std::vector<Finding>& findings) {
  for (const Row& row : curves.rows()) {
    std::vector<Amount> keys;
    for (const Value value : row.fields) {
      if (parse_number(value.key()) && as_number(value))
        keys.push_back({std::abs(as_number(value).value_or(0)), Field(curves, row).to(value)});
    }
    std::vector<std::size_t> spikes;
    for (std::size_t i = 1; i + 1 < keys.size(); ++i) {
      const auto [low, high] = std::minmax(keys[i - 1].number, keys[i + 1].number);
      // A zero too many on a rising curve gives less than ten times the next key.
      if (low > 0 && keys[i].number > 0 &&
          std::max(keys[i].number / high, low / keys[i].number) >= least_factor / 2)
        spikes.push_back(i);
    }
    if (keys.size() < 4 || spikes.size() != 1) continue;
    const Amount spike = keys[spikes[0]];
    const auto after = keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(spikes[0]));
    if (std::ranges::is_sorted(keys, std::less(), &Amount::number) ||
        std::ranges::is_sorted(keys, std::greater(), &Amount::number))
      findings.push_back(
          outlier_finding(spike, "the keys beside it go", std::prev(after)->number, after->number));
  }
}

}  // namespace hitcheck::linting
