#include "load/montages/draft_montages.h"

#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "core/text.h"
#include "model/swing_guess.h"

namespace hitcheck {
namespace {

class Drafter {
 public:
  Drafter(const SceneFile& scene, const std::string& animation)
      : scene_(scene), animation_(one_line(Json(animation))), hand_(weapon_node(scene.nodes)) {}

  void add(const SkillRow& skill) {
    const Clip& clip = likeliest_clip(skill);
    const std::vector<Burst> bursts = fastest_bursts(
        *clip_swing(scene_.nodes, clip, {hand_}, {hand_, guessed_tip}), skill.attacks.size());
    std::string notifies;
    for (std::size_t i = 0; i < skill.attacks.size(); ++i) {
      const Interval window = bursts.empty() ? Interval{0, clip.duration}
                                             : bursts[std::min(i, bursts.size() - 1)].window;
      notifies +=
          fmt::format("        {{\"type\": \"melee\", \"attack\": {}, \"window\": [{}, {}]}},\n", i,
                      rounded(window.low, 3), rounded(window.high, 3));
      add_sockets(skill.attacks[i].hit_box);
    }
    const std::string length = shortest(std::ceil(std::max(clip.duration, 0.01) * 100) / 100);
    if (skill.lacks_montage)
      notifies += fmt::format("        {{\"type\": \"end\", \"time\": {}}},\n", length);
    montages_ += fmt::format(
        "    // {}\n    {}: {{\n      \"length\": {},\n      \"clip\": {{\"file\": {}, "
        "\"name\": {}}},\n      \"notifies\": [\n{}      ]\n    }},\n",
        printable(skill.name), one_line(Json(skill.key)), length, animation_,
        one_line(Json(clip.name)), notifies);
  }

  [[nodiscard]] std::string text() const {
    std::string sockets;
    for (const auto& [key, line] : sockets_) sockets += line;
    return fmt::format(
        R"(// A draft, to be corrected from the editor: hitcheck cannot read montage or skeleton assets.
{{
  "version": 1,
  // Guesses: a blade a metre long, along the bone that seems to hold the weapon.
  "sockets": {{
{}  }},
  // Guesses: each clip by its name, and each window from when that blade's tip moves fastest.
  "montages": {{
{}  }}
}}
)",
        sockets, montages_);
  }

 private:
  /// One named like the skill or its montage; else one named like an attack.
  [[nodiscard]] const Clip& likeliest_clip(const SkillRow& skill) const {
    const auto fit = [&](const Clip& clip) {
      const std::string name = lower(clip.name);
      const auto has = [&](std::string_view word) {
        return word.size() > 2 && name.find(lower(word)) != std::string::npos;
      };
      const std::string own = lower(skill.name + " " + skill.montage);
      std::size_t shared = 0;
      int attacking = 0;
      for (const std::string_view word : {"punch", "kick", "slash", "slice", "chop", "stab",
                                          "thrust", "spin", "roll", "sword", "axe", "swing"}) {
        shared += has(word) && own.find(word) != std::string::npos ? 1U : 0U;
      }
      for (const std::string_view word : {"attack", "melee", "slash", "slice", "horizontal"})
        attacking += has(word) ? 1 : 0;
      return std::tuple(clip.duration > 0, has(skill.montage) || has(skill.name), shared,
                        attacking);
    };
    return *std::ranges::max_element(scene_.clips, {}, fit);
  }

  void add_sockets(const HitBox& box) {
    for (const std::string* name : {&box.start_socket, &box.end_socket}) {
      if (name->empty() || std::ranges::any_of(scene_.nodes, [&](const Node& node) {
            return equal_ignoring_case(node.name, *name);
          }))
        continue;
      const std::string key = box.mesh_tag.empty() ? *name : box.mesh_tag + "/" + *name;
      sockets_.try_emplace(
          lower(key),
          fmt::format("    {}: {{\"bone\": {}, \"offset\": [0, 0, {}]}},\n", one_line(Json(key)),
                      one_line(Json(scene_.nodes[hand_.value_or(0)].name)),
                      name == &box.start_socket ? 0 : guessed_tip.z));
    }
  }

  const SceneFile& scene_;
  std::string animation_;
  std::optional<std::size_t> hand_;
  std::map<std::string, std::string> sockets_;
  std::string montages_;
};

}  // namespace

std::string draft_montages(std::span<const SkillRow> skills, const SceneFile& scene,
                           const std::string& animation) {
  Drafter drafter(scene, animation);
  for (const SkillRow& skill : skills) {
    if (skill.is_melee()) drafter.add(skill);
  }
  return drafter.text();
}

}  // namespace hitcheck
