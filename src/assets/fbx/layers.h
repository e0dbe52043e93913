// Animation layers: how the curves that several layers give for one term of a node become one
// value.
#pragma once

#include <span>

#include "assets/fbx/read_curve.h"
#include "assets/fbx/transform_chain.h"

namespace hitcheck::fbx {

/// A vector with a curve for each component that has one.
struct Channel {
  Vec3 unkeyed;
  std::array<CurvePtr, 3> curves;

  [[nodiscard]] Vec3 at(double time) const;
};

struct Layer {
  /// As FBX numbers them. `pass_through` moves from the layers below toward this one by its weight.
  enum class Blend { add, replace, pass_through };
  Blend blend = Blend::replace;
  bool whole_rotations = true;  ///< Rotations blend as rotations, and not angle by angle.
  bool multiplies_scale = true;
  Channel weight{{100, 0, 0}};  ///< Its X, in percent.
};

struct LayerChannel {
  std::shared_ptr<const Layer> layer;
  Channel channel;
};

/// What one take does to a node. For each term, the lowest layer is first.
using Drive = ByTerm<std::vector<LayerChannel>>;

/// `term` is any but the rotation.
Vec3 blended(const TransformChain& rest, const Drive& drive, Term term, double time);
Quat blended_rotation(const TransformChain& rest, const Drive& drive, double time);

}  // namespace hitcheck::fbx
