#include "geometry/outline.h"

#include <numbers>

#include "geometry/slice.h"
#include "support/check.h"

namespace hitcheck::test {

TEST_CASE("The separating-axis test agrees with trying every edge against every corner") {
  Random random(3);
  const auto outline = [&](int points) {
    const Vec2 centre = random_point(random, 15).xy();
    Polygon cloud;
    for (int i = 0; i < points; ++i) cloud.push_back(centre + random_point(random, 10).xy());
    return convex_hull(cloud);
  };
  const auto widest = [](const Polygon& a, const Polygon& b) {
    double result = -infinity;
    for (std::size_t i = 0; i < a.size(); ++i) {
      const Vec2 edge = normalized(a[(i + 1) % a.size()] - a[i]);
      double gap = infinity;
      for (const Vec2 corner : b) gap = std::min(gap, cross(corner - a[i], edge));
      result = std::max(result, gap);
    }
    return result;
  };
  for (int i = 0; i < 1500; ++i) {
    const Polygon a = outline(3 + i % 7);
    const Polygon b = outline(3 + i % 23);
    REQUIRE_THAT(separation(a, b), near(std::max(widest(a, b), widest(b, a))));
  }
}

TEST_CASE("A sphere's perspective outline is the section of its tangent cone") {
  // A cone of half angle a, tilted by t, cuts an ellipse of area
  // pi h² sin²a cos a / (cos²t - sin²a)^1.5 from a plane h below its apex.
  const Vec3 centre{400, -300, 200};
  const Vec3 camera{0, 0, 1000};
  const double sine = 50 / length(centre - camera);
  const double tilt = 800 / length(centre - camera);
  const double expected = std::numbers::pi * 1e6 * sine * sine * std::sqrt(1 - sine * sine) /
                          std::pow(tilt * tilt - sine * sine, 1.5);
  const Convex sphere = Convex::swept_sphere(centre, centre, 50);
  CHECK_THAT(signed_area(perspective_outline(sphere, camera, 0, fine_outline)),
             near(expected, 1e-5 * expected));
  CHECK_THAT(signed_area(footprint(sphere, fine_outline)), near(2500 * std::numbers::pi, 0.08));
}

TEST_CASE("The distance between curved outlines is that between fine polygons on them") {
  Random random(5);
  int apart = 0;
  for (int i = 0; i < 120; ++i) {
    const auto capsule = [&] {
      const Vec3 from = random_point(random, 100);
      return Convex::swept_sphere(from, from + random_point(random, i % 3 * 40),
                                  random.uniform(5, 60));
    };
    const auto camera = i % 2 == 0 ? std::optional(Vec3{300, -100, 600}) : std::nullopt;
    const auto polygon = [&](const Convex& solid) {
      return camera ? perspective_outline(solid, *camera, 0, fine_outline)
                    : footprint(solid, fine_outline);
    };
    const CurvedOutline a{capsule(), camera};
    const CurvedOutline b{capsule(), camera};
    const Polygon first = polygon(a.solid);
    const Polygon second = polygon(b.solid);
    const Segment2 link = shortest_link(first, second);
    const double expected = separation(first, second) > 0 ? length(link.b - link.a) : 0;
    apart += expected > 0 ? 1 : 0;
    REQUIRE_THAT(distance(a, b, infinity), near(expected, 2e-3));
    REQUIRE_THAT(distance(a, second, infinity), near(expected, 2e-3));
    REQUIRE((distance(a, b, 20) > 20) == (expected > 20));
  }
  CHECK((apart > 30 && apart < 90));
}

TEST_CASE("A tilted cylinder has the footprint and the section that geometry gives") {
  const Body cylinder{Cylinder{20, 100}, {axes_of(Rotator{60, 25, 0}), {1e6, 0, 0}}};
  const double disc = 400 * std::numbers::pi;
  CHECK_THAT(signed_area(footprint(convex_pieces(cylinder).front(), fine_outline)),
             near(disc / 2 + 8000 * std::sqrt(0.75), 0.1));
  CHECK_THAT(signed_area(slice_round(cylinder, 5)), near(2 * disc, 0.1));
  CHECK(slice_round(cylinder, 70).empty());
}

TEST_CASE("A concave polygon is split into triangles that cover it exactly once") {
  for (std::uint32_t first = 0; first < 6; ++first) {
    Mesh mesh{{{0, 0, 0}, {3, 0, 0}, {3, 1, 0}, {1, 1, 0}, {1, 3, 0}, {0, 3, 0}}};
    std::vector<std::uint32_t> corners(6);
    for (std::uint32_t i = 0; i < 6; ++i) corners[i] = (first + i) % 6;
    mesh.add_polygon(corners);
    double area = 0;
    for (const Mesh::Face& face : mesh.faces) area += length(area_normal(mesh.triangle(face))) / 2;
    CHECK_THAT(area, near(5));
  }
}

}  // namespace hitcheck::test
