#include "support/picture.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <stdexcept>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#include <fmt/core.h>
#include <stb_image.h>

namespace hitcheck::test {
namespace {

constexpr int largest_swatch = 30;      // Pixels.
constexpr int least_landmark = 15;      // Pixels each way. A mere line gives no scale.
constexpr int spot_reach = 5;           // Pixels.
constexpr int spot_tolerance = 5;       // Levels of 255, in each channel.
constexpr int landmark_tolerance = 12;  // Wider, since grid lines show through some fills.
constexpr int least_hue = 30;           // The greys' channels are up to 22 levels apart.

struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<Rgb> colours;  ///< Row by row, from the top.

  [[nodiscard]] std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
  }
  [[nodiscard]] bool holds(int x, int y) const {
    return x >= 0 && y >= 0 && x < width && y < height;
  }
};

/// Its right and bottom are the first pixels outside it.
struct PixelBox {
  int left = 1 << 30;
  int top = 1 << 30;
  int right = 0;
  int bottom = 0;

  void add(const PixelBox& other) {
    *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
             std::max(bottom, other.bottom)};
  }
};

Pixels decoded(const std::string& png) {
  Pixels pixels;
  const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &pixels.width, &pixels.height, nullptr,
                            3),
      stbi_image_free);
  if (!bytes) throw std::runtime_error(fmt::format("not a PNG: {}", stbi_failure_reason()));
  pixels.colours.resize(pixels.index(0, pixels.height));
  for (std::size_t i = 0; i < 3 * pixels.colours.size(); ++i)
    pixels.colours[i / 3][i % 3] = bytes.get()[i];
  return pixels;
}

Pixels mirrored(const Pixels& pixels, bool left_to_right) {
  Pixels mirror = pixels;
  for (int y = 0; y < pixels.height; ++y) {
    for (int x = 0; x < pixels.width; ++x) {
      mirror.colours[left_to_right ? pixels.index(pixels.width - 1 - x, y)
                                   : pixels.index(x, pixels.height - 1 - y)] =
          pixels.colours[pixels.index(x, y)];
    }
  }
  return mirror;
}

bool alike(const Rgb& a, const Rgb& b, int tolerance) {
  return std::abs(a[0] - b[0]) <= tolerance && std::abs(a[1] - b[1]) <= tolerance &&
         std::abs(a[2] - b[2]) <= tolerance;
}

bool is_landmark(const Rgb& colour, const std::vector<Rgb>& landmark) {
  if (landmark.empty()) return std::ranges::max(colour) - std::ranges::min(colour) >= least_hue;
  return std::ranges::any_of(
      landmark, [&](const Rgb& own) { return alike(colour, own, landmark_tolerance); });
}

/// Flood fill: clears the patch of `marked` that holds the pixel, and returns its box.
PixelBox take_patch(const Pixels& pixels, std::vector<bool>& marked, int from_x, int from_y) {
  PixelBox box;
  std::vector<std::array<int, 2>> open{{from_x, from_y}};
  while (!open.empty()) {
    const auto [x, y] = open.back();
    open.pop_back();
    if (!pixels.holds(x, y) || !marked[pixels.index(x, y)]) continue;
    marked[pixels.index(x, y)] = false;
    box.add({x, y, x + 1, y + 1});
    open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
  }
  return box;
}

PixelBox landmark_box(const Pixels& pixels, const PictureLayout& layout) {
  const auto share = [](double part, int whole) { return static_cast<int>(part * whole); };
  const PixelBox panel{
      share(layout.panel.left, pixels.width), share(layout.panel.top, pixels.height),
      share(layout.panel.right, pixels.width), share(layout.panel.bottom, pixels.height)};
  std::vector<bool> marked(pixels.colours.size());
  for (int y = panel.top; y < panel.bottom; ++y) {
    for (int x = panel.left; x < panel.right; ++x)
      marked[pixels.index(x, y)] = is_landmark(pixels.colours[pixels.index(x, y)], layout.landmark);
  }
  PixelBox whole;
  for (int y = panel.top; y < panel.bottom; ++y) {
    for (int x = panel.left; x < panel.right; ++x) {
      if (!marked[pixels.index(x, y)]) continue;
      const PixelBox patch = take_patch(pixels, marked, x, y);
      if (std::max(patch.right - patch.left, patch.bottom - patch.top) > largest_swatch)
        whole.add(patch);
    }
  }
  return whole;
}

bool has_colour_near(const Pixels& pixels, int at_x, int at_y, const Rgb& colour) {
  for (int y = at_y - spot_reach; y <= at_y + spot_reach; ++y) {
    for (int x = at_x - spot_reach; x <= at_x + spot_reach; ++x) {
      if (pixels.holds(x, y) && alike(pixels.colours[pixels.index(x, y)], colour, spot_tolerance))
        return true;
    }
  }
  return false;
}

std::string departures(const Pixels& pixels, const PictureLayout& layout) {
  const PixelBox box = landmark_box(pixels, layout);
  if (std::min(box.right - box.left, box.bottom - box.top) < least_landmark)
    return "the landmark is missing\n";
  const auto pixel = [](double value, double from, double to, int first, int last) {
    return static_cast<int>(std::lround(first + (value - from) / (to - from) * (last - first)));
  };
  std::string text;
  for (const auto& [x, y, colour] : layout.spots) {
    const int column = pixel(x, layout.extent.left, layout.extent.right, box.left, box.right);
    const int row = pixel(y, layout.extent.top, layout.extent.bottom, box.top, box.bottom);
    if (!has_colour_near(pixels, column, row, colour))
      text += fmt::format("({}, {}), at pixel ({}, {}), is not #{:02X}{:02X}{:02X}\n", x, y, column,
                          row, colour[0], colour[1], colour[2]);
  }
  return text;
}

}  // namespace

Rgb palette::over(const Rgb& colour, double opacity, const Rgb& ground) {
  Rgb blend{};
  for (std::size_t i = 0; i < blend.size(); ++i)
    blend[i] = static_cast<int>(std::lround(ground[i] + opacity * (colour[i] - ground[i])));
  return blend;
}

Rgb palette::scale(double fraction) {
  constexpr std::array<Rgb, 5> stops{{{0xFD, 0xF3, 0xC4},
                                      {0xB5, 0xDD, 0xB0},
                                      {0x55, 0xB0, 0xBE},
                                      {0x2A, 0x6C, 0xAB},
                                      {0x1B, 0x27, 0x66}}};
  const auto below = static_cast<std::size_t>(std::min(4 * fraction, 3.0));
  return over(stops.at(below + 1), 4 * fraction - static_cast<double>(below), stops.at(below));
}

std::string picture_faults(const std::string& png, const PictureLayout& layout) {
  Pixels pixels = decoded(png);
  std::string faults = departures(pixels, layout);
  if (departures(mirrored(pixels, true), layout).empty())
    faults += "it passes with left and right swapped\n";
  if (departures(mirrored(pixels, false), layout).empty()) faults += "it passes upside down\n";
  std::ranges::fill(pixels.colours, palette::paper);
  if (departures(pixels, layout).empty()) faults += "a blank page passes\n";
  return faults;
}

}  // namespace hitcheck::test
