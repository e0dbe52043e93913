#include "load/game/profile.h"

#include <algorithm>

#include "core/text.h"
#include "load/game/read_rules.h"
#include "load/game/read_skill_class.h"
#include "load/keys/takes.h"
#include "load/migration.h"
#include "load/presets/presets.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

using Renames = std::vector<Located<std::string>>;

struct ProfileKeys : ObjectKeys {
  ProfileKeys() : ObjectKeys("profile", {&rule_keys(), &mechanic_keys()}) {}
  Key<int> version{this, "version", takes::integer({.low = 1, .high = scenario_version}),
                   by_default("1 for a file; within a scenario, the scenario's"),
                   "The version of the format."};
  Key<std::string> extends{this, "extends", preset_name(), by_default("the scenario's `preset`"),
                           "The built-in profile that this one is laid over."};
  Key<std::string> description{this, "description", takes::text(), omissible,
                               "A remark for people."};
  Key<Renames> columns{
      this, "columns", takes::map_of(takes::text(), names_of(column_names)), omissible,
      "By our name for a field, yours. Dots reach into structs. A lone dot says that the struct's "
      "fields lie directly in its parent, as in a flat table with one attack a row."};
  Key<std::vector<Located<Renames>>> entries{
      this, "entries", takes::map_of(takes::map_of(takes::text()), names_of(column_names)),
      omissible, "By column, and then by our name for an enum entry, yours."};
  Key<std::vector<Located<ColumnRole>>> roles{
      this, "roles", takes::map_of(takes::choice(column_role_names, "role")), omissible,
      "For `lint`: what a column is for, by its name, or by `Table/Column` for one table. It "
      "corrects the guess, and makes that column's findings errors."};
  Key<std::vector<Located<Setting>>> classes{
      this, "classes", takes::map_of(takes::overlay(skill_class_keys())), from_preset,
      "What each skill class does, by its short name."};
  Key<std::vector<Located<double>>> unread_columns{
      this, "unread_columns", takes::map_of(takes::number()), from_preset,
      "The skill columns that the game never reads, each with its default value. This replaces the "
      "preset's list."};
};

struct ProfileChoiceKeys : ObjectKeys {
  ProfileChoiceKeys() : ObjectKeys("game") {}
  Key<Setting> profile{
      this, "profile",
      takes::either({takes::file_path().form, takes::overlay(profile_keys()).form}), omissible,
      "What your game calls things, and how its damage works."};
  Key<Setting> tuning{
      this, "tuning", takes::overlay(profile_keys()), omissible,
      "Changes that are laid over the profile, as in `--set tuning/constants/armour_scale=50`."};
  Key<std::string> preset{this, "preset", preset_name(), std::string(no_game),
                          "The built-in profile that applies, unless `profile` extends another."};
};

}  // namespace

const ObjectKeys& profile_keys() {
  return keys<ProfileKeys>();
}

const ObjectKeys& profile_choice_keys() {
  return keys<ProfileChoiceKeys>();
}

Profile Profile::standard() {
  return {std::nullopt, std::string(reference_game)};
}

Profile Profile::named_by(const Loader& loader, const Setting& owner, std::string_view preset) {
  const auto& key = keys<ProfileChoiceKeys>();
  std::optional<Setting> own = key.profile.find(owner);
  const bool is_file = own && own->kind() != ValueKind::object;
  if (is_file) own = Setting::load(loader, own->file());
  const auto file = own ? std::optional(own->written_in()) : std::nullopt;
  if (own && (is_file || keys<ProfileKeys>().version.in(*own)))
    own = migrated(*own, profile_migration(*own));
  if (const auto tuning = key.tuning.find(owner)) own = own ? own->overlaid(*tuning) : *tuning;
  Profile profile(own, key.preset.value_or(owner, std::string(preset)));
  profile.file_ = file;
  return profile;
}

Profile::Profile(const std::optional<Setting>& own, const std::string& preset) {
  const auto& key = keys<ProfileKeys>();
  if (own) key.check(*own);
  const Setting profile =
      own ? load_preset(key.extends.value_or(*own, preset)).overlaid(*own) : load_preset(preset);
  read_columns(profile);
  rules_ = read_rules(profile, own);
  for (const auto& [unset, column] :
       key.unread_columns.of(own && key.unread_columns.in(*own) ? *own : profile))
    unread_columns_[column.key()] = unset;
  const auto own_classes = own ? key.classes.in(*own) : std::nullopt;
  for (const auto& [merged, name] : key.classes.of(profile))
    classes_[lower(name.key())] = std::make_shared<const SkillClass>(
        read_skill_class(merged, own_classes ? own_classes->find(name.key()) : std::nullopt));
  data_ = read_mechanics(profile, classes_, rules_);
  for (const auto& [name, column] : column_names) {
    for (const std::string& spelling : {std::string(name), name_of(column)}) {
      const auto given = data_.defaults ? data_.defaults->find(spelling) : std::nullopt;
      if (given && given->kind() == ValueKind::number)
        defaults_[index_of(column)] = given->number();
    }
  }
  // A preset's Radius is that of our hit boxes, and no value for a game's own column of that name.
  data_.defaults = own ? own->find("defaults") : std::nullopt;
}

void Profile::read_columns(const Setting& profile) {
  const auto& key = keys<ProfileKeys>();
  const auto index_named = [](const Setting& column) {
    return index_of(std::ranges::find(column_names, column.key(), &Named<Column>::name)->value);
  };
  for (const auto& [name, column] : column_names) paths_[index_of(column)] = {std::string(name)};
  for (const auto& [theirs, ours] : key.columns.value_or(profile)) {
    std::vector<std::string>& path = paths_[index_named(ours)];
    path.clear();
    mapped_[index_named(ours)] = ours.place();
    for (const std::string_view step : split(theirs, '.')) {
      if (!step.empty()) path.emplace_back(step);
    }
  }
  for (const auto& [role, setting] : key.roles.value_or(profile)) {
    const std::string name = setting.key();
    const std::size_t slash = name.find('/');
    roles_.push_back({slash == std::string::npos ? "" : name.substr(0, slash),
                      name.substr(slash + 1), role, setting.place()});
  }
  for (const auto& [renames, column] : key.entries.value_or(profile)) {
    for (const auto& [theirs, ours] : renames)
      entries_[index_named(column)][lower(theirs)] = ours.key();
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
