#include "geometry/shifted_gaps.h"

#include "hit/shifted_solid.h"
#include "physics/convex_distance.h"
#include "support/check.h"

namespace hitcheck::test {

/// Level and upright solids are the degenerate cases.
static Body random_part(Random& random, Vec3 centre, bool boxed) {
  const double kind = random.uniform();
  const Rotator turn = kind < 0.4 ? Rotator{kind < 0.2 ? 0.0 : 90.0, random.uniform(0, 360), 0}
                                  : random_rotator(random);
  const Transform place{axes_of(turn), centre + random_point(random, 40)};
  if (boxed)
    return {Box{{random.uniform(2, 60), random.uniform(2, 20), random.uniform(2, 20)}}, place};
  return {Capsule{random.uniform(1, 15), kind > 0.9 ? 0 : random.uniform(20, 70)}, place};
}

static std::array<std::vector<double>, 2> random_shifts(Random& random) {
  std::array<std::vector<double>, 2> shifts{std::vector<double>(70), std::vector<double>(70)};
  for (std::vector<double>& axis : shifts) {
    for (double& value : axis) value = random.uniform(-80, 80);
  }
  return shifts;
}

TEST_CASE(
    "The batch kernels agree with Bullet 10 km out, and give the same bits with any instructions") {
  Random random(13);
  int overlaps = 0;
  int shallower = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const Vec3 centre = Vec3{1e6, -1e6, 0} * static_cast<int>(trial % 3 == 0);
    const Convex solid = convex_pieces(random_part(random, centre, trial % 2 == 0)).front();
    const Convex piece = convex_pieces(random_part(random, centre, trial % 4 < 2)).front();
    REQUIRE((has_closed_form(solid) && has_closed_form(piece)));
    const auto [x, y] = random_shifts(random);
    std::vector<double> plain(x.size(), infinity);
    std::vector<double> widest = plain;
    shifted_gaps(solid, piece, {x, y}, true, plain, Instructions::plain);
    shifted_gaps(solid, piece, {x, y}, true, widest, Instructions::widest);
    REQUIRE(plain == widest);
    for (std::size_t i = 0; i < x.size(); ++i) {
      const Convex moved = piece.moved({{}, {x[i], y[i], 0}});
      const double gap = bullet_distance(solid, moved);
      if (gap + solid.radius + piece.radius < 1e-6) {
        const double deeper = signed_distance(solid, moved) - plain[i];
        REQUIRE(deeper > -0.01);
        ++overlaps;
        shallower += deeper > 0.01 ? 1 : 0;
      } else if (trial % 4 == 0) {
        REQUIRE((plain[i] > 0 && plain[i] <= gap + 1e-6));
      } else {
        REQUIRE_THAT(plain[i], near(gap, 1e-6));
      }
    }
  }
  // Bullet's search for a depth stops early in about one overlap in a thousand.
  CHECK(200 * shallower < overlaps);
}

TEST_CASE(
    "A body of many parts gives its nearest part's gap, or beyond a centimetre a smaller one") {
  Random random(14);
  for (int trial = 0; trial < 60; ++trial) {
    std::vector<Body> parts;
    parts.reserve(7);
    for (int i = 0; i < 6; ++i)
      parts.push_back(random_part(random, {0, 0, 40.0 * i - 100}, i % 3 == 0));
    parts.push_back({Cylinder{10, 20}, {{}, random_point(random, 60)}});
    const Body body{Parts{std::make_shared<const std::vector<Body>>(parts)}};
    const Convex volume = convex_pieces(random_part(random, {}, false)).front();
    // In rows of ten places, 3 cm apart.
    auto [x, y] = random_shifts(random);
    for (std::size_t i = 1; i < x.size(); ++i) {
      if (i % 10 != 0) std::tie(x[i], y[i]) = std::pair(x[i - 1] + 3, y[i - 1]);
    }
    std::vector<double> gaps(x.size());
    ShiftedSolid(body).gaps(volume, {x, y}, all_pieces, 0, random.uniform(0, 30), gaps);
    for (std::size_t i = 0; i < x.size(); ++i) {
      const double gap = gaps[i];
      double least = infinity;
      for (const Convex& piece : convex_pieces(body))
        least = std::min(least, bullet_distance(volume, piece.moved({{}, {x[i], y[i], 0}})));
      if (least <= 0) {
        REQUIRE(gap <= touching);
      } else {
        REQUIRE((gap <= least + 1e-6 && gap >= std::min(least, 1.0) - 1e-6));
      }
    }
  }
}

}  // namespace hitcheck::test
