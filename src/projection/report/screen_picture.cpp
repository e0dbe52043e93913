#include <fmt/core.h>

#include "core/numbers.h"
#include "plot/chart.h"
#include "projection/report/advice.h"
#include "projection/report/picture.h"

namespace hitcheck::projection {
namespace {

constexpr Style tolerated_style{.fill = colours::paper, .line = colours::grey, .width = 1};

/// Even steps up to nearly the largest error, which near a horizon has no bound.
struct ErrorBands {
  ErrorBands(const ScreenMap& map, double tolerated) : tolerance(tolerated) {
    std::vector<double> sizes{tolerance};
    for (const std::optional<Error>& error : map.errors) {
      if (error) sizes.push_back(error->centimetres);
    }
    std::ranges::sort(sizes);
    const double most = std::min(sizes.back(), 4 * sizes[sizes.size() / 2]);
    step = round_step(most / 8);
    first = std::floor(tolerance / step) + 1;
    last = std::max(std::ceil(most / step), first);
  }

  [[nodiscard]] Colour colour(double band) const {
    return scale_colour(0.1 + 0.9 * (band - first) / std::max(last - first, 1.0));
  }
  [[nodiscard]] Colour colour_of(double error) const {
    return error <= tolerance ? tolerated_style.fill
                              : colour(std::clamp(std::ceil(error / step), first, last));
  }

  double tolerance;
  double step = 1;
  double first = 1;
  double last = 1;
};

}  // namespace

std::string screen_picture(const ProjectionInput& input, const ProjectionErrors& errors,
                           std::string_view scenario) {
  const ScreenMap& map = errors.screen;
  const ErrorBands bands(map, input.tolerance);
  Captions captions{fmt::format("{}: perspective error across the screen", scenario),
                    fmt::format("How far {} would be drawn from where it collides, at each place "
                                "on the screen: up to {}, and up to {} px.",
                                map.probe, length_text(map.worst.centimetres),
                                rounded(map.worst.pixels.value_or(0), 0)),
                    {{"Within " + length_text(input.tolerance), Swatch::area, tolerated_style}}};
  for (int i = 0; i <= bands.last - bands.first; ++i) {
    const double band = bands.first + i;
    const bool open = band == bands.last && map.worst.centimetres > band * bands.step;
    captions.legend.push_back({open ? "More" : "To " + length_text(band * bands.step),
                               Swatch::area,
                               {.fill = bands.colour(band)}});
  }
  if (std::ranges::count_if(map.errors, std::logical_not()) > 0)
    captions.legend.push_back(
        {"Sky, or too near the camera", Swatch::area, {.fill = colours::light_grey}});
  if (const auto finding = camera_finding(input, errors))
    captions.advice = advice_from({&*finding, 1});

  const Vec2 screen = input.camera.resolution;
  const Vec2 size = screen * std::min(1010 / screen.x, 800 / screen.y) + Vec2{88, 90};
  Figure figure(captions, {std::max(std::round(size.x), 900.0), std::round(size.y)});
  const Chart chart(figure.canvas(), Rect::sized(figure.content().low, size), "",
                    {{0, screen.x}, "Pixels from the left"},
                    {{0, screen.y}, "Pixels from the bottom"});
  const Rect& area = chart.area();
  figure.canvas().shade(area, [&](Vec2 pixel) {
    const auto cell = map.cells.cell_at((pixel - area.low) * (screen.x / area.size().x));
    const std::optional<Error> error = cell ? map.errors[*cell] : std::nullopt;
    return error ? bands.colour_of(error->centimetres) : colours::light_grey;
  });
  return figure.canvas().png();
}

}  // namespace hitcheck::projection
