#include "unreal/animation/bone_pose.h"

namespace hitcheck {
namespace {

template <class Real>
std::vector<BonePose> read_poses_of(ByteReader& reader) {
  std::vector<BonePose> poses(reader.count(10 * sizeof(Real)));
  for (BonePose& pose : poses)
    pose = {read_quat<Real>(reader), read_vector<Real>(reader), read_vector<Real>(reader)};
  return poses;
}

}  // namespace

std::vector<BonePose> read_poses(const Package& package, ByteReader& reader) {
  return package.has(Since::large_world) ? read_poses_of<double>(reader)
                                         : read_poses_of<float>(reader);
}

BonePose pose_of(const StructValue& transform) {
  return {member_rotation(transform, "Rotation"), member_vector(transform, "Translation"),
          member_vector(transform, "Scale3D", {1, 1, 1})};
}

BonePose relative_pose(const StructValue& object) {
  return {
      member_rotation(object, "RelativeRotation"), member_vector(object, "RelativeLocation"),
      member_vector(object, "RelativeScale3D", member_vector(object, "RelativeScale", {1, 1, 1}))};
}

}  // namespace hitcheck
