#include "lint/config/team_rule.h"

#include <algorithm>
#include <limits>

#include <re2/re2.h>

#include "core/json.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::linting {
namespace {

constexpr auto relations = std::to_array<Comparison::Relation>({
    {"<", "below", true, false, false},
    {"<=", "at most", true, true, false},
    {"==", "equal to", false, true, false},
    {"!=", "other than", true, false, true},
    {">=", "at least", false, true, true},
    {">", "above", false, false, true},
});

std::vector<std::string> read_values(const Setting& list) {
  std::vector<std::string> values;
  for (const Setting& item : list.one_or_more()) {
    const bool plain = item.kind() == ValueKind::number || item.kind() == ValueKind::boolean;
    values.push_back(plain ? one_line(item.to_json()) : item.text());
  }
  return values;
}

Limits read_limits(const Setting& setting) {
  constexpr double largest = std::numeric_limits<double>::max();
  setting.allow({"min", "max"});
  Limits limits;
  if (const auto min = setting.find("min")) limits.min = min->number({-largest, largest});
  if (const auto max = setting.find("max"))
    limits.max = max->number({limits.min.value_or(-largest), largest});
  if (!limits.min && !limits.max)
    setting.fail("there is no limit here", R"(Give "min", "max" or both.)");
  return limits;
}

std::shared_ptr<const re2::RE2> read_pattern(const Setting& setting) {
  auto pattern = std::make_shared<const re2::RE2>(setting.text(), re2::RE2::Quiet);
  if (!pattern->ok()) {
    setting.fail("the pattern is not a regular expression: " + pattern->error(),
                 "Use RE2's syntax, with each backslash doubled for JSON.");
  }
  return pattern;
}

Comparison read_comparison(const Setting& setting) {
  setting.allow({"is", "field", "previous_row"});
  Comparison comparison{.relation = setting.at("is").choice(relations, "comparison"),
                        .previous_row = setting.boolean_or("previous_row", false)};
  if (setting.find("field") || !comparison.previous_row)
    comparison.field.emplace(setting.at("field"));
  return comparison;
}

Reference read_reference(const Setting& setting) {
  if (setting.kind() != ValueKind::object) return {FilePattern(setting)};
  setting.allow({"table", "field"});
  Reference reference{FilePattern(setting.at("table"))};
  if (const auto field = setting.find("field")) reference.field.emplace(*field);
  return reference;
}

const Setting& with_rule_keys(const Setting& setting) {
  setting.allow({"table", "field", "id", "severity", "hint", "where", "allow", "split", "part",
                 "required", "unique", "range", "size", "one_of", "pattern", "compare",
                 "reference"});
  return setting;
}

void read_scope(const Setting& setting, TeamRule& rule) {
  if (const auto conditions = setting.find("where")) {
    for (const Setting& condition : conditions->one_or_more()) {
      condition.allow({"field", "is"});
      rule.where.push_back({FieldPath(condition.at("field")), read_values(condition.at("is"))});
    }
  }
  if (const auto values = setting.find("allow")) rule.allowed = read_values(*values);
  rule.separators = setting.text_or("split", "");
  if (rule.separators.size() > 2 || (rule.separators.size() < 2 && setting.find("part"))) {
    setting.at("split").fail(
        "split takes the character between items, then the one between an item's parts",
        R"(For id:n|id:n write "|:".)");
  }
  rule.part = static_cast<std::size_t>(setting.integer_or("part", 0, not_negative));
}

}  // namespace

std::string Limits::text() const {
  if (min && max)
    return min == max ? shortest(*min) : "from " + shortest(*min) + " to " + shortest(*max);
  return min ? "at least " + shortest(*min) : "at most " + shortest(max.value_or(0));
}

TeamRule::TeamRule(const Setting& setting)
    : table(with_rule_keys(setting).at("table")),
      field(setting.at("field")),
      id(setting.text_or("id", "")),
      hint(setting.text_or("hint", "")),
      required(setting.boolean_or("required", false)),
      unique(setting.boolean_or("unique", false)) {
  if (!std::ranges::all_of(
          id, [](char c) { return (c >= 'a' && c <= 'z') || is_digit(c) || c == '-'; })) {
    setting.at("id").fail(quote(id) + " is not a rule id",
                          "Use lower-case letters, digits and hyphens.");
  }
  if (const auto level = setting.find("severity"))
    severity = level->choice(severity_names, "severity").value;
  read_scope(setting, *this);
  if (const auto check = setting.find("range")) range = read_limits(*check);
  if (const auto check = setting.find("size")) size = read_limits(*check);
  if (const auto check = setting.find("one_of")) one_of = read_values(*check);
  if (const auto check = setting.find("pattern")) pattern = read_pattern(*check);
  if (const auto check = setting.find("compare")) comparison = read_comparison(*check);
  if (const auto check = setting.find("reference")) reference = read_reference(*check);
  if (!required && !unique && !range && !size && one_of.empty() && !pattern && !comparison &&
      !reference) {
    setting.fail("this rule checks nothing",
                 "Give it required, unique, range, size, one_of, pattern, compare or reference.");
  }
}

}  // namespace hitcheck::linting
