#include "melee/report/results.h"

#include "core/numbers.h"
#include "melee/report/advice.h"
#include "melee/sim/methods.h"
#include "report/analysis.h"

namespace hitcheck::melee {
namespace {

Json causes_of(const Study& study, const Tally& tally) {
  return Json::object({{"window", study.share(tally.window)},
                       {"chord", study.share(tally.chord)},
                       {"gap", study.share(tally.gap)}});
}

Json target_results(const Study& study, const Outcome& outcome, std::size_t index) {
  const TargetOutcome& target = outcome.targets[index];
  const bool touched = target.first_contact.has_value();
  Json rates = Json::object();
  for (std::size_t rate = 0; rate < outcome.rates.size(); ++rate) {
    Json counts = Json::object();
    for (std::size_t i = 0; i < study.step_counts.size(); ++i) {
      const Tally& tally = outcome.rates[rate].tallies[i][index];
      counts.add(std::to_string(study.step_counts[i]),
                 touched ? Json::object({{"miss_rate", study.share(tally.misses())},
                                         {"causes", causes_of(study, tally)}})
                         : Json::object({{"ghost_rate", study.share(tally.ghosts)}}));
    }
    rates.add(shortest(study.frame_rates[rate]), Json::object({{"steps", std::move(counts)}}));
  }
  Json result = Json::object({{"touched", touched}});
  if (touched) result.add("first_contact", target.first_contact);
  if (study.level)
    result.add("behind", target.behind ? Json(study.level->names[*target.behind]) : Json());
  result.add("fps", std::move(rates));
  return result;
}

Json summary_results(const Study& study, const Summary& summary) {
  const bool judged = summary.worst_target.has_value();
  return Json::object({{"miss_rate", judged ? study.share(summary.worst.misses()) : Json()},
                       {"mean_miss_rate", judged ? summary.mean_miss_rate : Json()},
                       {"ghost_rate", summary.ghost_rate},
                       {"checks", summary.checks}});
}

Json fix_results(const Study& study, const Fix& fix, const Profile& profile) {
  const HitBox& box = fix.setup.hit_box;
  return Json::object({{"text", fix_text(study, fix, profile)},
                       {"hitbox", Json::object({{"DetectionType", box.type_name()},
                                                {"Radius", box.radius},
                                                {"HalfHeight", box.half_height},
                                                {"BoxExtent", to_json(box.extent)}})},
                       {"window", Json::array({fix.setup.window.low, fix.setup.window.high})},
                       {"fps", fix.setup.fps},
                       {"steps", fix.steps}});
}

Json rate_results(const Study& study, const RateOutcome& rate, const Profile& profile) {
  constexpr std::array<std::string_view, 4> fix_keys{"size", "tick_rate", "window",
                                                     "window_and_size"};
  Json result = Json::object({{"recommended_steps", rate.recommended_steps}});
  if (!rate.recommended_steps) result.add("reason", why_no_count(study, rate));
  result.add("useful_steps", rate.useful_steps);
  result.add("advice", advice_text(study, rate, profile));
  Json fixes = Json::object();
  for (const Fix& fix : rate.fixes)
    fixes.add(fix_keys[static_cast<std::size_t>(fix.kind)], fix_results(study, fix, profile));
  result.add("fixes", std::move(fixes));
  Json counts = Json::object();
  for (std::size_t i = 0; i < rate.summaries.size(); ++i) {
    Json summary = summary_results(study, rate.summaries[i]);
    summary.add("causes", causes_of(study, rate.summaries[i].worst));
    counts.add(std::to_string(study.step_counts[i]), std::move(summary));
  }
  result.add("steps", std::move(counts));
  Json methods = Json::object();
  for (std::size_t i = 0; i < rate.methods.size(); ++i) {
    Json summary = summary_results(study, rate.methods[i]);
    if (study.methods[i].type == Method::Type::points)
      summary.add("point_gap", point_gap(study, study.methods[i]));
    methods.add(study.methods[i].name, std::move(summary));
  }
  result.add("methods", std::move(methods));
  return result;
}

Json reach_results(const Grid& grid, const Outcome& outcome) {
  const auto area_where = [&](auto member) {
    return grid.area_of(static_cast<double>(std::ranges::count_if(
        outcome.targets,
        [&](const TargetOutcome& target) { return (target.*member).has_value(); })));
  };
  return Json::object({{"origin", to_json(grid.origin)},
                       {"cell", grid.cell},
                       {"columns", grid.columns},
                       {"rows", grid.rows},
                       {"area", area_where(&TargetOutcome::first_contact)},
                       {"judged_area", grid.area_of(static_cast<double>(outcome.judged))},
                       {"area_behind_walls", area_where(&TargetOutcome::behind)}});
}

}  // namespace

Json results_of(const Study& study, const Outcome& outcome, const Profile& profile) {
  Json rates = Json::object();
  for (std::size_t rate = 0; rate < outcome.rates.size(); ++rate)
    rates.add(shortest(study.frame_rates[rate]), rate_results(study, outcome.rates[rate], profile));
  Json targets = Json::object();
  for (std::size_t i = 0; !study.reach_map && i < study.targets.size(); ++i)
    targets.add(study.targets[i].actor.name, target_results(study, outcome, i));
  Json results = Json::object({{"window", Json::array({study.window.low, study.window.high})},
                               {"current_steps", study.current_steps}});
  results.add("fps", std::move(rates));
  results.add("targets", std::move(targets));
  if (study.reach_map) results.add("reach_map", reach_results(*study.reach_map, outcome));
  return results;
}

}  // namespace hitcheck::melee
