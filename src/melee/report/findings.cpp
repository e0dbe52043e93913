#include "melee/report/findings.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "hit/hit_volume.h"
#include "melee/report/advice.h"
#include "melee/report/wording.h"
#include "report/through_wall.h"

namespace hitcheck::melee {
namespace {

constexpr Rule ghost_hit{"melee-ghost-hit", Severity::warning};
constexpr Rule touches_nothing{"melee-touches-nothing", Severity::warning};
constexpr Rule window_outside_swing{"window-outside-swing", Severity::warning};
constexpr Rule window_guessed{"window-guessed", Severity::note};
constexpr Rule outside_window{"melee-outside-window", Severity::warning};

void add_wall_findings(const MeleeInput& input, const MeleeResult& result,
                       std::vector<Finding>& findings) {
  std::map<std::size_t, std::vector<std::size_t>> by_wall;
  for (std::size_t target = 0; target < result.targets.size(); ++target) {
    if (const auto wall = result.targets[target].behind) by_wall[*wall].push_back(target);
  }
  for (const auto& [wall, targets] : by_wall) {
    std::vector<std::string> names;
    for (const std::size_t target : targets) names.push_back(input.describe(target));
    findings.push_back(through_wall_finding(
        input.hit_box_place, "the swing",
        input.reach_map ? area_text(input.reach_map->area_of(static_cast<double>(targets.size())))
                        : listed(names),
        input.level->names[wall]));
  }
}

void add_outside_findings(const MeleeInput& input, const MeleeResult& result,
                          std::vector<Finding>& findings) {
  constexpr double notable_share = 0.25;
  const auto add = [&](const std::string& what, Interval times) {
    const std::string_view when =
        times.high < input.window.low
            ? "before the window opens"
            : (times.low > input.window.high ? "after the window closes" : "outside the window");
    findings.push_back(
        make_finding(outside_window, input.hit_box_place,
                     fmt::format("the blade passes through {}, {}", what, when),
                     fmt::format("If that should be a hit, open the window from {}.",
                                 window_text(input, {std::min(times.low, input.window.low),
                                                     std::max(times.high, input.window.high)}))));
  };
  Interval times{infinity, -infinity};
  double cells = 0;
  for (std::size_t target = 0; target < result.targets.size(); ++target) {
    const auto time = result.targets[target].contact_outside_window;
    if (!time) continue;
    ++cells;
    times = {std::min(times.low, *time), std::max(times.high, *time)};
    if (!input.reach_map)
      add(fmt::format("{} at {} s", input.describe(target), rounded(*time * input.play_rate, 3)),
          {*time, *time});
  }
  if (input.reach_map && cells > 0 && cells >= notable_share * static_cast<double>(result.judged))
    add(fmt::format("at least {} more at speed", area_text(input.reach_map->area_of(cells))),
        times);
}

}  // namespace

std::vector<Finding> findings_at(const MeleeInput& input, const MeleeResult& result,
                                 std::size_t rate, const Profile& profile) {
  constexpr double notable_ghost_share = 0.05;
  const RateResult& own = result.rates[rate];
  const Summary& summary = own.now;
  const std::string setting = fmt::format("at {} fps with {}", shortest(input.frame_rates[rate]),
                                          method_text(input.setup(rate).method));
  std::vector<Finding> findings;
  if (summary.worst_target && summary.missed > input.max_miss_rate) {
    findings.push_back(make_finding(
        tunneling, input.hit_box_place,
        fmt::format(
            "{}, {} of {} pass through {} without a hit", setting, percent(summary.missed),
            input.subject == Subject::projectile ? "shots" : "swings",
            input.judges_mean() ? "a target in reach" : input.describe(*summary.worst_target)),
        advice_text(input, own, profile)));
    findings.back().short_hint = first_advice_text(input, own, profile);
  }
  // A test that comes after the window is meant to hit what the weapon has reached by then.
  if (input.reach_map && (input.conditions.late_tick || input.window.size() == 0)) return findings;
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
    if (const int ghosts = current_tallies(input, own)[i].ghosts; ghosts > 0)
      add_ghost(fmt::format("{} of swings hit {}, a target", percent(input.share(ghosts)),
                            input.describe(i)));
  }
  return findings;
}

std::vector<Finding> general_findings(const MeleeInput& input, const MeleeResult& result) {
  std::vector<Finding> findings = input.findings;
  const auto add = [&](const Rule& rule, std::string message, std::string hint) {
    findings.push_back(
        make_finding(rule, input.hit_box_place, std::move(message), std::move(hint)));
  };
  if (input.window_guessed) {
    add(window_guessed,
        fmt::format("the window, from {}, is where the weapon's end moves fastest",
                    window_text(input, input.window)),
        "Give the notify's own times for exact figures.");
  }
  const Interval own = input.swing->own_time();
  if (own.size() > 0 &&
      (input.window.size() == 0 ? !own.holds(input.window.low)
                                : input.window.low >= own.high || input.window.high <= own.low)) {
    add(window_outside_swing,
        fmt::format("the window lies outside the swing, which lasts from {} to {} s",
                    rounded(own.low * input.play_rate, 3), rounded(own.high * input.play_rate, 3)),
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
  add_outside_findings(input, result, findings);
  add_wall_findings(input, result, findings);
  return findings;
}

std::string headline_of(const MeleeInput& input, const MeleeResult& result) {
  if (result.judged == 0)
    return fmt::format("Nothing to judge: {}.", why_no_count(input, result.rates.front()));
  std::vector<std::string> misses;
  std::vector<std::string> needs;
  std::vector<std::string> beyond;
  for (std::size_t index = 0; index < result.rates.size(); ++index) {
    const RateResult& rate = result.rates[index];
    const std::string fps = shortest(input.frame_rates[index]);
    misses.push_back(fmt::format("{} at {} fps", percent(rate.now.missed), fps));
    if (rate.best.summary.missed < rate.now.missed)
      needs.push_back(fmt::format("{} at {} fps", method_text(rate.best.setup.method), fps));
    if (rate.best.summary.missed > input.max_miss_rate) beyond.push_back(fps);
  }
  std::string text =
      fmt::format("{} miss rate with {}: {}.", input.judges_mean() ? "Mean" : "Worst",
                  method_text(input.setup(0).method), join(misses, ", "));
  if (!needs.empty()) text += fmt::format(" Worth paying for: {}.", join(needs, ", "));
  if (!beyond.empty())
    text += fmt::format(" It takes more than a higher count at {} fps.", listed(beyond));
  return text;
}

}  // namespace hitcheck::melee
