#include <fmt/core.h>

#include "batch/run_batch.h"
#include "commands/flag_scenario.h"
#include "load/animation/montage_library.h"
#include "load/game/game_tables.h"

namespace hitcheck {
namespace {

constexpr const char* melee_base =
    R"({"version": 2, "kind": "melee", "hitbox": {}, "fps": [15, 30, 60], "methods": true})";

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
    std::vector<Flag> flags = options.flags;
    if (!scenario.setting.find("methods")) flags.push_back({"steps", "methods", true});
    scenario.setting = with_flags(scenario.setting, flags, options.run);
  }
  return scenarios;
}

/// One scenario for each attack that a melee notify opens.
std::vector<batch::Scenario> every_attack(const FlagOptions& options,
                                          std::vector<Finding>& findings) {
  constexpr Rule no_montage{"no-montage", Severity::note};
  const Setting setting = flag_scenario("", melee_base, options.flags, options.run).setting;
  const Loader loader;
  Profile profile = Profile::named_by(loader, setting);
  profile.encoding = options.run.encoding;
  const SkillTable table(loader, setting.at("hitbox").at("table"), profile);
  const MontageLibrary montages(loader, setting);
  std::vector<batch::Scenario> scenarios;
  for (const auto& [id, montage] : montages.timelines()) {
    std::set<std::size_t> attacks;
    for (const Notify& notify : montage.notifies) {
      if (notify.type != NotifyType::melee || !attacks.insert(notify.attack).second) continue;
      std::vector<Flag> flags = options.flags;
      flags.insert(flags.end(), {{"--montages", "hitbox/skill", id},
                                 {"--montages", "hitbox/attack", notify.attack}});
      scenarios.push_back(
          flag_scenario(fmt::format("{}-{}.{}", table.name_of(id), id, notify.attack), melee_base,
                        flags, options.run));
    }
  }
  for (const SkillRow& skill : table.all()) {
    if (!skill.is_melee() || montages.timelines().contains(skill.id)) continue;
    findings.push_back(make_finding(
        no_montage, skill.source.place(),
        fmt::format("melee skill {} has no montage in the file, so it is not studied", skill.id),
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
  const bool montages = options.find("--montages") != nullptr;
  if (montages ? options.find("--table") == nullptr : options.find("--animation") == nullptr) {
    throw InputError(
        rules::bad_argument, {}, "steps needs a swing",
        "Give a scenario, or --animation with --clip and --start, or --table with --montages.");
  }
  if (montages && options.find("--skill") == nullptr) return every_attack(options, findings);
  std::vector<Flag> flags = options.flags;
  if (!montages && options.find("--window") == nullptr)
    flags.push_back({"--window", "window", "auto"});
  return {flag_scenario("steps", melee_base, flags, options.run)};
}

}  // namespace

RunResult steps(const FlagOptions& options) {
  return batch::run_batch(options.run, [&](std::vector<Finding>& findings) {
    return options.run.paths.empty() ? from_flags_alone(options, findings)
                                     : melee_scenarios(options, findings);
  });
}

}  // namespace hitcheck
