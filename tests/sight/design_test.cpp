// Spawns, sight lines, cover, cameras, and what an edit changed.
#include <bit>
#include <bitset>

#include "core/set_cover.h"
#include "geometry/trig.h"
#include "support/flat_level.h"

namespace hitcheck::test {
namespace {

using Spots = std::bitset<1500>;

/// The centres of the level's cells of 20 cm that are in no wall.
std::vector<Vec2> spots_of(const FlatLevel& level) {
  std::vector<Vec2> spots;
  for (int x = 10; x < 1000; x += 20) {
    for (int y = 10; y < 600; y += 20) {
      if (const Vec2 spot{1.0 * x, 1.0 * y}; level.is_clear(spot, spot)) spots.push_back(spot);
    }
  }
  return spots;
}

Spots seen_from(const FlatLevel& level, Vec2 eye, double range) {
  Spots seen;
  const std::vector<Vec2> spots = spots_of(level);
  for (std::size_t i = 0; i < spots.size(); ++i)
    seen[i] = length(spots[i] - eye) <= range && level.is_clear(eye, spots[i]);
  return seen;
}

/// By trying every choice.
std::size_t fewest_of(std::span<const Spots> sets, std::size_t needed) {
  int fewest = 99;
  for (unsigned choice = 0; choice < 1U << sets.size(); ++choice) {
    Spots all;
    for (std::size_t i = 0; i < sets.size(); ++i) {
      if ((choice >> i & 1U) != 0) all |= sets[i];
    }
    if (all.count() >= needed) fewest = std::min(fewest, std::popcount(choice));
  }
  return static_cast<std::size_t>(fewest);
}

Vec2 ground_point(const Json& point) {
  return {point[0].get<double>(), point[1].get<double>()};
}

}  // namespace

TEST_CASE("spawn pairs, and the floor that sees each start, agree with brute force") {
  std::size_t pairs = 0;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const FlatLevel level(random, 6);
    std::vector<Vec2> starts;
    std::string listed;
    for (int i = 0; i < 6; ++i) {
      const Vec2 at = starts.emplace_back(level.open_point(random));
      listed += fmt::format(R"({{"name": "s{}", "team": "t{}", "location": [{}, {}]}},)", i, i % 2,
                            at.x, at.y);
    }
    const Ran ran = level.run(R"("spawns": {"starts": [)" + listed + "]}");
    double enemies = 0;
    for (std::size_t a = 0; a < starts.size(); ++a) {
      Json sees = Json::array();
      for (std::size_t b = 0; b < starts.size(); ++b) {
        if (a == b || !level.is_clear(starts[a], starts[b])) continue;
        sees.push_back(fmt::format("s{}", b));
        enemies += a % 2 == b % 2 ? 0 : 0.5;
      }
      const std::string own = fmt::format("/spawns/starts/s{}/", a);
      CHECK(ran.text(own + "sees") == one_line(sees));
      CHECK(ran.number(own + "seen_from_area") ==
            400.0 * static_cast<double>(seen_from(level, starts[a], 1e9).count()));
    }
    CHECK(ran.number("/spawns/enemy_pair_count") == enemies);
    CHECK(ran.at("/spawns/teams/t0/sees").size() == (enemies > 0 ? 1 : 0));
    pairs += ran.at("/spawns/pairs").size();
  }
  CHECK(pairs > 20);
  CHECK(pairs < 80);
}

TEST_CASE("a start is in sight if only its shoulder is") {
  const auto pairs = [](double wall_end) {
    return blockout(
               strip() + block("wall", {800, 0, 0}, {820, wall_end, 400}),
               {R"(spawns={"starts": [{"name": "a", "location": [100, 200]}, {"name": "b", "location": [900, 200]}]})"})
        .number("/spawns/enemy_pair_count");
  };
  // The line from a's eye past b's shoulder, 34 cm to the side, crosses the wall at y = 230.6.
  CHECK(pairs(225) == 1);
  CHECK(pairs(236) == 0);
}

TEST_CASE("the longest sight line agrees with brute force", "[slow]") {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Random random(seed);
    const FlatLevel level(random, 9);
    const std::vector<Vec2> spots = spots_of(level);
    double longest = 0;
    for (std::size_t a = 0; a < spots.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        if (length(spots[a] - spots[b]) > longest && level.is_clear(spots[a], spots[b]))
          longest = length(spots[a] - spots[b]);
      }
    }
    const Ran ran = level.run(R"("sight_lines": {"range": 700})");
    CHECK_THAT(ran.number("/sight_lines/longest"), near(longest, 0.01));
    REQUIRE(ran.number("/sight_lines/lane_count") > 0);
    for (const Json& lane : ran.at("/sight_lines/lanes")) {
      CHECK(level.is_clear(ground_point(lane["from"]), ground_point(lane["to"]), -0.01));
      CHECK(length(ground_point(lane["from"]) - ground_point(lane["to"])) > 700);
    }
  }
}

TEST_CASE("a low wall is cover only for a crouched player") {
  const Ran ran = blockout(strip() + block("high", {0, -100, 0}, {3, 500, 400}) +
                               block("low", {997, -100, 0}, {1000, 500, 120}),
                           {"cover=true", "grid/z=[-1,1]"});
  // The spots lie from x = 5 to 995, and those at each end are beside a wall.
  CHECK_THAT(ran.number("/cover/standing/max"), near(990, 1e-6));
  CHECK_THAT(ran.number("/cover/standing/open_fraction"), near(0.49, 1e-6));
  CHECK_THAT(ran.number("/cover/crouched/max"), near(490, 1e-6));
  CHECK(ran.number("/cover/crouched/open_area") == 0);
}

TEST_CASE("the fewest sets agree with brute force") {
  Random random(5);
  for (int trial = 0; trial < 60; ++trial) {
    std::vector<Spots> plain(10);
    std::vector<ElementBits> sets(plain.size(), ElementBits(1));
    Spots all;
    for (std::size_t i = 0; i < 9 * plain.size(); ++i) {
      const std::size_t element = random.below(30);
      all[element] = plain[i / 9][element] = true;
      sets[i / 9][0] |= std::uint64_t{1} << element;
    }
    const std::size_t needed = all.count() - random.below(6);
    const SetCover cover = fewest_sets(sets, needed);
    CHECK(cover.chosen.size() == fewest_of(plain, needed));
    CHECK(cover.at_least == cover.chosen.size());
    CHECK(cover.covered >= needed);
  }
}

TEST_CASE("the fewest cameras agree with brute force") {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const FlatLevel level(random, 6);
    std::vector<Spots> sets;
    std::string places;
    for (int i = 0; i < 11; ++i) {
      const Vec2 at = level.open_point(random);
      sets.push_back(seen_from(level, at, 400));
      places += fmt::format("[{}, {}],", at.x, at.y);
    }
    const Ran ran = level.run(
        R"("cameras": {"far_angle": 360, "far_distance": 400, "height": 170, "share": 0.8, "places": [)" +
        places + "]}");
    const auto needed =
        static_cast<std::size_t>(std::ceil(0.8 * static_cast<double>(spots_of(level).size())));
    CHECK(ran.at("/cameras/count") == fewest_of(sets, needed));
    CHECK(ran.at("/cameras/at_least") == ran.at("/cameras/count"));
  }
}

TEST_CASE("cameras hang on walls, and see what the report says when they are pasted in") {
  const std::string level = strip() + wall_with_gap(90);
  const Ran ran =
      blockout(level, {R"(cameras={"far_angle": 120, "share": 0.85})", "grid/z=[-1,1]"});
  CHECK(ran.at("/cameras/enough") == true);
  CHECK(ran.number("/cameras/count") >= 2);
  for (const Json& camera : ran.at("/cameras/observers"))
    CHECK_THAT(camera["location"][0].get<double>(), near(490, 26));
  CHECK_THAT(blockout(level, {"observers=" + ran.text("/cameras/observers"), "grid/z=[-1,1]"})
                 .number("/coverage/seen_fraction"),
             near(ran.number("/cameras/seen_fraction"), 1e-3));
  CHECK_THAT(said(blockout(strip(), {"cameras=true"}).findings),
             has("no wall or ceiling is high enough"));
}

TEST_CASE("of two guards that see the same floor, one adds nothing") {
  const Ran ran = blockout(strip(), {R"(observers=[
    {"name": "a", "location": [105, 205], "far_angle": 360, "far_distance": 300},
    {"name": "twin", "location": [105, 205], "far_angle": 360, "far_distance": 300},
    {"name": "far", "location": [905, 205], "far_angle": 360, "far_distance": 300}])"});
  CHECK(ran.text("/coverage/idle_observers") == R"(["twin"])");
}

TEST_CASE("diff measures and draws the floor that an edit hid") {
  const Workspace folder;
  for (const std::string name : {"old", "new"}) {
    folder.write(
        "s.json",
        R"({"version": 2, "kind": "sight", "grid": {"cell": 10, "z": [-1, 1]}, "level": {"actors": [)" +
            strip() + (name == "new" ? block("wall", {600, -100, 0}, {620, 500, 400}) : "") +
            R"(]}, "observers": [{"name": "g", "location": [5, 205], "far_angle": 360, "far_distance": 5000}]})");
    REQUIRE(folder.hitcheck("run s.json --no-images --out " + name).status == 0);
  }
  const Process hidden = folder.hitcheck("diff old new --format json");
  CHECK(hidden.status == 1);
  const Json floor = Json::parse(hidden.out).at("floors").at("s");
  CHECK(floor.at("became_hidden") == 380 * 400);
  CHECK(floor.at("became_seen") == 0);
  CHECK_THAT(folder.read("new/_changes/s.png"), has("PNG"));
  CHECK(Json::parse(folder.hitcheck("diff new old --format json").out)
            .at("floors")
            .at("s")
            .at("became_seen") == 380 * 400);
  CHECK(folder.hitcheck("diff new new").status == 0);
}

}  // namespace hitcheck::test
