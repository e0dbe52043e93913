#include "load/formula/attributes.h"

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/text.h"
#include "core/wording.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

constexpr auto keys_as_attributes =
    std::to_array<std::string_view>({"name", "team", "player", "hp", "stamina", "attack", "defence",
                                     "speed", "level", "ability_level"});

NamePath with_step(NamePath path, std::string step) {
  path.push_back(std::move(step));
  return path;
}

Datum datum_of(const Setting& given, const NamePath& knob, TableEdits& edits) {
  if (given.kind() == ValueKind::number) return edits.number(knob, given.number());
  if (given.kind() == ValueKind::boolean) return Datum::of(given.boolean() ? 1 : 0);
  if (given.kind() == ValueKind::string) return Datum::of(std::string(entry_name(given.text())));
  if (given.kind() == ValueKind::null) return {.kind = Datum::Kind::blank};
  const bool is_list = given.kind() == ValueKind::array;
  std::vector<Datum> items;
  for (const Setting& item : is_list ? given.items() : given.members()) {
    const std::string key = is_list ? std::to_string(items.size()) : item.key();
    items.emplace_back(datum_of(item, with_step(knob, key), edits)).key = key;
  }
  return Datum::collection(std::move(items));
}

}  // namespace

Datum given_in(const std::optional<Setting>& map, std::span<const std::string> path, NamePath knob,
               TableEdits& edits) {
  if (!map) return {};
  for (const Setting& member : map->members()) {
    const NamePath steps = split_path(member.key());
    if (steps.size() > path.size() || !same_path(steps, path.first(steps.size()))) continue;
    Datum found = datum_of(member, with_step(std::move(knob), member.key()), edits);
    for (const std::string& step : path.subspan(steps.size()))
      found = found.item(step) == nullptr ? Datum() : Datum(*found.item(step));
    return found;
  }
  return {};
}

Attributes::Attributes(AttributeSources sources, const Rules& rules, TableData& data,
                       Fighter& fighter)
    : sources_(std::move(sources)),
      rules_(rules),
      data_(data),
      fighter_(fighter),
      is_resolved_(rules.names.attributes.size()) {
  fighter.attributes.resize(is_resolved_.size());
  resolve(ability_level);
}

double Attributes::level() {
  const Datum given = find({"level"});
  return given.kind == Datum::Kind::number ? given.at_level(1) : 1;
}

Datum Attributes::stored(const NamePath& path) {
  const NamePath knob{"fighters", fighter_.name};
  if (Datum own = given_in(sources_.attributes, path, with_step(knob, "attributes"), data_.edits()))
    return own;
  if (const std::string key = field_key(path.front());
      path.size() == 1 && std::ranges::count(keys_as_attributes, key) > 0) {
    if (const auto own = sources_.fighter.find(key))
      return datum_of(*own, with_step(knob, key), data_.edits());
  }
  Datum column = sources_.row ? data_.at(sources_.row, path)
                              : Datum::missing(fmt::format("{} has no row, and no attribute {}",
                                                           quote(fighter_.name), join(path, ".")));
  if (same_path(path, NamePath{"level"})) return column;
  if (column.curve) column = Datum::of(column.at_level(level()));
  if (sources_.gameplay_effects.empty()) return column;
  const GameplayEffects effects{sources_.gameplay_effects, level(),
                                [&](const std::string& name) { return find({name}); }};
  return effects.attribute(join(path, "."), column.number, data_).value_or(column);
}

Datum Attributes::find(const NamePath& path) {
  if (std::ranges::any_of(sought_, [&](const NamePath& other) { return same_path(other, path); }) ||
      sought_.size() > 100)
    return Datum::missing(fmt::format("{} depends on itself", join(path, ".")));
  sought_.push_back(path);
  Datum found = stored(path);
  for (std::size_t i = 0; !found && i < rules_.attributes.size(); ++i) {
    if (!same_path(rules_.names.attributes[rules_.attributes[i].attribute].path, path)) continue;
    // An attribute that follows from one that this fighter lacks is lacking too.
    const auto fault = fault_of({}, [&] {
      Circumstances circumstances = ready_for(rules_.attributes[i].value);
      const Operand value = evaluate(rules_.attributes[i].value, circumstances);
      found = value.datum == nullptr ? Datum::of(value.number) : *value.datum;
      add_unique(fighter_.derived, i);
    });
    if (fault)
      found = Datum::missing(
          fmt::format("on line {} of {}, {}", fault->line, fault->file, fault->message));
  }
  sought_.pop_back();
  if (found) return found;
  Datum fallback = given_in(sources_.defaults, path, {"tuning", "defaults"}, data_.edits());
  return fallback ? fallback : found;
}

void Attributes::resolve(std::size_t index) {
  if (is_resolved_[index]) return;
  const NamePath& path = rules_.names.attributes[index].path;
  Datum found;
  if (index >= attack_attribute) {
    found = find(path);
  } else {
    const auto own = sources_.fighter.find(path.front());
    found = own ? datum_of(*own, {"fighters", fighter_.name, path.front()}, data_.edits())
                : Datum::of(0);
  }
  if (!found && index == ability_level) found = Datum::of(level());
  is_resolved_[index] = bool(found);
  fighter_.attributes[index] = std::move(found);
}

Circumstances Attributes::ready_for(const Expression& expression) {
  for (const Term& term : expression.terms) {
    if (term.op == Op::attribute) resolve(term.arguments[0]);
  }
  return {rules_.names, {fighter_.view()}};
}

double Attributes::number(const Expression& expression, double least) {
  Circumstances circumstances = ready_for(expression);
  return number_of(expression, circumstances, least);
}

void Attributes::offer(const std::string& name, double value) {
  for (std::size_t index = attack_attribute; index < is_resolved_.size(); ++index) {
    if (!same_path(rules_.names.attributes[index].path, NamePath{name})) continue;
    resolve(index);
    if (!fighter_.attributes[index]) fighter_.attributes[index] = Datum::of(value);
    is_resolved_[index] = true;
  }
}

void Attributes::finish() {
  for (std::size_t index = 0; index < is_resolved_.size(); ++index) resolve(index);
}

}  // namespace hitcheck
