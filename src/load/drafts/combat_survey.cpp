#include "load/drafts/combat_survey.h"

#include "core/add_unique.h"
#include "core/glob.h"
#include "load/formula/names.h"
#include "load/formula/table_data.h"
#include "tables/scalars.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

/// The first pattern that fits a name, in lower case and without separators, gives its sense.
constexpr auto sense_patterns = std::to_array<Named<ColumnSense>>({
    {"*debuff* *mult* *scale* *ratio* *percent* *chance* *radius* *regen* *bonus* *per*level* "
     "*growth* *reduc* *resist* *crit* *stamina*damage* *poise* *bar* *threshold*",
     ColumnSense::other},
    {"min*damage* *damage*min *dmgmin min*dmg* minhit", ColumnSense::damage_min},
    {"max*damage* *damage*max *dmgmax max*dmg* maxhit", ColumnSense::damage_max},
    {"*damage *damageamount *damagevalue damageper* *dmg *power attack *baseattack atk attackvalue",
     ColumnSense::damage},
    {"*cooldown *cooldowntime *cooldownsec* *cooltime cd *attackinterval *fireinterval "
     "timebetween* *attackdelay",
     ColumnSense::cooldown},
    {"*casttime *castingtime attacktime attackduration", ColumnSense::cast_time},
    {"*persec *persecond", ColumnSense::attacks_a_second},
    {"range *attackrange *castrange *maxrange skillrange", ColumnSense::range},
    {"*manacost *mpcost *staminacost *energycost costmana coststamina", ColumnSense::cost},
    {"hp max*hp *maxhp *hpmax basehp health *maxhealth *healthmax basehealth *hitpoints maxlife",
     ColumnSense::hp},
});

bool fits_any(std::string_view patterns, std::string_view name) {
  return std::ranges::any_of(split(patterns, ' '),
                             [&](std::string_view pattern) { return matches_glob(pattern, name); });
}

ColumnSense sense_of(std::string_view path) {
  std::string name;
  for (const char c : path) {
    if (is_letter(c)) name += to_lower(c);
  }
  const std::string last = field_key(split_path(path).back());
  for (const auto& [patterns, sense] : sense_patterns) {
    if (fits_any(patterns, name) || fits_any(patterns, last)) return sense;
  }
  return ColumnSense::other;
}

std::optional<double> stored_number(const Field& field) {
  return as_number(field["Value"] && field["Curve"] ? field["Value"].value() : field.value());
}

/// Also a gameplay effect's plain modifier of the attribute with this name.
Field column_at(const Field& row, const std::string& path) {
  Field field = row;
  for (const std::string& step : split_path(path)) field = field[step];
  for (const auto& [attribute, magnitude] : magnitudes_of(row)) {
    if (attribute == path) return magnitude["ScalableFloatMagnitude"];
  }
  return field;
}

void add_columns(const Field& owner, RowGroup& group, int depth) {
  for (const auto& [name, magnitude] : magnitudes_of(owner)) {
    if (!name.empty()) add_unique(group.columns[sense_of(name)], name);
  }
  for (const Value member : owner.value()) {
    const Field field = owner.to(member);
    if (member == owner.row().key || field_key(member.key()) == "name") continue;
    if (stored_number(field)) {
      add_unique(group.columns[sense_of(field.path())], field.path());
    } else if (member.is_object() && depth > 0 && !field["X"] && !field["R"] && !field["Pitch"]) {
      add_columns(field, group, depth - 1);
    }
  }
}

std::vector<RowGroup> groups_of(std::span<const TablePtr> tables) {
  std::map<std::string, RowGroup> groups;
  for (const TablePtr& table : tables) {
    if (table->rows().empty() || table->kind == DataKind::curve_table) continue;
    const Field first(*table, table->rows().front());
    std::string kind = table->source().file().shown();
    if (table->is_object())
      kind =
          first["AbilityTags"] || first["InstancingPolicy"] || first["CooldownGameplayEffectClass"]
              ? "abilities"
              : table->asset.type_path;
    // A gameplay effect that lasts is a buff, and no attack and no fighter.
    const auto magnitudes = magnitudes_of(first);
    if (!magnitudes.empty() && first["DurationPolicy"]) continue;
    if (!magnitudes.empty()) kind = "effects on " + magnitudes.front().first;
    RowGroup& group = groups[kind];
    group.tables.push_back(table);
    for (const Row& row :
         std::span(table->rows()).first(std::min<std::size_t>(table->rows().size(), 200)))
      add_columns({*table, row}, group, 2);
  }
  std::vector<RowGroup> result;
  result.reserve(groups.size());
  for (auto& entry : groups) {
    RowGroup& group = entry.second;
    for (auto& [sense, paths] : group.columns) {
      if (sense != ColumnSense::other)
        std::ranges::stable_sort(paths, {}, [&](const std::string& path) {
          return std::pair(group.rows_with(path).empty(), path.size());
        });
    }
    result.push_back(std::move(group));
  }
  return result;
}

void rank(std::vector<RowGroup>& groups, std::string_view names, ColumnSense sense) {
  std::ranges::stable_sort(groups, std::greater(), [&](const RowGroup& group) {
    const std::string column =
        group.column(group.columns.contains(sense) ? sense : ColumnSense::damage_max);
    return std::tuple(std::min<std::size_t>(group.rows_with(column).size(), 2),
                      fits_any(names, group.tables.front()->source().file().stem()),
                      group.rows_with(column).size());
  });
}

}  // namespace

std::vector<Field> RowGroup::rows_with(const std::string& path) const {
  std::vector<Field> rows;
  for (const TablePtr& table : tables) {
    for (const Row& row : table->rows()) {
      if (stored_number(column_at({*table, row}, path)).value_or(0) > 0)
        rows.emplace_back(*table, row);
    }
  }
  return rows;
}

CombatSurvey survey_combat(std::span<const TablePtr> tables) {
  CombatSurvey survey;
  for (const TablePtr& table : tables) {
    if (table->kind == DataKind::curve_table) survey.curves.push_back(table);
    if (table->is_object() && Field(*table, table->rows().front())["Modifiers"].value().size() > 0)
      survey.gameplay_effects.push_back(table);
  }
  for (RowGroup& group : groups_of(tables)) {
    const auto has = [&](ColumnSense sense) {
      return group.columns.contains(sense) && !group.rows_with(group.column(sense)).empty();
    };
    if (has(ColumnSense::hp)) {
      survey.characters.push_back(std::move(group));
    } else if (has(ColumnSense::damage) || has(ColumnSense::damage_max)) {
      survey.skills.push_back(std::move(group));
    }
  }
  rank(survey.skills, "*skill* *abilit* *spell* *attack* *weapon* *move* ga_*",
       ColumnSense::damage);
  rank(survey.characters, "*char* *enem* *npc* *monster* *unit* *hero* *stat* *boss*",
       ColumnSense::hp);
  return survey;
}

}  // namespace hitcheck
