#include "melee/report/advice.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "hit/hit_volume.h"

namespace hitcheck::melee {
namespace {

constexpr Rule ghost_hit{"melee-ghost-hit", Severity::warning};
constexpr Rule through_wall{"melee-through-wall", Severity::warning};
constexpr Rule touches_nothing{"melee-touches-nothing", Severity::warning};
constexpr Rule window_outside_swing{"window-outside-swing", Severity::warning};
constexpr Rule window_guessed{"window-guessed", Severity::note};

/// The changes of a table's fields that give this hit box and step count.
std::vector<std::string> field_changes(const HitBox& from, const HitBox& to, int steps,
                                       const Profile& profile) {
  std::vector<std::string> changes;
  const auto change = [&](Column column, std::string_view value) {
    changes.push_back(fmt::format("{} to {}", profile.name_of(column), value));
  };
  const bool reshaped = from.detection != to.detection;
  if (reshaped) change(Column::detection, name_of(to.detection));
  if (to.detection == Detection::box && !to.shape) {
    if (from.extent != to.extent)
      change(Column::box_extent, fmt::format("({}, {}, {})", shortest(to.extent.x),
                                             shortest(to.extent.y), shortest(to.extent.z)));
  } else if (reshaped || from.radius != to.radius) {
    change(Column::radius, shortest(to.radius));
    if (to.detection == Detection::capsule) change(Column::half_height, shortest(to.half_height));
  }
  if (steps > from.steps() && !from.interpolate) change(Column::interpolate, "true");
  if (steps > from.steps()) change(Column::steps, std::to_string(steps));
  return changes;
}

HitBox as_simulated(const MeleeInput& input) {
  HitBox box = input.hit_box;
  box.interpolate = input.current_steps > 0;
  box.interpolation_steps = input.current_steps;
  return box;
}

void add_wall_findings(const MeleeInput& input, const MeleeResult& result,
                       std::vector<Finding>& findings) {
  std::map<std::size_t, std::vector<std::size_t>> by_wall;
  for (std::size_t target = 0; target < result.targets.size(); ++target) {
    if (const auto wall = result.targets[target].behind) by_wall[*wall].push_back(target);
  }
  for (const auto& [wall, targets] : by_wall) {
    std::vector<std::string> names;
    for (const std::size_t target : targets) names.push_back(input.describe(target));
    findings.push_back(make_finding(
        through_wall, input.hit_box_place,
        fmt::format("the swing reaches {} through {}",
                    input.reach_map
                        ? area_text(input.reach_map->area_of(static_cast<double>(targets.size())))
                        : listed(names),
                    quote(input.level->names[wall])),
        "Scenery does not block a melee trace. Before dealing damage, trace a line of sight from "
        "the attacker to the target."));
  }
}

}  // namespace

std::string steps_text(int steps) {
  return steps == 0 ? "interpolation off" : counted(static_cast<std::size_t>(steps), "step");
}

std::string why_no_count(const MeleeInput& input, const RateResult& rate) {
  const Summary& finest = rate.curve.back();
  if (!finest.worst_target) {
    return input.min_penetration > 0
               ? fmt::format("the swing enters no target by {}", length_text(input.min_penetration))
               : "the swing touches no target";
  }
  const Tally& left = finest.worst;
  std::string_view cause = "the swing only grazes it";
  if (left.chord >= left.gap)
    cause = input.conditions.pose_rate
                ? "the poses that the server sees leave out that part of the swing"
                : "the straight blend between ticks leaves the weapon's path";
  if (left.window >= std::max(left.chord, left.gap))
    cause = "the contact falls before the window's first tick or after its last";
  return fmt::format("{} steps still miss {} in {} of swings, because {}", most_steps,
                     input.describe(*finest.worst_target), percent(input.share(left.misses())),
                     cause);
}

std::string fix_text(const MeleeInput& input, const Fix& fix, const Profile& profile) {
  std::vector<std::string> parts;
  if (fix.kind == Fix::Kind::tick_rate)
    parts.push_back(fmt::format("tick at {} fps", shortest(fix.setup.fps)));
  if (fix.kind == Fix::Kind::window || fix.kind == Fix::Kind::window_and_size) {
    parts.push_back(fmt::format("open the window from {} to {} s", rounded(fix.setup.window.low, 4),
                                rounded(fix.setup.window.high, 4)));
  }
  const std::vector<std::string> changes =
      field_changes(as_simulated(input), fix.setup.hit_box, fix.steps, profile);
  if (!changes.empty()) parts.push_back("set " + listed(changes));
  return join(parts, ", and ");
}

std::string advice_text(const MeleeInput& input, const RateResult& rate, const Profile& profile) {
  if (const auto steps = rate.recommended_steps) {
    if (*steps > input.current_steps)
      return "Set " + listed(field_changes(as_simulated(input), input.hit_box, *steps, profile)) +
             ".";
    return fmt::format(
        "The present setting is enough{}.",
        *steps < input.current_steps ? fmt::format(", and {} would do", steps_text(*steps)) : "");
  }
  if (!rate.curve.back().worst_target) return as_sentence(why_no_count(input, rate));
  std::string text = fmt::format(
      "No step count is enough: {}. {}.", why_no_count(input, rate),
      rate.useful_steps == 0
          ? "Steps gain almost nothing"
          : fmt::format("More than {} gain almost nothing", steps_text(rate.useful_steps)));
  if (input.conditions.pose_rate)
    text +=
        " Update the pose on every tick while the window is open (VisibilityBasedAnimTickOption).";
  for (const Fix& fix : rate.fixes)
    text += fmt::format(" {} {}.", &fix == rate.fixes.data() ? "This passes:" : "Or",
                        fix_text(input, fix, profile));
  return rate.fixes.empty() ? text + " No larger shape, tick rate or window was found that passes."
                            : text;
}

std::vector<Finding> findings_at(const MeleeInput& input, const MeleeResult& result,
                                 std::size_t rate, const Profile& profile) {
  constexpr double notable_ghost_share = 0.05;
  const RateResult& own = result.rates[rate];
  const std::size_t current = current_index(input);
  const Summary& summary = own.summaries[current];
  const std::string setting = fmt::format("at {} fps with {}", shortest(input.frame_rates[rate]),
                                          steps_text(input.current_steps));
  std::vector<Finding> findings;
  if (const double miss_rate = input.share(summary.worst.misses());
      summary.worst_target && miss_rate > input.max_miss_rate) {
    findings.push_back(
        make_finding(tunneling, input.hit_box_place,
                     fmt::format("{}, {} of swings pass through {} without a hit", setting,
                                 percent(miss_rate), input.describe(*summary.worst_target)),
                     advice_text(input, own, profile)));
  }
  const auto add_ghost = [&](const std::string& what) {
    findings.push_back(
        make_finding(ghost_hit, input.hit_box_place,
                     fmt::format("{}, {} that the weapon never touches", setting, what),
                     "The game tests poses off the weapon's path. Raise the tick rate, or sample "
                     "the animation between ticks."));
  };
  if (input.reach_map && summary.ghost_rate > notable_ghost_share)
    add_ghost(fmt::format("a swing also hits an area, {} as large as its reach,",
                          percent(summary.ghost_rate)));
  for (std::size_t i = 0; !input.reach_map && i < input.targets.size(); ++i) {
    if (const int ghosts = own.tallies[current][i].ghosts; ghosts > 0)
      add_ghost(fmt::format("{} of swings hit {}, a target", percent(input.share(ghosts)),
                            input.describe(i)));
  }
  return findings;
}

std::vector<Finding> general_findings(const MeleeInput& input, const MeleeResult& result) {
  std::vector<Finding> findings;
  const auto add = [&](const Rule& rule, std::string message, std::string hint) {
    findings.push_back(
        make_finding(rule, input.hit_box_place, std::move(message), std::move(hint)));
  };
  if (input.window_guessed) {
    add(window_guessed,
        fmt::format("the window, from {} to {} s, is where the weapon's end moves fastest",
                    shortest(input.window.low), shortest(input.window.high)),
        "Give the notify's own times for exact figures.");
  }
  const Interval own = input.swing->own_time();
  if (own.size() > 0 && (input.window.low >= own.high || input.window.high <= own.low)) {
    add(window_outside_swing,
        fmt::format("the window lies outside the swing, which lasts from {} to {} s",
                    rounded(own.low, 3), rounded(own.high, 3)),
        "Give the window in seconds, not frames.");
  }
  if (std::ranges::none_of(result.targets, [](const TargetResult& target) {
        return target.first_contact.has_value();
      })) {
    const Pose middle = input.swing->at(mix(input.window.low, input.window.high, 0.5));
    add(touches_nothing, "the swing touches none of the targets",
        is_void(input.hit_box, middle)
            ? "A Line whose start and end are one point hits nothing. Give it an end, or make it a "
              "Sphere."
            : fmt::format("Move them into its path. Midway through the window the weapon's end is "
                          "at ({}, {}, {}).",
                          rounded(middle.end.x, 0), rounded(middle.end.y, 0),
                          rounded(middle.end.z, 0)));
  }
  add_wall_findings(input, result, findings);
  return findings;
}

std::string headline_of(const MeleeInput& input, const MeleeResult& result) {
  if (result.judged == 0)
    return fmt::format("Nothing to judge: {}.", why_no_count(input, result.rates.front()));
  std::vector<std::string> misses;
  std::vector<std::string> needs;
  std::vector<std::string> beyond_steps;
  for (std::size_t index = 0; index < result.rates.size(); ++index) {
    const RateResult& rate = result.rates[index];
    const std::string at = fmt::format(" at {} fps", shortest(input.frame_rates[index]));
    misses.push_back(percent(input.share(rate.summaries[current_index(input)].worst.misses())) +
                     at);
    if (rate.recommended_steps) {
      needs.push_back(steps_text(*rate.recommended_steps) + at);
    } else {
      beyond_steps.push_back(shortest(input.frame_rates[index]));
    }
  }
  std::string text = fmt::format("Worst miss rate with {}: {}.", steps_text(input.current_steps),
                                 join(misses, ", "));
  if (!needs.empty()) text += fmt::format(" It takes {}.", join(needs, ", "));
  if (!beyond_steps.empty())
    text += fmt::format(" Steps alone do not mend it at {} fps.", listed(beyond_steps));
  return text;
}

}  // namespace hitcheck::melee
