#include "support/blockout.h"

namespace hitcheck::test {

static double area_from_west(const std::string& actors, int cell = 10) {
  return blockout(actors, {"grid/start=[100, 200]", fmt::format("grid/cell={}", cell)})
      .number("/coverage/floor_area");
}

TEST_CASE("A body of 68 cm passes a door of 80 cm and no crack of 55 cm, whatever the cells") {
  for (const int cell : {5, 10, 20, 50, 100}) {
    INFO(cell);
    CHECK_THAT(area_from_west(strip() + wall_with_gap(55), cell), near(480 * 400, 1e4));
    CHECK_THAT(area_from_west(strip() + wall_with_gap(80), cell), near(980 * 400, 1e4));
  }
}

TEST_CASE("A groove between tiles is walked over, and a pit is not") {
  const auto with_gap = [](double width) {
    return block("west", {0, 0, -20}, {500, 400, 0}) +
           block("east", {500 + width, 0, -20}, {1000, 400, 0});
  };
  CHECK(area_from_west(with_gap(20)) == 1000 * 400);
  CHECK(area_from_west(with_gap(100)) == 500 * 400);
}

TEST_CASE("A deck that can be jumped to is mapped, and one that cannot is counted as left out") {
  const auto with_deck = [](double height) {
    return blockout(strip() + block("deck", {700, 0, 0}, {1000, 400, height}), {"grid/start=auto"});
  };
  CHECK(with_deck(100).number("/coverage/floor_area") == 1000 * 400);
  const Ran high = with_deck(400);
  CHECK(high.number("/coverage/floor_area") == 700 * 400);
  CHECK(high.number("/coverage/left_out_area") == 300 * 400);
  CHECK(high.text("/coverage/left_out/0/actor") == R"("deck")");
  CHECK_THAT(said(high.findings), has("floor-left-out") && has("--all-floors"));
}

TEST_CASE("A route that cannot be walked is named, with a way round where there is one") {
  const auto walk = [](const std::string& actors, int y) {
    return said(
        blockout(
            actors,
            {fmt::format(
                R"(players=[{{"name": "p", "route": {{"points": [[100, {0}], [900, {0}]]}}}}])",
                y)})
            .findings);
  };
  CHECK_THAT(walk(strip() + wall_with_gap(100), 200), !has("route-"));
  CHECK_THAT(walk(strip() + wall_with_gap(40), 200),
             has("route-not-walkable") && has("does not fit"));
  CHECK_THAT(walk(strip() + wall_with_gap(100), 50),
             has(R"(through "south")") && has("lead round it: ("));
  CHECK_THAT(
      walk(block("a", {0, 0, -20}, {400, 400, 0}) + block("b", {600, 0, -20}, {1000, 400, 0}), 200),
      has("route-not-walkable") && has("no floor") && has("No way round"));
}

}  // namespace hitcheck::test
