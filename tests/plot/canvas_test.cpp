#include "plot/labels.h"
#include "support/check.h"

namespace hitcheck::test {

static double ink_on_canvas(const Canvas& canvas, int size) {
  double ink = 0;
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) ink += 1 - canvas.pixel(x, y).channel(0) / 255;
  }
  return ink;
}

TEST_CASE("A polygon takes as much ink as it has area, also when it is clipped") {
  Canvas canvas({40, 40});
  canvas.draw(Polygon{{3.3, 2.1}, {9.7, 35.2}, {33.3, 12.1}}, {.fill = {0}});
  CHECK_THAT(ink_on_canvas(canvas, 40), near((30 * 33.1 - 10 * 6.4) / 2, 0.3));
  Canvas clipped({40, 40});
  clipped.draw(Polygon{{-1e6, -1e6}, {1e6, 1e6}, {1e6, -1e6}}, {.fill = {0}});
  CHECK_THAT(ink_on_canvas(clipped, 40), near(800, 0.3));
}

TEST_CASE("Polygons that share an edge leave no seam") {
  Canvas canvas({10, 10});
  canvas.draw(std::vector<Polygon>{{{0, 0}, {10, 0}, {10, 10}}, {{0, 0}, {0, 10}, {10, 10}}},
              {.fill = {0}});
  CHECK(ink_on_canvas(canvas, 10) == 100);
}

TEST_CASE("Labels stay inside the map and off each other") {
  Random random(12);
  std::vector<Label> labels(60);
  for (Label& label : labels)
    label = {Rect::sized({random.uniform(0, 400), random.uniform(0, 300)}, {8, 8}), "guard"};
  const Rect area{{0, 0}, {400, 300}};
  std::vector<Rect> boxes = place_labels(labels, area);
  std::erase_if(boxes, [](const Rect& box) { return box.empty(); });
  CHECK(boxes.size() > 20);
  for (const Rect& box : boxes) {
    CHECK(area.holds(box));
    CHECK(std::ranges::count_if(boxes, [&](const Rect& other) { return other.overlaps(box); }) ==
          1);
  }
}

}  // namespace hitcheck::test
