#pragma once

#include <cstdint>

namespace hitcheck {

struct Colour {
  std::uint32_t rgb = 0;  ///< 0xRRGGBB.
  double opacity = 1;

  [[nodiscard]] constexpr Colour faded(double share) const { return {rgb, opacity * share}; }
  /// 0 is red, 1 green and 2 blue.
  [[nodiscard]] constexpr double channel(unsigned index) const {
    return rgb >> (16 - 8 * index) & 0xFFU;
  }
};

/// The hues are Okabe and Ito's, which stay apart under every common kind of colour blindness.
namespace colours {
inline constexpr Colour none{0, 0};
inline constexpr Colour paper{0xFFFFFF};
inline constexpr Colour ink{0x1F2430};
inline constexpr Colour quiet_ink{0x5A6270};
inline constexpr Colour grey{0x9AA1AC};
inline constexpr Colour light_grey{0xD9DCE1};
inline constexpr Colour grid{0xEEF0F3};
inline constexpr Colour blue{0x0072B2};
inline constexpr Colour sky{0x56B4E9};
inline constexpr Colour pale_sky{0xCCE8F8};
inline constexpr Colour orange{0xE69F00};
inline constexpr Colour vermilion{0xD55E00};
inline constexpr Colour purple{0xCC79A7};
}  // namespace colours

/// An ordered scale for 0 to 1 that darkens steadily, so that it also reads without colour.
Colour scale_colour(double fraction);

/// Ink or paper, whichever is easier to read on `background`.
Colour ink_on(Colour background);

}  // namespace hitcheck
