// Turned boxes that each overlap about two others, against the separating-axis test on all pairs.
#include <set>

#include "core/random.h"
#include "geometry/outline.h"
#include "measure.h"
#include "physics/convex_distance.h"
#include "projection/sim/comparison.h"

namespace hitcheck::bench {
namespace {

using projection::Outlines;
using Pairs = std::array<std::vector<IndexPair>, 2>;
constexpr std::array views{&Outlines::orthographic, &Outlines::perspective};

/// The camera rises with the field's width, so that the perspective is the same at any size.
projection::ProjectionInput scattered_boxes(int count) {
  const double half = 79 * std::sqrt(count);
  projection::ProjectionInput input{
      .camera = {{0, 0, 2 * half}, {{0, 0, -1}, {1, 0, 0}, {0, -1, 0}}}, .precision = fine_outline};
  Random random(1);
  for (int i = 0; i < count; ++i) {
    const Box box{{random.uniform(20, 70), random.uniform(20, 70), random.uniform(20, 70)}};
    const Rotator turn{random.uniform(-90, 90), random.uniform(-180, 180),
                       random.uniform(-180, 180)};
    input.bodies.push_back({.body = {box,
                                     {axes_of(turn),
                                      {random.uniform(-half, half), random.uniform(-half, half),
                                       random.uniform(0, 500)}}}});
  }
  return input;
}

/// With the same test as ours, which stops at the first edge that parts the two.
Pairs all_pairs(std::span<const Outlines> outlines) {
  Pairs pairs;
  for (std::size_t view = 0; view < 2; ++view) {
    std::vector<Polygon> polygons;
    for (const Outlines& body : outlines) polygons.push_back((body.*views[view]).pieces.front());
    for (std::uint32_t a = 0; a < polygons.size(); ++a) {
      for (std::uint32_t b = a + 1; b < polygons.size(); ++b) {
        if (overlap(polygons[a], polygons[b], touching)) pairs[view].push_back({a, b});
      }
    }
  }
  return pairs;
}

std::size_t differences(const Pairs& ours, const Pairs& theirs) {
  std::set<std::array<std::size_t, 3>> odd;
  for (std::size_t view = 0; view < 2; ++view) {
    for (const auto [a, b] : theirs[view]) odd.insert({view, a, b});
    for (const auto [a, b] : ours[view]) {
      if (odd.erase({view, a, b}) == 0) odd.insert({view + 2, a, b});
    }
  }
  return odd.size();
}

Json compare() {
  const std::array inputs{scattered_boxes(10'000), scattered_boxes(100'000)};
  const std::array outlines{projection::outlines_at(inputs[0], 0, 1),
                            projection::outlines_at(inputs[1], 0, 1)};
  std::array<Pairs, 2> found;
  const auto pairs = [&](std::size_t size) {
    return [&, size] {
      for (std::size_t view = 0; view < 2; ++view)
        found[size][view] = projection::overlaps_in(inputs[size], outlines[size], views[view]);
    };
  };
  const auto whole = [&](std::size_t size) {
    return [&, size] { std::ignore = projection::compare_views(inputs[size], 1); };
  };
  const std::vector<double> ours = medians(15, {pairs(0), pairs(1)});
  const std::vector<double> wholes = medians(5, {whole(0), whole(1)});
  Pairs expected;
  const double baseline = seconds_of([&] { expected = all_pairs(outlines[0]); });
  return Json::object(
      {{"name", "projection"},
       {"overlaps_per_body", brief(2 * static_cast<double>(expected[0].size()) / 10'000)},
       {"baseline_seconds", brief(baseline)},
       {"milliseconds", brief(1000 * ours[0])},
       {"time_for_ten_times_the_bodies", brief(ours[1] / ours[0])},
       {"whole_comparison_seconds", brief(wholes[0])},
       {"whole_for_ten_times_the_bodies", brief(wholes[1] / wholes[0])},
       {"megabytes", peak_megabytes()},
       {"disagreements", differences(found[0], expected)},
       {"ratio", brief(baseline / ours[0])}});
}

}  // namespace
}  // namespace hitcheck::bench

int main() {
  return hitcheck::bench::finish(hitcheck::bench::compare);
}
