#include "plot/map.h"

#include "core/numbers.h"

namespace hitcheck {
namespace {

constexpr Font tick_font{12};
constexpr Vec2 axes_room{64, 44};  // To the left and below.
constexpr double right_room = 16;
constexpr double heading_room = 48;

Vec2 padded_size(const Rect& world) {
  return world.grown(std::max(0.05 * std::max(world.size().x, world.size().y), 1.0)).size();
}

/// A grid's cell under each pixel, worked out once for each row and column.
class PixelCells {
 public:
  /// The `area` of the canvas shows the world from `corner` on.
  PixelCells(const Grid& grid, const Rect& area, Vec2 corner, double scale) {
    const Vec2 first = grid.origin + Vec2{grid.cell, grid.cell} / 2;
    for (int i = 0; i < std::max(area.high.x, area.high.y); ++i) {
      const Vec2 point = corner + (Vec2{i + 0.5, i + 0.5} - area.low) / scale;
      columns_.push_back(grid.cell_at({point.x, first.y}));
      rows_.push_back(grid.cell_at({first.x, point.y}));
    }
  }

  [[nodiscard]] std::optional<std::size_t> at(Vec2 pixel) const {
    const auto& column = columns_[static_cast<std::uint32_t>(pixel.x)];
    const auto& row = rows_[static_cast<std::uint32_t>(pixel.y)];
    return column && row ? std::optional(*row + *column) : std::nullopt;
  }

 private:
  std::vector<std::optional<std::size_t>> columns_;
  std::vector<std::optional<std::size_t>> rows_;  // The first cell of each.
};

}  // namespace

MapAxes MapAxes::along(Vec3 right, Vec3 down) {
  MapAxes axes{{"U", "V"}};
  for (const auto& [name, axis] :
       {std::pair{"X", Vec3{1, 0, 0}}, {"Y", {0, 1, 0}}, {"Z", {0, 0, 1}}}) {
    if (std::abs(hitcheck::dot(right, axis)) == 1)
      axes = {{name, axes.names[1]}, {hitcheck::dot(right, axis), axes.signs.y}};
    if (std::abs(hitcheck::dot(down, axis)) == 1)
      axes = {{axes.names[0], name}, {axes.signs.x, hitcheck::dot(down, axis)}};
  }
  return axes;
}

Vec2 Map::frame_size(const Rect& world, double width, Interval height) {
  const Vec2 size = padded_size(world);
  const double fitting =
      (width - axes_room.x - right_room) * size.y / size.x + axes_room.y + heading_room;
  return {width, std::round(std::clamp(fitting, height.low, height.high))};
}

Map::Map(Canvas& canvas, const Rect& frame, const Rect& world, std::string_view heading,
         std::string_view detail, const MapAxes& axes)
    : canvas_(canvas),
      area_{frame.low + Vec2{axes_room.x, heading.empty() ? 22 : heading_room},
            frame.high - Vec2{right_room, axes_room.y}} {
  const Vec2 size = padded_size(world);
  scale_ = std::min(area_.size().x / size.x, area_.size().y / size.y);
  world_ = Rect::sized(world.centre() - area_.size() / (2 * scale_), area_.size() / scale_);
  canvas_.text({area_.low.x, frame.low.y + 14}, fitted(heading, {17, true}, area_.size().x),
               {17, true});
  canvas_.text({area_.low.x, frame.low.y + 35}, fitted(detail, {14}, area_.size().x), {14},
               colours::quiet_ink);
  draw_axes(axes);
  draw_scale_bar();
  canvas_.clip(area_);
}

void Map::draw_axes(const MapAxes& axes) {
  const Style grid{.line = colours::grid, .width = 1};
  for (const double x : round_ticks(world_.low.x, world_.high.x, 75 / scale_)) {
    const double at = std::floor(to_pixels({x, 0}).x) + 0.5;
    canvas_.stroke({{at, area_.low.y}, {at, area_.high.y}}, grid);
    canvas_.text({at, area_.high.y + 12}, rounded(x * axes.signs.x, 3), tick_font,
                 colours::quiet_ink, Align::centre);
  }
  for (const double y : round_ticks(world_.low.y, world_.high.y, 75 / scale_)) {
    const double at = std::floor(to_pixels({0, y}).y) + 0.5;
    canvas_.stroke({{area_.low.x, at}, {area_.high.x, at}}, grid);
    canvas_.text({area_.low.x - 6, at}, rounded(y * axes.signs.y, 3), tick_font, colours::quiet_ink,
                 Align::right);
  }
  canvas_.text({area_.centre().x, area_.high.y + 30}, axes.names[0] + " (cm)", {13},
               colours::quiet_ink, Align::centre);
  canvas_.text({area_.low.x - 12, area_.low.y - 13}, axes.names[1] + " (cm)", {13},
               colours::quiet_ink, Align::right);
}

std::vector<Polygon> Map::to_pixels(std::span<const Polygon> polygons) const {
  std::vector<Polygon> result;
  for (const Polygon& polygon : polygons) {
    Polygon& pixels = result.emplace_back();
    for (const Vec2& point : polygon) {
      // Corners closer than this add nothing that can be seen, and would fatten an outline.
      const Vec2 pixel = to_pixels(point);
      if (pixels.size() < 3 || &point == &polygon.back() || length(pixel - pixels.back()) > 0.75)
        pixels.push_back(pixel);
    }
  }
  return result;
}

void Map::draw(std::span<const Polygon> polygons, const Style& style) {
  canvas_.draw(to_pixels(polygons), style);
}

void Map::stroke(std::span<const Polygon> paths, const Style& style) {
  canvas_.stroke(to_pixels(paths), style);
}

void Map::shade(const Grid& grid, const std::function<Colour(std::size_t)>& colour_of) {
  const PixelCells cells(grid, area_, world_.low, scale_);
  std::optional<std::size_t> last;
  Colour colour = colours::none;
  canvas_.shade(area_, [&](Vec2 pixel) {
    const auto cell = cells.at(pixel);
    if (cell != last) colour = cell ? colour_of(*cell) : colours::none;
    last = cell;
    return colour;
  });
}

void Map::hatch(const Grid& grid, Colour colour,
                const std::function<bool(std::size_t)>& is_flagged) {
  const PixelCells cells(grid, area_, world_.low, scale_);
  canvas_.shade(area_, [&](Vec2 pixel) {
    const auto cell = is_hatched(pixel) ? cells.at(pixel) : std::nullopt;
    return cell && is_flagged(*cell) ? colour : colours::none;
  });
}

void Map::badge(Vec2 point, std::string_view text) {
  constexpr double radius = 11;
  canvas_.draw(regular_polygon(to_pixels(point), radius, 24),
               {.fill = colours::ink, .line = colours::paper});
  canvas_.text(to_pixels(point), text, {13, true}, colours::paper, Align::centre);
  label(Rect{point, point}.grown(radius / scale_), "");  // So that no label covers it.
}

void Map::dot(Vec2 point, const Style& style) {
  draw_dot(canvas_, to_pixels(point), style);
}

void Map::label(const Rect& subject, std::string text, Colour colour) {
  labels_.push_back({{to_pixels(subject.low), to_pixels(subject.high)}, std::move(text), colour});
}

void Map::label(Vec2 point, std::string text, Colour colour) {
  label(Rect{point, point}.grown(7 / scale_), std::move(text), colour);
}

void Map::draw_scale_bar() {
  const double size = round_step(40 / scale_);
  const Vec2 left{area_.low.x, area_.high.y + 34};
  const Vec2 right = left + Vec2{size * scale_, 0};
  canvas_.stroke({left - Vec2{0, 7}, left, right, right - Vec2{0, 7}},
                 {.line = colours::ink, .width = 2});
  canvas_.text(right + Vec2{7, -4}, length_text(size), {13});
}

void Map::finish() {
  draw_labels(canvas_, labels_, area_);
  canvas_.unclip();
  canvas_.draw(area_.grown(0.5), {.line = colours::grey, .width = 1});
}

}  // namespace hitcheck
