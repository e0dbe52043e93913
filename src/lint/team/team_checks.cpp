#include "lint/team/team_checks.h"

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>
#include <re2/re2.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "lint/shared_rules.h"
#include "lint/team/rule_scope.h"
#include "lint/value_key.h"
#include "tables/scalars.h"
#include "unreal/cell_text.h"
#include "unreal/names.h"

namespace hitcheck::linting {
namespace {

constexpr Rule value_required{"value-required", Severity::error};
constexpr Rule duplicate_value{"duplicate-value", Severity::error};
constexpr Rule out_of_range{"out-of-range", Severity::error};
constexpr Rule not_one_of{"not-one-of", Severity::error};
constexpr Rule pattern_mismatch{"pattern-mismatch", Severity::error};
constexpr Rule wrong_size{"wrong-size", Severity::error};
constexpr Rule comparison_failed{"comparison-failed", Severity::error};

bool is_among(std::string_view text, const std::vector<std::string>& values) {
  return !values.empty() && std::ranges::count(values, value_key(text), value_key) > 0;
}

/// The tables that could be read; none if any of them could not, which is a finding already.
std::vector<const Table*> readable(const std::vector<const LintedTable*>& entries) {
  std::vector<const Table*> tables;
  for (const LintedTable* entry : entries) {
    if (!entry->table) return {};
    tables.push_back(entry->table.get());
  }
  return tables;
}

/// A tag or a row handle stands for its name.
std::string scalar_text(const Found& found) {
  if (found.is_key || !found.field.value().is_object()) return display_text(found.text());
  const Field name = found.field["TagName"] ? found.field["TagName"] : found.field["RowName"];
  if (name) return std::string(name.value().text());
  return found.field["DataTable"] || found.field["CurveTable"] ? ""
                                                               : found.field.value().describe();
}

/// Whether the two lie in different items of one list.
bool in_other_item(Field field, Value other) {
  for (Field owner = field.owner(); owner.value() != field.value();
       field = std::exchange(owner, owner.owner())) {
    if (owner.value().holds(other)) return owner.value().is_array() && !field.value().holds(other);
  }
  return false;
}

class RuleCheck {
 public:
  RuleCheck(const TeamRule& rule, TableSet& set) : rule_(rule), set_(set) {}

  void run() {
    const std::vector<const LintedTable*> entries = tables_for(rule_.table, &rule_.field, set_);
    const std::vector<const Table*> all = readable(entries);
    const auto require = [&](const FieldPath& field) {
      if (all.empty() || std::ranges::none_of(entries, [&](const LintedTable* entry) {
            return declared_start(*entry, field) != nullptr;
          }))
        field.require_in(all);
    };
    require(rule_.field);
    for (const Condition& condition : rule_.where) require(condition.field);
    if (rule_.reference) read_targets(*rule_.reference);
    if (rule_.comparison && rule_.comparison->field) require_other(*rule_.comparison->field, all);
    for (const LintedTable* entry : entries) {
      if (!entry->table) continue;
      if (rule_.reference || rule_.unique || rule_.range)
        set_.leave_to_team(*entry, rule_.field.setting().text());
      check_table(*entry);
    }
    if (!all.empty()) warn_of_idle_parts();
  }

 private:
  /// How much each part of the rule had to do.
  struct Counts {
    std::size_t rows = 0;
    std::size_t wholes = 0;
    std::size_t items = 0;  ///< Of text that is split.
    std::size_t parts = 0;  ///< Those of them that have the chosen part.
    std::size_t values = 0;
    std::size_t comparisons = 0;
  };

  void warn_of_idle_parts() {
    if (!rule_.where.empty() && counts_.rows == 0)
      rule_.where.front().field.setting().fail(
          "no row meets this rule's conditions, so it checks nothing",
          "Check the spelling of the values.");
    for (const Condition& condition : rule_.where) {
      for (const std::string& value : condition.values) {
        if (!met_.contains({&condition, value_key(value)}))
          warn_of_idle(set_, condition.field.setting(),
                       fmt::format("no row has {} as its {}, so that value selects nothing",
                                   quote(value), condition.field.setting().text()),
                       "Check its spelling, or remove it.");
      }
    }
    const auto warn = [&](std::string why, std::string hint) {
      warn_of_idle(set_, rule_.field.setting(), std::move(why), std::move(hint));
    };
    const bool checks_values =
        rule_.range || !rule_.one_of.empty() || rule_.pattern || rule_.reference || rule_.unique;
    if (counts_.items > 0 && counts_.parts == 0) {
      warn(fmt::format("no item of {} has a part {}, so the rule checks nothing", name(),
                       rule_.part),
           "Parts count from 0. Check the part, and the characters of split.");
    } else if (checks_values ? counts_.values == 0 : counts_.wholes == 0) {
      warn(fmt::format("no row has a value in {} to check, so the rule checks nothing", name()),
           "See what the rows hold with hitcheck inspect.");
    } else if (rule_.comparison && counts_.comparisons == 0) {
      warn(fmt::format("{} never has a value of its own kind to be compared with, so the "
                       "comparison checks nothing",
                       name()),
           "See what the rows hold with hitcheck inspect.");
    }
  }

  void read_targets(const Reference& reference) {
    const std::vector<const Table*> tables =
        readable(tables_for(reference.table, reference.field ? &*reference.field : nullptr, set_));
    if (reference.field) reference.field->require_in(tables);
    for (const Table* table : tables) {
      target_files_.push_back(table->source().name());
      for (const Row& row : table->rows()) {
        if (!reference.field) {
          targets_.push_back(row.name);
          continue;
        }
        for (const Found& found : with_items(reference.field->find({*table, row})))
          targets_.push_back(scalar_text(found));
      }
    }
    for (const std::string& target : targets_) target_keys_.insert(value_key(target));
  }

  /// The other field is looked for beside the rule's own, and then from the row.
  void require_other(const FieldPath& other, std::span<const Table* const> tables) const {
    bool has_values = false;
    for (const Table* table : tables) {
      for (const Row& row : table->rows()) {
        for (const Found& found : rule_.field.find({*table, row})) {
          has_values = true;
          if (std::ranges::any_of(other.find(found.owner),
                                  [](const Found& value) { return bool(value.field); }))
            return;
        }
      }
    }
    if (has_values) other.require_in(tables);
  }

  bool applies_to(const Field& row) {
    std::size_t holding = 0;
    for (const Condition& condition : rule_.where) {
      bool holds = false;
      for (const Found& found : with_items(condition.field.find(row))) {
        if (!is_among(scalar_text(found), condition.values)) continue;
        met_.emplace(&condition, value_key(scalar_text(found)));
        holds = true;
      }
      holding += holds ? 1 : 0;
    }
    return holding == rule_.where.size();
  }

  /// An object is one row, so its conditions choose among the items of its lists.
  [[nodiscard]] bool applies_to_item(const Field& row, const Found& value) const {
    return std::ranges::all_of(rule_.where, [&](const Condition& condition) {
      return std::ranges::any_of(with_items(condition.field.find(row)), [&](const Found& found) {
        return is_among(scalar_text(found), condition.values) &&
               !in_other_item(found.owner, value.owner.value());
      });
    });
  }

  void note_unchecked(const Found& absent, std::string_view why, std::string hint) {
    Place place = absent.place();
    place.field = name();
    Finding finding =
        make_finding(rules::unknown_value, std::move(place),
                     fmt::format("{} {}, so it is not checked", name(), why), std::move(hint));
    finding.group = finding.message;
    set_.report(absent.field, std::move(finding));
  }

  /// Whether the rule can say anything about the value. Where it cannot, that is reported.
  bool is_checkable(const LintedTable& entry, const Found& found) {
    const Table& table = *entry.table;
    if (found.field) return !is_unknown(found.field.value());
    if (table.is_object()) report_default(entry, found);
    if (table.is_object() || table.asset.lacks_defaults) return false;
    if (table.kind == DataKind::curve_table && !rule_.required)
      note_unchecked(found, "is a time at which the curve has no key",
                     "Use * for all of its keys.");
    // A wildcard may match a table that has no such column.
    const bool has_column = table.name_id(rule_.field.first_name()) != NameId::unknown;
    if (table.kind == DataKind::data_table && has_column && rule_.range && !rule_.required)
      note_unchecked(found, "is left out", "Write its value, or add \"required\" to the rule.");
    return true;
  }

  /// An object does not store what C++ sets.
  void report_default(const LintedTable& object, const Found& absent) {
    const Property* property = declared_start(object, rule_.field);
    constexpr std::string_view why = "is left at its C++ default, which the asset does not store";
    ++counts_.wholes;
    if (!rule_.required ||
        (property != nullptr && !is_none(property->initial) && property->initial != "nullptr"))
      return note_unchecked(absent, why, "Check it in the class's code.");
    Place place = absent.place();
    place.field = name();
    set_.report(absent.field, make_finding(as_warning(as_team_has(value_required)),
                                           std::move(place), fmt::format("{} {}", name(), why),
                                           "Fill it in, unless the class's constructor does."));
  }

  void check_table(const LintedTable& entry) {
    const Table& table = *entry.table;
    std::optional<Field> previous;
    for (const Row& source : table.rows()) {
      const Field row(table, source);
      if (!applies_to(row)) continue;
      ++counts_.rows;
      std::vector<Found> values = rule_.field.find(row);
      std::erase_if(values, [&](const Found& found) {
        return (table.is_object() && !applies_to_item(row, found)) || !is_checkable(entry, found);
      });
      for (std::size_t i = 0; i < values.size(); ++i) {
        check_whole(values[i]);
        if (rule_.comparison) compare(*rule_.comparison, values[i], i, previous);
      }
      for (const Found& value : with_items(values)) {
        for (const std::string& text : pieces_of(value)) check_value(value, text);
      }
      previous = row;
    }
  }

  [[nodiscard]] Rule as_team_has(const Rule& check) const {
    return {rule_.id.empty() ? check.id : rule_.id, rule_.severity.value_or(check.severity)};
  }

  void fail(const Rule& check, const Found& found, std::string message, const std::string& hint) {
    Place place = found.place();
    if (!found.field) place.field = rule_.field.setting().text();
    set_.report(found.field, make_finding(as_team_has(check), std::move(place), std::move(message),
                                          rule_.hint.empty() ? hint : rule_.hint));
  }

  [[nodiscard]] std::string name() const { return rule_.field.setting().text(); }

  /// The texts to check in one value: itself, or the chosen part of each of its items.
  std::vector<std::string> pieces_of(const Found& found) {
    const std::string text = scalar_text(found);
    if (rule_.separators.empty()) return {text};
    std::vector<std::string> pieces;
    for (const std::string_view item : split(text, rule_.separators[0])) {
      if (trim(item).empty()) continue;
      const auto parts =
          rule_.separators.size() > 1 ? split(item, rule_.separators[1]) : std::vector{item};
      ++counts_.items;
      counts_.parts += rule_.part < parts.size() ? 1U : 0U;
      pieces.emplace_back(rule_.part < parts.size() ? trim(parts[rule_.part]) : "");
    }
    return pieces;
  }

  void check_whole(const Found& found) {
    ++counts_.wholes;
    const Value value = found.field.value();
    const std::string text = scalar_text(found);
    if (is_among(text, rule_.allowed)) return;
    const bool is_list = !found.is_key && value.is_container();
    if (rule_.required &&
        (is_list && !value.is_object() ? value.size() == 0
                                       : is_none(text) || (is_list && value.size() == 0))) {
      fail(value_required, found, fmt::format("{} has no value", name()), "Fill it in.");
    }
    // The text of a string table's entry is not at hand.
    if (!rule_.size || text.starts_with("LOCTABLE(")) return;
    const bool has_items = is_list || !rule_.separators.empty();
    const std::size_t letters = has_items ? pieces_of(found).size() : count_code_points(text);
    const std::size_t size = is_list ? value.size() : letters;
    if (rule_.size->allow(static_cast<double>(size))) return;
    fail(wrong_size, found,
         fmt::format("{} has {}, and must have {}", name(),
                     size == 0 ? "nothing" : counted(size, has_items ? "item" : "character"),
                     rule_.size->text()),
         "Add or remove some.");
  }

  void check_value(const Found& found, const std::string& text) {
    if (is_none(text)) return;
    ++counts_.values;
    if (is_among(text, rule_.allowed)) return;
    const std::string key = value_key(text);
    const auto number = parse_number(key);
    if (rule_.range && !(number && rule_.range->allow(*number))) {
      fail(out_of_range, found,
           fmt::format("{} is {}, and must be a number {}",
                       found.field.table().kind == DataKind::curve_table
                           ? "the value at " + found.field.path()
                           : name(),
                       number ? text : quote(text), rule_.range->text()),
           "Change it, or the rule.");
    }
    if (!rule_.one_of.empty() && !is_among(text, rule_.one_of)) {
      fail(not_one_of, found, fmt::format("{} may not be {}", name(), quote(text)),
           suggest(text, rule_.one_of));
    }
    if (rule_.pattern && !re2::RE2::FullMatch(text, *rule_.pattern)) {
      fail(pattern_mismatch, found,
           fmt::format("{} does not match the pattern {}", quote(text), rule_.pattern->pattern()),
           "The whole value must match.");
    }
    if (!target_files_.empty() && !target_keys_.contains(key)) {
      fail(rules::dangling_reference, found,
           fmt::format("{} is {}, which is not in {}", name(), quote(text), listed(target_files_)),
           found.field.value().is_object() && text == found.field.value().describe()
               ? fmt::format("For a map's keys, give the rule the field {}.@keys.", name())
               : hinter_(text, targets_));
    }
    if (!rule_.unique) return;
    const auto [first, is_new] = seen_.try_emplace(key, found.field);
    if (is_new) return;
    fail(duplicate_value, found,
         fmt::format("{} is {}, as it is in row {} of {}", name(), quote(text),
                     quote(first->second.row().name), first->second.table().source().name()),
         "Give each row a value of its own.");
  }

  [[nodiscard]] std::optional<Found> counterpart(const Comparison& comparison, const Found& own,
                                                 std::size_t index, const Field& row) const {
    std::vector<Found> others =
        comparison.previous_row ? std::vector<Found>() : comparison.field->find(own.owner);
    if (!others.empty() && others.front().field) return others.front();
    others = (comparison.field ? *comparison.field : rule_.field).find(row);
    if (comparison.field && others.size() == 1) index = 0;
    return index < others.size() ? std::optional(others[index]) : std::nullopt;
  }

  void compare(const Comparison& comparison, const Found& own, std::size_t index,
               const std::optional<Field>& previous) {
    const auto row = comparison.previous_row ? previous : Field(own.field.table(), own.field.row());
    const auto other = row ? counterpart(comparison, own, index, *row) : std::nullopt;
    if (!other || own.text().empty() || other->text().empty() ||
        is_among(own.text(), rule_.allowed) || is_among(other->text(), rule_.allowed))
      return;

    const std::string left = value_key(own.text());
    const std::string right = value_key(other->text());
    const bool numeric = parse_number(left) && parse_number(right);
    counts_.comparisons +=
        parse_number(left).has_value() == parse_number(right).has_value() ? 1U : 0U;
    const bool below = numeric ? parse_number(left) < parse_number(right) : left < right;
    const Comparison::Relation& relation = comparison.relation;
    if (left == right ? relation.equal : (below ? relation.below : relation.above)) return;
    fail(comparison_failed, own,
         fmt::format("{} is {}, and must be {} {}{}, which is {}", name(), shorten(own.text(), 40),
                     relation.words, other->field.path(),
                     comparison.previous_row ? " of row " + quote(other->field.row().name) : "",
                     shorten(other->text(), 40)),
         "Change one of the two.");
  }

  const TeamRule& rule_;
  TableSet& set_;
  Counts counts_;
  std::set<std::pair<const Condition*, std::string>> met_;
  std::unordered_map<std::string, Field> seen_;
  std::vector<std::string> target_files_;
  std::vector<std::string> targets_;
  std::unordered_set<std::string> target_keys_;
  Hinter hinter_;
};

}  // namespace

void check_team_rule(const TeamRule& rule, TableSet& set) {
  RuleCheck(rule, set).run();
}

}  // namespace hitcheck::linting
