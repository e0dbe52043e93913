#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "load/formula/parse.h"
#include "model/formula/evaluate.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

double formula_value(const std::string& json) {
  Vocabulary names = Vocabulary::fresh();
  const Formula formula = read_formula(setting_of(json), names, Checked::at_once);
  std::vector<Operand> lines(names.lines.size());
  RandomDice dice{Random(1)};
  Circumstances circumstances{.names = names, .lines = lines, .dice = &dice};
  return result_of(formula, circumstances);
}

double expression_value(const std::string& text) {
  return formula_value(one_line(Json("damage = " + text)));
}

/// As `column: message`.
std::string formula_fault_of(const std::string& json) {
  const auto fault = fault_of({}, [&] { std::ignore = formula_value(json); });
  return fault ? fmt::format("{}: {} {}", fault->column, fault->message, fault->hint) : "";
}

}  // namespace

TEST_CASE("An expression has the precedence of C, and powers bind tightest") {
  const std::vector<std::pair<std::string, double>> cases{
      {"1 + 2 * 3", 7},
      {"10 - 4 - 3", 3},
      {"24 / 4 / 2", 3},
      {"-2 ^ 2", -4},
      {"2 ^ 3 ^ 2", 512},
      {"2 ^ -2", 0.25},
      {"9 ^ 1.5", 27},
      {"(-2) ^ 3", -8},
      {"7 % 4", 3},
      {"1.5f * 2e+1 + .5", 30.5},
      {"1 < 2 == 2 >= 2", 1},
      {"2 > 2 || 3 != 3", 0},
      {"1 || 0 && 0", 1},
      {"!0 + true", 2},
      {"0 ? 1 : 0 ? 2 : 3", 3},
      {"min(4, 2, 3) + max(1, 5)", 7},
      {"clamp(9, 0, 5) + clamp(-1, 0, 5)", 5},
      {"floor(-1.5) + ceil(1.2) + trunc(-1.7)", -1},
      {"round(2.5) + round(-2.5)", 1},
      {"abs(-3) * sqrt(16)", 12},
      {"'Fire' == \"EElement::fire\"", 1},
      {"dice(4, 4) + chance(1) + chance(0)", 5},
      {"0 && 1 / 0", 0},
      {"1 ? 2 : 1 / 0", 2}};
  for (const auto& [text, expected] : cases) {
    INFO(text);
    CHECK(expression_value(text) == expected);
  }
}

TEST_CASE("Powers and logarithms agree with the system's") {
  Random random(3);
  for (int i = 0; i < 1000; ++i) {
    const double base = random.uniform(0.001, 1000);
    const double exponent = random.uniform(-8, 8);
    CHECK(power(base, exponent) == Approx(std::pow(base, exponent)).epsilon(1e-13));
    CHECK(natural_log(base) == Approx(std::log(base)).epsilon(1e-13).margin(1e-15));
  }
}

TEST_CASE("A formula is a list of lines or one text, and a line may go on or be given anew") {
  CHECK(formula_value(R"(["d = 2", "d = d * 3  // again", "damage = d + 1"])") == 7);
  CHECK(formula_value(R"("a = 1 +\n 2\r\n\n# remark\nb = a\n * 2; damage = b;")") == 6);
}

TEST_CASE("A fault in a formula has its column and its cause") {
  CHECK_THAT(formula_fault_of(R"("armour = 1;damage = armor")"),
             has(R"(22: unknown name "armor" Did you mean "armour")"));
  CHECK_THAT(formula_fault_of(R"("\u00e9 = 0;\ndamage = 1 / \u00e9")"),
             has("26: division by zero: é is 0"));
  CHECK_THAT(formula_fault_of(R"x("damage = flor(1)")x"), has(R"(11: unknown function "flor")"));
  CHECK_THAT(formula_fault_of(R"("damage = (1 + 2")"), has(R"x(17: expected ")")x"));
  CHECK_THAT(formula_fault_of(R"("damage = 1 +")"), has("14: expected a value"));
  CHECK_THAT(formula_fault_of(R"x("damage = clamp(1, 2)")x"), has("clamp(x, low, high)"));
  CHECK_THAT(formula_fault_of(R"x("damage = dice(1, 2.5)")x"), has("rolls from 1 to 2.5"));
  CHECK_THAT(formula_fault_of(R"x("damage = sqrt(-1)")x"), has("has no result"));
  CHECK_THAT(formula_fault_of(R"("damage = 9 ^ 9 ^ 9")"), has("too large"));
  CHECK_THAT(formula_fault_of(R"("damage = 'a'")"), has("not a number"));
  CHECK_THAT(formula_fault_of(R"("damage = damage")"), has("unknown name"));
  CHECK_THAT(formula_fault_of(R"("total = 1")"), has("last line must give the damage"));
}

TEST_CASE("Runaway nesting and endless chains are refused") {
  for (const std::string opening : {"(", "-", "abs(", "2^", "1?"}) {
    std::string text;
    for (int i = 0; i < 100'000; ++i) text += opening;
    CHECK_THAT(formula_fault_of("\"damage = " + text + "1\""), has("nested more than 64 deep"));
  }
  std::string sum;
  for (int i = 0; i < 100'000; ++i) sum += "1+";
  CHECK_THAT(formula_fault_of("\"damage = " + sum + "1\""), has("more than 1000 parts"));
}

}  // namespace hitcheck::test
