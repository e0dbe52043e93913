#include <numbers>

#include "support/blockout.h"

namespace hitcheck::test {

static bool sees_region(const std::string& actors, const std::string& area,
                        std::vector<std::string> overrides = {}) {
  overrides.push_back(R"(regions=[{"name": "r", "z": [-1, 1], "area": )" + area + "}]");
  return blockout(strip() + actors, overrides).at("/regions/r/ever_seen").get<bool>();
}

TEST_CASE("A guard on a roof does not see through it, and one before a stage sees who is on it") {
  const std::vector<std::string> above{"observers/g/location=[500, 200, 490]"};
  CHECK(sees_region("", "[600, 100, 700, 300]", above));
  CHECK_FALSE(
      sees_region(block("roof", {0, 0, 300}, {1000, 400, 320}), "[600, 100, 700, 300]", above));
  const std::string stage = strip() + block("stage", {700, 0, 0}, {1000, 400, 180});
  CHECK(blockout(stage).number("/coverage/seen_fraction") == 1);
  CHECK(blockout(stage, {"sight=plane"}).number("/coverage/seen_fraction") == 0.7);
}

TEST_CASE("A camera that looks straight down sees a disc, and a vertical angle leaves one unseen") {
  const std::string hall = block("ground", {-500, -500, -20}, {500, 500, 0});
  // The targets are 300 cm below the eye.
  const Ran down = blockout(hall, {"observers/g/location=[0, 0, 470]", "observers/g/pitch=-90",
                                   "observers/g/far_angle=90"});
  CHECK_THAT(down.number("/coverage/seen_area"), near(std::numbers::pi * 300 * 300, 1500));
  const Ran level =
      blockout(hall, {"observers/g/location=[0, 0, 470]", "observers/g/vertical_angle=90"});
  CHECK(level.number("/coverage/seen_area") == 1e6 - down.number("/coverage/seen_area"));
  const Ran ranged =
      blockout(hall, {"observers/g/location=[0, 0, 470]", "observers/g/far_distance=500"});
  CHECK_THAT(ranged.number("/coverage/seen_area"), near(std::numbers::pi * 400 * 400, 2000));
}

TEST_CASE("A region is seen if any part of its body is") {
  // Under a shutter, and through a slit that no cell's centre is in line with.
  const std::string shutter = block("shutter", {480, 0, 100}, {500, 400, 400});
  CHECK(sees_region(shutter, "[600, 0, 700, 400]"));
  CHECK_FALSE(sees_region(shutter, "[600, 0, 700, 400]", {"agent_radius=0"}));
  const std::vector<std::string> in_line{"observers/g/location/1=200"};
  CHECK(sees_region(wall_with_gap(1), "[600, 0, 700, 400]", in_line));
  CHECK_FALSE(sees_region(wall_with_gap(1), "[600, 0, 700, 199]", in_line));
}

TEST_CASE("A player is seen if its shoulder is") {
  // The edge of the wall's shadow is y = 205.
  const auto is_seen = [](int y, int radius) {
    return blockout(
               strip() + block("wall", {480, 0, 0}, {500, 205, 400}),
               {fmt::format(
                   R"(players=[{{"name": "p", "radius": {1}, "route": {{"points": [[700, {0}], [800, {0}]]}}}}])",
                   y, radius)})
        .at("/players/p/ever_seen")
        .get<bool>();
  };
  CHECK(is_seen(175, 34));
  CHECK_FALSE(is_seen(175, 0));
  CHECK_FALSE(is_seen(168, 34));
}

TEST_CASE("A glimpse between two time steps counts") {
  // At 1 m a step, the guard is never in line with the slit and the region at a step.
  const auto until = [](int end) {
    return std::vector<std::string>{
        R"(observers=[{"name": "g", "far_angle": 360, "far_distance": 5000, "route": {"speed": 100, "repeat": "once", "points": [[100, 50], [100, 51]]}}])",
        fmt::format("observers/g/route/points/1/1={}", end), "time_step=1"};
  };
  CHECK(sees_region(wall_with_gap(2), "[900, 190, 910, 210]", until(350)));
  CHECK_FALSE(sees_region(wall_with_gap(2), "[900, 190, 910, 210]", until(180)));
  // The head crosses the slit's beam, which is 4 cm wide there, after 1.48 s.
  const Ran ran = blockout(
      strip() + wall_with_gap(2),
      {"observers/g/location=[0, 200, 170]", "time_step=1",
       R"(players=[{"name": "p", "radius": 0, "route": {"speed": 100, "points": [[999, 50], [999, 350]]}}])"});
  CHECK_THAT(ran.number("/players/p/first_seen"), near(1.48, 0.002));
}

TEST_CASE("The longest gap wraps round a repeating patrol") {
  // In range of x = 905 from 7.05 to 8.95 s of 16, so it is unseen for 14.1 s on end.
  const Ran ran = blockout(
      strip(),
      {R"(observers=[{"name": "g", "far_angle": 360, "far_distance": 100, "route": {"speed": 100, "repeat": "back", "points": [[100, 205], [900, 205]]}}])",
       R"(regions=[{"name": "end", "area": [900, 200, 910, 210]}])"});
  CHECK_THAT(ran.number("/regions/end/longest_unseen"), near(14.1, 0.11));
}

TEST_CASE("A level and its mirror image agree, though the guard turns about") {
  const auto run = [](int side) {
    return blockout(
        block("ground", {0, -400, -20}, {1000, 400, 0}) +
            block("crate", {700, side * 200 - 50.0, 0}, {800, side * 200 + 50.0, 300}),
        {R"(observers=[{"name": "g", "far_angle": 40, "far_distance": 600, "route": {"turn_rate": 90, "repeat": "back", "points": [[100, 0], [600, 0]]}}])",
         fmt::format(R"(regions=[{{"name": "r", "area": [500, {}, 900, {}]}}])", side * 300,
                     side * 400)});
  };
  const Ran left = run(-1);
  const Ran right = run(1);
  CHECK(left.number("/regions/r/seen_area") > 0);
  for (const char* key : {"/coverage/seen_area", "/coverage/time_seen_fraction",
                          "/regions/r/seen_area", "/regions/r/longest_unseen"})
    CHECK_THAT(left.number(key), near(right.number(key)));
}

TEST_CASE("Exposure in the open is the disc in range, on a floor of any size") {
  const Ran ran = blockout(
      block("ground", {-3000, -3000, -20}, {3000, 3000, 0}),
      {"observers=[]", "grid/cell=50", "exposure/range=400",
       R"(regions=[{"name": "a", "area": [0, 0, 50, 50]}, {"name": "b", "area": [-2000, 900, -1950, 950]}])"});
  for (const char* key : {"/regions/a/mean_exposure", "/regions/b/mean_exposure"})
    CHECK_THAT(ran.number(key) / (std::numbers::pi * 400 * 400), near(1, 0.12));
}

}  // namespace hitcheck::test
