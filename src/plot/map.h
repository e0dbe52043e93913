// An overhead view in engine coordinates, X to the right and Y down, with axes and a scale bar.
#pragma once

#include "geometry/grid.h"
#include "plot/figure.h"
#include "plot/labels.h"

namespace hitcheck {

/// What runs to the right and down, where that is not X and Y.
struct MapAxes {
  std::array<std::string, 2> names{"X", "Y"};
  Vec2 signs{1, 1};

  /// Each is named after the engine's axis that it lies along, if it does; else U or V.
  static MapAxes along(Vec3 right, Vec3 down);
};

class Map {
 public:
  /// Shows at least `world`, at one scale on both axes. `frame` includes the heading and axes.
  Map(Canvas& canvas, const Rect& frame, const Rect& world, std::string_view heading = {},
      std::string_view detail = {}, const MapAxes& axes = {});

  /// A frame of this width whose shape suits `world`, within `height`.
  static Vec2 frame_size(const Rect& world, double width, Interval height);

  /// All that the map shows.
  [[nodiscard]] const Rect& world() const { return world_; }
  [[nodiscard]] double centimetres_per_pixel() const { return 1 / scale_; }

  void draw(std::span<const Polygon> polygons, const Style& style);
  void draw(const Polygon& polygon, const Style& style) { draw(std::span(&polygon, 1), style); }
  void stroke(std::span<const Polygon> paths, const Style& style);
  void stroke(const Polygon& path, const Style& style) { stroke(std::span(&path, 1), style); }
  void dot(Vec2 point, const Style& style);
  /// Colours each cell of the grid, by its index.
  void shade(const Grid& grid, const std::function<Colour(std::size_t)>& colour_of);

  /// Stripes over the cells that are flagged.
  void hatch(const Grid& grid, Colour colour, const std::function<bool(std::size_t)>& is_flagged);

  /// A short text, such as a number, in a disc on the point.
  void badge(Vec2 point, std::string_view text);

  /// Earlier labels get the better places. One for which there is no room is left out.
  void label(const Rect& subject, std::string text, Colour colour = colours::ink);
  void label(Vec2 point, std::string text, Colour colour = colours::ink);

  /// Draws the labels and the border over everything else.
  void finish();

 private:
  [[nodiscard]] Vec2 to_pixels(Vec2 point) const {
    return area_.low + (point - world_.low) * scale_;
  }
  [[nodiscard]] std::vector<Polygon> to_pixels(std::span<const Polygon> polygons) const;
  void draw_axes(const MapAxes& axes);
  void draw_scale_bar();

  Canvas& canvas_;
  Rect area_;
  Rect world_;
  double scale_ = 1;
  std::vector<Label> labels_;
};

}  // namespace hitcheck
