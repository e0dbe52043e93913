// Checks where a PNG has which colours, in the units of the scenario that it shows. Nothing here
// knows the picture's size, margins or scale: it finds them from the patches of colour themselves.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace hitcheck::test {

using Rgb = std::array<int, 3>;

/// The colours that the legends give.
namespace palette {
inline constexpr Rgb paper{0xFF, 0xFF, 0xFF};
inline constexpr Rgb ink{0x1F, 0x24, 0x30};
inline constexpr Rgb light_grey{0xD9, 0xDC, 0xE1};
inline constexpr Rgb blue{0x00, 0x72, 0xB2};
inline constexpr Rgb sky{0x56, 0xB4, 0xE9};
inline constexpr Rgb pale_sky{0xCC, 0xE8, 0xF8};
inline constexpr Rgb orange{0xE6, 0x9F, 0x00};
inline constexpr Rgb vermilion{0xD5, 0x5E, 0x00};
inline constexpr Rgb purple{0xCC, 0x79, 0xA7};

/// `colour` with that opacity, on `ground`.
Rgb over(const Rgb& colour, double opacity, const Rgb& ground = paper);

/// The ordered scale, from pale yellow at 0 to dark blue at 1.
Rgb scale(double fraction);
}  // namespace palette

struct PictureLayout {
  struct Edges {
    double left = 0;
    double top = 0;
    double right = 1;
    double bottom = 1;
  };
  struct Spot {
    double x = 0;
    double y = 0;
    Rgb colour;
  };

  /// The colours whose patches together reach just to `extent`. By default, all that have a hue.
  /// A patch no larger than a letter or a legend's swatch does not count.
  std::vector<Rgb> landmark;
  Edges extent;
  /// Each colour must lie within 5 pixels of its point, which allows for lines and lettering.
  std::vector<Spot> spots;
  Edges panel;  ///< Where to look for the landmark, in shares of the picture's width and height.
};

/// A line for each way in which the PNG departs from the layout, and one for each of its mirror
/// images, and for a blank page, that would pass as well. So it is empty only if the picture is
/// right and the layout is one that can tell.
std::string picture_faults(const std::string& png, const PictureLayout& layout);

}  // namespace hitcheck::test
