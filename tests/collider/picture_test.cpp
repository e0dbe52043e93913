#include "support/drawn.h"

namespace hitcheck::test {

TEST_CASE("The arc's picture shows the pieces, both slivers, and the probe that lies in one") {
  const Drawn folder;
  folder.draw(R"({"version": 1, "kind": "collider",
    "shape": {"type": "arc", "inner_radius": 100, "outer_radius": 200, "height": 40, "angle": 120, "segments": 2},
    "probes": [{"name": "p", "shape": {"type": "sphere", "radius": 8}, "location": [163, 94, 0]}]})");
  // X runs to the right and Y down. At 30° either way the chords are 87 and 173 cm out, and these
  // points 93, 140 and 188 cm.
  folder.check("pieces.png",
               {.extent = {50, -173, 200, 173},
                .spots = {{81, -47, palette::orange},
                          {121, -70, palette::pale_sky},
                          {163, -94, palette::vermilion},
                          {163, 94, palette::over(palette::purple, 0.4, palette::vermilion)},
                          {60, 0, palette::paper}},
                .panel = left_panel});
}

}  // namespace hitcheck::test
