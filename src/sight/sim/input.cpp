#include "sight/sim/input.h"

#include <numbers>

#include <fmt/core.h>

#include "core/random.h"

namespace hitcheck::sight {
namespace {

/// One from each equal share of the spans, which are in rows.
std::vector<SpanId> sampled_by_rows(const Floor& floor, std::size_t count, std::uint64_t seed) {
  Random random(seed);
  const std::size_t all = floor.spans.size();
  std::vector<SpanId> spans(std::min(count, all));
  for (std::size_t i = 0; i < spans.size(); ++i) {
    const std::size_t first = i * all / spans.size();
    spans[i] = static_cast<SpanId>(first + random.below((i + 1) * all / spans.size() - first));
  }
  return spans;
}

/// One from each equal stretch of a Z-order curve, which spreads them evenly both ways.
std::vector<SpanId> sampled_by_patches(const Floor& floor, std::size_t count, std::uint64_t seed) {
  std::vector<std::pair<std::uint64_t, SpanId>> curve;
  for (const SpanId span : sampled_by_rows(floor, 32 * count, seed)) {
    const std::uint64_t column = floor.spans[span].cell % floor.grid.columns;
    const std::uint64_t row = floor.spans[span].cell / floor.grid.columns;
    std::uint64_t code = 0;
    for (unsigned bit = 0; bit < 24; ++bit)
      code |= (((column >> bit) & 1U) | (((row >> bit) & 1U) << 1U)) << (2 * bit);
    curve.emplace_back(code, span);
  }
  std::ranges::sort(curve);
  std::vector<SpanId> spans(std::min(count, curve.size()));
  for (std::size_t i = 0; i < spans.size(); ++i)
    spans[i] = curve[(2 * i + 1) * curve.size() / (2 * spans.size())].second;
  return spans;
}

}  // namespace

std::string no_floor_hint(const Level& level, std::string usual) {
  if (!level.map) return usual;
  if (level.map->unread.empty())
    return "The game may build it in play. hitcheck inspect lists what the map holds.";
  const UnreadPart& part = level.map->unread.front();
  return fmt::format("hitcheck inspect lists what could not be read, such as {}, which {}.",
                     part.what, part.cause);
}

std::vector<Viewpoint> SightInput::sample_eyes(const Floor& from, Viewpoint like, int count) const {
  auto samples = static_cast<std::size_t>(count);
  if (samples_grow && count > 0) {
    constexpr double eyes_in_range = 60;
    const double discs =
        from.area(from.spans.size()) / (std::numbers::pi * like.range() * like.range());
    samples = std::max(samples, static_cast<std::size_t>(std::min(eyes_in_range * discs, 2e4)));
  }
  std::vector<Viewpoint> eyes;
  // Scenarios with upright cones have stored results that come from rows.
  for (const SpanId span : like.cone == Cone::round ? sampled_by_patches(from, samples, seed)
                                                    : sampled_by_rows(from, samples, seed)) {
    like.eye = eye_over(from.point(span), eye_height);
    eyes.push_back(like);
  }
  return eyes;
}

}  // namespace hitcheck::sight
