#include "melee/report/results.h"

#include "core/numbers.h"
#include "melee/report/advice.h"
#include "melee/sim/methods.h"
#include "report/analysis.h"

namespace hitcheck::melee {
namespace {

Json causes_of(const MeleeInput& input, const Tally& tally) {
  return Json::object({{"window", input.share(tally.window)},
                       {"chord", input.share(tally.chord)},
                       {"gap", input.share(tally.gap)}});
}

Json target_results(const MeleeInput& input, const MeleeResult& result, std::size_t index) {
  const TargetResult& target = result.targets[index];
  const bool touched = target.first_contact.has_value();
  Json rates = Json::object();
  for (std::size_t rate = 0; rate < result.rates.size(); ++rate) {
    Json counts = Json::object();
    for (std::size_t i = 0; i < input.step_counts.size(); ++i) {
      const Tally& tally = result.rates[rate].tallies[i][index];
      add_member(counts, std::to_string(input.step_counts[i]),
                 touched ? Json::object({{"miss_rate", input.share(tally.misses())},
                                         {"causes", causes_of(input, tally)}})
                         : Json::object({{"ghost_rate", input.share(tally.ghosts)}}));
    }
    add_member(rates, shortest(input.frame_rates[rate]),
               Json::object({{"steps", std::move(counts)}}));
  }
  Json json = Json::object({{"touched", touched}});
  if (touched) add_member(json, "first_contact", target.first_contact);
  if (input.level)
    add_member(json, "behind", target.behind ? Json(input.level->names[*target.behind]) : Json());
  add_member(json, "fps", std::move(rates));
  return json;
}

Json summary_results(const MeleeInput& input, const Summary& summary) {
  const bool judged = summary.worst_target.has_value();
  return Json::object({{"miss_rate", judged ? input.share(summary.worst.misses()) : Json()},
                       {"mean_miss_rate", judged ? summary.mean_miss_rate : Json()},
                       {"ghost_rate", summary.ghost_rate},
                       {"checks", summary.checks}});
}

Json fix_results(const MeleeInput& input, const Fix& fix, const Profile& profile) {
  const HitBox& box = fix.setup.hit_box;
  return Json::object({{"text", fix_text(input, fix, profile)},
                       {"hitbox", Json::object({{"DetectionType", box.type_name()},
                                                {"Radius", box.radius},
                                                {"HalfHeight", box.half_height},
                                                {"BoxExtent", to_json(box.extent)}})},
                       {"window", Json::array({fix.setup.window.low, fix.setup.window.high})},
                       {"fps", fix.setup.fps},
                       {"steps", fix.steps}});
}

Json rate_results(const MeleeInput& input, const RateResult& rate, const Profile& profile) {
  constexpr std::array<std::string_view, 4> fix_keys{"size", "tick_rate", "window",
                                                     "window_and_size"};
  Json json = Json::object({{"recommended_steps", rate.recommended_steps}});
  if (!rate.recommended_steps) add_member(json, "reason", why_no_count(input, rate));
  add_member(json, "useful_steps", rate.useful_steps);
  add_member(json, "advice", advice_text(input, rate, profile));
  Json fixes = Json::object();
  for (const Fix& fix : rate.fixes)
    add_member(fixes, fix_keys[static_cast<std::size_t>(fix.kind)],
               fix_results(input, fix, profile));
  add_member(json, "fixes", std::move(fixes));
  Json counts = Json::object();
  for (std::size_t i = 0; i < rate.summaries.size(); ++i) {
    Json summary = summary_results(input, rate.summaries[i]);
    add_member(summary, "causes", causes_of(input, rate.summaries[i].worst));
    add_member(counts, std::to_string(input.step_counts[i]), std::move(summary));
  }
  add_member(json, "steps", std::move(counts));
  Json methods = Json::object();
  for (std::size_t i = 0; i < rate.methods.size(); ++i) {
    Json summary = summary_results(input, rate.methods[i]);
    if (input.methods[i].type == TraceMethod::Type::points)
      add_member(summary, "point_gap", point_gap(input, input.methods[i]));
    add_member(methods, input.methods[i].name, std::move(summary));
  }
  add_member(json, "methods", std::move(methods));
  return json;
}

Json reach_results(const Grid& grid, const MeleeResult& result) {
  const auto area_where = [&](auto member) {
    return grid.area_of(static_cast<double>(std::ranges::count_if(
        result.targets, [&](const TargetResult& target) { return (target.*member).has_value(); })));
  };
  return Json::object({{"origin", to_json(grid.origin)},
                       {"cell", grid.cell},
                       {"columns", grid.columns},
                       {"rows", grid.rows},
                       {"area", area_where(&TargetResult::first_contact)},
                       {"judged_area", grid.area_of(static_cast<double>(result.judged))},
                       {"area_behind_walls", area_where(&TargetResult::behind)}});
}

}  // namespace

Json results_of(const MeleeInput& input, const MeleeResult& result, const Profile& profile) {
  Json rates = Json::object();
  for (std::size_t rate = 0; rate < result.rates.size(); ++rate)
    add_member(rates, shortest(input.frame_rates[rate]),
               rate_results(input, result.rates[rate], profile));
  Json targets = Json::object();
  for (std::size_t i = 0; !input.reach_map && i < input.targets.size(); ++i)
    add_member(targets, input.targets[i].name, target_results(input, result, i));
  Json results = Json::object({{"window", Json::array({input.window.low, input.window.high})},
                               {"current_steps", input.current_steps}});
  add_member(results, "fps", std::move(rates));
  add_member(results, "targets", std::move(targets));
  if (input.reach_map) add_member(results, "reach_map", reach_results(*input.reach_map, result));
  return results;
}

}  // namespace hitcheck::melee
