// On a map, X runs to the right and Y down.
#include "support/drawn.h"

namespace hitcheck::test {

TEST_CASE("A ripple's pictures show the ring about its impact, and which wave loses its slot") {
  const Drawn folder;
  folder.draw(
      R"({"version": 1, "kind": "ripple", "surface": {"name": "s", "shape": {"type": "sphere", "radius": 50}},
    "amplitude": 4, "size": 10, "speed": 100, "slots": 2, "max_progression": 110, "frames": [0.2],
    "impacts": [{"time": 0, "point": [30, 20, 34.64]}, {"time": 0.3, "point": [0, 0, -50]}, {"time": 0.4, "point": [0, 0, -50]}]})");
  // The impact is 46.1° from the top. The crest is a chord of 20 cm, or 23.1°, from it, and so 19.6
  // cm from the axis.
  folder.check("ripples.png", {.landmark = {palette::light_grey},
                               .extent = {-50, -50, 50, 50},
                               .spots = {{30, 20, palette::orange},
                                         {16.3, 10.9, palette::scale(1)},
                                         {-30, 20, palette::light_grey},
                                         {30, -25, palette::light_grey}}});
  // Seconds and slots. A wave lasts 1.1 s, and its bar is 0.7 of a slot high.
  folder.check("slots.png", {.extent = {0, 1.35, 1.5, -0.35},
                             .spots = {{0.37, 0, palette::vermilion},
                                       {0.43, 0, palette::sky},
                                       {0.27, 1, palette::paper},
                                       {0.33, 1, palette::sky},
                                       {1.43, 1, palette::paper}}});
}

TEST_CASE("The glow picture lights the part of the surface that lies over the level") {
  const Drawn folder;
  folder.draw(
      R"({"version": 1, "kind": "ripple", "surface": {"name": "s", "shape": {"type": "box", "extent": [100, 100, 0.01]}},
    "amplitude": 4, "size": 10, "speed": 100, "frames": [0], "impacts": [], "glow": {},
    "level": {"actors": [{"name": "block", "shape": {"type": "box", "extent": [100, 100, 10]}, "location": [100, 140, -20]}]}})");
  folder.check("glow.png", {.landmark = {palette::light_grey, palette::scale(1)},
                            .extent = {-100, -100, 100, 100},
                            .spots = {{10, 50, palette::scale(1)},
                                      {-10, 50, palette::light_grey},
                                      {10, 30, palette::light_grey}}});
}

}  // namespace hitcheck::test
