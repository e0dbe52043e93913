#include "load/animation/strikers.h"

#include "core/text.h"
#include "load/animation/name_words.h"

namespace hitcheck {
namespace {

constexpr std::string_view base_words = "start begin base bottom hilt root handle 1 01 a";
constexpr std::string_view numbers = "1 01 a";
constexpr std::string_view tip_words = "end tip top point 2 02 b";
constexpr std::string_view stowed_words =
    "back sheath sheathed holster unequip unequipped hip spine shield";

/// The names of a node and of all that it hangs on, up to the character's bone.
NameWords names_up_to_bone(const Rig& rig, std::size_t node) {
  std::string names;
  for (std::optional<std::size_t> at = node; at; at = rig.nodes()[*at].parent) {
    const RigNode& own = rig.nodes()[*at];
    names += own.name + " " + (own.mesh ? own.mesh->file.stem() + " " : "");
    if (at == rig.bone_of(node)) break;
  }
  return NameWords(names);
}

bool is_hit_component(const Rig& rig, std::size_t node) {
  const RigNode& own = rig.nodes()[node];
  const NameWords name(own.name + " " + own.component.variable);
  if (!own.component.collision_shape() || own.name == "CollisionCylinder" ||
      name.has_any(
          "hurt hurtbox head body torso chest aggro agro detect detection interact "
          "interaction pickup pick area range sense sensor block parry trigger target lock"))
    return false;
  const bool says_so = name.has_any(words::blow) || name.has_any(words::weapon) ||
                       name.has_any("hit hitbox damage fist");
  // On the actor, a sphere that is named for combat is the range at which an AI attacks.
  if (!rig.bone_of(node)) return says_so && own.component.class_name != "SphereComponent";
  const NameWords above = names_up_to_bone(rig, node);
  if (above.has_any(stowed_words)) return false;
  // In a weapon, a sphere with a plain name is for picking it up.
  if (!own.owner.empty()) return says_so || own.component.class_name != "SphereComponent";
  return says_so || above.has_any(words::arm) || above.has_any(words::leg) ||
         above.has_any(words::weapon);
}

bool is_point(const RigNode& node) {
  return node.kind == RigNode::Kind::socket || node.component.class_name == "SceneComponent" ||
         node.component.class_name == "ArrowComponent" ||
         (node.kind == RigNode::Kind::bone && NameWords(node.name).has_any(words::weapon));
}

void add_blades(const Rig& rig, std::vector<Striker>& strikers) {
  constexpr std::size_t most_points = 300;
  std::vector<std::pair<std::size_t, NameWords>> points;
  for (std::size_t node = 0; node < rig.nodes().size() && points.size() < most_points; ++node) {
    if (is_point(rig.nodes()[node]) && rig.bone_of(node) &&
        !names_up_to_bone(rig, node).has_any(stowed_words))
      points.emplace_back(node, NameWords(rig.nodes()[node].name));
  }
  const std::string end_words = std::string(base_words) + " " + std::string(tip_words);
  for (const auto& [start, base] : points) {
    if (!base.has_any(base_words)) continue;
    const bool on_weapon = !rig.nodes()[start].owner.empty() || base.has_any(words::test) ||
                           base.has_any(words::blow) || base.has_any("trail") ||
                           names_up_to_bone(rig, start).has_any(words::weapon);
    // Numbered sockets are the ends of a blade only if their names say what they are for.
    const bool is_named = !base.has_any(numbers) || base.has_any(words::test) ||
                          base.has_any(words::weapon) || base.has_any("socket point");
    for (const auto& [end, tip] : points) {
      if (on_weapon && is_named && tip.has_any(tip_words) && !tip.has_any(base_words) &&
          rig.nodes()[start].owner == rig.nodes()[end].owner &&
          base.without(end_words) == tip.without(end_words))
        strikers.push_back(
            {base.has_any("trail fx vfx") ? Striker::Kind::trail : Striker::Kind::blade, start,
             end});
    }
  }
}

}  // namespace

std::vector<Striker> find_strikers(const Rig& rig) {
  std::vector<Striker> strikers;
  for (std::size_t node = 0; node < rig.nodes().size(); ++node) {
    const RigNode& own = rig.nodes()[node];
    const NameWords name(own.name);
    if (is_hit_component(rig, node)) strikers.push_back({Striker::Kind::component, node, node});
    if (is_point(own) && name.has_any(words::test) && !name.has_any(base_words) &&
        !name.has_any("end tip top"))
      strikers.push_back({Striker::Kind::point, node, node});
    if (own.mesh && own.mesh->bounds && rig.bone_of(node)) {
      const NameWords above = names_up_to_bone(rig, node);
      if (above.has_any(words::weapon) && !above.has_any(stowed_words) &&
          !above.has_any("leg thigh pelvis hips"))
        strikers.push_back({Striker::Kind::mesh, node, node});
    }
    if (own.kind == RigNode::Kind::bone && own.owner.empty() && name.has_any("hand foot paw jaw") &&
        !name.has_any("ik vb thumb index middle ring pinky finger end"))
      strikers.push_back({Striker::Kind::limb, node, node});
  }
  add_blades(rig, strikers);
  return strikers;
}

std::optional<std::size_t> likely_weapon_socket(const Rig& rig,
                                                const std::set<std::string>& mentioned,
                                                const std::set<std::string>& attached) {
  std::optional<std::size_t> best;
  int most = 0;
  for (std::size_t node = 0; node < rig.nodes().size(); ++node) {
    const RigNode& own = rig.nodes()[node];
    const NameWords name(own.name);
    const NameWords above = names_up_to_bone(rig, node);
    if (!own.owner.empty() || !rig.bone_of(node) || !above.has_any(words::arm) ||
        above.has_any(stowed_words) || own.mesh || own.component.collision_shape() ||
        name.has_any("ik muzzle fx trail thumb index ring pinky finger gun pistol rifle bow"))
      continue;
    const bool is_bone = own.kind == RigNode::Kind::bone;
    const int score = 1 + (is_bone ? 0 : 4) +
                      (!is_bone && mentioned.contains(lower(own.name)) ? 4 : 0) +
                      (name.has_any(words::weapon) ? 3 : 0) + (above.has_any(words::left) ? 0 : 2) +
                      (own.kind == RigNode::Kind::component ? 1 : 0) +
                      (attached.contains(lower(own.name)) ? 5 : 0);
    if (score > most) best = node;
    most = std::max(most, score);
  }
  return best;
}

}  // namespace hitcheck
