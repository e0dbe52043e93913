#include "commands/attack_table.h"

#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "core/text.h"

namespace hitcheck {
namespace {

struct AttackRow {
  Report report;
  Json results;
  double missed = -1;  // At the frame rate that the advice is for. Below 0 if nothing is judged.

  [[nodiscard]] const Json& rates() const { return results.at("fps"); }
  [[nodiscard]] Json::const_iterator advised() const {
    return std::next(rates().begin(), static_cast<std::ptrdiff_t>(rates().size() - 1) / 2);
  }
};

std::string first_change(const Json& rate) {
  const std::string paid = rate.at("worth_paying_for").at("text").get<std::string>();
  if (!paid.empty()) {
    const Json& after = rate.at("worth_paying_for");
    return fmt::format("{} ({} left, {} traces)", paid, percent(after.at("missed").get<double>()),
                       rounded(after.at("checks").get<double>(), 0));
  }
  if (!rate.at("remedies").empty())
    return rate.at("remedies").begin()->at("text").get<std::string>();
  const std::string advice = rate.at("advice").get<std::string>();
  return advice.starts_with("The present") ? "nothing" : advice;
}

std::string attack_line(const AttackRow& row, std::size_t width) {
  const Json& window = row.results.at("window");
  std::string line = fmt::format(
      "{:<{}}  {:<14}", printable(row.report.name), width,
      row.results.at("attack").contains("speed") ? "projectile"
      : window[0] == window[1]
          ? fmt::format("{:.3f}", window[0].get<double>())
          : fmt::format("{:.3f}-{:.3f}", window[0].get<double>(), window[1].get<double>()));
  for (const Json& rate : row.rates())
    line += fmt::format(
        "{:>8}", rate.at("missed").is_null() ? "-" : percent(rate.at("missed").get<double>()));
  return line + "  " + printable(first_change(*row.advised())) + "\n";
}

}  // namespace

void add_attack_table(RunResult& result) {
  std::vector<AttackRow> rows;
  std::size_t width = 6;
  for (Report& report : result.reports) {
    AttackRow& row = rows.emplace_back(AttackRow{std::move(report)});
    if (row.report.status == Status::error) continue;
    row.results = Json::parse(row.report.json).at("results");
    row.missed = number_in(row.advised()->at("missed")).value_or(-1);
    width = std::max(width, count_code_points(row.report.name));
  }
  std::ranges::stable_sort(rows, std::greater(), &AttackRow::missed);
  result.reports.clear();
  for (AttackRow& row : rows) {
    if (row.report.status != Status::error && result.overview.empty()) {
      result.overview = fmt::format(
          "The share of swings that touch a target and miss it, the worst first:\n\n{:<{}}  {:<14}",
          "attack", width, "window, s");
      for (const auto& [fps, rate] : row.rates().items())
        result.overview += fmt::format("{:>8}", fps + " fps");
      result.overview += fmt::format("  what to change first, at {} fps\n", row.advised().key());
    }
    if (row.report.status != Status::error) result.overview += attack_line(row, width);
    result.reports.push_back(std::move(row.report));
  }
  if (!result.overview.empty())
    result.overview += "\nRun steps on one montage for its causes and its other fixes.\n";
}

}  // namespace hitcheck
