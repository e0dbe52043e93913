#include "model/formula/evaluate.h"

#include <bit>
#include <cmath>

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

constexpr Operand truth(bool holds) {
  return {holds ? 1.0 : 0.0};
}

bool is_text(Operand operand) {
  return operand.datum != nullptr && operand.datum->kind != Datum::Kind::collection;
}

bool is_number(Operand operand) {
  return operand.datum == nullptr || operand.datum->kind == Datum::Kind::blank;
}

std::string_view text_or_none(const Datum& datum) {
  return datum.text.empty() ? std::string_view("None") : datum.text;
}

std::string key_of(Operand operand) {
  return is_text(operand) ? std::string(text_or_none(*operand.datum)) : shortest(operand.number);
}

class Evaluation {
 public:
  Evaluation(const Expression& expression, Circumstances& circumstances)
      : expression_(expression), at_(circumstances) {}

  Operand value(std::uint32_t index) {
    const Term& term = expression_.terms[index];
    if (term.op <= Op::stacks) return named(index);
    const auto [first, second, third] = term.arguments;
    switch (term.op) {
      case Op::choose:
        return value(holds(first) ? second : third);
      case Op::both:
        return truth(holds(first) && holds(second));
      case Op::either:
        return truth(holds(first) || holds(second));
      case Op::invert:
        return truth(!holds(first));
      case Op::equal:
        return truth(branch(same(index)));
      case Op::item:
        return read(index, item(index));
      case Op::curve: {
        const Datum& row = item(index);
        return row ? Operand{row.at_level(number(third))} : read(index, row);
      }
      case Op::exists:
        return truth(bool(datum(first)));
      case Op::contains:
        return truth(branch(contains(index)));
      default:
        return {finite(index, arithmetic(index))};
    }
  }

  double number(std::uint32_t index) {
    const Operand operand = value(index);
    if (is_number(operand)) return operand.number;
    fail(index,
         fmt::format("{} is {}, not a number", text_of(index),
                     is_text(operand) ? "the text " + quote(operand.datum->text)
                                      : std::string("a list or a struct")),
         is_text(operand)
             ? fmt::format(R"(Compare it, as in skill.Element == "Fire", or correct {}.)",
                           operand.datum->origin.empty() ? "the value" : operand.datum->origin)
             : "Name one of its members, as in skill.Damage.Min or skill.Hits[0].");
  }

  double at_least(std::uint32_t index, double least) {
    const double result = number(index);
    if (result >= least) return result;
    fail(index,
         fmt::format("{} is {}, and must be at least {}", text_of(index), shortest(result),
                     shortest(least)),
         "Correct the data, or keep it in range with max.");
  }

 private:
  [[nodiscard]] const std::string& text_of(std::uint32_t index) const {
    return expression_.origins[index].text;
  }

  [[noreturn]] void fail(std::uint32_t index, std::string message, std::string hint) const {
    const auto& [attacker, defender] = at_.sides;
    if (!attacker.name.empty()) {
      message += fmt::format(" (for {}{}{})", at_.skill.empty() ? "" : quote(at_.skill) + " by ",
                             quote(attacker.name),
                             defender.name.empty() ? "" : " on " + quote(defender.name));
    }
    throw InputError(formula_fault, expression_.origins[index].place, std::move(message),
                     std::move(hint));
  }

  [[noreturn]] void fail_here(std::uint32_t index) const {
    fail(index, text_of(index) + " has no value here",
         "docs/formulas.md lists what each expression can read.");
  }

  template <class Number>
  Number branch(Number taken) {
    at_.branches = (std::rotl(at_.branches, 29) ^ std::bit_cast<std::uint64_t>(taken + 2.0)) *
                   0x9E3779B97F4A7C15U;
    return taken;
  }

  bool holds(std::uint32_t index) { return branch(number(index) != 0); }

  [[nodiscard]] double finite(std::uint32_t index, double result) const {
    constexpr double largest = 1e100;
    if (std::abs(result) <= largest) return result;
    fail(index, text_of(index) + (std::isnan(result) ? " has no result" : " is too large a number"),
         "Keep what goes into it in range with min, max or clamp.");
  }

  [[nodiscard]] const FighterView& fighter(std::uint32_t index) const {
    const FighterView& view = at_.sides[static_cast<std::size_t>(expression_.terms[index].side)];
    if (view.name.empty()) fail_here(index);
    return view;
  }

  /// Of a term that names a column or an attribute.
  [[nodiscard]] const Datum& datum(std::uint32_t index) const {
    const Term& term = expression_.terms[index];
    if (term.op == Op::attribute) return fighter(index).attributes[term.arguments[0]];
    if (at_.skill.empty()) fail_here(index);
    return at_.skill_columns[term.arguments[0]];
  }

  [[nodiscard]] Operand read(std::uint32_t index, const Datum& found) const {
    if (!found) {
      fail(index, fmt::format("{} has no value: {}", text_of(index), found.text),
           R"(Correct the name, or give a value in the fighter's "attributes" or the profile's )"
           R"("defaults". has(name) tests whether there is one.)");
    }
    if (found.kind != Datum::Kind::number) return {0, &found};
    return {found.at_level(found.curve ? at_.sides[0].number_of(ability_level) : 0)};
  }

  [[nodiscard]] Operand known(std::uint32_t index, Operand operand) const {
    if (operand.datum == nullptr && std::isnan(operand.number)) fail_here(index);
    return operand;
  }

  [[nodiscard]] Operand named(std::uint32_t index) const {
    const Term& term = expression_.terms[index];
    const std::size_t name = term.arguments[0];
    switch (term.op) {
      case Op::number:
        return {term.number};
      case Op::text:
        return {0, &expression_.texts[name]};
      case Op::constant:
        return read(index, at_.names.constants[name].value);
      case Op::line:
        return known(index, name < at_.lines.size() ? at_.lines[name] : Operand());
      case Op::fact:
        return known(index, at_.facts[name]);
      case Op::table:
        return read(index, at_.names.tables[name].rows);
      case Op::skill:
        return read(index, datum(index));
      case Op::attribute: {
        const Operand base = read(index, datum(index));
        return base.datum == nullptr ? Operand{fighter(index).number_of(name)} : base;
      }
      case Op::now:
        return known(index, {fighter(index).now[name]});
      case Op::resource:
        if (fighter(index).resources.empty()) fail_here(index);
        return {fighter(index).resources[name]};
      default:
        return {fighter(index).stacks.empty() ? 0 : fighter(index).stacks[name]};
    }
  }

  bool same(std::uint32_t index) {
    const Operand a = value(expression_.terms[index].arguments[0]);
    const Operand b = value(expression_.terms[index].arguments[1]);
    if (is_number(a) && is_number(b)) return a.number == b.number;
    if (!is_text(a) || !is_text(b))
      fail(index, text_of(index) + " compares values of different types",
           "Compare a number with a number, or a text with a text. has(list, text) searches a "
           "list.");
    return equal_ignoring_case(text_or_none(*a.datum), text_or_none(*b.datum));
  }

  const Datum& item(std::uint32_t index) {
    const auto [owner, key, unused] = expression_.terms[index].arguments;
    const Datum* whole = value(owner).datum;
    const std::string wanted = key_of(value(key));
    if (whole == nullptr || whole->kind != Datum::Kind::collection)
      fail(index, text_of(owner) + " is not a list, a map or a struct", "Remove the brackets.");
    if (const Datum* found = whole->item(wanted)) {
      branch(static_cast<double>(found - whole->items.data()));
      return *found;
    }
    std::vector<std::string> keys;
    keys.reserve(whole->items.size());
    for (const Datum& other : whole->items) keys.push_back(other.key);
    fail(index, fmt::format("{} has no {}", text_of(owner), quote(wanted)), suggest(wanted, keys));
  }

  bool contains(std::uint32_t index) {
    const Datum* whole = value(expression_.terms[index].arguments[0]).datum;
    const std::string wanted = key_of(value(expression_.terms[index].arguments[1]));
    const auto is_wanted = [&](const Datum& one) { return equal_ignoring_case(one.text, wanted); };
    return whole != nullptr && (is_wanted(*whole) || whole->item(wanted) != nullptr ||
                                std::ranges::any_of(whole->items, is_wanted));
  }

  [[nodiscard]] Dice& dice(std::uint32_t index) const {
    if (at_.dice == nullptr)
      fail(index, text_of(index) + " cannot be rolled here",
           "Give it without chance. docs/formulas.md says which expressions may roll.");
    return *at_.dice;
  }

  double roll_dice(std::uint32_t index, double from, double to) {
    constexpr double most_faces = 1e15;
    if (from != std::floor(from) || to != std::floor(to) || to < from || to - from > most_faces)
      fail(index,
           fmt::format("{} rolls from {} to {}", text_of(index), shortest(from), shortest(to)),
           "It takes two whole numbers, the lower first. Use floor, round or max, as the game "
           "does.");
    return from + static_cast<double>(dice(index).below(static_cast<std::uint64_t>(to - from) + 1));
  }

  double of_one(std::uint32_t index, double a) {
    switch (expression_.terms[index].op) {
      case Op::negate:
        return 0 - a;
      case Op::floor:
        return branch(std::floor(a));
      case Op::ceil:
        return branch(std::ceil(a));
      case Op::trunc:
        return branch(std::trunc(a));
      case Op::abs:
        return branch(a < 0) ? -a : a;
      case Op::sqrt:
        return std::sqrt(a);
      case Op::log:
        return natural_log(a);
      default:
        if (a >= 2) *at_.names.doubts[expression_.terms[index].arguments[1]].is_raised = true;
        return branch(a <= 0 || a >= 1) ? truth(a >= 1).number
                                        : truth(dice(index).chance(a)).number;
    }
  }

  double arithmetic(std::uint32_t index) {
    const Term& term = expression_.terms[index];
    const double a = number(term.arguments[0]);
    if (term.op == Op::negate || term.op == Op::chance ||
        (term.op >= Op::floor && term.op <= Op::log))
      return of_one(index, a);
    const double b = number(term.arguments[1]);
    if (b == 0 && (term.op == Op::divide || term.op == Op::remainder))
      fail(index, fmt::format("division by zero: {} is 0", text_of(term.arguments[1])),
           "Correct the data, or guard it as the game does, as in max(x, 1).");
    switch (term.op) {
      case Op::add:
        return a + b;
      case Op::subtract:
        return a - b;
      case Op::multiply:
        return a * b;
      case Op::divide:
        return a / b;
      case Op::remainder:
        branch(std::trunc(a / b));
        return std::fmod(a, b);
      case Op::power:
        return power(a, b);
      case Op::less:
        return truth(branch(a < b)).number;
      case Op::less_equal:
        return truth(branch(a <= b)).number;
      case Op::min:
        return branch(b < a) ? b : a;
      case Op::max:
        return branch(a < b) ? b : a;
      case Op::uniform:
        return dice(index).uniform(a, b);
      default:
        return roll_dice(index, a, b);
    }
  }

  const Expression& expression_;
  Circumstances& at_;
};

std::uint32_t root_of(const Expression& expression) {
  return static_cast<std::uint32_t>(expression.terms.size() - 1);
}

}  // namespace

Operand evaluate(const Expression& expression, Circumstances& circumstances) {
  return Evaluation(expression, circumstances).value(root_of(expression));
}

double number_of(const Expression& expression, Circumstances& circumstances, double least) {
  return Evaluation(expression, circumstances).at_least(root_of(expression), least);
}

double result_of(const Formula& formula, Circumstances& circumstances) {
  std::ranges::fill(circumstances.lines, Operand());
  for (const auto& [name, expression] : formula.lines) {
    circumstances.lines[name] = &expression == &formula.lines.back().expression
                                    ? Operand{number_of(expression, circumstances)}
                                    : evaluate(expression, circumstances);
  }
  const double result = circumstances.lines[formula.lines.back().name].number;
  if (result < 0 && formula.below_zero)
    *circumstances.names.doubts[*formula.below_zero].is_raised = true;
  return result;
}

}  // namespace hitcheck
