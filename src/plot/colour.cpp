#include "plot/colour.h"

#include <array>

#include "geometry/vector.h"

namespace hitcheck {

Colour scale_colour(double fraction) {
  constexpr std::array<Colour, 5> stops{
      {{0xFDF3C4}, {0xB5DDB0}, {0x55B0BE}, {0x2A6CAB}, {0x1B2766}}};
  const double position = std::clamp(fraction, 0.0, 1.0) * (stops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
  Colour result;
  for (unsigned channel = 0; channel < 3; ++channel) {
    const double level = mix(stops[below].channel(channel), stops[below + 1].channel(channel),
                             position - static_cast<double>(below));
    result.rgb = result.rgb << 8U | static_cast<std::uint32_t>(std::lround(level));
  }
  return result;
}

Colour ink_on(Colour background) {
  const double luma =
      0.3 * background.channel(0) + 0.59 * background.channel(1) + 0.11 * background.channel(2);
  return luma > 135 ? colours::ink : colours::paper;
}

}  // namespace hitcheck
