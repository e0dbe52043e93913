#include "melee/results.h"

#include "core/numbers.h"
#include "melee/advice.h"

namespace hitcheck::melee {
namespace {

Json tally_results(const Study& study, const Tally& tally, bool touched) {
  if (!touched) return Json::object({{"ghost_rate", study.share(tally.ghosts)}});
  return Json::object({{"miss_rate", study.share(tally.misses())},
                       {"causes", Json::object({{"window", study.share(tally.window)},
                                                {"chord", study.share(tally.chord)},
                                                {"gap", study.share(tally.gap)}})}});
}

Json target_results(const Study& study, const TargetOutcome& target) {
  const bool touched = target.first_contact.has_value();
  Json rates = Json::object();
  for (std::size_t rate = 0; rate < study.frame_rates.size(); ++rate) {
    Json counts = Json::object();
    for (const int steps : study.step_counts)
      counts.add(std::to_string(steps),
                 tally_results(study, target.tallies[rate].at(steps), touched));
    rates.add(shortest(study.frame_rates[rate]), Json::object({{"steps", std::move(counts)}}));
  }
  Json result = Json::object({{"touched", touched}});
  if (touched) result.add("first_contact", target.first_contact);
  result.add("fps", std::move(rates));
  return result;
}

}  // namespace

Json results_of(const Study& study, const Outcome& outcome) {
  Json rates = Json::object();
  for (std::size_t rate = 0; rate < study.frame_rates.size(); ++rate) {
    const auto steps = recommended_steps(study, outcome, rate);
    Json result = Json::object({{"recommended_steps", steps}});
    if (!steps) result.add("reason", why_no_count(study, outcome, rate));
    rates.add(shortest(study.frame_rates[rate]), std::move(result));
  }
  Json targets = Json::object();
  for (std::size_t i = 0; i < study.targets.size(); ++i)
    targets.add(study.targets[i].name, target_results(study, outcome.targets[i]));
  return Json::object({{"window", Json::array({study.window.low, study.window.high})},
                       {"current_steps", study.current_steps},
                       {"fps", std::move(rates)},
                       {"targets", std::move(targets)}});
}

}  // namespace hitcheck::melee
