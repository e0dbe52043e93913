#include "load/formula/parse.h"

#include <numeric>

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "load/formula/names.h"
#include "load/formula/tokens.h"
#include "load/keys/takes.h"
#include "model/formula/evaluate.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

constexpr Rule chance_above_one{"chance-above-one", Severity::warning};
constexpr Rule negative_damage{"negative-damage", Severity::warning};

// These bound the depth of the parser's and the evaluation's recursion, and the work of one hit.
constexpr int deepest_nesting = 64;
constexpr std::size_t most_terms = 1000;
constexpr std::size_t most_lines = 500;

struct Operator {
  std::string_view symbol;
  int precedence;
  Op op;
  bool inverted = false;
};

constexpr auto operators = std::to_array<Operator>({{"||", 1, Op::either},
                                                    {"&&", 2, Op::both},
                                                    {"==", 3, Op::equal},
                                                    {"!=", 3, Op::equal, true},
                                                    {"<", 4, Op::less},
                                                    {"<=", 4, Op::less_equal},
                                                    {">", 4, Op::less_equal, true},
                                                    {">=", 4, Op::less, true},
                                                    {"+", 5, Op::add},
                                                    {"-", 5, Op::subtract},
                                                    {"*", 6, Op::multiply},
                                                    {"/", 6, Op::divide},
                                                    {"%", 6, Op::remainder}});

struct Function {
  std::string_view name;
  Op op;
  std::size_t least;
  std::size_t most;
  std::string_view example;
};

constexpr auto functions = std::to_array<Function>({
    {"min", Op::min, 2, most_terms, "min(a, b)"},
    {"max", Op::max, 2, most_terms, "max(a, b)"},
    {"clamp", Op::max, 3, 3, "clamp(x, low, high)"},
    {"floor", Op::floor, 1, 1, "floor(x)"},
    {"ceil", Op::ceil, 1, 1, "ceil(x)"},
    {"round", Op::floor, 1, 1, "round(x)"},
    {"trunc", Op::trunc, 1, 1, "trunc(x)"},
    {"abs", Op::abs, 1, 1, "abs(x)"},
    {"sqrt", Op::sqrt, 1, 1, "sqrt(x)"},
    {"log", Op::log, 1, 1, "log(x)"},
    {"uniform", Op::uniform, 2, 2, "uniform(0.9, 1.1)"},
    {"dice", Op::dice, 2, 2, "dice(1, 6)"},
    {"chance", Op::chance, 1, 1, "chance(0.25)"},
    {"curve", Op::curve, 3, 3, R"(curve("Table", "Row", x))"},
    {"lookup", Op::item, 3, 3, R"(lookup("Table", row, "Column"))"},
    {"has", Op::contains, 1, 2, R"(has(skill.Column) or has(defender.Tags, "Undead"))"},
});

class Parser {
 public:
  Parser(const Setting& setting, Vocabulary& names, std::vector<std::size_t>& lines,
         Checked checked)
      : setting_(setting), names_(names), lines_(lines), checked_(checked) {}

  [[nodiscard]] bool is_done() const { return next().kind == Kind::end; }

  /// Up to a separator, or the end.
  Expression whole() {
    built_ = {};
    conditional();
    if (next().kind == Kind::separator) {
      ++at_;
    } else if (!is_done()) {
      fail_expecting("an operator", next().text == "="
                                        ? "Write == to compare."
                                        : "Add the operator, or check the brackets.");
    }
    return std::move(built_);
  }

  Formula::Line line() {
    const std::string name(next().text);
    const Place place = place_of(at_);
    if (next().kind != Kind::name || tokens_[at_ + 1].text != "=")
      fail(at_, "a line must start with a name and =", "For example: damage = skill.Power * 2.");
    at_ += 2;
    Formula::Line read{.expression = whole()};
    read.name = add_unique(names_.lines, name);
    if (read.name == names_.unread_lines.size()) names_.unread_lines.emplace_back(place);
    add_unique(lines_, read.name);
    return read;
  }

  [[noreturn]] void fail_expecting(std::string_view wanted, std::string hint) const {
    const bool ends = next().kind == Kind::end || next().kind == Kind::separator;
    fail(at_,
         fmt::format("expected {}, but {}", wanted,
                     ends ? "the line ends" : "found " + quote(next().text)),
         std::move(hint));
  }

 private:
  using Kind = FormulaToken::Kind;
  using Index = std::uint32_t;

  [[nodiscard]] const FormulaToken& next() const { return tokens_[at_]; }
  [[nodiscard]] std::size_t offset_of(std::size_t token) const {
    return static_cast<std::size_t>(tokens_[token].text.data() - text_.data());
  }
  [[nodiscard]] Place place_of(std::size_t token) const {
    return setting_.place_in_text(offset_of(token));
  }
  [[noreturn]] void fail(std::size_t token, std::string message, std::string hint) const {
    throw InputError(rules::syntax_error, place_of(token), std::move(message), std::move(hint));
  }

  bool take(std::string_view symbol) {
    if (next().text != symbol) return false;
    ++at_;
    return true;
  }
  void expect(std::string_view symbol) {
    if (!take(symbol)) fail_expecting(quote(symbol), "Add it.");
  }

  /// The term is written from the token `first` on, and a fault in it points at `marked`.
  Index add(const Term& term, std::size_t first, std::optional<std::size_t> marked = {}) {
    if (built_.terms.size() == most_terms)
      fail(first, fmt::format("the expression has more than {} parts", most_terms),
           "Split it over several lines of the formula.");
    const std::size_t end = offset_of(at_ - 1) + tokens_[at_ - 1].text.size();
    built_.terms.push_back(term);
    built_.origins.push_back(
        {place_of(marked.value_or(first)),
         shorten(std::string_view(text_).substr(offset_of(first), end - offset_of(first)), 60)});
    return static_cast<Index>(built_.terms.size() - 1);
  }
  Index add(Op op, std::array<Index, 3> arguments, std::size_t first,
            std::optional<std::size_t> marked = {}) {
    return add({.op = op, .arguments = arguments}, first, marked);
  }

  template <class Read>
  Index nested(Read read) {
    if (++depth_ > deepest_nesting)
      fail(at_, fmt::format("the expression is nested more than {} deep", deepest_nesting),
           "Split it over several lines of the formula.");
    const Index result = (this->*read)();
    --depth_;
    return result;
  }

  Index conditional() {
    const std::size_t first = at_;
    const Index condition = binary(1);
    if (!take("?")) return condition;
    const Index then = nested(&Parser::conditional);
    expect(":");
    return add(Op::choose, {condition, then, nested(&Parser::conditional)}, first);
  }

  Index binary(int least_precedence) {
    const std::size_t first = at_;
    Index left = unary();
    for (;;) {
      const auto* const found = std::ranges::find(
          operators.data(), operators.data() + operators.size(), next().text, &Operator::symbol);
      if (found == operators.data() + operators.size() || found->precedence < least_precedence)
        return left;
      const std::size_t symbol = at_++;
      left = add(found->op, {left, binary(found->precedence + 1)}, first, symbol);
      if (found->inverted) left = add(Op::invert, {left}, first, symbol);
    }
  }

  Index unary() {
    const std::size_t first = at_;
    if (take("-")) return add(Op::negate, {nested(&Parser::unary)}, first);
    if (take("!")) return add(Op::invert, {nested(&Parser::unary)}, first);
    if (take("+")) return nested(&Parser::unary);
    Index base = primary();
    while (take("[")) {
      const Index key = nested(&Parser::conditional);
      expect("]");
      base = add(Op::item, {base, key}, first);
    }
    const std::size_t symbol = at_;
    return take("^") ? add(Op::power, {base, nested(&Parser::unary)}, first, symbol) : base;
  }

  Index primary() {
    const std::size_t first = at_;
    const FormulaToken token = next();
    if (take("(")) {
      const Index inner = nested(&Parser::conditional);
      expect(")");
      return inner;
    }
    if (token.kind > Kind::text) fail_expecting("a value", "Add a number or a name.");
    ++at_;
    if (token.kind == Kind::number) {
      const bool is_float = token.text.ends_with('f');
      const auto number =
          parse_number(token.text.substr(0, token.text.size() - (is_float ? 1 : 0)));
      if (!number)
        fail(first, quote(token.text) + " is not a number", "Write it as in 1.5 or 2 * x.");
      return add({.number = *number}, first);
    }
    if (token.kind == Kind::text) {
      built_.texts.push_back(Datum::of(std::string(entry_name(unquoted(token)))));
      return add(Op::text, {static_cast<Index>(built_.texts.size() - 1)}, first);
    }
    if (token.text == "true" || token.text == "false")
      return add({.number = token.text == "true" ? 1.0 : 0.0}, first);
    return take("(") ? call(first) : name(first);
  }

  static std::string_view unquoted(const FormulaToken& token) {
    return token.kind == Kind::text ? token.text.substr(1, token.text.size() - 2) : token.text;
  }

  /// A fixed key in brackets is a step of the path, so that more steps can follow it.
  [[nodiscard]] bool is_fixed_key() const {
    return next().text == "[" &&
           (tokens_[at_ + 1].kind == Kind::number || tokens_[at_ + 1].kind == Kind::text) &&
           tokens_[at_ + 2].text == "]";
  }

  Vocabulary::Column& column_of(const Term& term) {
    return (term.op == Op::skill ? names_.skill_columns : names_.attributes)[term.arguments[0]];
  }

  Index name(std::size_t first) {
    NamePath path{std::string(tokens_[first].text)};
    for (;;) {
      if (take(".")) {
        if (next().kind != Kind::name) fail_expecting("a name", R"(Or write skill["Any name"].)");
        path.emplace_back(tokens_[at_++].text);
      } else if (is_fixed_key() && std::ranges::count(names_.lines, path.front()) == 0) {
        path.emplace_back(unquoted(tokens_[at_ + 1]));
        at_ += 3;
      } else {
        break;
      }
    }
    const Term term = term_named(path, place_of(first), names_, lines_);
    if (term.op == Op::constant) names_.constants[term.arguments[0]].unread_at.reset();
    if (term.op == Op::line) names_.unread_lines[term.arguments[0]].reset();
    if (term.op == Op::skill || term.op == Op::attribute) {
      Vocabulary::Column& column = column_of(term);
      column.is_read = true;
      column.must_exist = column.must_exist || checked_ == Checked::at_once;
    }
    return add(term, first);
  }

  Index call(std::size_t first) {
    const std::string_view called = tokens_[first].text;
    const auto position = static_cast<std::size_t>(
        std::ranges::find(functions, called, &Function::name) - functions.begin());
    if (position == functions.size()) {
      const Words known = names_of(functions);
      throw InputError(formula_fault, place_of(first), "unknown function " + quote(called),
                       suggest(called, std::vector<std::string>(known.begin(), known.end())));
    }
    const Function& function = functions[position];
    std::vector<Index> given;
    while (next().text != ")" && (given.empty() || take(",")))
      given.push_back(nested(&Parser::conditional));
    expect(")");
    if (given.size() < function.least || given.size() > function.most || !fits(function, given))
      fail(first, fmt::format("{} cannot take these arguments", called),
           fmt::format("Write it as in {}.", function.example));
    return applied(function, given, first);
  }

  [[nodiscard]] bool fits(const Function& function, std::span<const Index> given) const {
    const Op first = built_.terms[given.front()].op;
    if (function.op == Op::curve || function.op == Op::item) return first == Op::text;
    return function.op != Op::contains || given.size() == 2 || first == Op::skill ||
           first == Op::attribute;
  }

  Index applied(const Function& function, std::span<const Index> given, std::size_t first) {
    if (function.name == "round")
      return add(Op::floor, {add(Op::add, {given[0], add({.number = 0.5}, first)}, first)}, first);
    if (function.name == "clamp")
      return add(Op::min, {add(Op::max, {given[0], given[1]}, first), given[2]}, first);
    if (function.op == Op::curve || function.op == Op::item)
      return from_table(function, given, first);
    if (given.size() == 1 && function.op == Op::contains) {
      column_of(built_.terms[given[0]]).is_tested = true;
      return add(Op::exists, {given[0]}, first);
    }
    if (function.op == Op::chance) {
      names_.doubts.push_back({make_finding(
          chance_above_one, place_of(first),
          "this chance is given 2 or more, so it always comes up",
          "It takes a share from 0 to 1. Divide a percentage by 100, or write min(x, 1).")});
      return add(Op::chance, {given[0], static_cast<Index>(names_.doubts.size() - 1)}, first);
    }
    if (given.size() == 1) return add(function.op, {given[0]}, first);
    Index result = given.front();
    for (const Index argument : given.subspan(1))
      result = add(function.op, {result, argument}, first);
    return result;
  }

  /// The term of the table's name becomes that of its rows.
  Index from_table(const Function& function, std::span<const Index> given, std::size_t first) {
    using Use = Vocabulary::TableUse;
    const auto text_at = [&](Index term) {
      return built_.texts[built_.terms[term].arguments[0]].text;
    };
    Use use{.table = text_at(given[0]), .place = built_.origins[given[0]].place};
    if (function.op == Op::curve) {
      use.part = Use::Part::curves;
    } else if (built_.terms[given[2]].op == Op::text) {
      use.part = Use::Part::column;
      use.column = text_at(given[2]);
    }
    const auto known = std::ranges::find_if(names_.tables, [&](const Use& other) {
      return other.table == use.table && other.part == use.part && other.column == use.column;
    });
    const auto index = static_cast<Index>(known - names_.tables.begin());
    if (known == names_.tables.end()) names_.tables.push_back(use);
    built_.terms[given[0]] = {.op = Op::table, .arguments = {index}};
    const Index row = add(function.op, {given[0], given[1], given[2]}, first);
    return use.part == Use::Part::whole ? add(Op::item, {row, given[2]}, first) : row;
  }

  const Setting& setting_;
  Vocabulary& names_;
  std::vector<std::size_t>& lines_;
  Checked checked_;
  std::string text_ = setting_.text();
  std::vector<FormulaToken> tokens_ = formula_tokens(text_, setting_);
  std::size_t at_ = 0;
  int depth_ = 0;
  Expression built_;
};

}  // namespace

KeyType<Setting> expression_type() {
  return takes::either({takes::number().form, takes::text("expression").form});
}

KeyType<Setting> formula_type() {
  return takes::either({takes::list_of(takes::text("line"), 1).form, takes::text().form});
}

Expression read_expression(const Setting& setting, Vocabulary& names, const NamePath& path) {
  if (setting.kind() != ValueKind::string) {
    const auto index = static_cast<std::uint32_t>(
        std::ranges::find(names.constants, path, &Vocabulary::Constant::path) -
        names.constants.begin());
    if (index == names.constants.size())
      names.constants.push_back({"", Datum::of(setting.number()), path});
    return {{{.op = Op::constant, .arguments = {index}}}, {{setting.place(), path.back()}}};
  }
  std::vector<std::size_t> lines(names.lines.size());
  std::iota(lines.begin(), lines.end(), 0);
  Parser parser(setting, names, lines, Checked::when_read);
  Expression expression = parser.whole();
  if (!parser.is_done()) parser.fail_expecting("the end", "Only a formula has several lines.");
  return expression;
}

Formula read_formula(const Setting& setting, Vocabulary& names, Checked checked,
                     std::string_view result) {
  Formula formula;
  std::vector<std::size_t> lines;
  for (const Setting& item : setting.one_or_more()) {
    for (Parser parser(item, names, lines, checked); !parser.is_done();) {
      if (formula.lines.size() == most_lines)
        item.fail(fmt::format("the formula has more than {} lines", most_lines),
                  R"(Give skills that differ a "formula" of their own.)");
      formula.lines.push_back(parser.line());
    }
  }
  if (formula.lines.empty() || names.lines[formula.lines.back().name] != result) {
    throw InputError(formula_fault,
                     formula.lines.empty() ? setting.place() : setting.one_or_more().back().place(),
                     fmt::format("the formula's last line must give the {}", result),
                     fmt::format("End it with a line that starts with {} =.", result));
  }
  names.unread_lines[formula.lines.back().name].reset();
  if (result != "damage") return formula;
  formula.below_zero = names.doubts.size();
  names.doubts.push_back(
      {make_finding(negative_damage, formula.lines.back().expression.origins.back().place,
                    "the damage can be below 0, and such a hit heals",
                    "If the game does not heal so, write max(x, 0).")});
  return formula;
}

}  // namespace hitcheck
