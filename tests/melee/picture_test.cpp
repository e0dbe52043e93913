// On a map, X runs to the right and Y down.
#include "support/drawn.h"

namespace hitcheck::test {

/// A blade from 20 to 200 cm turns from +X to +Y. The ticks find it at 15°, 45° and 75°.
static std::string quarter_swing(const std::string& more) {
  return R"({"version": 1, "kind": "melee", "hitbox": {"DetectionType": "Line"}, "fps": 30, "phases": 1, "steps": [0],
    "swing": {"arc": {"inner": 20, "outer": 200, "from_yaw": 0, "to_yaw": 90, "duration": 0.1}}, )" +
         more + "}";
}

TEST_CASE("The swing's picture shows its path, the target that a tick hits and the one it misses") {
  const Drawn folder;
  folder.draw(quarter_swing(R"("targets": [
    {"name": "at 75", "shape": {"type": "sphere", "radius": 15}, "location": [39, 145, 0]},
    {"name": "at 5", "shape": {"type": "sphere", "radius": 12}, "location": [170, 15, 0]}])"));
  const Rgb path{0xE4, 0xE7, 0xEC};
  const Rgb hit = palette::over(palette::sky, 0.75, path);
  const Rgb missed = palette::over(palette::vermilion, 0.85, path);
  folder.check("swing.png", {.landmark = {hit, missed},
                             .extent = {24, 3, 182, 160},
                             .spots = {{46, 143, hit},
                                       {170, 15, missed},
                                       {100, 60, path},
                                       {100, 100, palette::ink},
                                       {175, 150, palette::paper}}});
}

TEST_CASE("The picture of methods shows where each one misses") {
  const Drawn folder;
  folder.draw(quarter_swing(R"("reach_map": {"shape": {"type": "sphere", "radius": 10}, "cell": 2},
    "methods": [{"type": "sample_animation", "count": 16}])"));
  const Rgb never_missed = palette::scale(0);
  const Rgb always_missed = palette::scale(1);
  // At 30°, between two ticks, only the true poses hit. At 5°, before the first tick, neither does.
  for (const auto& [left, between] : {std::pair{0.0, always_missed}, {1.0 / 3, never_missed}}) {
    folder.check("methods.png", {.landmark = {never_missed, always_missed},
                                 .extent = {-10, -10, 210, 210},
                                 .spots = {{145, 39, never_missed},
                                           {130, 75, between},
                                           {170, 15, always_missed},
                                           {190, 190, palette::paper}},
                                 .panel = {left, 0, left + 1.0 / 3, 1}});
  }
}

TEST_CASE("The reach picture shows hits along each tick's blade, and misses between them") {
  const Drawn folder;
  folder.draw(
      quarter_swing(R"("reach_map": {"shape": {"type": "sphere", "radius": 10}, "cell": 2})"));
  const Rgb never_missed = palette::scale(0);
  const Rgb always_missed = palette::scale(1);
  // These lie 150 cm out, at 15°, 30°, 45° and 60°.
  folder.check("reach.png", {.landmark = {never_missed, always_missed},
                             .extent = {-10, -10, 210, 210},
                             .spots = {{145, 39, never_missed},
                                       {130, 75, always_missed},
                                       {106, 106, never_missed},
                                       {75, 130, always_missed},
                                       {190, 190, palette::paper},
                                       {0, 0, palette::orange}}});
}

TEST_CASE("The chart of miss rates is high at the step counts that miss, and at 0 for the rest") {
  const Drawn folder;
  // The target is at 30°, where every even count has a pose. The nearest pose passes 8.9 cm from
  // its centre with 3 steps, and 5.4 cm with 5.
  folder.draw(quarter_swing(
      R"("targets": [{"name": "t", "shape": {"type": "sphere", "radius": 6}, "location": [86.6, 50, 0]}])"));
  // The first place on the axis is for no interpolation, and the others are 2 to 8.
  for (const PictureLayout::Edges& panel : {left_panel, right_panel}) {
    folder.check("miss-rate.png", {.landmark = {palette::vermilion},
                                   .extent = {1, 100, 8, 0},
                                   .spots = {{1, 100, palette::vermilion},
                                             {2, 0, palette::vermilion},
                                             {3, 100, palette::vermilion},
                                             {5, 0, palette::vermilion},
                                             {7, 0, palette::vermilion}},
                                   .panel = panel});
  }
}

}  // namespace hitcheck::test
