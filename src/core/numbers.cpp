#include "core/numbers.h"

#include <charconv>
#include <cmath>
#include <limits>
#include <numbers>

#include <fmt/core.h>

namespace hitcheck {
namespace {

std::string_view without_plus(std::string_view text) {
  if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
  return text;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  double value = 0;
  text = without_plus(text);
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error != std::errc() || end != last || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<std::int64_t> parse_integer(std::string_view text, int base) {
  text = without_plus(text);
  std::int64_t value = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value, base);
  if (error != std::errc() || end != last) return std::nullopt;
  return value;
}

std::string shortest(double value) {
  return value == 0 ? "0" : fmt::format("{}", value);
}

std::string rounded(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (text.find('.') != std::string::npos) {
    while (text.back() == '0') text.pop_back();
    if (text.back() == '.') text.pop_back();
  }
  return text == "-0" ? "0" : text;
}

double to_digits(double value, int digits) {
  return parse_number(fmt::format("{:.{}g}", value, digits)).value_or(value);
}

double power_of_fraction(double base, double exponent) {
  if (base <= 0) return 0;
  // Each binary digit of the exponent stands for one more square root, which IEEE 754 defines.
  double result = 1;
  for (int digit = 0; digit < 53; ++digit) {
    if (exponent >= 1) {
      result *= base;
      --exponent;
    }
    base = std::sqrt(base);
    exponent *= 2;
  }
  return result;
}

double power(double base, double exponent) {
  if (exponent < 0) return 1 / power(base, -exponent);
  double whole = std::floor(exponent);
  if (whole != exponent && base < 0) return std::numeric_limits<double>::quiet_NaN();
  double result = whole == exponent ? 1 : power_of_fraction(base, exponent - whole);
  while (whole > 0) {
    if (std::fmod(whole, 2) == 1) result *= base;
    whole = std::floor(whole / 2);
    base *= base;
  }
  return result;
}

double natural_log(double value) {
  if (value <= 0) return std::numeric_limits<double>::quiet_NaN();
  int exponent = 0;
  const double mantissa = 2 * std::frexp(value, &exponent);
  // Twice the series of artanh, whose argument is below 1/3.
  const double z = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int odd = 39; odd > 0; odd -= 2) sum = sum * z * z + 1.0 / odd;
  return 2 * z * sum + (exponent - 1) * std::numbers::ln2;
}

double round_step(double value) {
  double decade = 0.001;
  while (decade * 5 < value) decade *= 10;
  if (decade >= value) return decade;
  return decade * (decade * 2 >= value ? 2 : 5);
}

std::vector<double> round_ticks(double low, double high, double least_step) {
  const double step = round_step(least_step);
  std::vector<double> ticks;
  for (auto tick = static_cast<std::int64_t>(std::ceil(low / step));
       static_cast<double>(tick) * step <= high; ++tick)
    ticks.push_back(static_cast<double>(tick) * step);
  return ticks;
}

std::string percent(double fraction) {
  if (fraction > 0 && fraction < 0.001) return "<0.1%";
  if (fraction < 1 && fraction > 0.999) return ">99.9%";
  return rounded(fraction * 100) + "%";
}

std::string length_text(double centimetres) {
  const double size = std::abs(centimetres);
  if (size >= 1000) return rounded(centimetres / 100) + " m";
  return rounded(centimetres, size < 1 ? 3 : 1) + " cm";
}

std::string area_text(double square_centimetres) {
  if (square_centimetres < 1000) return rounded(square_centimetres, 0) + " cm²";
  return rounded(square_centimetres / 1e4, square_centimetres < 1e5 ? 2 : 1) + " m²";
}

}  // namespace hitcheck
