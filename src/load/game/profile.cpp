#include "load/game/profile.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/text.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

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

Profile Profile::standard() {
  return Profile(std::nullopt);
}

Profile Profile::named_by(const Loader& loader, const Setting& owner) {
  const auto own = owner.find("profile");
  return Profile(own && own->kind() != ValueKind::object ? Setting::load(loader, own->file())
                                                         : own);
}

Profile::Profile(const std::optional<Setting>& own) {
  Setting profile = Setting::parse(
      source_from_text(std::string(embedded::sonheim_preset()), "the default profile"));
  if (own) {
    own->allow({"version", "description", "columns", "entries", "classes", "damage", "elements",
                "player_skills", "unread_columns", "bag_draw_delay", "fight", "accidents"});
    check_version(*own);
    profile = profile.overlaid(*own);
  }
  read_columns(profile);
  rules_.bag_draw_delay = profile.at("bag_draw_delay").number(not_negative);
  const auto whole = [&](std::string_view key) {
    return (own && own->find(key) ? *own : profile).at(key);
  };
  for (const Setting& column : whole("unread_columns").members())
    unread_columns_[column.key()] = column.number();
  for (const Setting& entry : profile.at("classes").members())
    classes_[lower(entry.key())] = std::make_shared<const SkillClass>(read_skill_class(entry));
  for (const Setting& entry : own ? own->section("classes").members() : std::vector<Setting>())
    check_class_keys(entry, skill_class(entry.key())->delivery);
  rules_.fight = read_fight_rules(profile.at("fight"));
  rules_.accidents = read_accidents(profile.at("accidents"));
  // A game's own element table replaces ours, since a blend of two would be neither game's.
  rules_.damage = read_damage(profile.at("damage"), whole("elements"));
  if (rules_.accidents.no_weak_points) rules_.damage.weak_point = 1;
  for (const Setting& id : profile.items_of("player_skills"))
    rules_.player_skills.push_back(id.integer(positive));
}

void Profile::read_columns(const Setting& profile) {
  const Setting::Keys ours = names_of(column_names);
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

std::shared_ptr<const SkillClass> Profile::skill_class(std::string_view name) const {
  const auto found = classes_.find(lower(name));
  return found == classes_.end() ? nullptr : found->second;
}

}  // namespace hitcheck
