#include "sight/kind.h"

#include "report/map_results.h"
#include "sight/read/read_input.h"
#include "sight/report/advice.h"
#include "sight/report/floor_results.h"
#include "sight/report/pictures.h"
#include "sight/report/results.h"

namespace hitcheck::sight {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const Work work{context.jobs, context.progress};
  work.report("reading the level");
  const SightInput input = read_input(context.loader, scenario, context.seed);
  const SightResult result = simulate(input, work);
  AnalysisOutput output{headline_of(result.views), results_of(input.level, result.views),
                        input.findings};
  std::ranges::copy(result.findings, std::back_inserter(output.findings));
  for (const View& view : result.views)
    std::ranges::move(findings_of(input.level, view), std::back_inserter(output.findings));
  add_floor_results(input, result, output);
  if (const auto& map = input.level.map) add_member(output.results, "map", map_results(*map));
  work.report("drawing");
  if (context.files) output.files = exports_of(input, result, context.jobs);
  if (!context.images) return output;
  if (result.floor && result.summary)
    output.pictures = floor_pictures(input, *result.floor, *result.summary, result, context);
  for (const View& view : result.worst_views) {
    if (view.fans)
      output.pictures.push_back(
          {&view == result.worst_views.data() ? "worst-leak.png" : "worst-loss.png",
           fan_picture(input.level, view, *view.fans, context.name)});
  }
  std::ranges::move(pictures_of(input.level, result.views, context),
                    std::back_inserter(output.pictures));
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"sight",
          scenario_keys,
          run,
          {{"Floor seen", "coverage/seen_fraction", Unit::share},
           {"Floor", "coverage/floor_area", Unit::area},
           {"Blind spots", "coverage/blind_spot_count"},
           {"Seen by *", "observers/*/exact/area", Unit::area},
           {"Leaked by the fan of *", "observers/*/fan/leaked_area", Unit::area},
           {"Time that * is seen", "players/*/time_seen", Unit::seconds}}};
}

}  // namespace hitcheck::sight
