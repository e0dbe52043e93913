#include <set>

#include "geometry/distance.h"
#include "geometry/polygon.h"
#include "geometry/rect_pairs.h"
#include "support/check.h"

namespace hitcheck::test {

TEST_CASE("The strip sweep finds each overlapping pair once") {
  Random random(3);
  std::vector<Rect> rects(400);
  for (Rect& rect : rects) {
    const double size = random.below(40) == 0 ? 900 : 40;
    const Vec2 corner{std::round(random.uniform(0, 60)) * 10,
                      std::round(random.uniform(0, 60)) * 10};
    if (random.below(20) > 0)
      rect = Rect::sized(
          corner, {std::round(random.uniform(0, size)), std::round(random.uniform(0, size))});
  }
  std::multiset<std::pair<std::size_t, std::size_t>> expected;
  std::multiset<std::pair<std::size_t, std::size_t>> found;
  for (std::size_t a = 0; a < rects.size(); ++a) {
    for (std::size_t b = a + 1; b < rects.size(); ++b) {
      if (rects[a].overlaps(rects[b])) expected.emplace(a, b);
    }
  }
  for (const auto [a, b] : overlapping_pairs(rects, 1'000'000)) found.emplace(a, b);
  CHECK(expected.size() > 400);
  CHECK(found == expected);
}

TEST_CASE("The shortest link is the least distance from any corner to any edge") {
  Random random(4);
  int apart = 0;
  for (int round = 0; round < 2000; ++round) {
    std::array<Polygon, 2> pair;
    for (Polygon& points : pair) {
      const Vec2 centre = random_point(random, 12).xy();
      for (auto left = 1 + random.below(7); left > 0; --left) {
        const Vec2 point = centre + random_point(random, 5).xy();
        points.push_back({std::round(point.x), std::round(point.y)});
      }
      points = convex_hull(points);
    }
    REQUIRE(overlap(pair[0], pair[1], 1e-7) == (separation(pair[0], pair[1]) <= 1e-7));
    if (overlap(pair[0], pair[1], 1e-7)) continue;
    ++apart;
    double least = infinity;
    for (std::size_t side = 0; side < 2; ++side) {
      const Polygon& other = pair[1 - side];
      for (const Vec2 corner : pair[side]) {
        for (std::size_t i = 0; i < other.size(); ++i)
          least = std::min(
              least,
              length(corner - nearest_on_segment(corner, other[i], other[(i + 1) % other.size()])));
      }
    }
    const Segment2 link = shortest_link(pair[0], pair[1]);
    REQUIRE_THAT(length(link.b - link.a), near(least));
  }
  CHECK(apart > 1000);
}

TEST_CASE("A triangle's area within a ball agrees with sampling") {
  Random random(5);
  for (int round = 0; round < 40; ++round) {
    const Triangle triangle{random_point(random, 10), random_point(random, 10),
                            random_point(random, 10)};
    const double radius = random.uniform(2, 12);
    double inside = 0;
    for (int sample = 0; sample < 4000; ++sample) {
      const double along = std::sqrt(random.uniform());
      inside +=
          length(mix(triangle[0], mix(triangle[1], triangle[2], random.uniform()), along)) <= radius
              ? 1
              : 0;
    }
    REQUIRE_THAT(area_within(triangle, {}, radius) / (length(area_normal(triangle)) / 2),
                 near(inside / 4000, 0.03));
  }
}

}  // namespace hitcheck::test
