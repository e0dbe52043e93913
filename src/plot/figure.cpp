#include "plot/figure.h"

namespace hitcheck {
namespace {

constexpr double margin = 28;
constexpr Font title_font{26, true};
constexpr Font body_font{16};
constexpr Font legend_font{15};

/// Sets text down the page. Without a canvas it only measures.
struct Typesetter {
  Canvas* canvas;
  double width;
  double y;

  void paragraph(std::string_view text, Font font, Colour colour) {
    for (const std::string& line : wrapped(text, font, width)) {
      if (canvas != nullptr) canvas->text({margin, y + font.line_height() / 2}, line, font, colour);
      y += font.line_height();
    }
    y += 4;
  }

  void draw_entry(const LegendEntry& entry, Vec2 left) const {
    if (entry.swatch == Swatch::area)
      canvas->draw(Rect::sized(left + Vec2{0, -7}, {24, 14}), entry.style);
    if (entry.swatch == Swatch::hatch)
      canvas->shade(Rect::sized(left + Vec2{0, -7}, {24, 14}), [&](Vec2 pixel) {
        return is_hatched(pixel) ? entry.style.fill : colours::none;
      });
    if (entry.swatch == Swatch::line) canvas->stroke({left, left + Vec2{24, 0}}, entry.style);
    if (entry.swatch == Swatch::dot) draw_dot(*canvas, left + Vec2{14, 0}, entry.style);
    canvas->text(left + Vec2{32, 0}, entry.label, legend_font);
  }

  void legend(std::span<const LegendEntry> entries) {
    constexpr double row_height = 26;
    double x = 0;
    for (const LegendEntry& entry : entries) {
      const double size = 32 + text_width(entry.label, legend_font);
      if (x > 0 && x + size > width) {
        x = 0;
        y += row_height;
      }
      if (canvas != nullptr) draw_entry(entry, {margin + x, y + row_height / 2 + 4});
      x += size + 26;
    }
    if (!entries.empty()) y += row_height + 4;
  }

  double head(const Captions& captions) {
    paragraph(captions.title, title_font, colours::ink);
    paragraph(captions.summary, body_font, colours::quiet_ink);
    legend(captions.legend);
    return y + 10;
  }

  double foot(const Captions& captions) {
    if (!captions.advice.empty()) paragraph("What to do", {body_font.size, true}, colours::ink);
    for (const std::string& advice : captions.advice) paragraph(advice, body_font, colours::ink);
    return y;
  }
};

}  // namespace

Figure::Figure(const Captions& captions, Vec2 content_size)
    : content_(Rect::sized({margin, Typesetter{nullptr, content_size.x, 20}.head(captions)},
                           content_size)),
      canvas_({content_.high.x + margin,
               Typesetter{nullptr, content_size.x, content_.high.y + 8}.foot(captions) + 14}) {
  Typesetter{&canvas_, content_size.x, 20}.head(captions);
  Typesetter{&canvas_, content_size.x, content_.high.y + 8}.foot(captions);
}

Rect Figure::panel(std::size_t index, Vec2 size) const {
  const auto columns = static_cast<std::size_t>(std::max(content_.size().x / size.x + 1e-6, 1.0));
  const std::size_t row = index / columns;
  return Rect::sized(content_.low + Vec2{size.x * static_cast<double>(index % columns),
                                         size.y * static_cast<double>(row)},
                     size);
}

void draw_dot(Canvas& canvas, Vec2 centre, const Style& style) {
  canvas.draw(regular_polygon(centre, 5.5, 20), style);
}

}  // namespace hitcheck
