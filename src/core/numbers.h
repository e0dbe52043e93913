// Numbers as text, the same in every locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitcheck {

/// The whole of `text` as a finite decimal number, with an optional sign and exponent.
std::optional<double> parse_number(std::string_view text);
std::optional<std::int64_t> parse_integer(std::string_view text, int base = 10);

/// The shortest text that reads back as `value`: `30`, `29.97`.
std::string shortest(double value);

/// For people: at most `decimals` places, without trailing zeros.
std::string rounded(double value, int decimals = 1);

/// Rounded to this many significant digits.
double to_digits(double value, int digits);

/// For a base and an exponent from 0 to 1. Unlike std::pow it gives the same bits everywhere. 0
/// gives 0.
double power_of_fraction(double base, double exponent);

/// For any base and exponent, in the same way. NaN where there is no real result.
double power(double base, double exponent);
/// With the same bits everywhere. NaN unless the value is above 0.
double natural_log(double value);

/// The least of 1, 2 or 5 times a power of ten that is no less than `value`.
double round_step(double value);

/// The multiples of `round_step(least_step)` from `low` to `high`.
std::vector<double> round_ticks(double low, double high, double least_step);

/// A fraction as `12.5%`. Only 0 shows as 0% and only 1 as 100%.
std::string percent(double fraction);

/// Centimetres as `35 cm` or `12.4 m`.
std::string length_text(double centimetres);

/// Square centimetres as `35 cm²` or `12.4 m²`.
std::string area_text(double square_centimetres);

}  // namespace hitcheck
