// The search for an unseen way, and the ways that guards walk.
#include "geometry/trig.h"
#include "support/flat_level.h"

namespace hitcheck::test {
namespace {

/// Walks to and fro at 100 cm/s, and sees 220 cm within 50° of the way that it walks.
struct Pacer {
  Vec2 from;
  Vec2 to;

  [[nodiscard]] bool sees(const FlatLevel& level, Vec2 point, double time) const {
    const double laps = std::fmod(100 * time / length(to - from), 2);
    const Vec2 offset = point - mix(from, to, laps < 1 ? laps : 2 - laps);
    return length(offset) < 220 &&
           dot(normalized(to - from), offset) * (laps < 1 ? 1 : -1) > 0.642788 * length(offset) &&
           level.is_clear(point - offset, point);
  }
};

struct PacedLevel {
  FlatLevel level;
  std::vector<Pacer> guards;

  explicit PacedLevel(Random& random) : level(random, 5) {
    while (guards.size() < 4) {
      const Pacer guard{level.open_point(random), level.open_point(random)};
      if (level.is_clear(guard.from, guard.to, 5) && length(guard.to - guard.from) > 150 &&
          std::min(guard.from.x, guard.to.x) > 200)
        guards.push_back(guard);
    }
  }

  [[nodiscard]] bool is_seen(Vec2 point, double time) const {
    return std::ranges::any_of(guards,
                               [&](const Pacer& one) { return one.sees(level, point, time); });
  }

  /// The time-expanded grid of 20 cm and 0.1 s, at 200 cm/s along the axes. A point is safe if its
  /// eight neighbours are unseen too, from the step before to the one after.
  [[nodiscard]] std::optional<double> careful_arrival(int steps) const {
    constexpr std::size_t columns = 50;
    constexpr std::size_t cells = 30 * columns;
    const auto point = [](std::size_t cell) {
      const std::size_t row = cell / columns;
      return Vec2{10 + 20.0 * static_cast<double>(cell % columns),
                  10 + 20.0 * static_cast<double>(row)};
    };
    std::vector<int> last_seen(cells, -9);
    std::vector<bool> reached(cells);
    for (int step = -1; step <= steps; ++step) {
      for (std::size_t cell = 0; cell < cells; ++cell) {
        if (is_seen(point(cell), 0.1 * (step + 1))) last_seen[cell] = step + 1;
      }
      std::vector<bool> next(cells);
      for (std::size_t cell = columns + 1; cell < cells - columns - 1; ++cell) {
        bool is_safe = step == 0 ? cell == 15 * columns + 2
                                 : reached[cell] || reached[cell - 1] || reached[cell + 1] ||
                                       reached[cell - columns] || reached[cell + columns];
        for (std::size_t around = 0; around < 9 && is_safe; ++around)
          is_safe = last_seen[cell - columns - 1 + around / 3 * columns + around % 3] < step - 1;
        next[cell] = is_safe && cell % columns > 0 && level.is_clear(point(cell), point(cell), 15);
      }
      reached = next;
      if (reached[15 * columns + 47]) return 0.1 * step;
    }
    return std::nullopt;
  }

  [[nodiscard]] Ran searched(double duration) const {
    std::string observers;
    for (const Pacer& guard : guards)
      observers += fmt::format(
          R"({{"name": "g{}", "far_angle": 100, "far_distance": 220, "route": {{"speed": 100, "points": [[{}, {}], [{}, {}]]}}}},)",
          &guard - guards.data(), guard.from.x, guard.from.y, guard.to.x, guard.to.y);
    return level.run(fmt::format(
        R"("duration": {}, "observers": [{}], "intruders": [{{"name": "i", "from": [50, 310], "to": [950, 310], "speed": 200}}])",
        duration, observers));
  }

  /// The moments, 2 ms apart, at which the route is seen, too fast or in a wall.
  [[nodiscard]] int faults_of(const Json& route) const {
    int faults = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
      const Interval time{route[i - 1][0].get<double>(), route[i][0].get<double>()};
      const Vec2 from{route[i - 1][1].get<double>(), route[i - 1][2].get<double>()};
      const Vec2 to{route[i][1].get<double>(), route[i][2].get<double>()};
      faults +=
          length(to - from) > 200 * time.size() + 0.01 || !level.is_clear(from, to, -0.01) ? 1 : 0;
      for (int ms = 0; ms < 1000 * time.size(); ms += 2)
        faults += is_seen(mix(from, to, ms / (1000 * time.size())), time.low + ms / 1000.0) ? 1 : 0;
    }
    return faults;
  }
};

constexpr auto crossing =
    R"(intruders=[{"name": "i", "from": [105, 205], "to": [905, 205], "speed": 200}])";

/// It looks down the gap in the wall from beyond the strip's end, and turns away after 6 s.
constexpr auto gatekeeper =
    R"(observers=[{"name": "keeper", "far_angle": 6, "far_distance": 520, "route": {"repeat": "once", "points":
       [{"location": [985, 205], "yaw": 180, "wait": 6}, [995, 205]]}}])";

}  // namespace

TEST_CASE("routes agree with brute force on seeded levels", "[slow]") {
  int possible = 0;
  int delayed = 0;
  int impossible = 0;
  for (std::uint64_t seed = 1; seed <= 16; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const PacedLevel paced(random);
    const int steps = seed % 2 == 0 ? 55 : 110;
    const Ran ran = paced.searched(0.1 * steps);
    const std::optional<double> careful = paced.careful_arrival(steps);
    if (ran.at("/intruders/i/possible") == true) {
      CHECK(ran.number("/intruders/i/time") <= careful.value_or(0.1 * steps) + 1e-6);
      CHECK(paced.faults_of(ran.at("/intruders/i/route")) == 0);
      possible += careful ? 1 : 0;
      delayed += ran.number("/intruders/i/time") > 5.5 ? 1 : 0;
    } else {
      CHECK(ran.at("/intruders/i/possible") == false);
      CHECK_FALSE(careful);
      ++impossible;
    }
  }
  CHECK(possible >= 4);
  CHECK(delayed >= 2);
  CHECK(impossible >= 2);
}

TEST_CASE("with nobody in the way, a route is the straight line") {
  const Ran ran =
      blockout(strip(), {"observers/g/far_distance=20", crossing, "intruders/i/to=[905,325]"});
  CHECK_THAT(ran.number("/intruders/i/time"), near(std::hypot(800, 120) / 200, 1e-6));
  CHECK(ran.at("/intruders/i/route").size() == 2);
  CHECK(ran.number("/intruders/i/window") == 10);
}

TEST_CASE("an intruder waits until the way is free, and no player on its route is seen") {
  const std::string level = strip() + wall_with_gap(90);
  const Ran ran = blockout(level, {gatekeeper, crossing, "duration=20"});
  // The keeper sees to x = 465, so the body's centre waits at 431. The 474 cm that are left
  // take 2.37 s.
  CHECK_THAT(ran.number("/intruders/i/time"), near(6 + 2.37 + 0.1, 0.15));
  Json points = Json::array();
  const Json& route = ran.at("/intruders/i/route");
  for (std::size_t i = 0; i < route.size(); ++i) {
    const bool waits =
        i + 1 < route.size() && route[i + 1][1] == route[i][1] && route[i + 1][2] == route[i][2];
    points.push_back(Json::object(
        {{"location", Json::array({route[i][1], route[i][2], route[i][3]})},
         {"wait", waits ? route[i + 1][0].get<double>() - route[i][0].get<double>() : 0.0}}));
    i += waits ? 1 : 0;
  }
  const auto player = [](const Json& stops) {
    return R"(players=[{"name": "p", "route": {"speed": 200, "points": )" + one_line(stops) + "}}]";
  };
  CHECK(blockout(level, {gatekeeper, player(points), "duration=20"}).at("/players/p/ever_seen") ==
        false);
  for (Json& point : points) point["wait"] = 0;
  CHECK(blockout(level, {gatekeeper, player(points), "duration=20"}).at("/players/p/ever_seen") ==
        true);
}

TEST_CASE("the window is how late one may be before a guard looks") {
  // From 3 s on it sees the gap, up to x = 540. The body has left that at (574 - 105) / 200 = 2.35
  // s.
  const std::vector<std::string> late{
      R"(observers=[{"name": "keeper", "far_angle": 10, "far_distance": 100, "route": {"repeat": "once", "speed": 1e5, "points":
         [{"location": [440, 35], "yaw": 180, "wait": 3}, {"location": [440, 205], "yaw": 0, "wait": 60}]}}])",
      crossing, "duration=20"};
  const Ran ran = blockout(strip() + wall_with_gap(90), late);
  CHECK_THAT(ran.number("/intruders/i/window"), near(3 - 2.35 - 0.1, 0.11));
  CHECK(ran.text("/intruders/i/closed_by") == R"(["keeper"])");
  std::vector<std::string> slow = late;
  slow.emplace_back("intruders/i/reaction_time=1");
  CHECK(blockout(strip() + wall_with_gap(90), slow).at("/intruders/i/possible") == false);
}

TEST_CASE("a closed way names who closes it, how far one gets, and the resolution") {
  const Ran ran =
      blockout(strip() + wall_with_gap(90),
               {gatekeeper, crossing, "duration=20", "observers/keeper/route/points/0/wait=60"});
  CHECK(ran.at("/intruders/i/possible") == false);
  CHECK(ran.text("/intruders/i/closed_by") == R"(["keeper"])");
  CHECK_THAT(ran.number("/intruders/i/closest/at/0"), near(465 - 34, 16));
  CHECK(ran.number("/intruders/i/resolution/cell") == 10);
  CHECK_THAT(said(ran.findings), has("searched in cells of 10 cm and steps of 0.1 s"));
}

TEST_CASE("an intruder crouches behind low cover, and only there") {
  const std::string level = strip() + block("hedge", {300, 150, 0}, {700, 170, 130});
  const std::vector<std::string> standing{
      R"(observers=[{"name": "g", "location": [505, 5, 150], "yaw": 90, "far_angle": 30, "far_distance": 900}])",
      crossing};
  CHECK(blockout(level, standing).at("/intruders/i/possible") == false);
  std::vector<std::string> crouching = standing;
  crouching.emplace_back("intruders/i/crouch=true");
  const Ran ran = blockout(level, crouching);
  REQUIRE(ran.at("/intruders/i/crouched").size() == 1);
  // The cone is 2 × 200 tan 15° = 107 cm wide there, and the body adds 70. That is walked at half
  // speed, and to duck and to rise take 0.25 s each.
  CHECK_THAT(ran.number("/intruders/i/time"), near(4 + 177.0 / 200 + 0.5, 0.2));
}

TEST_CASE("a route climbs to another storey") {
  std::string level = strip() + block("deck", {0, 0, 280}, {1000, 200, 300});
  for (int step = 0; step < 10; ++step)
    level += block(fmt::format("step{}", step), {300.0 + 50 * step, 200, 0},
                   {step == 9 ? 1000 : 350.0 + 50 * step, 400, 30.0 * (step + 1)});
  const Ran ran = blockout(level, {"observers/g/far_distance=20", crossing,
                                   "intruders/i/from=[105,105,0]", "intruders/i/to=[105,105,300]"});
  REQUIRE(ran.at("/intruders/i/possible") == true);
  CHECK(ran.at("/intruders/i/route").back()[3] == 300);
  CHECK(ran.number("/intruders/i/time") > 2 * (700 - 105) / 200.0);
}

TEST_CASE("a search that cannot be made names its cause") {
  const auto told = [](const std::string& level, const std::string& change) {
    return said(blockout(level, {"observers/g/far_distance=20", crossing, change}).findings);
  };
  CHECK_THAT(told(strip(), "intruders/i/from=[105,905,0]"),
             has("no floor with room to stand on at its start"));
  CHECK_THAT(told(strip(), "duration=90000"), has("the route's cells and time steps"));
  CHECK_THAT(told(strip() + wall_with_gap(40), "seed=1"),
             has("cannot walk to its goal even unseen"));
  CHECK_THAT(told(strip(), "duration=2"), has("cannot get to its goal within 2 s"));
  CHECK_THAT(told(strip(), "observers/g/far_distance=200"), has(R"(is seen at its start by "g")"));
}

TEST_CASE("a guard walks round a wall, but not in version 1") {
  const std::string level = strip() + block("wall", {480, 0, 0}, {500, 300, 400});
  const std::string patrol =
      R"(observers=[{"name": "g", "far_angle": 10, "far_distance": 50, "route": {"points": [[105, 105], [905, 105]], "speed": 100, "repeat": "once"}}])";
  // Round the wall's end at a distance of 34: two legs of about 440, and 20 between them.
  const Ran round = blockout(level, {patrol});
  CHECK_THAT(round.number("/duration"), near(9.2, 0.25));
  CHECK_THAT(said(round.findings), !has("route-"));
  for (const std::string straight : {"paths=false", "observers/g/route/straight=true"})
    CHECK_THAT(blockout(level, {patrol, straight}).number("/duration"), near(8, 0.11));
  const Ran old = Workspace().run(
      R"({"version": 1, "kind": "sight", "grid": {"cell": 10}, "level": {"actors": [)" + level +
          "]}}",
      {patrol});
  CHECK_THAT(old.number("/duration"), near(8, 0.11));
}

}  // namespace hitcheck::test
