#include "plot/lettering.h"

#include <stb_truetype.h>

#include "core/embedded.h"
#include "core/text.h"

namespace hitcheck {
namespace {

class Face {
 public:
  explicit Face(std::string_view file) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    usable_ =
        !file.empty() && stbtt_InitFont(&info_, bytes, stbtt_GetFontOffsetForIndex(bytes, 0)) != 0;
  }
  [[nodiscard]] const stbtt_fontinfo* info() const { return &info_; }
  [[nodiscard]] int glyph(char32_t code_point) const {
    return usable_ ? stbtt_FindGlyphIndex(&info_, static_cast<int>(code_point)) : 0;
  }

 private:
  stbtt_fontinfo info_{};
  bool usable_ = false;
};

struct Glyph {
  const stbtt_fontinfo* face;
  int index;
  float scale;
  double advance;
};

std::vector<Glyph> glyphs_of(std::string_view raw, Font font) {
  static const Face regular(embedded::regular_font());
  static const Face bold(embedded::bold_font());
  const std::string text = printable(raw);
  std::vector<Glyph> glyphs;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code_point = next_code_point(text, at);
    const Face* face = font.bold ? &bold : &regular;
    if (face->glyph(code_point) == 0) {
      static const Face east_asian(embedded::east_asian_font());
      if (east_asian.glyph(code_point) != 0) face = &east_asian;
    }
    const int index = face->glyph(code_point);
    const float scale =
        stbtt_ScaleForMappingEmToPixels(face->info(), static_cast<float>(font.size));
    int advance = 0;
    stbtt_GetGlyphHMetrics(face->info(), index, &advance, nullptr);
    glyphs.push_back({face->info(), index, scale, advance * static_cast<double>(scale)});
  }
  return glyphs;
}

}  // namespace

double text_width(std::string_view text, Font font) {
  double width = 0;
  for (const Glyph& glyph : glyphs_of(text, font)) width += glyph.advance;
  return width;
}

std::string fitted(std::string_view text, Font font, double width) {
  std::size_t kept =
      std::min(count_code_points(text), static_cast<std::size_t>(std::max(width, 1.0)));
  while (kept > 1 && text_width(shorten(text, kept), font) > width) --kept;
  return shorten(text, std::max<std::size_t>(kept, 1));
}

std::vector<std::string> wrapped(std::string_view text, Font font, double width) {
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, ' ')) {
    if (word.empty()) continue;
    const std::string longer =
        lines.empty() ? std::string() : lines.back() + " " + std::string(word);
    if (!lines.empty() && text_width(longer, font) <= width) {
      lines.back() = longer;
    } else {
      lines.push_back(fitted(word, font, width));
    }
  }
  return lines;
}

void rasterize_text(std::string_view text, Font font, Vec2 start,
                    const std::function<void(int, int, double)>& paint) {
  const auto baseline = static_cast<int>(std::lround(start.y));
  for (const Glyph& glyph : glyphs_of(text, font)) {
    const auto pen = static_cast<int>(std::floor(start.x));
    const auto shift = static_cast<float>(start.x - pen);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(glyph.face, glyph.index, glyph.scale, glyph.scale, shift, 0,
                                    &left, &top, &right, &bottom);
    const int width = right - left;
    std::vector<unsigned char> bitmap(static_cast<std::size_t>(width) *
                                      static_cast<std::size_t>(bottom - top));
    stbtt_MakeGlyphBitmapSubpixel(glyph.face, bitmap.data(), width, bottom - top, width,
                                  glyph.scale, glyph.scale, shift, 0, glyph.index);
    int pixel = 0;
    for (const unsigned char ink : bitmap) {
      if (ink != 0) paint(pen + left + pixel % width, baseline + top + pixel / width, ink / 255.0);
      ++pixel;
    }
    start.x += glyph.advance;
  }
}

}  // namespace hitcheck
