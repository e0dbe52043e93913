#include "commands/steps_on_assets.h"

#include <fmt/core.h>

#include "commands/flag_scenario.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/attacks/project_attacks.h"

namespace hitcheck {
namespace {

class AssetScenarios {
 public:
  AssetScenarios(const Loader& loader, const FlagOptions& options, const FileRef& path)
      : loader_(loader), options_(options), path_(path) {
    options_.run.root = path.root;
    given_ = scenario("", SwingFrom::attack, {}).setting.section("attack");
  }

  void add_file(std::vector<batch::Scenario>& scenarios) const {
    if (parent_class(loader_, path_)) return scenarios.push_back(projectile(path_));
    const TimelinePtr timeline = load_timeline(loader_, path_);
    // With a window, or with no hit, the scenario itself chooses or says what is wrong.
    const std::size_t count = options_.find("--window") == nullptr && !given_.find("hit")
                                  ? find_hits(loader_, *timeline, given_).size()
                                  : 0;
    if (count == 0)
      scenarios.push_back(
          scenario(path_.stem(), SwingFrom::attack, {file_flag("attack/file", path_)}));
    for (std::size_t hit = 0; hit < count; ++hit) scenarios.push_back(attack(path_, hit, count));
  }

  void add_folder(std::vector<batch::Scenario>& scenarios, std::vector<Finding>& findings) const {
    const ProjectAttacks found = find_project_attacks(loader_, path_, given_);
    findings.insert(findings.end(), found.findings.begin(), found.findings.end());
    for (const ProjectAttack& own : found.attacks)
      scenarios.push_back(attack(own.file, own.hit, own.count));
    for (const FileRef& blueprint : found.projectiles) scenarios.push_back(projectile(blueprint));
    if (!found.attacks.empty() || !found.projectiles.empty()) return;
    std::string hint = "Name a montage and give --window, or give a melee scenario.";
    if (!found.findings.empty()) hint = "The findings above say what is lacking.";
    if (!found.other_notifies.empty())
      hint = fmt::format("Name the hit with --notify. Their notifies are {}.",
                         listed(found.other_notifies, 30));
    findings.push_back(make_finding(rules::no_attack, path_.place(),
                                    fmt::format("no attack that can be studied was found in {}",
                                                counted(found.animations, "animation")),
                                    hint));
  }

 private:
  static Flag file_flag(std::string path, const FileRef& file) {
    return {"PATH", std::move(path), to_utf8(file.path)};
  }

  [[nodiscard]] batch::Scenario scenario(const std::string& name, SwingFrom from,
                                         std::vector<Flag> flags) const {
    std::ranges::copy(flags_for(from, options_.flags), std::back_inserter(flags));
    return flag_scenario(name, steps_base, flags, options_.run);
  }

  [[nodiscard]] batch::Scenario attack(const FileRef& file, std::size_t hit,
                                       std::size_t count) const {
    batch::Scenario made = scenario(
        count == 1 ? file.stem() : fmt::format("{}.{}", file.stem(), hit + 1), SwingFrom::attack,
        {file_flag("attack/file", file), {"PATH", "attack/hit", hit + 1}});
    made.file = file;
    return made;
  }

  [[nodiscard]] batch::Scenario projectile(const FileRef& file) const {
    batch::Scenario made =
        scenario(file.stem(), SwingFrom::projectile, {file_flag("projectile/blueprint", file)});
    made.file = file;
    return made;
  }

  const Loader& loader_;
  FlagOptions options_;
  FileRef path_;
  Setting given_;
};

}  // namespace

std::vector<Flag> flags_for(SwingFrom from, std::vector<Flag> flags) {
  constexpr std::string_view of_clip = "swing/clip/";
  std::vector<Flag> placed;
  for (Flag& flag : flags) {
    const bool in_clip = flag.path.starts_with(of_clip);
    if (flag.flag == "--radius") {
      if (from == SwingFrom::clip) placed.push_back({flag.flag, "hitbox/Radius", flag.value});
      flag.path = from == SwingFrom::attack ? "attack/radius" : "projectile/radius";
      if (from == SwingFrom::clip) continue;
    } else if (from == SwingFrom::attack && flag.flag == "--method") {
      flag.path = "attack/method";
    } else if (from == SwingFrom::attack && in_clip) {
      flag.path.replace(0, of_clip.size(), "attack/");
    } else if (from == SwingFrom::projectile
                   ? in_clip || flag.path.starts_with("attack/")
                   : from == SwingFrom::attack && flag.path.starts_with("projectile/")) {
      continue;  // A folder has both attacks and projectiles, and this is for the others.
    } else if (flag.flag == "--target") {
      placed.push_back({flag.flag, "reach_map/shape/type", "physics_asset"});
    }
    placed.push_back(std::move(flag));
  }
  return placed;
}

std::vector<batch::Scenario> asset_scenarios(const Loader& loader, const FlagOptions& options,
                                             std::vector<Finding>& findings) {
  std::vector<batch::Scenario> scenarios;
  for (const fs::path& path : options.run.paths) {
    const FileRef file = FileRef::from_argument(path, options.run.root);
    const AssetScenarios maker(loader, options, file);
    if (is_folder(file.path)) {
      maker.add_folder(scenarios, findings);
    } else {
      maker.add_file(scenarios);
    }
  }
  batch::give_own_names(scenarios);
  std::ranges::sort(scenarios, {}, &batch::Scenario::name);
  return scenarios;
}

}  // namespace hitcheck
