#include "load/drafts/draft_combat.h"

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/json.h"
#include "core/wording.h"
#include "load/formula/table_data.h"
#include "tables/scalars.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

/// As an expression reads it.
std::string column_name(std::string_view scope, const std::string& path) {
  std::string text(scope);
  for (const std::string& step : split_path(path)) {
    const std::string name = imported_name(step);
    const bool is_plain =
        !name.empty() && !is_digit(name.front()) && std::ranges::all_of(name, [](char c) {
          return is_letter(c) || is_digit(c) || c == '_' || (c & 0x80) != 0;
        });
    text += is_plain ? "." + name : "['" + name + "']";
  }
  return text;
}

std::string or_else(const std::string& name, int otherwise) {
  return fmt::format("has({0}) ? {0} : {1}", name, otherwise);
}

std::string remark(std::string_view what, const std::vector<std::string>& names) {
  return names.empty() ? "" : printable(fmt::format("//   {}: {}", what, listed(names, 30))) + "\n";
}

class CombatDrafter {
 public:
  CombatDrafter(const Loader& loader, const CombatSurvey& survey, fs::path folder)
      : survey_(survey), folder_(std::move(folder)), data_(loader, "", edits_) {}

  [[nodiscard]] bool has_damage() const { return !damage_column().empty(); }

  std::string profile() {
    Json rule = Json::object({{"length", timing(ColumnSense::cast_time).value_or("1")}});
    if (const auto rate = timing(ColumnSense::attacks_a_second))
      rule["length"] = fmt::format("1 / max({}, 0.01)", *rate);
    if (const auto cooldown = timing(ColumnSense::cooldown)) rule["cooldown"] = *cooldown;
    if (const auto range = timing(ColumnSense::range)) rule["range"] = *range;
    json_["formula"] = Json::array({"damage = " + damage()});
    if (characters_ != nullptr)
      json_["fighter"]["hp"] = column_name("self", characters_->column(ColumnSense::hp));
    if (skills_ == nullptr) {
      json_["fighter"]["skills"] = Json::array({"Attack"});
    } else {
      add_costs(rule);
      add_ability_effects(rule);
    }
    json_["skills"][skills_ == nullptr ? "Attack" : "*"] = rule;
    return "// A draft by hitcheck init --combat, guessed from the names of columns. Write the "
           "game's own\n"
           "// damage code as \"formula\", check the timings, and remove \"draft\". See "
           "docs/formulas.md.\n" +
           unused() + pretty(json_);
  }

  [[nodiscard]] std::string duel() const {
    Json tables = Json::object();
    if (skills_ != nullptr) tables["skills"] = paths_of(skills_->rows_with(damage_column()));
    const std::vector<Field> rows =
        characters_ == nullptr ? std::vector<Field>()
                               : characters_->rows_with(characters_->column(ColumnSense::hp));
    if (!rows.empty()) tables["characters"] = paths_of(rows);
    const std::vector<Field> skills =
        skills_ == nullptr ? std::vector<Field>() : skills_->rows_with(damage_column());
    Json fighters = Json::array();
    for (std::size_t side = 0; side < 2; ++side) {
      Json fighter = Json::object({{"name", side == 0 ? "first" : "second"}});
      if (rows.empty()) {
        fighter["hp"] = 100;
      } else {
        fighter["row"] = rows[side % rows.size()].row().name;
      }
      if (!skills.empty())
        fighter["skills"] = Json::array({skills[side % skills.size()].row().name});
      if (side == 1) fighter.update(Json::object({{"location", {100, 0, 96}}, {"yaw", 180}}));
      fighters.push_back(std::move(fighter));
    }
    return pretty(Json::object({{"version", 2},
                                {"kind", "combat"},
                                {"profile", drafted_profile},
                                {"iterations", 200},
                                {"duration", 300},
                                {"tables", tables},
                                {"fighters", fighters}}));
  }

 private:
  [[nodiscard]] const RowGroup* attacker() const {
    return skills_ != nullptr ? skills_ : characters_;
  }
  [[nodiscard]] std::string_view scope() const { return skills_ != nullptr ? "skill" : "attacker"; }

  [[nodiscard]] std::string damage_column() const {
    if (attacker() == nullptr) return "";
    return attacker()->column(attacker()->columns.contains(ColumnSense::damage)
                                  ? ColumnSense::damage
                                  : ColumnSense::damage_max);
  }

  [[nodiscard]] std::string damage() const {
    const std::string low = attacker()->column(ColumnSense::damage_min);
    const std::string high = attacker()->column(ColumnSense::damage_max);
    return low.empty() || high.empty() ? column_name(scope(), damage_column())
                                       : fmt::format("uniform({}, {})", column_name(scope(), low),
                                                     column_name(scope(), high));
  }

  /// An asset leaves out what equals its default, so its columns may be absent.
  [[nodiscard]] std::optional<std::string> timing(ColumnSense sense) const {
    if (!attacker()->columns.contains(sense)) return std::nullopt;
    const std::string name = column_name(scope(), attacker()->column(sense));
    return attacker()->tables.front()->is_object() ? or_else(name, 0) : name;
  }

  void add_resource(Json& rule, const std::string& name, const std::string& cost) {
    rule["costs"][name] = cost;
    if (name != "stamina")
      json_["resources"][name] =
          Json::object({{"max", or_else("self.Max" + name, 100)},
                        {"regen", or_else("self." + name + "Regeneration", 5)}});
  }

  void add_costs(Json& rule) {
    if (const auto cost = timing(ColumnSense::cost))
      add_resource(rule, lower(*cost).find("stamina") == std::string::npos ? "Mana" : "stamina",
                   *cost);
  }

  void add_ability_effects(Json& rule) {
    for (const Field& ability : skills_->rows_with(damage_column())) {
      if (data_.object_named_by(ability["CooldownGameplayEffectClass"])) {
        rule["cooldown"] = or_else("skill.CooldownGameplayEffectClass.DurationMagnitude", 0);
        rule["cooldown_from"] = "start";
      }
      const Field cost = data_.object_named_by(ability["CostGameplayEffectClass"]);
      if (!cost) continue;
      for (const Value modifier : cost["Modifiers"].value()) {
        const std::string name = modified_attribute(cost.to(modifier));
        add_resource(
            rule, name,
            fmt::format("-({})", or_else(column_name("skill.CostGameplayEffectClass", name), 0)));
      }
    }
  }

  [[nodiscard]] std::string path_of(const Table& table) const {
    return to_utf8(table.source().file().path.lexically_proximate(folder_));
  }

  [[nodiscard]] Json paths_of(std::span<const Field> rows) const {
    std::vector<std::string> paths;
    for (const Field& row : rows) add_unique(paths, path_of(row.table()));
    return paths.size() == 1 ? Json(paths.front()) : json_array(paths);
  }

  /// What else there is to write the formula with.
  [[nodiscard]] std::string unused() const {
    const auto columns = [](const RowGroup* group, std::string_view owner) {
      std::vector<std::string> names;
      if (group == nullptr) return names;
      for (const auto& [sense, paths] : group->columns) {
        for (const std::string& path : paths) names.push_back(column_name(owner, path));
      }
      return names;
    };
    const auto others = [&](const std::vector<RowGroup>& groups) {
      std::vector<std::string> paths;
      for (std::size_t i = 1; i < groups.size(); ++i)
        paths.push_back(path_of(*groups[i].tables.front()));
      return paths;
    };
    std::string text = "// The project offers these:\n" +
                       remark("Of skills", columns(skills_, "skill")) +
                       remark("Of fighters", columns(characters_, "defender")) +
                       remark("Other tables with damage", others(survey_.skills)) +
                       remark("Other tables with HP", others(survey_.characters));
    for (const TablePtr& table :
         std::span(survey_.curves).first(std::min<std::size_t>(survey_.curves.size(), 20))) {
      std::vector<std::string> rows;
      for (const Row& row : table->rows()) rows.push_back(row.name);
      text += remark(fmt::format("curve('{}', ROW, x)", table->source().file().stem()), rows);
    }
    for (const TablePtr& table :
         std::span(survey_.gameplay_effects)
             .first(std::min<std::size_t>(survey_.gameplay_effects.size(), 40))) {
      const Field effect(*table, table->rows().front());
      std::vector<std::string> attributes;
      for (const Value modifier : effect["Modifiers"].value())
        add_unique(attributes, modified_attribute(effect.to(modifier)));
      text += remark("The gameplay effect " + path_of(*table), attributes);
    }
    return text;
  }

  const CombatSurvey& survey_;
  fs::path folder_;
  const RowGroup* skills_ = survey_.skills.empty() ? nullptr : &survey_.skills.front();
  const RowGroup* characters_ = survey_.characters.empty() ? nullptr : &survey_.characters.front();
  TableEdits edits_{std::nullopt};
  TableData data_;
  Json json_ = Json::object({{"version", 2}, {"draft", true}});
};

}  // namespace

std::optional<CombatDraft> draft_combat(const Loader& loader, const CombatSurvey& survey,
                                        const fs::path& folder) {
  CombatDrafter drafter(loader, survey, folder);
  return drafter.has_damage() ? std::optional(CombatDraft{drafter.profile(), drafter.duel()})
                              : std::nullopt;
}

}  // namespace hitcheck
