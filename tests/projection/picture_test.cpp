// On a map, X runs to the right and Y down.
#include "support/drawn.h"

namespace hitcheck::test {

TEST_CASE("The mismatch picture fills each overlap in the view that has it") {
  const Drawn folder;
  // Halfway to the camera, "raised" is drawn twice as large: from (300, 100) to (500, 300).
  folder.draw(
      R"({"version": 1, "kind": "projection", "camera": {"location": [0, 0, 1000]}, "bodies": [
    {"name": "raised", "shape": {"type": "box", "extent": [50, 50, 0.1]}, "location": [200, 100, 500]},
    {"name": "seen", "shape": {"type": "box", "extent": [100, 100, 0.1]}, "location": [450, 250, 0]},
    {"name": "under", "shape": {"type": "box", "extent": [80, 80, 0.1]}, "location": [150, 50, 0]},
    {"name": "corner", "shape": {"type": "box", "extent": [5, 5, 0.1]}, "location": [-40, -40, 0]}]})");
  const Rgb body = palette::over(palette::light_grey, 0.6);
  folder.check("mismatches.png", {.landmark = {palette::blue},
                                  .extent = {150, 50, 230, 130},
                                  .spots = {{0, 0, palette::orange},
                                            {100, 20, body},
                                            {420, 220, body},
                                            {300, 30, palette::paper}},
                                  .panel = left_panel});
  folder.check("mismatches.png", {.landmark = {palette::vermilion},
                                  .extent = {350, 150, 500, 300},
                                  .spots = {{0, 0, palette::orange},
                                            {530, 330, body},
                                            {320, 280, body},
                                            {200, 250, palette::paper}},
                                  .panel = right_panel});
}

TEST_CASE("The screen's error is within the tolerance below the camera, and worst farthest off") {
  const Drawn folder;
  folder.draw(R"({"version": 1, "kind": "projection",
    "camera": {"location": [0, 0, 1000], "rotation": [-60, 0, 45], "fov": 90, "resolution": [1000, 1000]},
    "bodies": [{"name": "b", "shape": {"type": "sphere", "radius": 1}, "location": [0, 0, 100]}]})");
  // Straight down is 30° off the axis: 500 tan 30° = 289 pixels from the middle. A roll of 45° dips
  // the camera's right side, which puts that 204 pixels to the right and 204 down.
  folder.check("screen-error.png",
               {.extent = {0, 0, 1000, 1000},
                .spots = {{704, 704, palette::paper}, {50, 50, palette::scale(1)}}});
}

}  // namespace hitcheck::test
