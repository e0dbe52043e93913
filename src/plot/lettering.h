// Text in the embedded fonts. A character that they lack shows as a box.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/vector.h"

namespace hitcheck {

struct Font {
  double size = 14;  ///< Pixels to the em.
  bool bold = false;
  [[nodiscard]] double line_height() const { return std::round(size * 1.4); }
};

double text_width(std::string_view text, Font font);

/// `text`, cut with an ellipsis if it is wider than `width`.
std::string fitted(std::string_view text, Font font, double width);

/// `text` broken at spaces into lines no wider than `width`.
std::vector<std::string> wrapped(std::string_view text, Font font, double width);

/// Calls `paint(x, y, cover)` for each inked pixel. `start` is the left end of the baseline.
void rasterize_text(std::string_view text, Font font, Vec2 start,
                    const std::function<void(int, int, double)>& paint);

}  // namespace hitcheck
