#include "geometry/trig.h"
#include "nav/build_floor.h"
#include "sight/sim/plane/visible_floor.h"
#include "sight/sim/space/field_of_view.h"
#include "support/check.h"

namespace hitcheck::test {

static double nearest_wall(std::span<const Wall> walls, Vec2 eye, Vec2 direction) {
  double nearest = infinity;
  for (const Wall& wall : walls) {
    const auto [a, b] = wall.segment;
    const double along = cross(a - eye, direction) / cross(direction, b - a);
    const double distance = cross(a - eye, b - a) / cross(direction, b - a);
    if (along >= 0 && along <= 1 && distance > 0) nearest = std::min(nearest, distance);
  }
  return nearest;
}

TEST_CASE("The true region holds against brute-force rays on dirty walls") {
  Random random(14);
  for (int trial = 0; trial < 60; ++trial) {
    // Ends on a coarse lattice give T-junctions, crossings, collinear, doubled and zero-length
    // walls.
    const Vec2 origin = Vec2{1e6, -1e6} * (trial % 2);
    const auto lattice = [&](std::uint64_t size) {
      return Vec2{static_cast<double>(random.below(size)),
                  static_cast<double>(random.below(size))} *
             100;
    };
    std::vector<Wall> walls;
    for (std::size_t i = 0; i < 150; ++i) {
      const Vec2 start = origin + lattice(20);
      walls.push_back({{start, start + lattice(5) - Vec2{200, 200}}, i / 3});
    }
    const sight::WallBsp index(walls);
    for (int look = 0; look < 8; ++look) {
      // Every other eye is in line with many walls, and on none.
      const Vec2 eye = origin + (look % 2 == 0 ? Vec2{-300, lattice(20).y}
                                               : lattice(20) + Vec2{random.uniform(1, 99),
                                                                    random.uniform(1, 99)});
      const sight::Viewpoint viewpoint{at_height(eye, 0), random.uniform(0, 360),
                                       look % 3 == 0 ? 360 : random.uniform(10, 350), 1500,
                                       look % 4 * 100.0};
      const sight::StarRegion region = sight::visible_region(index, viewpoint);
      for (int ray = 0; ray < 40; ++ray) {
        const double yaw = random.uniform(0, 360);
        const double range =
            std::abs(normalize_axis(yaw - viewpoint.yaw)) <= viewpoint.far_angle / 2
                ? 1500
                : viewpoint.near_distance;
        const sight::Bearing bearing = sight::bearing_of(sincos_degrees(yaw));
        REQUIRE_THAT(std::ranges::upper_bound(region, bearing, {}, &sight::Sector::to)
                         ->limit.distance_at(bearing),
                     near(std::min(range, nearest_wall(walls, eye, sincos_degrees(yaw))), 1e-4));
      }
    }
  }
}

TEST_CASE("Filling a region marks the spots that a ray to each would") {
  Random random(15);
  std::vector<Body> bodies{{Box{{1000, 1000, 10}}, {{}, {0, 0, -10}}}};
  for (int i = 0; i < 25; ++i)
    bodies.push_back({Box{{random.uniform(10, 150), 15, 150}},
                      {axes_of(Rotator{0, random.uniform(0, 180), 0}),
                       at_height(random_point(random, 900).xy(), 150)}});
  const World world(bodies);
  const Floor floor = build_floor(world, Grid::covering({{-1000, -1000}, {1000, 1000}}, 40), {}, 1);
  std::size_t total = 0;
  for (int trial = 0; trial < 30; ++trial) {
    const sight::Viewpoint eye{
        at_height(random_point(random, 1100).xy(), 170), random.uniform(0, 360),
        trial % 3 == 0 ? 360 : random.uniform(20, 340), 900, trial % 2 * 250.0};
    if (sight::blinding_body(world, eye)) continue;
    std::vector<SpanId> filled;
    sight::find_visible_floor(sight::Sightlines(world, {}, 1), floor, eye, filled);
    std::vector<SpanId> cast;
    for (SpanId span = 0; span < floor.spans.size(); ++span) {
      const Vec3 target = at_height(floor.point(span).xy(), eye.plane());
      if (floor.below(floor.spans[span].cell, eye.plane()) == span &&
          sight::FieldOfView(eye).margin(target) <= 0 && !world.between(eye.eye, target))
        cast.push_back(span);
    }
    REQUIRE(filled == cast);
    total += cast.size();
  }
  CHECK(total > 3000);
}

}  // namespace hitcheck::test
