// The expressions of a profile as trees, and the names that they read.
#pragma once

#include <array>
#include <optional>

#include "core/findings.h"
#include "core/named.h"
#include "model/formula/datum.h"

namespace hitcheck {

/// What is true of a hit, or of a draw from a skill bag.
// clang-format off
enum class Fact : std::uint8_t {
  min, max, falloff, weak_point, same_element, elements, least_after_defence, from_behind,
  distance, time,
  bag_weight, bag_type, bag_previous, bag_ahead, bag_right,
};

enum class Op : std::uint8_t {
  number, text, constant, line, fact, skill, table,
  attribute, now, resource, stacks,
  negate, add, subtract, multiply, divide, remainder, power,
  less, less_equal, equal, invert, both, either, choose,
  min, max, floor, ceil, trunc, abs, sqrt, log,
  uniform, dice, chance,
  item, curve, exists, contains,
};
// clang-format on

inline constexpr auto fact_names = std::to_array<Named<Fact>>({
    {"hit.min", Fact::min},
    {"hit.max", Fact::max},
    {"hit.falloff", Fact::falloff},
    {"hit.weak_point", Fact::weak_point},
    {"hit.same_element", Fact::same_element},
    {"hit.elements", Fact::elements},
    {"hit.least_after_defence", Fact::least_after_defence},
    {"hit.from_behind", Fact::from_behind},
    {"fight.distance", Fact::distance},
    {"fight.time", Fact::time},
    {"bag.weight", Fact::bag_weight},
    {"bag.type", Fact::bag_type},
    {"bag.previous", Fact::bag_previous},
    {"bag.ahead", Fact::bag_ahead},
    {"bag.right", Fact::bag_right},
});

/// What changes in a fighter during a fight, other than its resources and effects.
enum class Now : std::uint8_t { hp, stamina, blocking, casting, staggered, strikes_in };

inline constexpr auto now_names = std::to_array<Named<Now>>({{"hp", Now::hp},
                                                             {"stamina", Now::stamina},
                                                             {"blocking", Now::blocking},
                                                             {"casting", Now::casting},
                                                             {"staggered", Now::staggered},
                                                             {"strikes_in", Now::strikes_in}});

enum class Side : std::uint8_t { attacker, defender };

struct Term {
  Op op = Op::number;
  Side side = Side::attacker;
  /// Earlier terms. For a name, the first is its index in the vocabulary or its enum's value.
  std::array<std::uint32_t, 3> arguments{};
  double number = 0;
};

struct Expression {
  /// Where a term is written, and as what.
  struct Origin {
    Place place;
    std::string text;
  };

  std::vector<Term> terms;      ///< The root is the last.
  std::vector<Origin> origins;  ///< By term.
  std::vector<Datum> texts;

  /// With an index, only a name of that index counts.
  [[nodiscard]] bool has(Op op, std::optional<std::size_t> index = {}) const;
};

using MaybeExpression = std::optional<Expression>;

/// Lines of `name = expression`. The last gives the result.
struct Formula {
  struct Line {
    std::size_t name = 0;  ///< An index into the vocabulary's lines.
    Expression expression;
  };
  std::vector<Line> lines;
  std::optional<std::size_t> below_zero;  ///< The vocabulary's doubt about such a result.

  [[nodiscard]] bool has(Op op, std::optional<std::size_t> index = {}) const;
  [[nodiscard]] bool reads_roll() const { return reads(Fact::min) || reads(Fact::max); }
  [[nodiscard]] bool reads(Fact fact) const {
    return has(Op::fact, static_cast<std::size_t>(fact));
  }
};

/// The first attributes of every vocabulary. An `own` one is the scenario's key alone, where the
/// one of the same name may also be a column.
// clang-format off
enum BuiltInAttribute : std::uint8_t {
  own_attack, own_defence, own_speed, attack_attribute, defence_attribute, speed_attribute,
  ability_level,
};
// clang-format on

/// Every name that a game's expressions read. It only grows, so that an index stays valid.
struct Vocabulary {
  struct Column {
    std::vector<std::string> path;
    Place place;              ///< Of its first use.
    bool is_read = false;     ///< By an expression, and not only changed by an effect.
    bool must_exist = false;  ///< Every fight reads it, so its absence is an error at once.
    bool is_tested = false;   ///< By `has`, so it may be absent after all.
  };
  struct Constant {
    std::string name;  ///< Empty for a plain number that stands in place of an expression.
    Datum value;
    std::vector<std::string> path;   ///< The keys with which a scenario sets it.
    std::optional<Place> unread_at;  ///< Where it is written, until an expression reads it.
  };
  /// A warning that holds once an evaluation has met its case.
  struct Doubt {
    Finding finding;
    ReadMark is_raised = std::make_shared<std::atomic<bool>>();
  };
  struct TableUse {
    enum class Part { curves, column, whole };
    std::string table;
    Part part = Part::whole;
    std::string column;
    Place place;
    Datum rows;  ///< Once it is loaded.
  };

  /// With only the built-in attributes.
  static Vocabulary fresh();

  std::vector<Column> skill_columns;
  std::vector<Column> attributes;
  std::vector<Constant> constants;
  std::vector<TableUse> tables;
  std::vector<std::string> lines;
  std::vector<std::string> resources;
  std::vector<std::string> effects;
  std::vector<Doubt> doubts;
  std::vector<std::optional<Place>> unread_lines;  ///< By line, like a constant's.

  /// The findings of those doubts that are raised.
  [[nodiscard]] std::vector<Finding> raised_doubts() const;

  /// The index of the formula line of this name in any case, if there is one.
  [[nodiscard]] std::optional<std::size_t> line(std::string_view name) const;
};

}  // namespace hitcheck
