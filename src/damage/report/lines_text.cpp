#include "damage/report/lines_text.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::damage {
namespace {

std::string table_of(const AttackOutcome& outcome, const Hit& hit) {
  std::size_t width = 4;
  for (const Hit::Line& line : hit.lines) width = std::max(width, count_code_points(line.name));
  const auto row = [&](std::string_view name, const std::array<std::string, 4>& cells) {
    return fmt::format("  {:<{}}  {:>10}  {:>10}  {:>10}  {:>10}\n", printable(name), width,
                       printable(cells[0]), cells[1], cells[2], cells[3]);
  };
  std::string text =
      printable(fmt::format("{} by {} on {}", quote(outcome.name()), quote(outcome.attacker->name),
                            quote(hit.defender->name))) +
      "\n" + row("Line", {"One hit", "Least", "Mean", "Most"});
  for (const auto& [name, value, spread] : hit.lines) {
    text +=
        spread ? row(name, {rounded(value.number, 4), rounded(spread->min, 4),
                            rounded(spread->mean, 4), rounded(spread->max, 4)})
               : row(name, {value.datum == nullptr ? rounded(value.number, 4) : value.datum->text});
  }
  return text;
}

}  // namespace

std::string lines_text(std::span<const AttackOutcome> outcomes) {
  constexpr std::size_t most_shown = 3;
  std::string text;
  std::size_t count = 0;
  for (const AttackOutcome& outcome : outcomes) {
    for (const Hit& hit : outcome.hits) {
      if (!hit.lines.empty() && ++count <= most_shown) text += table_of(outcome, hit);
    }
  }
  if (count > most_shown)
    text +=
        fmt::format("The report has the lines of {}.\n", counted(count - most_shown, "more hit"));
  return text;
}

}  // namespace hitcheck::damage
