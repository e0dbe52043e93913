#include "support/drawn.h"

namespace hitcheck::test {

/// "b" stands at (400, 200), and sends a pulse that rolls from `least` to `most` 0.5 s and 1.5 s
/// into a fight of 2 s. "a" stands at the origin and takes it.
static void draw_pulses(const Drawn& folder, int least, int most, int iterations) {
  folder.write(
      "skills.json",
      R"([{"Name": "Pulse", "SkillID": 1, "SkillClass": "Pulse", "AttackData": [{"HealthDamageAmountMin": )" +
          std::to_string(least) + R"(, "HealthDamageAmountMax": )" + std::to_string(most) + "}]}]");
  folder.draw(
      R"({"version": 1, "kind": "combat", "tables": {"skills": "skills.json"}, "fps": 100, "duration": 2,
    "profile": {"classes": {"Pulse": {"delivery": "pulses", "times": [0], "radius": 900}}},
    "montages": {"1": {"length": 0.8, "notifies": [{"type": "fire", "time": 0.5}]}},
    "fighters": [{"name": "a", "team": "a", "hp": 75, "casts": []},
      {"name": "b", "team": "b", "hp": 75, "location": [400, 200, 96], "skills": [1], "casts": [{"time": 0, "skill": 1}, {"time": 1, "skill": 1}]}],
    "iterations": )" +
      std::to_string(iterations) + "}");
}

TEST_CASE("A fight's pictures show where each team stands, and when HP falls and casts run") {
  const Drawn folder;
  draw_pulses(folder, 15, 15, 1);
  // X runs to the right and Y down. Each body has a radius of 30.
  folder.check("fight.png", {.extent = {-30, -30, 430, 230},
                             .spots = {{-15, 15, palette::over(palette::blue, 0.55)},
                                       {385, 215, palette::over(palette::orange, 0.55)},
                                       {380, 20, palette::paper}}});
  // Seconds and HP, in the upper lane, which is that of "a".
  folder.check(
      "timeline.png",
      {.landmark = {palette::ink},
       .extent = {0, 75, 2, 45},
       .spots = {{0.25, 75, palette::ink}, {1, 60, palette::ink}, {1.75, 45, palette::ink}},
       .panel = {.bottom = 0.58}});
  // Seconds, and heights of the casts' bar in the lower lane. Hits are marked above it.
  folder.check("timeline.png", {.landmark = {palette::pale_sky},
                                .extent = {0, 1, 1.8, 0},
                                .spots = {{0.7, 0.5, palette::pale_sky},
                                          {0.9, 0.5, palette::paper},
                                          {1.1, 0.5, palette::pale_sky},
                                          {0.5, 1.4, palette::blue},
                                          {1.5, 1.4, palette::blue}}});
}

TEST_CASE("The chart of times to kill has a bar for each time, as tall as its share") {
  const Drawn folder;
  // The first roll kills 3 times in 4. In 400 fights, 10 points is over four standard deviations.
  draw_pulses(folder, 50, 150, 400);
  // Seconds, in bins of 0.02, and percent.
  folder.check("time-to-kill.png", {.landmark = {palette::orange},
                                    .extent = {0.5, 75, 1.52, 0},
                                    .spots = {{0.51, 70, palette::orange},
                                              {1.51, 15, palette::orange},
                                              {1.51, 40, palette::paper},
                                              {1, 5, palette::paper}}});
}

}  // namespace hitcheck::test
