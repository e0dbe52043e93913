#include "arena.h"

#include <fmt/core.h>

#include "core/text.h"

namespace hitcheck::test {

static const char* const arena_scenario =
    R"({"kind": "combat", "tables": {"skills": "skills.json"}, "fps": 100, "duration": 1.9,
  "profile": {"classes": {"Bolt": {"delivery": "projectile"}}},
  "montages": {"1": {"length": 0.5, "notifies": [{"type": "fire", "time": 0.2}]},
               "2": {"length": 0.5, "notifies": [{"type": "fire", "time": 0.2}]},
               "3": {"length": 0.5, "notifies": [{"type": "fire", "time": 0.2}]}},
  "fighters": [{"name": "a", "team": "red", "hp": 100, "skills": [1], "casts": [{"time": 0, "skill": 1}]},
               {"name": "b", "team": "blue", "hp": 100, "location": [100, 0, 96], "casts": []},
               {"name": "c", "team": "red", "hp": 100, "location": [0, 90000, 96], "casts": []}]})";

static std::vector<std::string> set_up_arena(const Arena& arena, const Workspace& folder,
                                             const std::vector<std::string>& more) {
  std::string rows;
  for (std::size_t i = 0; i < arena.skills.size(); ++i)
    rows += fmt::format(R"({}{{"Name": "S{}", "SkillID": {}, {}}})", i == 0 ? "" : ",", i + 1,
                        i + 1, arena.skills[i]);
  folder.write("skills.json", "[" + rows + "]");
  std::vector<std::string> all = arena.changes;
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

Ran Arena::run(const std::vector<std::string>& more) const {
  const Workspace folder;
  return folder.run(arena_scenario, set_up_arena(*this, folder, more));
}

std::vector<Json> Arena::log(const std::vector<std::string>& more) const {
  const Workspace folder;
  const RunResult result =
      hitcheck::run({.paths = {folder.write("fight.json", arena_scenario).path},
                     .out = folder.path("out"),
                     .overrides = set_up_arena(*this, folder, more),
                     .images = false});
  INFO(said(result.reports.at(0).findings));
  REQUIRE(result.reports.at(0).status == Status::pass);
  const std::string text = folder.read("out/fight/events.jsonl");
  std::vector<Json> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.empty()) lines.push_back(setting_of(std::string(line)).to_json());
  }
  return lines;
}

std::string attack_of(const std::string& class_name, double damage, const std::string& more) {
  return fmt::format(
      R"("SkillClass": "{}", "CastRange": 9000, "AttackData": [{{"HealthDamageAmountMin": {}, "HealthDamageAmountMax": {}{}{}}}])",
      class_name, damage, damage, more.empty() ? "" : ", ", more);
}

std::string with_blade(const std::string& more) {
  return R"(montages/1/notifies=[{"type": "melee", "window": [0.1, 0.4],
    "swing": {"arc": {"inner": 20, "outer": 150, "from_yaw": -100, "to_yaw": 100, "duration": 0.5}}},)" +
         more + "]";
}

std::vector<double> times_of(const std::vector<Json>& log, const std::string& event) {
  std::vector<double> times;
  for (const Json& line : log) {
    if (line.at("event") == Json(event)) times.push_back(line.at("time").get<double>());
  }
  return times;
}

}  // namespace hitcheck::test
