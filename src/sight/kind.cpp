#include "sight/kind.h"

#include "report/map_results.h"
#include "sight/read/read_input.h"
#include "sight/report/advice.h"
#include "sight/report/answers/answers.h"
#include "sight/report/explore/explorer.h"
#include "sight/report/floor_results.h"
#include "sight/report/pictures.h"
#include "sight/report/results.h"

namespace hitcheck::sight {
namespace {

/// The answers to the questions, and all that is drawn on the floor.
void report_on_floor(const SightInput& input, const SightResult& result, const MappedFloor& floor,
                     const FloorSummary& summary, const RunContext& context,
                     AnalysisOutput& output) {
  const std::vector<FloorScale> of_sight = scales_for(input, floor.used, summary);
  // A route is drawn over the share of the time that each spot is seen, where there is that.
  std::vector<FloorScale> scales = AnswerReport{input, floor.used, output}.all(
      result.answers, of_sight[of_sight.size() > 1 ? 1 : 0]);
  if (!context.images) return;
  scales.insert(scales.end(), of_sight.begin(), of_sight.end());
  std::vector<StoreyPlan> plans;
  plans.reserve(summary.storeys.size());
  for (std::size_t i = 0; i < summary.storeys.size(); ++i)
    plans.emplace_back(input, floor, summary.storeys, i);
  output.pictures = floor_pictures(input, floor, summary, result, plans, scales, context);
  output.files.push_back({"explore.html", explorer_page(context.name, input, floor.used, summary,
                                                        result.answers, plans, scales)});
}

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
  if (result.floor && result.summary)
    report_on_floor(input, result, *result.floor, *result.summary, context, output);
  if (!context.images) return output;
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
          {{"Time for * to get through", "intruders/*/time", Unit::seconds},
           {"Enemy starts in sight", "spawns/enemy_pair_count"},
           {"Longest sight line", "sight_lines/longest", Unit::length},
           {"Cameras", "cameras/count"},
           {"Floor seen", "coverage/seen_fraction", Unit::share},
           {"Floor", "coverage/floor_area", Unit::area},
           {"Blind spots", "coverage/blind_spot_count"},
           {"Seen by *", "observers/*/exact/area", Unit::area},
           {"Leaked by the fan of *", "observers/*/fan/leaked_area", Unit::area},
           {"Time that * is seen", "players/*/time_seen", Unit::seconds}}};
}

}  // namespace hitcheck::sight
