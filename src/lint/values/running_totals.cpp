#include "lint/values/running_totals.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/numbers.h"
#include "tables/scalars.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

constexpr Rule swapped_totals{"swapped-totals", Severity::warning};
constexpr Rule broken_total{"broken-total", Severity::warning};

struct Miscount {
  Field total;
  double expected;
};

/// The rows whose total is not the last one plus their amount, if it is in nine rows out of ten.
/// Both may have been rounded, so they can be off by 1.
std::optional<std::vector<Miscount>> miscounts(const Table& table, NameId amounts, NameId totals) {
  const std::vector<Row>& rows = table.rows();
  const auto number = [&](std::size_t row, NameId name) {
    return as_number(Field(table, rows[row])[name].value()).value_or(0);
  };
  std::vector<Miscount> wrong;
  std::size_t telling = 0;
  double carried = number(0, totals);  // Leaves a wrong total out, so that the next is not blamed.
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const double amount = number(row, amounts);
    const double total = number(row, totals);
    const bool adds_up = std::abs(number(row - 1, totals) + amount - total) <= 1 ||
                         std::abs(carried + amount - total) <= 1;
    if (!adds_up) wrong.push_back({Field(table, rows[row])[totals], carried + amount});
    if (adds_up && amount > 2) ++telling;
    carried = adds_up ? total : carried + amount;
  }
  return telling >= 3 && 10 * wrong.size() <= rows.size() ? std::optional(wrong) : std::nullopt;
}

void check_pair(const Table& table, Value amount, Value total, std::vector<Finding>& findings) {
  auto wrong = miscounts(table, table.name_id(amount), table.name_id(total));
  if (!wrong && (wrong = miscounts(table, table.name_id(total), table.name_id(amount)))) {
    Place place = amount.key_place();
    place.field = amount.key();
    findings.push_back(make_finding(
        swapped_totals, std::move(place),
        fmt::format("{0} is the running total of {1}, though their names say the opposite",
                    amount.key(), total.key()),
        "Swap the two columns' values."));
  }
  for (const auto& [field, expected] : wrong.value_or(std::vector<Miscount>())) {
    findings.push_back(
        make_finding(broken_total, field.place(),
                     fmt::format("{} is {}, but the running total here is {}", field.path(),
                                 field.value().text(), shortest(expected)),
                     "Correct it, or the amount that this row adds."));
  }
}

}  // namespace

void check_running_totals(const Table& table, std::vector<Finding>& findings) {
  constexpr std::array<std::string_view, 3> words{"cumulative", "accumulated", "total"};
  const auto names_a_total = [&](const std::string& key) {
    return std::ranges::any_of(
        words, [&](std::string_view word) { return key.find(word) != std::string::npos; });
  };
  if (std::ranges::none_of(table.field_keys(), names_a_total)) return;
  const std::vector<Value> columns = table.columns();
  for (const Value total : columns) {
    for (const std::string_view word : words) {
      std::string key = field_key(total.key());
      const std::size_t at = key.find(word);
      if (at == std::string::npos) continue;
      const NameId partner = table.name_id(key.erase(at, word.size()));
      const auto amount =
          std::ranges::find(columns, partner, [&](Value column) { return table.name_id(column); });
      if (amount != columns.end()) check_pair(table, *amount, total, findings);
    }
  }
}

}  // namespace hitcheck::linting
