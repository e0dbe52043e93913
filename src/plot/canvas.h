// Smooth drawing in pixels, with X to the right and Y down.
#pragma once

#include <string>

#include "geometry/polygon.h"
#include "plot/colour.h"
#include "plot/coverage_mask.h"
#include "plot/lettering.h"

namespace hitcheck {

struct Style {
  Colour fill = colours::none;
  Colour line = colours::none;
  double width = 1.5;
  bool dashed = false;
};

enum class Align { left, centre, right };

class Canvas {
 public:
  explicit Canvas(Vec2 size);

  /// Nothing is drawn outside `area` until the next call.
  void clip(const Rect& area);
  void unclip();

  /// Fills the union of the polygons, then outlines each.
  void draw(std::span<const Polygon> polygons, const Style& style);
  void draw(const Polygon& polygon, const Style& style) { draw(std::span(&polygon, 1), style); }
  void draw(const Rect& rect, const Style& style) { draw(corners_of(rect), style); }

  /// Gives each pixel of `area` the colour for its centre.
  template <class ColourAt>
  void shade(const Rect& area, ColourAt colour_at) {
    const Vec2 end{std::min(area.high.x, clip_.high.x), std::min(area.high.y, clip_.high.y)};
    const auto first = [](double own, double clip) {
      return static_cast<int>(std::lround(std::max(own, clip)));
    };
    const int left = first(area.low.x, clip_.low.x);
    for (int y = first(area.low.y, clip_.low.y); y + 0.5 < end.y; ++y) {
      for (int x = left; x + 0.5 < end.x; ++x) {
        const Colour colour = colour_at(Vec2{x + 0.5, y + 0.5});
        if (colour.opacity > 0) blend(x, y, colour);
      }
    }
  }

  /// Open lines through the points of each path.
  void stroke(std::span<const Polygon> paths, const Style& style);
  void stroke(const Polygon& path, const Style& style) { stroke(std::span(&path, 1), style); }

  /// `anchor` is level with the middle of a capital letter.
  void text(Vec2 anchor, std::string_view text, Font font, Colour colour = colours::ink,
            Align align = Align::left);

  [[nodiscard]] Colour pixel(int x, int y) const;
  [[nodiscard]] std::string png() const;

 private:
  void cover(const Polygon& polygon);
  void cover_path(const Polygon& path, bool closed, const Style& style);
  void cover_line(Vec2 from, Vec2 to, double width);
  void paint_cover(Colour colour);
  void blend(int x, int y, Colour colour);
  [[nodiscard]] std::size_t offset(int x, int y) const;

  int width_;
  int height_;
  std::vector<unsigned char> pixels_;
  CoverageMask mask_;
  Rect clip_;
};

}  // namespace hitcheck
