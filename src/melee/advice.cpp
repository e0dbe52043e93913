#include "melee/advice.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::melee {
namespace {

constexpr Rule tunneling{"melee-tunneling", Severity::warning};
constexpr Rule ghost_hit{"melee-ghost-hit", Severity::warning};
constexpr Rule touches_nothing{"melee-touches-nothing", Severity::warning};
constexpr Rule window_outside_swing{"window-outside-swing", Severity::warning};

std::string larger_shape(const HitBox& box, const Profile& profile) {
  if (box.detection == Detection::line)
    return fmt::format("make {} Sphere", profile.name_of(Column::detection));
  return "enlarge " +
         profile.name_of(box.detection == Detection::box ? Column::box_extent : Column::radius);
}

std::string tunneling_fix(const Study& study, const Outcome& outcome, std::size_t rate,
                          const Profile& profile) {
  if (const auto steps = recommended_steps(study, outcome, rate)) {
    return fmt::format(
        "Set {}{} to {}.",
        study.current_steps == 0 ? profile.name_of(Column::interpolate) + " to true and " : "",
        profile.name_of(Column::steps), *steps);
  }
  const Tally left = outcome.worst_tally(rate, most_steps);
  return fmt::format("No step count is enough: {}. To mend that, {}.",
                     why_no_count(study, outcome, rate),
                     left.window >= std::max(left.chord, left.gap)
                         ? "open the window a frame earlier or close it a frame later"
                         : "raise the tick rate or " + larger_shape(study.hit_box, profile));
}

}  // namespace

std::string steps_text(int steps) {
  return steps == 0 ? "interpolation off" : counted(static_cast<std::size_t>(steps), "step");
}

std::string why_no_count(const Study& study, const Outcome& outcome, std::size_t rate) {
  const auto worst = outcome.worst_target(rate, most_steps);
  if (!worst) {
    return study.min_penetration > 0
               ? fmt::format("the swing enters no target by {}", length_text(study.min_penetration))
               : "the swing touches no target";
  }
  const Tally left = outcome.worst_tally(rate, most_steps);
  std::string_view cause = "the swing only grazes it";
  if (left.chord >= left.gap)
    cause = "the straight blend between ticks cuts the corner of the swing";
  if (left.window >= std::max(left.chord, left.gap))
    cause = "the contact falls before the window's first tick or after its last";
  return fmt::format("{} steps still miss {} in {} of swings, because {}", most_steps,
                     quote(study.targets[*worst].name), percent(study.share(left.misses())), cause);
}

std::vector<Finding> findings_at(const Study& study, const Outcome& outcome, std::size_t rate,
                                 const Profile& profile) {
  const int steps = study.current_steps;
  const std::string setting =
      fmt::format("at {} fps with {}", shortest(study.frame_rates[rate]), steps_text(steps));
  std::vector<Finding> findings;
  const auto worst = outcome.worst_target(rate, steps);
  const double miss_rate = study.share(outcome.worst_tally(rate, steps).misses());
  if (worst && miss_rate > study.max_miss_rate) {
    findings.push_back(
        make_finding(tunneling, study.hit_box_place,
                     fmt::format("{}, {} of swings pass through {} without a hit", setting,
                                 percent(miss_rate), quote(study.targets[*worst].name)),
                     tunneling_fix(study, outcome, rate, profile)));
  }
  for (std::size_t i = 0; i < study.targets.size(); ++i) {
    const int ghosts = outcome.targets[i].tallies[rate].at(steps).ghosts;
    if (ghosts == 0) continue;
    findings.push_back(
        make_finding(ghost_hit, study.hit_box_place,
                     fmt::format("{}, {} of swings hit {}, which the weapon never touches", setting,
                                 percent(study.share(ghosts)), quote(study.targets[i].name)),
                     "The straight blend between ticks leaves the weapon's path. Raise the tick "
                     "rate, or sample the animation between ticks."));
  }
  return findings;
}

std::vector<Finding> general_findings(const Study& study, const Outcome& outcome,
                                      const Profile& profile) {
  std::vector<Finding> findings;
  const Interval own = study.swing->own_time();
  if (own.size() > 0 && (study.window.low >= own.high || study.window.high <= own.low)) {
    findings.push_back(
        make_finding(window_outside_swing, study.hit_box_place,
                     fmt::format("the window lies outside the swing, which lasts from {} to {} s",
                                 rounded(own.low, 3), rounded(own.high, 3)),
                     "Give the window in seconds, not frames."));
  }
  if (std::ranges::none_of(outcome.targets, [](const TargetOutcome& target) {
        return target.first_contact.has_value();
      })) {
    const Pose middle = study.swing->at(mix(study.window.low, study.window.high, 0.5));
    findings.push_back(make_finding(
        touches_nothing, study.hit_box_place, "the swing touches none of the targets",
        is_void(study.hit_box, middle)
            ? "A Line whose start and end are one point hits nothing. Give it an end, or " +
                  larger_shape(study.hit_box, profile) + "."
            : fmt::format("Move them into its path. Midway through the window the weapon's end is "
                          "at ({}, {}, {}).",
                          rounded(middle.end.x, 0), rounded(middle.end.y, 0),
                          rounded(middle.end.z, 0))));
  }
  return findings;
}

std::string headline_of(const Study& study, const Outcome& outcome) {
  if (!outcome.worst_target(0, 0))
    return fmt::format("Nothing to judge: {}.", why_no_count(study, outcome, 0));
  std::vector<std::string> misses;
  std::vector<std::string> needs;
  for (std::size_t rate = 0; rate < study.frame_rates.size(); ++rate) {
    const std::string at = fmt::format(" at {} fps", shortest(study.frame_rates[rate]));
    const auto steps = recommended_steps(study, outcome, rate);
    misses.push_back(percent(study.share(outcome.worst_tally(rate, study.current_steps).misses())) +
                     at);
    needs.push_back((steps ? steps_text(*steps) : "no step count") + at);
  }
  return fmt::format("Worst miss rate with {}: {}. Enough: {}.", steps_text(study.current_steps),
                     join(misses, ", "), join(needs, ", "));
}

}  // namespace hitcheck::melee
