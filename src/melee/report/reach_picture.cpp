#include <fmt/core.h>

#include "core/numbers.h"
#include "melee/report/advice.h"
#include "melee/report/pictures.h"
#include "melee/report/reach_panels.h"
#include "melee/report/wording.h"
#include "plot/map.h"

namespace hitcheck::melee {

std::string reach_picture(const MeleeInput& input, const Grid& grid, const MeleeResult& result,
                          std::size_t rate, const RunContext& context) {
  const RateResult& own = result.rates[rate];
  const ReachPanels reach(input, grid, result);
  const Rect& extent = reach.extent();

  const std::size_t panels = std::min<std::size_t>(input.step_counts.size(), 12);
  const std::size_t columns =
      panels <= 4 ? std::min<std::size_t>(panels, panels == 3 ? 3 : 2) : (panels <= 6 ? 3 : 4);
  const double width = columns == 1 ? 1100 : 1720;
  const Vec2 panel = Map::frame_size(extent, width / static_cast<double>(columns), {300, 900});
  Captions captions{fmt::format("{}: where the swing misses at {} fps", context.name,
                                shortest(input.frame_rates[rate])),
                    fmt::format("A target stands on each point in turn, seen from above. Figures "
                                "leave out the rim, where the swing enters it by less than {}.",
                                length_text(input.min_penetration)),
                    ReachPanels::legend(),
                    {advice_text(input, own, context.profile)}};
  const std::size_t rows = (panels + columns - 1) / columns;
  Figure figure(captions, {width, panel.y * static_cast<double>(rows)});
  for (std::size_t i = 0; i < panels; ++i) {
    const int steps = input.step_counts[i];
    const Summary& summary = own.summaries[i];
    Map map(figure.canvas(), figure.panel(i, panel), extent,
            fmt::format("With {}{}", steps_text(steps),
                        steps == input.hit_box.steps() && !input.uses_method ? " (as now)" : ""),
            fmt::format("Missed: {} on average, {} at worst", percent(summary.mean_miss_rate),
                        percent(input.share(summary.worst.misses()))));
    reach.draw(map, own.tallies[i]);
  }
  return figure.canvas().png();
}

}  // namespace hitcheck::melee
