#include "load/attacks/propose_hits.h"

#include <fmt/core.h>

#include "core/add_unique.h"
#include "core/json.h"
#include "load/attacks/project_attacks.h"

namespace hitcheck {
namespace {

/// What the assets say themselves is left to them.
Json rule_for(const AssetAttack& attack, const fs::path& folder) {
  const AttackOrigin& origin = attack.origin;
  const HitTest& test = attack.test;
  const auto path = [&](const FileRef& file) {
    return to_utf8(file.path.lexically_relative(folder));
  };
  Json rule = Json::object({{"notify", origin.notify}});
  if (origin.character) add_member(rule, "character", path(*origin.character));
  if (origin.weapon) add_member(rule, "weapon", path(*origin.weapon));
  if (origin.weapon) add_member(rule, "socket", origin.socket);
  if (test.guessed_place)
    add_member(rule, test.is_component ? "component" : "start", test.start.bone);
  if (test.guessed_place && test.end.bone != test.start.bone)
    add_member(rule, "end", test.end.bone);
  if (test.guessed_size) add_member(rule, "radius", test.hit_box.radius);
  if (test.ahead != 0) add_member(rule, "ahead", test.ahead);
  return rule;
}

}  // namespace

std::string propose_hits(const Loader& loader, const FileRef& folder) {
  std::vector<Json> rules;
  std::vector<std::vector<std::string>> animations;
  const ProjectAttacks found =
      find_project_attacks(loader, folder, Setting::parse(source_from_text("{}", "init")));
  for (const ProjectAttack& own : found.attacks) {
    Json rule = rule_for(own.attack, folder.path);
    // One rule serves all of an animation's hits with that notify. Where they differ, as for a left
    // and a right fist, each is guessed again.
    const bool varies = std::ranges::any_of(found.attacks, [&](const ProjectAttack& other) {
      return other.file.path == own.file.path &&
             other.attack.origin.notify == own.attack.origin.notify &&
             rule_for(other.attack, folder.path) != rule;
    });
    if (varies) rule = Json::object({{"notify", own.attack.origin.notify}});
    const std::size_t index = add_unique(rules, rule);
    animations.resize(rules.size());
    add_unique(animations[index], own.file.stem());
  }
  std::string lines;
  for (std::size_t i = 0; i < rules.size(); ++i) {
    Json rule = rules[i];
    if (std::ranges::count(rules, rule.at("notify"),
                           [](const Json& other) { return other.at("notify"); }) > 1)
      add_member(rule, "animations", json_array(animations[i]));
    lines += fmt::format("    {},\n", one_line(rule));
  }
  if (lines.empty()) return lines;
  return fmt::format(
      R"(  // What `hitcheck steps` takes for a hit. These are guesses: check each against your code, since
  // no warning is given for what is written here.
  "hits": [
{}  ],
)",
      lines);
}

}  // namespace hitcheck
