// On a map, X runs to the right and Y down.
#include "support/drawn.h"

namespace hitcheck::test {

/// The observer's cone is the quarter circle from +X to +Y. The wall hides from 11° to 31°, between
/// the rays at 0° and 45°.
static const char* const quarter_view = R"({"version": 1, "kind": "sight",
  "level": {"actors": [{"name": "wall", "shape": {"type": "box", "extent": [10, 100, 200]}, "location": [500, 200, 100]}]},
  "observers": [{"name": "o", "location": [0, 0, 100], "yaw": 45, "far_angle": 90, "far_distance": 1000, "far_casts": 3}]})";

/// A floor from the origin to (1000, 600), with more `actors` on it.
static std::string mapped_floor(const std::string& actors, const std::string& more) {
  return R"({"version": 1, "kind": "sight", "grid": {"cell": 50}, "level": {"actors": [
    {"name": "floor", "shape": {"type": "box", "extent": [500, 300, 10]}, "location": [500, 300, -10]})" +
         actors + "]}" + more + "}";
}

static constexpr PictureLayout::Edges mapped_extent{0, 0, 1000, 600};
static constexpr Rgb blind_floor{0xFB, 0xD9, 0xA5};

static Rgb watched_floor(double share) {
  return palette::scale(0.42 + 0.58 * share);
}

TEST_CASE("The pictures of a view show a wall's shadow, and what the fan leaks and loses") {
  const Drawn folder;
  folder.draw(quarter_view);
  const Rgb seen = palette::over(palette::sky, 0.35);
  folder.check("sight.png", {.landmark = {seen},
                             .extent = {0, 0, 1000, 1000},
                             .spots = {{300, 600, seen},
                                       {450, 200, seen},
                                       {800, 300, palette::paper},
                                       {900, 900, palette::paper},
                                       {0, 0, palette::orange}}});
  // At 67.5° the fan's chord is 924 cm out, and (367, 887) is 960 cm out.
  for (const PictureLayout::Edges& panel : {left_panel, right_panel}) {
    folder.check("fan.png", {.landmark = {palette::pale_sky, palette::blue},
                             .extent = {0, 0, 1000, 1000},
                             .spots = {{300, 600, palette::pale_sky},
                                       {720, 340, palette::vermilion},
                                       {367, 887, palette::blue},
                                       {900, 900, palette::paper}},
                             .panel = panel});
  }
}

TEST_CASE("The pictures of an audit show the fan where and as the worst trial stood") {
  const Drawn folder;
  // The one spot is at (25, 25). A post beside it casts a shadow that these rays do not find.
  folder.draw(
      R"({"version": 1, "kind": "sight", "grid": {"cell": 50, "area": [0, 0, 50, 50]}, "audit": {"positions": 1, "headings": 1},
    "level": {"actors": [{"name": "floor", "shape": {"type": "box", "extent": [25, 25, 10]}, "location": [25, 25, -10]},
      {"name": "post", "shape": {"type": "sphere", "radius": 30}, "location": [325, 225, 170]}]},
    "observers": [{"name": "o", "location": [25, 25], "far_angle": 360, "far_distance": 1000, "far_casts": 7}]})");
  // Whichever way the hexagon is turned, it holds all within 866 cm. The shadow lies at 33.7°.
  for (const char* picture : {"worst-leak.png", "worst-loss.png"}) {
    folder.check(picture, {.landmark = {palette::pale_sky, palette::blue},
                           .extent = {-975, -975, 1025, 1025},
                           .spots = {{685, 465, palette::vermilion},
                                     {-635, 465, palette::pale_sky},
                                     {685, -415, palette::pale_sky},
                                     {25, 25, palette::orange}},
                           .panel = left_panel});
  }
}

TEST_CASE("The coverage picture shows the watched corner of the floor, and the rest as blind") {
  const Drawn folder;
  folder.draw(mapped_floor("", R"(, "observers": [
    {"name": "o", "location": [300, 200], "yaw": 45, "far_angle": 90, "far_distance": 5000}])"));
  const Rgb by_one = watched_floor(0.15);
  folder.check("coverage.png", {.extent = mapped_extent,
                                .spots = {{320, 550, by_one},
                                          {950, 220, by_one},
                                          {280, 550, blind_floor},
                                          {950, 180, blind_floor},
                                          {300, 200, palette::orange}}});
}

TEST_CASE("The exposure picture shows a closed room as sheltered, and the open floor as exposed") {
  const Drawn folder;
  folder.draw(mapped_floor(R"(,
    {"name": "east", "shape": {"type": "box", "extent": [1, 100, 150]}, "location": [300, 100, 150]},
    {"name": "south", "shape": {"type": "box", "extent": [150, 1, 150]}, "location": [150, 200, 150]})",
                           ""));
  // The room has 6 m² and the rest 54 m², which are the second and the last of 11 bands of 5 m².
  folder.check("exposure.png",
               {.extent = mapped_extent,
                .spots = {{120, 80, palette::scale(0.1)}, {880, 520, palette::scale(1)}}});
}

TEST_CASE("The pictures over time show what a sweep always, sometimes and never sees") {
  const Drawn folder;
  folder.draw(mapped_floor("", R"(, "observers": [{"name": "o", "location": [300, 200], "yaw": 45,
    "far_angle": 180, "far_distance": 5000, "sweep": {"angle": 90, "period": 4}}])"));
  // The yaw runs evenly between 0° and 90°. (75, 325) lies at 151°, so it is seen above 61°: a
  // third of the time, which is in the band up to 50%.
  folder.check("time-seen.png", {.extent = mapped_extent,
                                 .spots = {{700, 450, watched_floor(1)},
                                           {75, 325, watched_floor(0.4)},
                                           {75, 25, blind_floor}}});
  folder.check(
      "longest-unseen.png",
      {.extent = mapped_extent, .spots = {{700, 450, watched_floor(1)}, {75, 25, blind_floor}}});
}

}  // namespace hitcheck::test
