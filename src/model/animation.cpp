#include "model/animation.h"

#include <tuple>

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {

Socket Animation::find(const BoneSocket& socket) const {
  std::vector<std::string> names;
  names.reserve(skeleton.size());
  for (const Node& node : skeleton) names.push_back(node.name);
  // Of nodes with one name, a bone is likelier meant than a mesh.
  const auto fit = [&](std::size_t node) {
    return std::tuple(names_node(socket.bone, names[node]),
                      equal_ignoring_case(names[node], socket.bone), names[node] == socket.bone,
                      clip.motions.contains(node));
  };
  std::size_t best = 0;
  for (std::size_t node = 1; node < names.size(); ++node) {
    if (fit(node) > fit(best)) best = node;
  }
  if (!names.empty() && std::get<0>(fit(best))) return {best, socket.offset, socket.rotation};
  std::erase(names, "");
  throw InputError(rules::invalid_setting, socket.place,
                   fmt::format("{} has no bone {}", file, quote(socket.bone)),
                   suggest(socket.bone, names));
}

SwingPtr swing_of(const SwingSource& source, const HitBox& hit_box, const Placement& mesh) {
  if (const auto* swing = std::get_if<SwingPtr>(&source)) return *swing;
  if (const auto* arc = std::get_if<Arc>(&source)) return arc_swing(*arc);
  AnimatedWeapon weapon = std::get<AnimatedWeapon>(source);
  if (!weapon.start) {
    if (hit_box.start_socket.empty())
      throw InputError(rules::invalid_setting, weapon.place,
                       weapon.place.field + R"( has no "start")", "Add it.");
    weapon.start = {.bone = hit_box.start_socket, .place = weapon.place};
    if (!weapon.end && !hit_box.end_socket.empty())
      weapon.end = {.bone = hit_box.end_socket, .place = weapon.place};
  }
  const Animation& animation = *weapon.animation;
  const Socket start = animation.find(*weapon.start);
  return reaching_ahead(clip_swing(animation.skeleton, animation.clip, start,
                                   weapon.end ? animation.find(*weapon.end) : start, mesh),
                        weapon.ahead);
}

}  // namespace hitcheck
