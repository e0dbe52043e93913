#include "sight/report/floor_scales.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "plot/map.h"

namespace hitcheck::sight {
namespace {

/// Blind floor is warm, and watched floor ever darker blue.
constexpr Colour blind_colour{0xFBD9A5};

void add_band(FloorScale& scale, std::string label, Colour colour, double limit) {
  scale.legend.push_back({std::move(label), Swatch::area, {.fill = colour}});
  if (limit < infinity) scale.limits.push_back(limit);
}

Colour watched_colour(double share) {
  return scale_colour(0.42 + 0.58 * share);
}

FloorScale observer_scale(const Survey& survey, const Coverage& coverage) {
  FloorScale scale{"coverage",
                   survey.is_timed() ? "how many observers ever see each spot"
                                     : "how many observers see each spot",
                   [&](SpotId spot) { return coverage.seen_by[spot]; }};
  add_band(scale, "Blind: seen by nobody", blind_colour, 0);
  const std::uint32_t bands = std::clamp(std::ranges::max(coverage.seen_by), 1U, 4U);
  for (std::uint32_t count = 1; count <= bands; ++count) {
    add_band(scale, fmt::format("Seen by {}{}", count, count == 4 ? " or more" : ""),
             watched_colour(count / 4.0 - 0.1), count);
  }
  scale.limits.pop_back();
  return scale;
}

FloorScale exposure_scale(const Floor& floor, const FloorReport& report) {
  FloorScale scale{
      "exposure", "from how much of the floor each spot can be seen",
      [&](SpotId spot) { return report.exposure(floor, report.coverage.seen_by[spot]); }};
  const double most =
      std::max(report.exposure(floor, std::ranges::max(report.coverage.seen_by)), 1.0);
  const double step = round_step(most / 12);
  const int bands = static_cast<int>(std::ceil(most / step));
  for (int band = 1; band <= bands; ++band) {
    add_band(scale, (band == 1 ? "Sheltered: up to " : "") + area_text(band * step),
             scale_colour((band - 1.0) / std::max(bands - 1, 1)), band * step);
  }
  scale.limits.pop_back();
  return scale;
}

FloorScale time_scale(const Survey& survey, const Coverage& coverage) {
  FloorScale scale{"time-seen", "for what share of the time each spot is seen", [&](SpotId spot) {
                     return coverage.watches[spot].times_seen /
                            static_cast<double>(survey.times.size());
                   }};
  add_band(scale, "Never", blind_colour, 0);
  for (const double limit : {0.1, 0.25, 0.5, 0.75})
    add_band(scale, "Up to " + percent(limit), watched_colour(limit - 0.1), limit);
  add_band(scale, "More", watched_colour(1), infinity);
  return scale;
}

FloorScale gap_scale(const Survey& survey, const Coverage& coverage) {
  FloorScale scale{
      "longest-unseen", "how long each spot stays unseen at the longest", [&](SpotId spot) {
        return coverage.watches[spot].longest_unseen(survey.times.size()) * survey.time_step;
      }};
  const double whole = survey.duration() - survey.time_step / 2;
  const double step = round_step(whole / 6);
  add_band(scale, "Always seen", watched_colour(1), 0);
  for (int band = 1; (band - 1) * step < whole; ++band) {
    add_band(scale, fmt::format("Up to {} s", rounded(std::min(band * step, survey.duration()), 2)),
             watched_colour(std::max(0.9 - band * step / whole, -0.1)),
             std::min(band * step, whole));
  }
  add_band(scale, "Never seen", blind_colour, infinity);
  return scale;
}

}  // namespace

std::vector<FloorScale> scales_for(const Survey& survey, const Floor& floor,
                                   const FloorReport& report) {
  if (survey.observers.empty()) return {exposure_scale(floor, report)};
  std::vector<FloorScale> scales{observer_scale(survey, report.coverage)};
  if (std::ranges::any_of(survey.observers, &Observer::moves) && survey.is_timed())
    scales.insert(scales.end(),
                  {time_scale(survey, report.coverage), gap_scale(survey, report.coverage)});
  return scales;
}

}  // namespace hitcheck::sight
