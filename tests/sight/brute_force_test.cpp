// Sight in 3D against a test of every triangle, which shares no code with it.
#include <numbers>

#include "nav/build_floor.h"
#include "sight/sim/space/first_sight.h"
#include "sight/sim/space/seen_point.h"
#include "sight/sim/space/target_tiles.h"
#include "support/check.h"

namespace hitcheck::test {

/// Ground, with walls, ramps, decks and tilted roofs.
static World random_storeys(Random& random) {
  std::vector<Body> bodies{{Box{{800, 800, 10}}, {{}, {0, 0, -10}}}};
  for (int i = 0; i < 16; ++i) {
    const bool is_wall = i % 2 == 0;
    const double height = i % 4 == 1 ? random.uniform(0, 100) : random.uniform(250, 600);
    bodies.push_back({Box{{random.uniform(50, 300), is_wall ? 10 : random.uniform(80, 250),
                           is_wall ? random.uniform(40, 250) : 10}},
                      {axes_of(Rotator{is_wall || i % 8 == 3 ? 0 : random.uniform(-30, 30),
                                       random.uniform(0, 180), 0}),
                       at_height(random_point(random, 700).xy(), is_wall ? 100 : height)}});
  }
  return World(bodies);
}

static sight::Viewpoint random_viewpoint(Random& random, int trial) {
  return {.eye = at_height(random_point(random, 800).xy(), random.uniform(50, 700)),
          .yaw = random.uniform(0, 360),
          .far_angle = trial % 3 == 0 ? 360 : random.uniform(40, 300),
          .far_distance = random.uniform(600, 1500),
          .cone = sight::Cone::round,
          .pitch = random.uniform(-50, 20)};
}

/// By the signs of five volumes for each triangle.
static bool sees_by_brute_force(const World& world, const sight::Viewpoint& view, Vec3 target) {
  constexpr double radian = std::numbers::pi / 180;
  const Vec3 gaze{std::cos(view.pitch * radian) * std::cos(view.yaw * radian),
                  std::cos(view.pitch * radian) * std::sin(view.yaw * radian),
                  std::sin(view.pitch * radian)};
  const Vec3 line = target - view.eye;
  if (length(line) > view.far_distance ||
      std::acos(dot(gaze, line) / length(line)) > view.far_angle / 2 * radian)
    return false;
  return std::ranges::none_of(world.faces(), [&](const World::Face& face) {
    const auto side = [](Vec3 p, Vec3 q, Vec3 r, Vec3 s) {
      return dot(cross(q - p, r - p), s - p) > 0;
    };
    const auto& [a, b, c] = face.triangle;
    return side(a, b, c, view.eye) != side(a, b, c, target) &&
           side(view.eye, target, a, b) == side(view.eye, target, b, c) &&
           side(view.eye, target, a, b) == side(view.eye, target, c, a);
  });
}

TEST_CASE("Each spot's verdict in 3D is that of brute force, over storeys, slopes and roofs") {
  Random random(16);
  std::size_t upstairs = 0;
  for (int level = 0; level < 5; ++level) {
    const World world = random_storeys(random);
    const Floor floor = build_floor(world, Grid::covering({{-800, -800}, {800, 800}}, 50), {}, 1);
    const double height = random.uniform(20, 170);
    const sight::TargetTiles tiles(floor, height, 1);
    for (int trial = 0; trial < 6; ++trial) {
      const sight::Viewpoint view = random_viewpoint(random, trial);
      std::vector<SpanId> seen;
      tiles.find_seen(world, sight::FieldOfView(view), seen);
      std::ranges::sort(seen);
      std::vector<SpanId> expected;
      for (SpanId span = 0; span < floor.spans.size(); ++span) {
        if (!sees_by_brute_force(world, view, floor.point(span) + Vec3{0, 0, height})) continue;
        expected.push_back(span);
        upstairs += floor.spans[span].z > 200 ? 1U : 0U;
      }
      REQUIRE(seen == expected);
    }
  }
  CHECK(upstairs > 500);
}

TEST_CASE("A facet is seen if brute force sees any of many points on it, and at a point in sight") {
  Random random(17);
  std::array<int, 2> verdicts{};
  for (int level = 0; level < 6; ++level) {
    const World world = random_storeys(random);
    for (int trial = 0; trial < 20; ++trial) {
      const sight::Viewpoint view = random_viewpoint(random, trial);
      const Vec3 corner = at_height(random_point(random, 700).xy(), random.uniform(1, 300));
      const Vec3 along = at_height(random_point(random, 100).xy(), 0);
      const Vec3 up{0, 0, 170};
      const auto point =
          sight::seen_point(world, sight::FieldOfView(view),
                            {corner, corner + along, corner + along + up, corner + up});
      ++verdicts.at(point ? 1 : 0);
      if (point) REQUIRE(sees_by_brute_force(world, view, *point));
      for (int i = 0; i < 100 && !point; ++i)
        REQUIRE_FALSE(sees_by_brute_force(
            world, view, corner + along * random.uniform(0, 1) + up * random.uniform(0, 1)));
    }
  }
  CHECK(std::ranges::min(verdicts) > 20);
}

TEST_CASE("No moment that brute force finds comes before a moving point's first sight") {
  Random random(18);
  int later = 0;
  for (int level = 0; level < 10; ++level) {
    const World world = random_storeys(random);
    for (int trial = 0; trial < 20; ++trial) {
      const sight::Leg leg{0,
                           {0, 1},
                           random_viewpoint(random, trial),
                           random_point(random, 300),
                           random.uniform(-120, 120)};
      const Vec3 start = at_height(random_point(random, 700).xy(), random.uniform(1, 300));
      const Vec3 way = at_height(random_point(random, 300).xy(), 0);
      const auto is_seen = [&](double share) {
        sight::Viewpoint view = leg.from;
        view.eye = view.eye + leg.way * share;
        view.yaw += leg.turn * share;
        return sees_by_brute_force(world, view, start + way * share);
      };
      const std::optional<double> first = sight::LegWatcher(world, leg).first_sight(start, way);
      for (int step = 0; step < 100 && step / 100.0 < first.value_or(1) - 1e-3; ++step)
        REQUIRE_FALSE(is_seen(step / 100.0));
      if (first) REQUIRE((is_seen(*first) || is_seen(*first + 1e-3)));
      later += first > 0.0 ? 1 : 0;
    }
  }
  CHECK(later > 15);
}

}  // namespace hitcheck::test
