#include "skills/profile.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/text.h"
#include "tables/names.h"

namespace hitcheck {
namespace {

constexpr auto deliveries = std::to_array<Named<Delivery>>({
    {"none", Delivery::none},
    {"melee", Delivery::melee},
    {"projectile", Delivery::projectile},
    {"pellets", Delivery::pellets},
    {"rays", Delivery::rays},
    {"pulses", Delivery::pulses},
    {"sweep", Delivery::sweep},
    {"heal", Delivery::heal},
});

constexpr auto caster_names = std::to_array<Named<Casters>>(
    {{"any", Casters::any}, {"players", Casters::players}, {"monsters", Casters::monsters}});
constexpr auto field_uses = std::to_array<Named<FieldUse>>({{"ignored", FieldUse::ignored},
                                                            {"optional", FieldUse::optional},
                                                            {"needed", FieldUse::needed}});

SkillClass read_class(const Setting& setting) {
  setting.allow({"delivery", "casters", "element_class", "needs_attack", "fires_on_activate"});
  SkillClass result{.delivery = setting.at("delivery").choice(deliveries, "delivery").value,
                    .needs_attack = setting.boolean_or("needs_attack", false),
                    .fires_on_activate = setting.boolean_or("fires_on_activate", false)};
  if (const auto casters = setting.find("casters"))
    result.casters = casters->choice(caster_names, "kind of caster").value;
  if (const auto use = setting.find("element_class"))
    result.element_class = use->choice(field_uses, "use").value;
  return result;
}

DamageRules read_damage(const Setting& damage, const Setting& elements) {
  damage.allow({"same_element", "weak_point", "least_after_defence"});
  DamageRules rules{damage.at("same_element").number(not_negative),
                    damage.at("weak_point").number(not_negative),
                    damage.at("least_after_defence").number(not_negative)};
  for (const Setting& defender : elements.members()) {
    auto& factors = rules.elements[lower(defender.key())];
    for (const Setting& attack : defender.members()) {
      factors[lower(attack.key())] = attack.number(not_negative);
      rules.elements.try_emplace(lower(attack.key()));
    }
  }
  return rules;
}

}  // namespace

double DamageRules::element_factor(std::string_view attack, std::string_view defender) const {
  const auto factors = elements.find(lower(defender));
  if (factors == elements.end()) return 1;
  const auto factor = factors->second.find(lower(attack));
  return factor == factors->second.end() ? 1 : factor->second;
}

bool DamageRules::knows_element(std::string_view element) const {
  return is_none(element) || elements.contains(lower(element));
}

Profile Profile::standard() {
  return Profile(std::nullopt);
}

Profile Profile::named_by(const Setting& owner) {
  const auto own = owner.find("profile");
  return Profile(own && own->kind() != ValueKind::object ? Setting::load(own->file()) : own);
}

Profile::Profile(const std::optional<Setting>& own) {
  Setting profile = Setting::parse(
      source_from_text(std::string(embedded::default_profile()), "the default profile"));
  if (own) {
    own->allow({"version", "description", "columns", "entries", "classes", "damage", "elements",
                "player_skills", "unread_columns", "bag_draw_delay"});
    check_version(*own);
    profile = profile.overlaid(*own);
  }
  read_columns(profile);
  bag_draw_delay_ = profile.at("bag_draw_delay").number(not_negative);
  const auto whole = [&](std::string_view key) {
    return (own && own->find(key) ? *own : profile).at(key);
  };
  for (const Setting& column : whole("unread_columns").members())
    unread_columns_[column.key()] = column.number();
  for (const Setting& entry : profile.at("classes").members())
    classes_[lower(entry.key())] = read_class(entry);
  // A game's own element table replaces ours, since a blend of two would be neither game's.
  damage_ = read_damage(profile.at("damage"), whole("elements"));
  for (const Setting& id : profile.items_of("player_skills"))
    player_skills_.push_back(id.integer(positive));
}

void Profile::read_columns(const Setting& profile) {
  Setting::Keys ours;
  for (const auto& column : column_names) ours.push_back(column.name);
  const Setting columns = profile.at("columns");
  const Setting entries = profile.at("entries");
  columns.allow(ours);
  entries.allow(ours);
  for (std::size_t i = 0; i < ours.size(); ++i) {
    const std::string theirs = columns.text_or(ours[i], ours[i]);
    for (const std::string_view step : split(theirs, '.')) {
      if (!step.empty()) paths_[i].emplace_back(step);
    }
    if (const auto renamed = entries.find(ours[i])) {
      for (const Setting& entry : renamed->members())
        entries_[i][lower(entry.text())] = entry.key();
    }
  }
}

std::string Profile::name_of(Column column) const {
  return path_of(column).empty() ? std::string(column_names[index_of(column)].name)
                                 : join(path_of(column), ".");
}

std::string_view Profile::entry(Column column, std::string_view theirs) const {
  const auto& renamed = entries_[index_of(column)];
  const auto found = renamed.empty() ? renamed.end() : renamed.find(lower(theirs));
  return found == renamed.end() ? theirs : found->second;
}

const SkillClass* Profile::skill_class(std::string_view name) const {
  const auto found = classes_.find(lower(name));
  return found == classes_.end() ? nullptr : &found->second;
}

}  // namespace hitcheck
