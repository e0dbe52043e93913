#include "combat/read/read_tactics.h"

#include <fmt/core.h>

#include "core/wording.h"

namespace hitcheck::combat {
namespace {

constexpr Rule bag_not_given{"bag-not-given", Severity::note};

constexpr auto quantities = std::to_array<Named<Quantity>>({
    {"time", Quantity::time},
    {"hp", Quantity::hp},
    {"hp_fraction", Quantity::hp_fraction},
    {"stamina", Quantity::stamina},
    {"distance", Quantity::distance},
    {"target_hp", Quantity::target_hp},
    {"target_hp_fraction", Quantity::target_hp_fraction},
});

class TacticsReader {
 public:
  TacticsReader(std::size_t self, const Roster& roster, AbilityBook& book, FightSetup& setup)
      : index_(self), self_(setup.fighters[self]), book_(book), setup_(setup), roster_(roster) {}

  void read(const Setting& setting) {
    for (const Skill& skill : self_.fighter.skills) slot_for(skill.id, self_.fighter.place);
    self_.owned = self_.abilities.size();
    UniqueNames names;
    for (const Setting& item : setting.items_of("weapons"))
      self_.weapons.push_back(read_weapon(item, names));
    for (const Setting& item : setting.items_of("casts")) self_.script.push_back(read_order(item));
    std::ranges::stable_sort(self_.script, {}, &Order::time);
    self_.grants += grant_names_.size();
    if (const auto priority = setting.find("priority")) {
      self_.tactic = Tactic::priority;
      for (const Setting& item : priority->items(1)) self_.options.push_back(read_option(item));
    } else if (!setting.find("casts") && !take_bag()) {
      take_rotation();
    }
  }

 private:
  Slot slot_for(int skill, const Place& asked_at) {
    if (const auto slot = self_.slot_of(skill)) return *slot;
    self_.abilities.push_back(book_.ability(skill, -self_.hurtbox.bounds.low.z, asked_at));
    return self_.abilities.size() - 1;
  }

  std::vector<Slot> granted_by(const Setting& owner) {
    std::vector<Slot> slots;
    for (const Setting& skill : owner.items_of("skills"))
      slots.push_back(slot_for(roster_.skills.id_named_by(skill), skill.place()));
    return slots;
  }

  Weapon read_weapon(const Setting& setting, UniqueNames& names) {
    setting.allow({"name", "item", "skills", "bullet", "attack", "defence"});
    Weapon weapon{names.read(setting), granted_by(setting)};
    Equipment row;
    if (const auto item = setting.find("item")) {
      if (!roster_.items)
        item->fail("there is no item table to take this weapon from",
                   R"(Name one as "items" in "tables", or give the weapon its "skills".)");
      row = roster_.items->equipment(item->integer(), item->place());
      if (row.skill.id > 0)
        weapon.skills.push_back(slot_for(row.skill.id, row.skill.source.place()));
    }
    weapon.bullet = setting.integer_or("bullet", row.bullet, positive);
    weapon.attack = setting.number_or("attack", row.attack);
    weapon.defence = setting.number_or("defence", row.defence);
    return weapon;
  }

  std::size_t grant_named(const std::string& name) {
    if (std::ranges::count(grant_names_, name) == 0) grant_names_.push_back(name);
    return static_cast<std::size_t>(std::ranges::find(grant_names_, name) - grant_names_.begin()) +
           1;
  }

  Order read_order(const Setting& setting) {
    setting.allow({"time", "skill", "input", "target", "weapon", "grant", "skills", "revoke"});
    Order order{.time = setting.at("time").number(not_negative), .target = index_};
    const Setting what = setting.one_of({"skill", "input", "weapon", "grant", "revoke"});
    const std::string key = what.key();
    if (key == "weapon") {
      setting.allow({"time", key});
      order.kind = Order::Kind::swap;
      order.index =
          static_cast<std::size_t>(&what.choice(self_.weapons, "weapon") - self_.weapons.data());
    } else if (key == "grant" || key == "revoke") {
      setting.allow(key == "grant" ? Setting::Keys{"time", key, "skills"}
                                   : Setting::Keys{"time", key});
      order.kind = Order::Kind::grant;
      order.index = grant_named(what.text());
      order.skills = granted_by(setting);
    } else {
      setting.allow({"time", key, "target"});
      constexpr std::array inputs{Named<Order::Kind>{"attack", Order::Kind::attack}};
      if (key == "input") order.kind = what.choice(inputs, "input").value;
      if (key == "skill") order.skill = roster_.skills.id_named_by(what);
      if (const auto target = setting.find("target"))
        order.target = static_cast<std::size_t>(&target->choice(roster_.fighters, "fighter") -
                                                roster_.fighters.data());
    }
    return order;
  }

  Option read_option(const Setting& setting) {
    const bool plain = setting.kind() != ValueKind::object;
    if (!plain) setting.allow({"skill", "if"});
    const Setting skill = plain ? setting : setting.at("skill");
    const auto slot = self_.slot_of(roster_.skills.id_named_by(skill));
    if (!slot)
      skill.fail(quote(self_.fighter.name) + " never has this skill",
                 R"(Add it to the fighter's "skills", or to a weapon's.)");
    Option option{*slot};
    if (plain) return option;
    const Setting tests = setting.section("if");
    tests.allow(names_of(quantities));
    for (const auto& [name, quantity] : quantities) {
      const auto test = tests.find(name);
      if (!test) continue;
      test->allow({"min", "max"});
      const Bounds bounds = name.ends_with("fraction") ? zero_to_one : not_negative;
      const double least = test->number_or("min", 0, bounds);
      option.tests.push_back(
          {quantity, {least, test->number_or("max", infinity, {least, bounds.high})}});
    }
    return option;
  }

  bool take_bag() {
    const Character& row = roster_.rows[index_];
    if (row.bag <= 0) return false;
    const Place place =
        roster_.characters.value().columns().find(row.source, Column::bag_id).place();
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
      self_.bag.push_back({entry.skill.id, entry.type, entry.weight});
    return true;
  }

  /// A skill that neither harms, heals nor leads to another would only waste the fighter's time.
  void take_rotation() {
    self_.tactic = Tactic::rotation;
    for (Slot slot = 0; slot < self_.abilities.size(); ++slot) self_.options.push_back({slot});
    const auto is_idle = [&](const Option& option) {
      const Ability& ability = *self_.abilities[option.slot];
      return !ability.harms() && !ability.heals() && ability.skill.next == 0;
    };
    if (!std::ranges::all_of(self_.options, is_idle)) std::erase_if(self_.options, is_idle);
  }

  std::size_t index_;
  Combatant& self_;
  AbilityBook& book_;
  FightSetup& setup_;
  const Roster& roster_;
  std::vector<std::string> grant_names_;
};

}  // namespace

void read_tactics(const Setting& setting, std::size_t self, const Roster& roster, AbilityBook& book,
                  FightSetup& setup) {
  TacticsReader(self, roster, book, setup).read(setting);
}

}  // namespace hitcheck::combat
