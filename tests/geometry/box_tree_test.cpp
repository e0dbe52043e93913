#include "geometry/box_tree.h"

#include <set>

#include "support/check.h"

namespace hitcheck::test {

static bool ray_meets_box(const Ray& ray, double range, const Aabb& box) {
  double enters = 0;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    const auto [in, out] = std::minmax({(box.low.*axis - ray.origin.*axis) / ray.direction.*axis,
                                        (box.high.*axis - ray.origin.*axis) / ray.direction.*axis});
    enters = std::max(enters, in);
    range = std::min(range, out);
  }
  return enters <= range;
}

TEST_CASE("The box tree finds the boxes that a scan of all does") {
  Random random(3);
  std::size_t total = 0;
  for (const std::size_t count : {0U, 1U, 5U, 600U}) {
    std::vector<Aabb> boxes;
    for (std::size_t i = 0; i < count; ++i) {
      // Every third box is the same, which no plane can split.
      const Vec3 corner = i % 3 == 0 ? Vec3() : random_point(random, 500);
      boxes.push_back(bounds_of(
          std::array{corner, i % 3 == 0 ? Vec3{9, 9, 9} : corner + random_point(random, 150)}));
    }
    const BoxTree tree(boxes);
    for (int trial = 0; trial < 20; ++trial) {
      const Aabb region =
          bounds_of(std::array{random_point(random, 500), random_point(random, 500)});
      Ray ray{random_point(random, 500), normalized(random_point(random, 1))};
      if (trial % 4 == 0) ray.direction = {0, 0, -1};
      std::set<std::size_t> touched;
      std::set<std::size_t> met;
      tree.overlapping(region, [&](std::size_t index) { touched.insert(index); });
      tree.along(ray, 700, [&](std::size_t index) {
        met.insert(index);
        return 700.0;
      });
      for (std::size_t i = 0; i < count; ++i) {
        REQUIRE(touched.contains(i) ==
                (region.footprint().overlaps(boxes[i].footprint()) &&
                 region.low.z <= boxes[i].high.z && boxes[i].low.z <= region.high.z));
        REQUIRE(met.contains(i) == ray_meets_box(ray, 700, boxes[i]));
      }
      total += met.size();
    }
  }
  CHECK(total > 20);
}

}  // namespace hitcheck::test
