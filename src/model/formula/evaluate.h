// Works out an expression. Only the side of `?:`, `&&` and `||` that counts is read or rolled.
#pragma once

#include <limits>

#include "core/random.h"
#include "model/formula/expression.h"

namespace hitcheck {

inline constexpr Rule formula_fault{"formula-fault", Severity::error};

/// A number, unless it points to a text or a collection. By default it has no value.
struct Operand {
  double number = std::numeric_limits<double>::quiet_NaN();
  const Datum* datum = nullptr;
};

/// Where an expression's chance comes from.
class Dice {
 public:
  Dice() = default;
  Dice(const Dice&) = default;
  Dice& operator=(const Dice&) = default;
  virtual ~Dice() = default;

  virtual double uniform(double from, double to) = 0;
  /// From 0 to `count` - 1.
  virtual std::uint64_t below(std::uint64_t count) = 0;
  /// For a probability above 0 and below 1.
  virtual bool chance(double probability) = 0;
};

class RandomDice final : public Dice {
 public:
  explicit RandomDice(Random random) : random_(random) {}

  double uniform(double from, double to) override { return random_.uniform(from, to); }
  std::uint64_t below(std::uint64_t count) override { return random_.below(count); }
  bool chance(double probability) override { return random_.uniform() < probability; }

 private:
  Random random_;
};

/// A fighter, as an expression sees it. Each span is by the vocabulary's index.
struct FighterView {
  std::string_view name;  ///< Empty if there is no such fighter here.
  std::span<const Datum> attributes;
  std::span<const double> changed;  ///< The attributes' numbers under effects; empty for none.
  std::span<const double> resources;
  std::span<const double> stacks;  ///< Empty for none.
  std::array<double, now_names.size()> now{};

  [[nodiscard]] double number_of(std::size_t attribute) const {
    return changed.empty() ? attributes[attribute].number : changed[attribute];
  }
};

/// All that an expression may read.
struct Circumstances {
  const Vocabulary& names;
  std::array<FighterView, 2> sides;
  std::string_view skill;  ///< Empty if there is none here.
  std::span<const Datum> skill_columns;
  std::array<Operand, fact_names.size()> facts;
  std::span<Operand> lines;
  Dice* dice = nullptr;  ///< Null where nothing may be rolled.
  /// A hash of the branches taken. While it stays the same, a result is smooth in the rolls.
  std::uint64_t branches = 0;

  void set(Fact fact, double value) { facts[static_cast<std::size_t>(fact)] = {value}; }
};

// These throw InputError for a fault such as a division by zero, with its place and the fighters.

Operand evaluate(const Expression& expression, Circumstances& circumstances);
double number_of(const Expression& expression, Circumstances& circumstances,
                 double least = std::numeric_limits<double>::lowest());
/// Fills `circumstances.lines`, and gives the last.
double result_of(const Formula& formula, Circumstances& circumstances);

}  // namespace hitcheck
