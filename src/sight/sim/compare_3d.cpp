#include "sight/sim/compare_3d.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck::sight {
namespace {

constexpr Rule differs_in_3d{"differs-in-3d", Severity::warning};
constexpr double notable_share_of_floor = 0.02;

SightInput in_3d(const SightInput& input) {
  SightInput full = input;
  full.target_height = input.target_height.value_or(default_target_height);
  full.regions_have_bodies = true;
  full.exposure_samples = std::min(input.exposure_samples, 500);
  for (Observer& observer : full.observers) observer.cone = Cone::round;
  for (Player& player : full.players) {
    player.height = player.height.value_or(default_target_height);
    if (player.radius == 0) player.radius = default_agent_radius;
  }
  return full;
}

/// The spans that are seen in only one of the two, or whose exposure is twice as high in one.
std::size_t differing_spans(const Floor& floor, const FloorSummary& own, const FloorSummary& full,
                            bool exposure) {
  std::size_t count = 0;
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    const auto share = [&](const Coverage& coverage) {
      return coverage.seen_by[span] / static_cast<double>(coverage.eyes);
    };
    const auto [less, more] = std::minmax({share(own.coverage), share(full.coverage)});
    count += (exposure ? more > 2 * less + 0.02 : less == 0 && more > 0) ? 1U : 0U;
  }
  return count;
}

}  // namespace

std::vector<Finding> compare_with_3d(const SightInput& input, const SightResult& result,
                                     const Work& work) {
  const SightInput full = in_3d(input);
  std::vector<Finding> findings;
  const auto add = [&](const Place& place, const std::string& what) {
    findings.push_back(make_finding(
        differs_in_3d, place, "in 3D, with round cones and whole bodies, " + what,
        R"(To see as Unreal does, set "sight": "3d", "cone": "round" and "agent_radius": 34. )"
        R"(For a top-down game, set "compare_3d": false.)"));
  };
  const auto compare = [&](const Place& place, const std::string& name, bool own, bool seen) {
    if (own != seen)
      add(place,
          fmt::format("{} is {}", quote(name),
                      seen ? "seen, though here it never is" : "never seen, though here it is"));
  };
  for (std::size_t i = 0; i < input.players.size(); ++i) {
    compare(input.players[i].place, input.players[i].name, !result.players[i].list.empty(),
            !watch_player(full, full.players[i], {0, input.duration()}).list.empty());
  }
  if (!result.floor || !result.summary || (input.observers.empty() && input.target_height))
    return findings;
  const Floor& floor = result.floor->used;
  const FloorSummary summary = summarize_floor(full, floor, work);
  for (std::size_t i = 0; i < input.regions.size(); ++i) {
    compare(input.regions[i].place, input.regions[i].name,
            result.summary->regions[i].first.has_value(), summary.regions[i].first.has_value());
  }
  const std::size_t differing =
      differing_spans(floor, *result.summary, summary, input.observers.empty());
  if (static_cast<double>(differing) <=
      notable_share_of_floor * static_cast<double>(floor.spans.size()))
    return findings;
  add(input.place,
      input.observers.empty()
          ? fmt::format("the exposure of {} of floor is over twice or under half what it is here",
                        area_text(floor.area(differing)))
          : fmt::format("{} of floor gets the other verdict, and {} is seen in place of {}",
                        area_text(floor.area(differing)), percent(summary.whole.seen_fraction()),
                        percent(result.summary->whole.seen_fraction())));
  return findings;
}

}  // namespace hitcheck::sight
