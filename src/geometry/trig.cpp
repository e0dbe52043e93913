#include "geometry/trig.h"

namespace hitcheck {
namespace {

/// Taylor series, which reach full precision within 45 degrees of 0.
Vec2 small_heading(double degrees) {
  const double x = to_radians(degrees);
  double cosine = 1;
  double sine = 1;
  for (int n = 18; n > 0; n -= 2) {
    cosine = 1 - cosine * x * x * (1.0 / (n * (n - 1)));
    sine = 1 - sine * x * x * (1.0 / (n * (n + 1)));
  }
  return {cosine, sine * x};
}

/// For slopes from 0 to 1. Halving the angle twice makes Gregory's series short.
double angle_of_slope(double slope) {
  if (slope == 1) return 45;
  for (int i = 0; i < 2; ++i) slope /= 1 + std::sqrt(1 + slope * slope);
  double sum = 0;
  for (int n = 25; n > 0; n -= 2) sum = 1.0 / n - sum * slope * slope;
  return 4 * slope * sum * (180 / std::numbers::pi);
}

}  // namespace

Vec2 heading(double degrees) {
  const double turn = short_way(degrees);
  const double quarters = std::floor(turn / 90 + 0.5);
  Vec2 result = small_heading(turn - 90 * quarters);
  for (int left = (static_cast<int>(quarters) + 4) % 4; left > 0; --left) {
    result = perpendicular(result);
  }
  return result;
}

double angle_of(Vec2 direction) {
  const double x = std::abs(direction.x);
  const double y = std::abs(direction.y);
  if (x == 0 && y == 0) return 0;
  const double acute = y <= x ? angle_of_slope(y / x) : 90 - angle_of_slope(x / y);
  const double size = direction.x < 0 ? 180 - acute : acute;
  return direction.y < 0 ? -size : size;
}

double short_way(double degrees) {
  if (degrees > -180 && degrees <= 180) return degrees;
  const double turn = std::fmod(degrees, 360);
  if (turn > 180) return turn - 360;
  return turn <= -180 ? turn + 360 : turn;
}

}  // namespace hitcheck
