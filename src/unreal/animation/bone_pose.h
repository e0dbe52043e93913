// Unreal's FTransform: a place in a parent, whose scale passes down axis by axis.
#pragma once

#include "model/skeleton.h"
#include "unreal/package/members.h"
#include "unreal/package/package.h"

namespace hitcheck {

struct BonePose {
  Quat rotation;
  Vec3 translation;
  Vec3 scale{1, 1, 1};

  BonePose operator*(const BonePose& child) const {
    return {rotation * child.rotation,
            translation + rotated(rotation, scaled(child.translation, scale)),
            scaled(scale, child.scale)};
  }
  [[nodiscard]] NodeMotion held() const {
    return {Track<Vec3>::constant(translation), Track<Quat>::constant(rotation),
            Track<Vec3>::constant(scale)};
  }
};

// These throw BadBytes.

template <class Real>
Vec3 read_vector(ByteReader& reader) {
  return {reader.finite<Real>(), reader.finite<Real>(), reader.finite<Real>()};
}

template <class Real>
Quat read_quat(ByteReader& reader) {
  const Quat stored{read_vector<Real>(reader), reader.finite<Real>()};
  if (length(stored) < 1e-6) reader.fail("a rotation is all zeros");
  return normalized(stored);
}

/// An array of them as plain numbers.
std::vector<BonePose> read_poses(const Package& package, ByteReader& reader);

/// From a tagged Transform.
BonePose pose_of(const StructValue& transform);

/// From the Relative... properties of a socket or a scene component.
BonePose relative_pose(const StructValue& object);

}  // namespace hitcheck
