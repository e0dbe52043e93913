#include "combat/read/read_tactics.h"

#include <fmt/core.h>

#include "combat/read/skill_rule_faults.h"
#include "combat/read/tactic_keys.h"
#include "core/add_unique.h"
#include "core/wording.h"

namespace hitcheck::combat {
namespace {

constexpr Rule bag_not_given{"bag-not-given", Severity::note};

std::vector<Option::Test> read_tests(const Setting& conditions) {
  const auto& key = keys<ConditionKeys>();
  key.check(conditions);
  std::vector<Option::Test> tests;
  const auto add = [&](Quantity quantity, const Key<Setting>& condition, const RangeKeys& range) {
    const auto given = condition.find(conditions);
    if (!given) return;
    const Interval allowed{range.min.of(*given), range.max.value_or(*given, infinity)};
    if (allowed.size() < 0)
      range.max.at(*given).fail("max is below min, so this never holds", "Swap the two.");
    tests.push_back({quantity, allowed});
  };
  add(Quantity::time, key.time, key.amount);
  add(Quantity::hp, key.hp, key.amount);
  add(Quantity::hp_fraction, key.hp_fraction, key.share);
  add(Quantity::stamina, key.stamina, key.amount);
  add(Quantity::distance, key.distance, key.amount);
  add(Quantity::target_hp, key.target_hp, key.amount);
  add(Quantity::target_hp_fraction, key.target_hp_fraction, key.share);
  return tests;
}

MaybeExpression read_condition(const Setting& option, Vocabulary& names) {
  const auto given = keys<OptionKeys>().conditions.in(option);
  return given && given->kind() == ValueKind::string
             ? std::optional(read_expression(*given, names, {}))
             : std::nullopt;
}

class TacticsReader {
 public:
  TacticsReader(std::size_t self, Roster& roster, AbilityBook& book, FightSetup& setup)
      : index_(self), self_(setup.fighters[self]), book_(book), setup_(setup), roster_(roster) {}

  void read(const Setting& setting) {
    for (const Skill& skill : self_.fighter.skills) slot_for(skill.id, self_.fighter.place);
    self_.owned = self_.abilities.size();
    const auto& key = keys<TacticKeys>();
    UniqueNames names;
    for (const Setting& item : key.weapons.value_or(setting))
      self_.weapons.push_back(read_weapon(item, names));
    for (const Setting& item : key.casts.value_or(setting))
      self_.script.push_back(read_order(item));
    std::ranges::stable_sort(self_.script, {}, &Order::time);
    self_.grants += grant_names_.size();
    if (const auto priority = key.priority.find(setting)) {
      self_.tactic = Tactic::priority;
      for (const Setting& item : *priority)
        check_condition(self_.options.emplace_back(read_option(item)).condition,
                        roster_.rules.names, setup_.findings);
    } else if (!key.casts.in(setting) && !take_bag()) {
      take_rotation();
    }
  }

 private:
  Slot slot_for(int skill, const Place& asked_at) {
    if (const auto slot = self_.slot_of(skill)) return *slot;
    self_.abilities.push_back(book_.ability(skill, self_, asked_at));
    return self_.abilities.size() - 1;
  }

  std::vector<Slot> slots_for(const std::vector<Setting>& skills) {
    std::vector<Slot> slots;
    slots.reserve(skills.size());
    for (const Setting& skill : skills)
      slots.push_back(slot_for(roster_.skills.id_named_by(skill), skill.place()));
    return slots;
  }

  Weapon read_weapon(const Setting& setting, UniqueNames& names) {
    const auto& key = keys<WeaponKeys>();
    Weapon weapon{names.read(key.name.at(setting)), slots_for(key.skills.value_or(setting))};
    Equipment row;
    if (const auto item = key.item.in(setting)) {
      if (!roster_.items)
        item->fail("there is no item table to take this weapon from",
                   R"(Name one as "items" in "tables", or give the weapon its "skills".)");
      row = roster_.items->equipment(key.item.of(setting), item->place());
      if (row.skill.id > 0 || is_named_id(row.skill.id))
        weapon.skills.push_back(slot_for(row.skill.id, row.skill.source.place()));
    }
    weapon.bullet = key.bullet.value_or(setting, row.bullet);
    weapon.attack = key.attack.value_or(setting, row.attack);
    weapon.defence = key.defence.value_or(setting, row.defence);
    return weapon;
  }

  Order read_order(const Setting& setting) {
    const auto& key = keys<OrderKeys>();
    Order order{.time = key.time.of(setting), .target = index_};
    const KeyInfo& verb = one_of(setting, key.exactly_one);
    const Setting what = verb.at(setting);
    KeyList allowed{&key.time, &verb};
    if (&verb == &key.grant) allowed.push_back(&key.skills);
    if (&verb == &key.skill || &verb == &key.input) allowed.push_back(&key.target);
    setting.allow(key_names(allowed));
    if (&verb == &key.weapon) {
      order.kind = Order::Kind::swap;
      order.index =
          static_cast<std::size_t>(&what.choice(self_.weapons, "weapon") - self_.weapons.data());
    } else if (&verb == &key.grant || &verb == &key.revoke) {
      order.kind = Order::Kind::grant;
      order.index = add_unique(grant_names_, what.text()) + 1;
      order.skills = slots_for(key.skills.value_or(setting));
    } else {
      if (key.input.find(setting)) order.kind = Order::Kind::attack;
      if (&verb == &key.skill) order.skill = roster_.skills.id_named_by(what);
      if (const auto target = key.target.in(setting))
        order.target = static_cast<std::size_t>(&target->choice(roster_.fighters, "fighter") -
                                                roster_.fighters.data());
    }
    return order;
  }

  Option read_option(const Setting& setting) {
    const bool plain = setting.kind() != ValueKind::object;
    const auto& key = keys<OptionKeys>();
    if (!plain) key.check(setting);
    const Setting skill = plain ? setting : key.skill.of(setting);
    const auto slot = self_.slot_of(roster_.skills.id_named_by(skill));
    if (!slot)
      skill.fail(quote(self_.fighter.name) + " never has this skill",
                 R"(Add it to the fighter's "skills", or to a weapon's.)");
    if (plain) return {*slot};
    if (auto condition = read_condition(setting, roster_.rules.names))
      return {*slot, {}, std::move(condition)};
    return {*slot, read_tests(key.conditions.section(setting))};
  }

  bool take_bag() {
    const Character& row = roster_.rows[index_];
    if (row.bag <= 0) return false;
    const Place place = roster_.characters.value().find(row.source, Column::bag_id).place();
    if (!roster_.bags) {
      setup_.findings.push_back(make_finding(
          bag_not_given, place,
          fmt::format("there is no table with skill bag {}, so this row's skills are used in order",
                      row.bag),
          R"(Name the table as "bags" in "tables".)"));
      return false;
    }
    self_.tactic = Tactic::bag;
    for (const SkillBag::Entry& entry : roster_.bags->bag(row.bag, place).entries)
      self_.bag.push_back({entry.skill.id, Datum::of(entry.type), entry.weight});
    return true;
  }

  /// A skill that does nothing, or that guards at no chosen moment, would only waste its time.
  void take_rotation() {
    self_.tactic = Tactic::rotation;
    for (Slot slot = 0; slot < self_.abilities.size(); ++slot) self_.options.push_back({slot});
    const auto is_idle = [&](const Option& option) {
      const Ability& ability = *self_.abilities[option.slot];
      return !ability.harms() && !ability.heals() && ability.skill.next == 0 &&
             ability.rule().applies.empty() && !ability.rule().condition;
    };
    if (!std::ranges::all_of(self_.options, is_idle)) std::erase_if(self_.options, is_idle);
  }

  std::size_t index_;
  Combatant& self_;
  AbilityBook& book_;
  FightSetup& setup_;
  Roster& roster_;
  std::vector<std::string> grant_names_;
};

}  // namespace

const ObjectKeys& tactic_keys() {
  return keys<TacticKeys>();
}

void add_condition_names(const Setting& fighter, Vocabulary& names) {
  for (const Setting& option : keys<TacticKeys>().priority.value_or(fighter)) {
    if (option.kind() == ValueKind::object) read_condition(option, names);
  }
}

void read_tactics(const Setting& setting, std::size_t self, Roster& roster, AbilityBook& book,
                  FightSetup& setup) {
  TacticsReader(self, roster, book, setup).read(setting);
}

}  // namespace hitcheck::combat
