// The page that every picture shares: title, summary and legend above the content, advice below.
#pragma once

#include "plot/canvas.h"

namespace hitcheck {

enum class Swatch { area, hatch, line, dot };

struct LegendEntry {
  std::string label;
  Swatch swatch = Swatch::area;
  Style style;
};

struct Captions {
  std::string title;
  std::string summary;
  std::vector<LegendEntry> legend;
  std::vector<std::string> advice;
};

class Figure {
 public:
  Figure(const Captions& captions, Vec2 content_size);

  Canvas& canvas() { return canvas_; }
  [[nodiscard]] const Rect& content() const { return content_; }

  /// The content's part for panel `index`, where panels of `size` fill rows from the left.
  [[nodiscard]] Rect panel(std::size_t index, Vec2 size) const;

 private:
  Rect content_;
  Canvas canvas_;
};

/// Whether a pixel lies on a stripe of hatching.
constexpr bool is_hatched(Vec2 pixel) {
  return static_cast<int>(pixel.x + pixel.y) % 7 < 2;
}

void draw_dot(Canvas& canvas, Vec2 centre, const Style& style);

}  // namespace hitcheck
