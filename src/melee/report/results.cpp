#include "melee/report/results.h"

#include "core/numbers.h"
#include "melee/report/advice.h"
#include "melee/report/overrides.h"
#include "melee/report/wording.h"
#include "melee/sim/methods.h"
#include "report/analysis.h"

namespace hitcheck::melee {
namespace {

Json causes_of(const MeleeInput& input, const Tally& tally) {
  return Json::object({{"window", input.share(tally.window)},
                       {"chord", input.share(tally.chord)},
                       {"gap", input.share(tally.gap)}});
}

Json tally_results(const MeleeInput& input, const Tally& tally, bool touched) {
  return touched ? Json::object({{"miss_rate", input.share(tally.misses())},
                                 {"causes", causes_of(input, tally)}})
                 : Json::object({{"ghost_rate", input.share(tally.ghosts)}});
}

Json window_results(const MeleeInput& input, Interval window) {
  return Json::array({window.low * input.play_rate, window.high * input.play_rate});
}

Json target_results(const MeleeInput& input, const MeleeResult& result, std::size_t index) {
  const TargetResult& target = result.targets[index];
  const bool touched = target.first_contact.has_value();
  Json rates = Json::object();
  for (std::size_t rate = 0; rate < result.rates.size(); ++rate) {
    const RateResult& own = result.rates[rate];
    Json counts = Json::object();
    for (std::size_t i = 0; i < input.step_counts.size(); ++i)
      add_member(counts, std::to_string(input.step_counts[i]),
                 tally_results(input, own.tallies[i][index], touched));
    Json methods = Json::object();
    for (std::size_t i = 0; i < input.methods.size(); ++i)
      add_member(methods, input.methods[i].name,
                 tally_results(input, own.methods[i].tallies[index], touched));
    add_member(rates, shortest(input.frame_rates[rate]),
               Json::object({{"steps", std::move(counts)}, {"methods", std::move(methods)}}));
  }
  Json json = Json::object({{"touched", touched}});
  if (touched) add_member(json, "first_contact", *target.first_contact * input.play_rate);
  if (const auto time = target.contact_outside_window)
    add_member(json, "contact_outside_window", *time * input.play_rate);
  if (input.level)
    add_member(json, "behind", target.behind ? Json(input.level->names[*target.behind]) : Json());
  add_member(json, "fps", std::move(rates));
  return json;
}

Json summary_results(const MeleeInput& input, const Summary& summary) {
  const bool judged = summary.worst_target.has_value();
  Json json = Json::object({{"miss_rate", judged ? input.share(summary.worst.misses()) : Json()},
                            {"mean_miss_rate", judged ? summary.mean_miss_rate : Json()},
                            {"ghost_rate", summary.ghost_rate},
                            {"checks", summary.checks},
                            {"causes", causes_of(input, summary.worst)}});
  if (const auto& [window, chord, gap] = summary.causes; input.judges_mean())
    add_member(json, "mean_causes",
               Json::object({{"window", window}, {"chord", chord}, {"gap", gap}}));
  return json;
}

Json fix_results(const MeleeInput& input, const Fix& fix, const Profile& profile) {
  return Json::object({{"text", fix_text(input, fix, profile)},
                       {"hitbox", to_json(fix.setup.hit_box)},
                       {"window", window_results(input, fix.setup.window)},
                       {"fps", fix.setup.fps},
                       {"steps", fix.setup.method.count}});
}

Json change_results(const MeleeInput& input, std::string text, const Setup& setup,
                    const Summary& summary, const std::optional<Margin>& margin) {
  return Json::object({{"text", std::move(text)},
                       {"missed", summary.missed},
                       {"checks", summary.checks},
                       {"set", json_array(overrides_for(input, setup, margin))}});
}

void add_fixes(const MeleeInput& input, const RateResult& rate, const Profile& profile,
               Json& json) {
  constexpr std::array<std::string_view, 7> keys{"size",
                                                 "tick_rate",
                                                 "window",
                                                 "window_and_size",
                                                 "count",
                                                 "true_poses",
                                                 "window_and_true_poses"};
  Json fixes = Json::object();
  Json remedies = Json::object();
  for (const Fix& fix : rate.fixes) {
    const std::string_view key = keys[static_cast<std::size_t>(fix.kind)];
    add_member(
        remedies, key,
        change_results(input, fix_text(input, fix, profile), fix.setup, fix.summary, fix.margin));
    // These can be applied from the four values that they give.
    if (fix.setup.method.type == TraceMethod::Type::blend && !fix.margin)
      add_member(fixes, key, fix_results(input, fix, profile));
  }
  add_member(json, "fixes", std::move(fixes));
  add_member(json, "remedies", std::move(remedies));
}

Json method_results(const MeleeInput& input, const TraceMethod& method,
                    const MethodResult& result) {
  Json json = summary_results(input, result.summary);
  if (method.type == TraceMethod::Type::points)
    add_member(json, "point_gap", point_gap(input, method));
  if (result.summary.worst_target) add_member(json, "advice", method_advice(input, result));
  if (result.finer) add_member(json, "finer", to_json(result.finer->setup.method));
  if (result.thicker) add_member(json, "thicker", to_json(result.thicker->setup.method));
  return json;
}

Json rate_results(const MeleeInput& input, const RateResult& rate, const Profile& profile) {
  Json json = Json::object({{"recommended_steps", rate.recommended_steps}});
  if (!rate.recommended_steps) add_member(json, "reason", why_no_count(input, rate));
  add_member(json, "useful_steps", rate.useful_steps);
  add_member(json, "missed", rate.now.worst_target ? Json(rate.now.missed) : Json());
  add_member(json, "checks", rate.now.checks);
  add_member(json, "advice", advice_text(input, rate, profile));
  add_member(json, "worth_paying_for",
             change_results(input, change_text(input, rate.best.setup, profile), rate.best.setup,
                            rate.best.summary, {}));
  add_fixes(input, rate, profile, json);
  Json counts = Json::object();
  for (std::size_t i = 0; i < rate.summaries.size(); ++i)
    add_member(counts, std::to_string(input.step_counts[i]),
               summary_results(input, rate.summaries[i]));
  add_member(json, "steps", std::move(counts));
  Json methods = Json::object();
  for (std::size_t i = 0; i < rate.methods.size(); ++i)
    add_member(methods, input.methods[i].name,
               method_results(input, input.methods[i], rate.methods[i]));
  add_member(json, "methods", std::move(methods));
  return json;
}

Json attack_results(const MeleeInput& input) {
  Json json = Json::object();
  for (const auto& [part, name] : input.origin) add_member(json, part, text_or_null(name));
  add_member(json, "shape", hit_box_text(input.hit_box));
  add_member(json, "hitbox", to_json(input.hit_box));
  add_member(json, "method", input.uses_method ? to_json(input.methods.front()) : Json());
  add_member(json, "play_rate", input.play_rate);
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
                       {"area_behind_walls", area_where(&TargetResult::behind)},
                       {"area_outside_window", area_where(&TargetResult::contact_outside_window)}});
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
  Json results = Json::object(
      {{"window", window_results(input, input.window)}, {"current_steps", input.current_steps}});
  if (!input.origin.empty()) add_member(results, "attack", attack_results(input));
  add_member(results, "fps", std::move(rates));
  add_member(results, "targets", std::move(targets));
  if (input.reach_map) add_member(results, "reach_map", reach_results(*input.reach_map, result));
  return results;
}

}  // namespace hitcheck::melee
