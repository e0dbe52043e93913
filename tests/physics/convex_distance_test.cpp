#include "physics/convex_distance.h"

#include "physics/hull.h"
#include "support/check.h"

namespace hitcheck::test {

TEST_CASE("The closed form and Bullet agree on capsules, near the origin and 10 km out") {
  Random random(4);
  for (int i = 0; i < 4000; ++i) {
    const Vec3 origin{i % 2 * 1e6, i % 2 * -1e6, 0};
    const Vec3 a = origin + random_point(random, 60);
    const Vec3 b = origin + random_point(random, 60);
    const Vec3 along = random_point(random, 80);
    const Vec3 other = i % 3 == 0 ? along * random.uniform(-1, 1) : random_point(random, 80);
    const Convex first = Convex::swept_sphere(a, a + along, 10);
    const Convex second = Convex::swept_sphere(b, i % 7 == 0 ? b : b + other, 25);
    REQUIRE_THAT(distance(first, second), near(bullet_distance(first, second), 1e-6));
  }
}

TEST_CASE(
    "Bullet's distance and depth from a point to a box or cylinder are those of the formula") {
  Random random(5);
  for (int i = 0; i < 3000; ++i) {
    const Transform place{axes_of(random_rotator(random)), random_point(random, 1e6)};
    const Vec3 local = random_point(random, 70);
    const Convex ball = Convex::swept_sphere(place * local, place * local, 3);
    const auto formula = [](Vec3 beyond) {
      const Vec3 outside{std::max(beyond.x, 0.0), std::max(beyond.y, 0.0), std::max(beyond.z, 0.0)};
      return length(outside) + std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.0) - 3;
    };
    const double to_box =
        formula({std::abs(local.x) - 50, std::abs(local.y) - 20, std::abs(local.z) - 40});
    REQUIRE_THAT(signed_distance(ball, convex_pieces({Box{{50, 20, 40}}, place}).front()),
                 near(to_box, 1e-5));
    const double to_cylinder =
        formula({length(local.xy()) - 30, -infinity, std::abs(local.z) - 40});
    // Depth in a curved solid comes from a polytope that only approaches it.
    REQUIRE_THAT(signed_distance(ball, convex_pieces({Cylinder{30, 40}, place}).front()),
                 near(to_cylinder, to_cylinder > -3 ? 1e-4 : 0.1));
  }
}

TEST_CASE("A segment that grazes a box is told from one that clears it by a micron") {
  Random random(6);
  for (int i = 0; i < 2000; ++i) {
    const Transform place{axes_of(random_rotator(random)), random_point(random, 1e6)};
    const double clearance = i % 2 == 0 ? 1e-4 : -1e-4;
    const Vec3 over = at_height(random_point(random, 19).xy(), 40 + clearance);
    const Vec3 along = at_height(random_point(random, 100).xy(), 0);
    const double gap =
        distance(Convex::swept_sphere(place * (over - along), place * (over + along), 0),
                 convex_pieces({Box{{50, 20, 40}}, place}).front());
    REQUIRE_THAT(gap, near(std::max(clearance, 0.0), 1e-7));
  }
}

TEST_CASE("A hull keeps its corners exactly, and flat points have none") {
  const std::vector<Vec3> points{{0, 0, 0}, {10.1, 0, 0}, {0, 10.1, 0},
                                 {1, 1, 0}, {1, 1, 1},    {0, 0, 10.1}};
  const Mesh hull = hull_of(points).value();
  CHECK(hull.vertices.size() == 4);
  CHECK(std::ranges::count(hull.vertices, Vec3{10.1, 0, 0}) == 1);
  CHECK_FALSE(hull_of(std::span(points).first(4)));
}

}  // namespace hitcheck::test
