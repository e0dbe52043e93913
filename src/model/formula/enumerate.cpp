// Dice and chances are gone through one outcome at a time. A uniform roll is cut, by bisection, at
// each point where the formula takes another branch; between two cuts the result is smooth.
#include "model/formula/enumerate.h"

#include <bit>
#include <cmath>
#include <map>
#include <utility>

#include "core/numbers.h"

namespace hitcheck {
namespace {

constexpr std::size_t most_evaluations = 3'000'000;
constexpr std::size_t sampled_hits = 200'000;
constexpr double finest_cut = 0x1p-50;

/// Gives the outcomes that it is told, and after them the first of each roll.
class ScriptedDice final : public Dice {
 public:
  struct Roll {
    std::uint64_t faces = 0;  ///< 0 for a uniform roll.
    double chance = 0;        ///< Of the second of two faces, if they are not even.
  };

  double uniform(double from, double to) override {
    if (from == to) return from;
    const double share = next({});
    return share == 1 ? to : from + (to - from) * share;
  }
  std::uint64_t below(std::uint64_t count) override {
    return static_cast<std::uint64_t>(next({count}));
  }
  bool chance(double probability) override { return next({2, probability}) != 0; }

  std::vector<double> script;
  std::size_t used = 0;
  std::optional<Roll> unscripted;  ///< The first roll after the script.

 private:
  double next(Roll roll) {
    if (used == script.size()) unscripted = roll;
    return used++ < script.size() ? script[used - 1] : 0;
  }
};

/// What the rolls that are still open add up to.
struct Outcomes {
  std::vector<LineSpread> lines;
  std::map<double, double> results;
  double at_most_zero = 0;
  std::uint64_t branches = 0;
  bool is_continuous = false;
  bool is_bent = false;

  void add(const Outcomes& part, double weight) {
    if (lines.empty()) lines.assign(part.lines.size(), {HUGE_VAL, 0, -HUGE_VAL});
    for (std::size_t i = 0; i < lines.size(); ++i)
      lines[i] = {std::min(lines[i].min, part.lines[i].min),
                  lines[i].mean + weight * part.lines[i].mean,
                  std::max(lines[i].max, part.lines[i].max)};
    at_most_zero += weight * part.at_most_zero;
    is_continuous = is_continuous || part.is_continuous;
    is_bent = is_bent || part.is_bent;
    if (is_continuous) return results.clear();
    for (const auto& [value, probability] : part.results) results[value] += weight * probability;
  }
  void add_branches(std::uint64_t more) {
    branches = (std::rotl(branches, 23) ^ more) * 0x9E3779B97F4A7C15U;
  }
};

struct TooManyRolls : std::exception {};

class Enumeration {
 public:
  Enumeration(const Formula& formula, Circumstances& circumstances)
      : formula_(formula), at_(circumstances), result_(formula.lines.back().name) {}

  Outcomes all() {
    at_.dice = &dice_;
    dice_.used = 0;
    dice_.unscripted.reset();
    if (++evaluations_ > most_evaluations) throw TooManyRolls();
    Outcomes outcomes = one_hit();
    if (!dice_.unscripted) return outcomes;
    const ScriptedDice::Roll roll = *dice_.unscripted;
    if (roll.faces > most_evaluations) throw TooManyRolls();
    outcomes = {};
    if (roll.faces == 0) integrate(outcomes, {0, given(0)}, {1, given(1)});
    for (std::uint64_t face = 0; face < roll.faces; ++face) {
      const Outcomes part = given(static_cast<double>(face));
      const double uneven = face == 0 ? 1 - roll.chance : roll.chance;
      outcomes.add(part, roll.chance > 0 ? uneven : 1 / static_cast<double>(roll.faces));
      outcomes.add_branches(part.branches);
    }
    return outcomes;
  }

  Outcomes sampled() {
    RandomDice dice{Random(1)};
    at_.dice = &dice;
    Outcomes outcomes{.is_continuous = true, .is_bent = true};
    for (std::size_t i = 0; i < sampled_hits; ++i) outcomes.add(one_hit(), 1.0 / sampled_hits);
    at_.dice = nullptr;
    return outcomes;
  }

 private:
  struct Point {
    double share;
    Outcomes outcomes;
  };

  Outcomes one_hit() {
    at_.branches = 0;
    const double result = result_of(formula_, at_);
    Outcomes outcomes{.results = {{result, 1}},
                      .at_most_zero = result <= 0 ? 1.0 : 0.0,
                      .branches = at_.branches + (result < 0 ? 1 : 0)};
    outcomes.lines.reserve(at_.lines.size());
    for (const Operand line : at_.lines) {
      const double value = line.datum == nullptr || line.datum->kind == Datum::Kind::blank
                               ? line.number
                               : Operand().number;
      outcomes.lines.push_back({value, value, value});
    }
    return outcomes;
  }

  Outcomes given(double outcome) {
    dice_.script.push_back(outcome);
    Outcomes outcomes = all();
    dice_.script.pop_back();
    return outcomes;
  }

  /// By Simpson's rule, unless the piece is straight.
  void add_smooth(Outcomes& sum, const Point& low, const Point& middle, const Point& high,
                  int halvings) {
    const double width = high.share - low.share;
    const auto mean = [&](const Point& point) { return point.outcomes.lines[result_].mean; };
    const auto same_values = [](const Point& a, const Point& b) {
      return std::ranges::equal(a.outcomes.results, b.outcomes.results,
                                [](const auto& x, const auto& y) { return x.first == y.first; });
    };
    if (!same_values(low, high) || !same_values(low, middle)) sum.is_continuous = true;
    const double bend = std::abs(mean(low) + mean(high) - 2 * mean(middle));
    if (bend > 1e-11 * (std::abs(mean(low)) + std::abs(mean(high)))) {
      sum.is_bent = true;
      if (halvings > 0) {
        add_smooth(sum, low, between(low, middle), middle, halvings - 1);
        return add_smooth(sum, middle, between(middle, high), high, halvings - 1);
      }
    }
    // A result that only touches 0 at an end of the piece is as good as never 0.
    const double before = sum.at_most_zero;
    sum.add(low.outcomes, width / 6);
    sum.add(middle.outcomes, width * 4 / 6);
    sum.add(high.outcomes, width / 6);
    sum.at_most_zero = before + width * middle.outcomes.at_most_zero;
  }

  Point between(const Point& low, const Point& high) {
    const double share = (low.share + high.share) / 2;
    return {share, given(share)};
  }

  void integrate(Outcomes& sum, const Point& low, const Point& high) {
    constexpr int halvings = 4;
    Point from = low;
    std::uint64_t last = 0;
    while (high.share - from.share > finest_cut) {
      // The piece that starts at `from` ends between these two.
      Point inside = from;
      Point beyond = high;
      if (high.outcomes.branches == from.outcomes.branches) {
        Point middle = between(from, high);
        if (middle.outcomes.branches == from.outcomes.branches) {
          inside = high;
        } else {
          beyond = std::move(middle);
        }
      }
      while (beyond.share - inside.share > finest_cut) {
        Point middle = between(inside, beyond);
        (middle.outcomes.branches == from.outcomes.branches ? inside : beyond) = std::move(middle);
      }
      if (inside.share - from.share > 16 * finest_cut) {
        add_smooth(sum, from, between(from, inside), inside, halvings);
        if (std::exchange(last, from.outcomes.branches) != from.outcomes.branches)
          sum.add_branches(last);
      }
      from = std::move(beyond);
    }
  }

  const Formula& formula_;
  Circumstances& at_;
  std::size_t result_;
  ScriptedDice dice_;
  std::size_t evaluations_ = 0;
};

}  // namespace

FormulaSpread spread_of(const Formula& formula, Circumstances& circumstances) {
  Enumeration enumeration(formula, circumstances);
  Outcomes outcomes;
  try {
    outcomes = enumeration.all();
  } catch (const TooManyRolls&) {
    outcomes = enumeration.sampled();
  }
  circumstances.dice = nullptr;
  constexpr int digits = 12;  // What the cuts and the sums leave true.
  FormulaSpread spread{.at_most_zero = to_digits(outcomes.at_most_zero, digits),
                       .is_exact = !outcomes.is_bent};
  for (const auto& [low, mean, high] : outcomes.lines)
    spread.lines.push_back(
        std::isnan(mean)
            ? std::nullopt
            : std::optional(LineSpread{low, std::clamp(to_digits(mean, digits), low, high), high}));
  spread.result = spread.lines[formula.lines.back().name].value();
  for (const auto& [value, probability] : outcomes.results)
    spread.distribution.emplace_back(value, to_digits(probability, digits));
  return spread;
}

}  // namespace hitcheck
