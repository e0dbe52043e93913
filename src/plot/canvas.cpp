#include "plot/canvas.h"

#include <stb_image_write.h>

namespace hitcheck {
namespace {

/// The fractions of the way from `from` to `to` between which the line is inside `area`.
Interval inside(Vec2 from, Vec2 to, const Rect& area) {
  Interval range{0, 1};
  const auto limit = [&](double start, double step, double low, double high) {
    if (step == 0) {
      if (start < low || start > high) range.high = -1;
      return;
    }
    const auto [in, out] = std::minmax({(low - start) / step, (high - start) / step});
    range = {std::max(range.low, in), std::min(range.high, out)};
  };
  limit(from.x, to.x - from.x, area.low.x, area.high.x);
  limit(from.y, to.y - from.y, area.low.y, area.high.y);
  return range;
}

}  // namespace

Canvas::Canvas(Vec2 size)
    : width_(static_cast<int>(std::ceil(size.x))),
      height_(static_cast<int>(std::ceil(size.y))),
      pixels_(offset(0, height_), 255),
      mask_(width_, height_) {
  unclip();
}

std::size_t Canvas::offset(int x, int y) const {
  return 3 * (static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
              static_cast<std::size_t>(x));
}

void Canvas::clip(const Rect& area) {
  clip_ = {{std::max(area.low.x, 0.0), std::max(area.low.y, 0.0)},
           {std::min<double>(area.high.x, width_), std::min<double>(area.high.y, height_)}};
}

void Canvas::unclip() {
  clip({{0, 0}, {infinity, infinity}});
}

void Canvas::cover(const Polygon& polygon) {
  const Rect bounds = Rect::around(polygon);
  if (clip_.holds(bounds)) {
    mask_.add(polygon);
  } else if (clip_.overlaps(bounds)) {
    mask_.add(clipped(polygon, corners_of(clip_)));
  }
}

void Canvas::cover_line(Vec2 from, Vec2 to, double width) {
  const Vec2 across = perpendicular(normalized(to - from)) * (width / 2);
  cover({from - across, to - across, to + across, from + across});
}

void Canvas::cover_path(const Polygon& path, bool closed, const Style& style) {
  constexpr double period = 10;
  constexpr double dash = 5;
  double travelled = 0;
  for (std::size_t i = closed ? 0 : 1; i < path.size(); ++i) {
    const Vec2 from = path[(i + path.size() - 1) % path.size()];
    const double size = length(path[i] - from);
    const Interval shown = inside(from, path[i], clip_.grown(style.width));
    const auto cover_between = [&](double low, double high) {
      low = std::max(low, shown.low);
      high = std::min(high, shown.high);
      if (low < high) cover_line(mix(from, path[i], low), mix(from, path[i], high), style.width);
    };
    if (!style.dashed) {
      cover_between(0, 1);
      // A square on each corner closes the notch that a sharp turn leaves.
      const Vec2 ahead = path[(i + 1) % path.size()] - path[i];
      if ((closed || i + 1 < path.size()) && dot(normalized(ahead), path[i] - from) < 0.7 * size) {
        cover_line(path[i], path[i] + normalized(path[i] - from) * (style.width / 2), style.width);
      }
    } else if (size > 0 && shown.size() > 0) {
      const double first = std::floor((travelled + shown.low * size) / period) * period - travelled;
      for (int count = 0; count <= 1 + shown.size() * size / period; ++count) {
        cover_between((first + count * period) / size, (first + count * period + dash) / size);
      }
    }
    travelled += size;
  }
}

void Canvas::blend(int x, int y, Colour colour) {
  unsigned char* levels = &pixels_[offset(x, y)];
  for (unsigned channel = 0; channel < 3; ++channel) {
    const double own = colour.channel(channel);
    levels[channel] = static_cast<unsigned char>(
        colour.opacity == 1 ? own : mix<double>(levels[channel], own, colour.opacity) + 0.5);
  }
}

void Canvas::paint_cover(Colour colour) {
  mask_.drain([&](int x, int y, double share) { blend(x, y, colour.faded(share)); });
}

void Canvas::draw(std::span<const Polygon> polygons, const Style& style) {
  if (style.fill.opacity > 0) {
    for (const Polygon& polygon : polygons) cover(polygon);
    paint_cover(style.fill);
  }
  if (style.line.opacity > 0) {
    for (const Polygon& polygon : polygons) cover_path(polygon, polygon.size() > 2, style);
    paint_cover(style.line);
  }
}

void Canvas::stroke(std::span<const Polygon> paths, const Style& style) {
  for (const Polygon& path : paths) cover_path(path, false, style);
  paint_cover(style.line);
}

void Canvas::text(Vec2 anchor, std::string_view text, Font font, Colour colour, Align align) {
  if (align != Align::left) anchor.x -= text_width(text, font) / (align == Align::centre ? 2 : 1);
  rasterize_text(text, font, {anchor.x, anchor.y + 0.355 * font.size},
                 [&](int x, int y, double share) {
                   if (clip_.holds(Rect::sized({1.0 * x, 1.0 * y}, {1, 1})))
                     blend(x, y, colour.faded(share));
                 });
}

Colour Canvas::pixel(int x, int y) const {
  const unsigned char* levels = &pixels_[offset(x, y)];
  return {std::uint32_t{levels[0]} << 16U | std::uint32_t{levels[1]} << 8U | levels[2]};
}

std::string Canvas::png() const {
  std::string bytes;
  const auto append = [](void* out, void* data, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data),
                                           static_cast<std::size_t>(size));
  };
  if (stbi_write_png_to_func(append, &bytes, width_, height_, 3, pixels_.data(), 3 * width_) == 0)
    throw std::bad_alloc();
  return bytes;
}

}  // namespace hitcheck
