#include "sight/report/floor_scales.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "plot/map.h"

namespace hitcheck::sight {
namespace {

Colour watched_colour(double share) {
  return scale_colour(0.42 + 0.58 * share);
}

FloorScale observer_scale(const SightInput& input, const Coverage& coverage) {
  FloorScale scale{"coverage",
                   input.is_timed() ? "how many observers ever see each spot"
                                    : "how many observers see each spot",
                   [&](SpanId span) { return coverage.seen_by[span]; }};
  scale.add_band("Blind: seen by nobody", blind_colour, 0);
  const std::uint32_t bands = std::clamp(std::ranges::max(coverage.seen_by), 1U, 4U);
  for (std::uint32_t count = 1; count <= bands; ++count) {
    scale.add_band(fmt::format("Seen by {}{}", count, count == 4 ? " or more" : ""),
                   watched_colour(count / 4.0 - 0.1), count);
  }
  scale.limits.pop_back();
  return scale;
}

FloorScale exposure_scale(const Floor& floor, const FloorSummary& summary) {
  FloorScale scale{
      "exposure", "from how much of the floor each spot can be seen",
      [&](SpanId span) { return summary.exposure(floor, summary.coverage.seen_by[span]); }};
  const double most =
      std::max(summary.exposure(floor, std::ranges::max(summary.coverage.seen_by)), 1.0);
  const double step = round_step(most / 12);
  const int bands = static_cast<int>(std::ceil(most / step));
  for (int band = 1; band <= bands; ++band) {
    scale.add_band((band == 1 ? "Sheltered: up to " : "") + area_text(band * step),
                   scale_colour((band - 1.0) / std::max(bands - 1, 1)), band * step);
  }
  scale.limits.pop_back();
  return scale;
}

FloorScale time_scale(const SightInput& input, const Coverage& coverage) {
  FloorScale scale{"time-seen", "for what share of the time each spot is seen", [&](SpanId span) {
                     return coverage.watches[span].times_seen /
                            static_cast<double>(input.times.size());
                   }};
  scale.add_band("Never", blind_colour, 0);
  for (const double limit : {0.1, 0.25, 0.5, 0.75})
    scale.add_band("Up to " + percent(limit), watched_colour(limit - 0.1), limit);
  scale.add_band("More", watched_colour(1), infinity);
  return scale;
}

FloorScale gap_scale(const SightInput& input, const Coverage& coverage) {
  FloorScale scale{
      "longest-unseen", "how long each spot stays unseen at the longest", [&](SpanId span) {
        return coverage.watches[span].longest_unseen(input.times.size()) * input.time_step;
      }};
  const double whole = input.duration() - input.time_step / 2;
  const double step = round_step(whole / 6);
  scale.add_band("Always seen", watched_colour(1), 0);
  for (int band = 1; (band - 1) * step < whole; ++band) {
    scale.add_band(fmt::format("Up to {} s", rounded(std::min(band * step, input.duration()), 2)),
                   watched_colour(std::max(0.9 - band * step / whole, -0.1)),
                   std::min(band * step, whole));
  }
  scale.add_band("Never seen", blind_colour, infinity);
  return scale;
}

}  // namespace

std::string editor_location(Vec3 point) {
  return fmt::format("(X={},Y={},Z={})", rounded(point.x, 0), rounded(point.y, 0),
                     rounded(point.z, 0));
}

std::vector<FloorScale> scales_for(const SightInput& input, const Floor& floor,
                                   const FloorSummary& summary) {
  if (input.observers.empty()) return {exposure_scale(floor, summary)};
  std::vector<FloorScale> scales{observer_scale(input, summary.coverage)};
  if (std::ranges::any_of(input.observers, &Observer::moves) && input.is_timed())
    scales.insert(scales.end(),
                  {time_scale(input, summary.coverage), gap_scale(input, summary.coverage)});
  return scales;
}

}  // namespace hitcheck::sight
