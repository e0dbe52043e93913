#include "sight/sim/plane/visible_region.h"

#include "geometry/trig.h"
#include "support/check.h"

namespace hitcheck::test {

TEST_CASE("The true region ends where rays end, among crossing and doubled bodies 10 km out") {
  Random random(9);
  int seeing = 0;
  for (int trial = 0; trial < 30; ++trial) {
    const sight::Viewpoint observer{.eye = {trial % 2 * 1e6, trial % 2 * 1e6, 170},
                                    .far_distance = 900};
    std::vector<Body> bodies;
    for (int i = 0; i < 30; ++i) {
      const Transform place{axes_of(random_rotator(random)),
                            observer.eye + at_height(random_point(random, 900).xy(), 0)};
      bodies.push_back(
          {i % 10 == 0 ? Shape(Capsule{40, 90}) : Box{{random.uniform(5, 200), 20, 80}}, place});
      if (i % 4 == 0) bodies.push_back(bodies.back());
    }
    const World world(bodies);
    if (sight::blinding_body(world, observer)) continue;
    ++seeing;
    const sight::StarRegion region = sight::Sightlines(world, {}, 1).region(observer);
    for (int i = 0; i < 300; ++i) {
      const Vec2 direction = sincos_degrees(random.uniform(0, 360));
      const sight::Bearing bearing = sight::bearing_of(direction);
      const sight::Limit limit =
          std::ranges::upper_bound(region, bearing, {}, &sight::Sector::to)->limit;
      const auto hit = world.cast(
          {at_height(observer.eye.xy(), observer.plane()), at_height(direction, 0)}, 900);
      REQUIRE_THAT(limit.distance_at(bearing), near(hit ? hit->distance : 900, 0.05));
      if (hit) REQUIRE(limit.body == hit->body);
    }
  }
  CHECK(seeing > 15);
}

}  // namespace hitcheck::test
