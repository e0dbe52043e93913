#include "geometry/upright_gaps.h"

#include "physics/convex_distance.h"
#include "support/check.h"

namespace hitcheck::test {

TEST_CASE(
    "The batch kernels agree with Bullet 10 km out, and give the same bits with any instructions") {
  Random random(13);
  for (int trial = 0; trial < 3000; ++trial) {
    const Vec3 centre = Vec3{1e6, -1e6, 0} * (trial % 2) + random_point(random, 60);
    // Level and upright solids are the degenerate cases.
    const Rotator turn = trial % 5 < 2 ? Rotator{trial % 5 * 90.0, random.uniform(0, 360), 0}
                                       : random_rotator(random);
    const Vec3 half = axes_of(turn).x * (trial % 7 == 0 ? 0 : 70);
    const Convex solid = trial % 3 == 0
                             ? Convex{.core = Convex::Core::cube,
                                      .transform = {axes_of(turn).scaled({60, 5, 20}), centre}}
                             : Convex::swept_sphere(centre - half, centre + half, 8);
    std::vector<double> x(23);
    std::vector<double> y(23);
    for (double& value : x) value = centre.x + random.uniform(-100, 100);
    for (double& value : y) value = centre.y + random.uniform(-100, 100);
    const UprightCapsules capsules{{-30, trial % 11 == 0 ? -30.0 : 40.0}, 15, x, y};
    std::vector<double> plain(23);
    std::vector<double> widest(23);
    upright_gaps(solid, capsules, plain, Instructions::plain);
    upright_gaps(solid, capsules, widest, Instructions::widest);
    REQUIRE(plain == widest);
    for (std::size_t i = 0; i < x.size(); ++i) {
      const Convex capsule = Convex::swept_sphere({x[i], y[i], capsules.axis.low},
                                                  {x[i], y[i], capsules.axis.high}, 15);
      REQUIRE_THAT(plain[i], near(bullet_distance(solid, capsule), 1e-6));
    }
  }
}

}  // namespace hitcheck::test
