#include "damage/report/picture.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "plot/heat_table.h"
#include "report/analysis.h"
#include "unreal/names.h"

namespace hitcheck::damage {
namespace {

constexpr std::size_t most_rows = 80;
constexpr std::size_t most_columns = 20;

/// Each band of the colour scale, by its largest number of hits.
constexpr auto bands = std::to_array<Named<double>>({{"1 hit", 1},
                                                     {"2 to 3", 3},
                                                     {"4 to 6", 6},
                                                     {"7 to 12", 12},
                                                     {"13 to 25", 25},
                                                     {"26 to 50", 50},
                                                     {"Over 50", infinity}});

Colour band_colour(std::size_t band) {
  return scale_colour(static_cast<double>(band) / (bands.size() - 1));
}

std::string range_text(const std::string& low, const std::string& high) {
  return low == high ? low : low + "–" + high;
}

HeatCell cell_of(const AttackOutcome& outcome, const Hit& hit) {
  const std::string damage = range_text(rounded(hit.min), rounded(hit.max)) + " damage";
  if (!hit.fewest_to_kill)
    return {"never", outcome.deals() ? damage : "deals nothing", colours::light_grey};
  const double typical = hit.mean > 0 ? std::ceil(hit.defender->hp / hit.mean - 1e-9) : infinity;
  const auto band = static_cast<std::size_t>(
      std::ranges::lower_bound(bands, typical, {}, &Named<double>::value) - bands.begin());
  const std::string fewest = rounded(*hit.fewest_to_kill, 0);
  return {
      hit.most_to_kill
          ? range_text(fewest, rounded(*hit.most_to_kill, 0))
          : fewest + " or more" +
                (hit.mean > 0 ? ", about " + rounded(hit.mean_to_kill.value_or(typical), 0) : ""),
      damage, band_colour(band)};
}

}  // namespace

std::string hits_to_kill_picture(std::span<const Fighter> fighters,
                                 std::span<const AttackOutcome> outcomes,
                                 std::span<const Finding> findings, std::string_view scenario) {
  HeatTable table{.rows_title = "Attack", .columns_title = "Defender"};
  for (const Fighter& fighter : fighters.first(std::min(fighters.size(), most_columns))) {
    const std::string elements = join(fighter.elements, ", ");
    table.columns.push_back({fighter.name, fmt::format("{} HP{}{}", rounded(fighter.hp),
                                                       elements.empty() ? "" : ", ", elements)});
  }
  for (const AttackOutcome& outcome : outcomes.first(std::min(outcomes.size(), most_rows))) {
    const std::string_view element = outcome.attack().element;
    table.rows.push_back({outcome.attacker->name + ": " + outcome.name(),
                          fmt::format("skill {}, {}", outcome.skill->key,
                                      is_none(element) ? "no element" : element)});
    auto& cells = table.cells.emplace_back(table.columns.size());
    for (const Hit& hit : outcome.hits) {
      const auto column = static_cast<std::size_t>(hit.defender - fighters.data());
      if (column < cells.size()) cells[column] = cell_of(outcome, hit);
    }
  }
  Captions captions{fmt::format("{}: hits to kill", scenario),
                    "Each cell has the hits that a kill takes, from the best rolls to the worst, "
                    "and the damage of one hit. "
                    "Its colour is for the mean roll. Team mates are left blank.",
                    {},
                    advice_from(findings)};
  if (outcomes.size() > most_rows || fighters.size() > most_columns) {
    captions.summary +=
        fmt::format(" Shown: {} of {} attacks and {} of {} fighters; the report has all.",
                    table.rows.size(), outcomes.size(), table.columns.size(), fighters.size());
  }
  for (std::size_t band = 0; band < bands.size(); ++band) {
    captions.legend.push_back(
        {std::string(bands[band].name), Swatch::area, {.fill = band_colour(band)}});
  }
  captions.legend.push_back({"Never kills", Swatch::area, {.fill = colours::light_grey}});
  Figure figure(captions, table.size(1100));
  table.draw(figure.canvas(), figure.content());
  return figure.canvas().png();
}

}  // namespace hitcheck::damage
