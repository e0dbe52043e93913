#include <fmt/core.h>

#include "batch/run_batch.h"
#include "commands/attack_table.h"
#include "commands/flag_scenario.h"
#include "commands/steps_on_assets.h"
#include "load/game/skill_table.h"
#include "load/montages/montage_library.h"
#include "unreal/project/project_files.h"

namespace hitcheck {
namespace {

/// A folder with melee scenarios stands for those, whatever else it holds.
bool names_assets(const RunOptions& options) {
  return std::ranges::all_of(options.paths, [&](const fs::path& path) {
    const FileRef given = FileRef::from_argument(path, options.root);
    if (!is_folder(given.path)) return given.extension() == ".uasset";
    const auto is_asset = [](const FileRef& file) { return file.extension() == ".uasset"; };
    if (std::ranges::none_of(project_files(given), is_asset)) return false;
    std::vector<Finding> ignored;
    return std::ranges::none_of(
        batch::find_scenarios({.paths = {path}, .root = options.root}, ignored),
        [](const batch::Scenario& scenario) {
          return !scenario.fault && scenario.setting.text_or("kind", "") == "melee";
        });
  });
}

/// Without a table, a hit box is a Line unless it has a radius.
std::vector<Flag> clip_flags(const FlagOptions& options) {
  std::vector<Flag> flags{{"steps", "hitbox", Json::object()}};
  if (options.find("--radius") != nullptr && options.find("--table") == nullptr)
    flags.push_back({"--radius", "hitbox/DetectionType", "Sphere"});
  if (options.find("--table") != nullptr) flags.push_back({"--table", "preset", reference_game});
  std::ranges::copy(flags_for(SwingFrom::clip, options.flags), std::back_inserter(flags));
  return flags;
}

std::vector<batch::Scenario> melee_scenarios(const FlagOptions& options,
                                             std::vector<Finding>& findings) {
  RunOptions plain = options.run;
  plain.overrides.clear();
  std::vector<batch::Scenario> scenarios = batch::find_scenarios(plain, findings);
  const auto is_other = [](const batch::Scenario& scenario) {
    return !scenario.fault && scenario.setting.text_or("kind", "melee") != "melee";
  };
  if (std::erase_if(scenarios, is_other) > 0 && scenarios.empty()) {
    throw InputError(rules::bad_argument, {}, "steps takes melee scenarios, and none was given",
                     "Use hitcheck run for the other kinds.");
  }
  for (batch::Scenario& scenario : scenarios) {
    if (scenario.fault) continue;
    SwingFrom from = scenario.setting.find("attack") ? SwingFrom::attack : SwingFrom::clip;
    if (scenario.setting.find("projectile")) from = SwingFrom::projectile;
    std::vector<Flag> flags = flags_for(from, options.flags);
    if (!scenario.setting.find("methods")) flags.push_back({"steps", "methods", true});
    scenario.setting = with_flags(scenario.setting, flags, options.run);
  }
  return scenarios;
}

/// One scenario for each attack that a melee notify opens.
std::vector<batch::Scenario> every_attack(const FlagOptions& options,
                                          std::vector<Finding>& findings) {
  constexpr Rule no_montage{"no-montage", Severity::note};
  const Setting setting = flag_scenario("", steps_base, clip_flags(options), options.run).setting;
  const Loader loader;
  Profile profile = Profile::named_by(loader, setting);
  profile.encoding = options.run.encoding;
  const SkillTable table(loader, setting.at("hitbox").at("table"), profile);
  const MontageLibrary montages(loader, setting, table.reading().skill_named);
  std::vector<batch::Scenario> scenarios;
  for (const auto& [id, montage] : montages.timelines()) {
    std::set<std::size_t> attacks;
    for (const Notify& notify : montage.notifies) {
      if (notify.type != NotifyType::melee || !attacks.insert(notify.attack).second) continue;
      std::vector<Flag> flags = clip_flags(options);
      flags.insert(flags.end(), {{"--montages", "hitbox/skill",
                                  is_named_id(id) ? Json(table.name_of(id)) : Json(id)},
                                 {"--montages", "hitbox/attack", notify.attack}});
      scenarios.push_back(
          flag_scenario(fmt::format("{}-{}.{}", table.name_of(id), table.key_of(id), notify.attack),
                        steps_base, flags, options.run));
    }
  }
  for (const SkillRow& skill : table.all()) {
    if (!skill.is_melee() || montages.timelines().contains(skill.id)) continue;
    findings.push_back(make_finding(
        no_montage, skill.source.place(),
        fmt::format("melee skill {} has no montage in the file, so it is not studied", skill.key),
        "Add one, keyed by that ID."));
  }
  if (scenarios.empty())
    setting.at("montages")
        .fail("no montage has a melee notify",
              "Draft some with hitcheck init --table FILE --animation FILE.");
  return scenarios;
}

std::vector<batch::Scenario> from_flags_alone(const FlagOptions& options,
                                              std::vector<Finding>& findings) {
  if (options.find("--speed") != nullptr)
    return {flag_scenario("projectile", steps_base, flags_for(SwingFrom::projectile, options.flags),
                          options.run)};
  const bool montages = options.find("--montages") != nullptr;
  if (montages ? options.find("--table") == nullptr : options.find("--animation") == nullptr) {
    throw InputError(rules::bad_argument, {}, "steps needs a swing",
                     "Give a project's folder, a montage or a scenario; or --animation with --clip "
                     "and --start; or --table with --montages; or --speed and --radius.");
  }
  if (montages && options.find("--skill") == nullptr) return every_attack(options, findings);
  std::vector<Flag> flags = clip_flags(options);
  if (!montages && options.find("--window") == nullptr)
    flags.push_back({"--window", "window", "auto"});
  return {flag_scenario("steps", steps_base, flags, options.run)};
}

}  // namespace

RunResult steps(const FlagOptions& options) {
  const Loader loader;
  bool of_assets = false;
  const auto find = [&](std::vector<Finding>& findings) {
    if (options.run.paths.empty()) return from_flags_alone(options, findings);
    of_assets = names_assets(options.run);
    return of_assets ? asset_scenarios(loader, options, findings)
                     : melee_scenarios(options, findings);
  };
  RunResult result = batch::run_batch(options.run, find, loader);
  if (of_assets && result.reports.size() > 1) add_attack_table(result);
  return result;
}

}  // namespace hitcheck
