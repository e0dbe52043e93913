// Bones, and the clips that move them.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "geometry/transform.h"
#include "model/track.h"

namespace hitcheck {

/// A node's place in its parent over time: scaled, then turned, then moved.
struct NodeMotion {
  Track<Vec3> translation = Track<Vec3>::constant({});
  Track<Quat> rotation = Track<Quat>::constant({});
  Track<Vec3> scale = Track<Vec3>::constant({1, 1, 1});

  /// Any shear is lost.
  static NodeMotion held(const Transform& transform);

  [[nodiscard]] double last_key() const {
    return std::max({translation.times.back(), rotation.times.back(), scale.times.back()});
  }
  [[nodiscard]] Transform at(double time) const {
    return {axes_of(rotation.at(time)).scaled(scale.at(time)), translation.at(time)};
  }
};

struct Node {
  std::string name;  ///< May be empty or repeated.
  std::optional<std::size_t> parent;
  NodeMotion rest;
};

/// The bones of a character, or the nodes of a scene.
using Skeleton = std::vector<Node>;

/// Whether `name` is a node's whole name, or its end after a slash. Case does not matter.
bool names_node(std::string_view name, std::string_view node);

struct Clip {
  std::string name;
  double duration = 0;
  std::map<std::size_t, NodeMotion> motions;  ///< By node; the others stay at rest.
  /// As in Unreal, a node's scale multiplies its parent's axis by axis, however it is turned.
  bool scales_by_axis = false;
};

}  // namespace hitcheck
