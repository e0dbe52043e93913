#include <numbers>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

static Ran sight_of(const std::string& actors, const std::vector<std::string>& overrides = {}) {
  return Workspace().run(
      R"({"kind": "sight", "level": {"actors": [)" + actors + R"(]}, "observers": [
    {"name": "o", "location": [0, 0, 100], "far_angle": 90, "far_distance": 1000, "far_casts": 4}]})",
      overrides);
}

/// Its near face is at x = 500, and its top at z = 200.
static const char* const long_wall =
    R"({"name": "wall", "shape": {"type": "box", "extent": [10, 5000, 100]}, "location": [510, 0, 100]})";

TEST_CASE("In the open, the truth is two sectors and the fan their inscribed triangles") {
  const Ran ran = sight_of("", {"observers/o/near_distance=200", "observers/o/near_casts=4"});
  const double truth = std::numbers::pi * (1e6 / 4 + 4e4 * 3 / 4);
  const double fan = 3 * 1e6 * 0.5 / 2 + 3 * 4e4 / 2;
  CHECK_THAT(ran.number("/observers/o/exact/area"), near(truth, 1e-6));
  CHECK_THAT(ran.number("/observers/o/fan/area"), near(fan, 1e-6));
  CHECK_THAT(ran.number("/observers/o/fan/lost_area"), near(truth - fan, 1e-6));
  CHECK(ran.number("/observers/o/fan/leaked_area") == 0);
  CHECK(ran.number("/observers/o/fan/rays") == 8);
}

TEST_CASE("A wall cuts a circular segment from the view, also with its top at eye height") {
  const double segment = 1e6 * (std::numbers::pi / 3 - std::sqrt(3.0) / 4);
  const auto area_from = [](const std::string& z) {
    return sight_of(long_wall, {"observers/o/far_angle=360", "observers/o/location/2=" + z})
        .number("/observers/o/exact/area");
  };
  CHECK_THAT(area_from("200"), near(std::numbers::pi * 1e6 - segment, 1e-3));
  CHECK_THAT(area_from("0"), near(std::numbers::pi * 1e6, 1e-3));
}

TEST_CASE("Edge finding bisects each disagreement down to the threshold") {
  // The rays at -45°, -15° and 15° hit the wall and that at 45° misses. 30° / 2^12 is below 0.01°.
  const Ran ran = sight_of(long_wall, {"level/actors/wall/location/1=-4700"});
  CHECK(ran.number("/observers/o/fan/rays") == 4 + 12);
  CHECK(ran.number("/observers/o/fan_without_edges/rays") == 4);
  CHECK(ran.number("/observers/o/fan/leaked_area") < 100);
}

TEST_CASE("A post between two rays is reported, with the shadow that the fan leaks into") {
  const std::string post =
      R"(, {"name": "post", "shape": {"type": "box", "extent": [5, 5, 200]}, "location": [105, 0, 100]})";
  const Ran ran = sight_of(long_wall + post);
  CHECK(ran.text("/observers/o/fan/missed_actors") == R"(["post"])");
  CHECK_THAT(ran.number("/observers/o/fan/leaked_area"), near((10 + 50) / 2.0 * 400, 1e-3));
  CHECK_THAT(ran.number("/observers/o/fan/skipped_walls/0/from/1"), near(-5, 1e-6));
  // The post is 5.72° wide, and 17 rays over 90° are 5.625° apart.
  CHECK_THAT(said(ran.findings), has("fan-skips-wall") && has("far_casts to 17"));
  CHECK(sight_of(long_wall + post, {"observers/o/far_casts=17"})
            .text("/observers/o/fan/missed_actors") == "[]");
}

TEST_CASE("An eye in or on a solid sees nothing and is warned about") {
  for (const std::string x : {"500", "505"}) {
    const Ran ran = sight_of(long_wall, {"observers/o/location/0=" + x});
    CHECK(ran.number("/observers/o/exact/area") == 0);
    CHECK(ran.number("/observers/o/fan/area") == 0);
    CHECK_THAT(said(ran.findings), has("eye-in-solid"));
  }
}

TEST_CASE("A location without a height stands on the lowest floor with room") {
  const std::string storeys =
      R"({"name": "ground", "shape": {"type": "box", "extent": [900, 900, 300]}, "location": [0, 0, -250]},
    {"name": "roof", "shape": {"type": "box", "extent": [900, 900, 10]}, "location": [0, 0, 400]})";
  CHECK_THAT(sight_of(storeys, {"observers/o/location=[0, 0]"}).number("/observers/o/eye/2"),
             near(220));
  CHECK_THAT(said(sight_of(storeys, {"observers/o/location=[0, 901]"}).findings), has("no floor"));
}

}  // namespace hitcheck::test
