#include "geometry/trig.h"

#include <array>

namespace hitcheck {
namespace {

/// The sum of `terms[i]` times x to the power i. Odd and even terms are summed side by side, which
/// halves the wait for each product.
template <std::size_t Count>
double polynomial(const std::array<double, Count>& terms, double x) {
  static_assert(Count % 2 == 0);
  double even = terms[Count - 2];
  double odd = terms[Count - 1];
  for (std::size_t i = Count - 2; i > 0; i -= 2) {
    even = even * (x * x) + terms[i - 2];
    odd = odd * (x * x) + terms[i - 1];
  }
  return even + odd * x;
}

/// Taylor's, in x², for the cosine (from 0) or for the sine over x (from 1).
constexpr std::array<double, 10> taylor_terms(int first_power) {
  std::array<double, 10> terms{1};
  int power = first_power;
  for (std::size_t i = 1; i < terms.size(); ++i, power += 2)
    terms[i] = -terms[i - 1] / ((power + 1) * (power + 2));
  return terms;
}

/// The series reach full precision within 45 degrees of 0.
Vec2 small_heading(double degrees) {
  constexpr auto cosine = taylor_terms(0);
  constexpr auto sine = taylor_terms(1);
  const double x = to_radians(degrees);
  return {polynomial(cosine, x * x), polynomial(sine, x * x) * x};
}

/// For slopes from 0 to 1. Halving the angle twice makes Gregory's series short.
double angle_of_slope(double slope) {
  constexpr auto gregory = [] {
    std::array<double, 12> terms{};
    for (std::size_t i = 0; i < terms.size(); ++i)
      terms[i] = (i % 2 == 0 ? 1 : -1) / (2 * static_cast<double>(i) + 1);
    return terms;
  }();
  if (slope == 1) return 45;
  const double half = 1 + std::sqrt(1 + slope * slope);
  slope /= half + std::sqrt(half * half + slope * slope);
  return 4 * slope * polynomial(gregory, slope * slope) * (180 / std::numbers::pi);
}

}  // namespace

Vec2 sincos_degrees(double degrees) {
  if (std::abs(degrees) < 45) return small_heading(degrees);
  const double turn = normalize_axis(degrees);
  const int quarters = static_cast<int>(turn / 90 + 4.5) - 4;
  const auto [x, y] = small_heading(turn - 90 * quarters);
  const std::array turned{x, y, -x, -y};
  return {turned[static_cast<std::size_t>(4 - quarters) % 4],
          turned[static_cast<std::size_t>(5 - quarters) % 4]};
}

double atan2_degrees(Vec2 direction) {
  const double x = std::abs(direction.x);
  const double y = std::abs(direction.y);
  if (x == 0 && y == 0) return 0;
  const double acute = y <= x ? angle_of_slope(y / x) : 90 - angle_of_slope(x / y);
  const double size = direction.x < 0 ? 180 - acute : acute;
  return direction.y < 0 ? -size : size;
}

double normalize_axis(double degrees) {
  if (degrees > -180 && degrees <= 180) return degrees;
  const double turn = std::fmod(degrees, 360);
  if (turn > 180) return turn - 360;
  return turn <= -180 ? turn + 360 : turn;
}

}  // namespace hitcheck
