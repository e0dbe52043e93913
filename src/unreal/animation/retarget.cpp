#include "unreal/animation/retarget.h"

#include "core/text.h"

namespace hitcheck {
namespace {

/// The reference pose of a bone in the mesh that the sequence was made for.
BonePose source_pose(const SequenceKeys& sequence, const MeshAsset& skeleton, std::size_t bone) {
  const auto named = skeleton.retarget_sources.find(lower(sequence.retarget_source));
  if (named != skeleton.retarget_sources.end() && bone < named->second.size())
    return named->second[bone];
  if (sequence.retarget_source.empty() && bone < sequence.retarget_pose.size())
    return sequence.retarget_pose[bone];
  return skeleton.bones[bone].pose;
}

Quat least_rotation(Vec3 from, Vec3 to) {
  const Quat halfway{cross(from, to), length(from) * length(to) + dot(from, to)};
  if (length(halfway) > 1e-9) return normalized(halfway);
  // They are opposite, so half a turn about any axis across them does.
  return {normalized(std::abs(from.x) > std::abs(from.y) ? Vec3{-from.z, 0, from.x}
                                                         : Vec3{0, -from.z, from.y}),
          0};
}

BonePose retargeted_key(BonePose key, RetargetMode mode, const BonePose& source,
                        const BonePose& target) {
  constexpr double tiny = 1e-4;
  const double from = length(source.translation);
  const double to = length(target.translation);
  const auto ratio = [](double a, double b) { return std::abs(b) > tiny ? a / b : 0; };
  if (mode == RetargetMode::skeleton) key.translation = target.translation;
  if (mode == RetargetMode::scaled && from > tiny) key.translation = key.translation * (to / from);
  if (mode == RetargetMode::orient_and_scale && from > tiny && to > tiny) {
    key.translation =
        rotated(least_rotation(source.translation, target.translation), key.translation) *
        (to / from);
  }
  if (mode != RetargetMode::relative) return key;
  return {key.rotation * inverse(source.rotation) * target.rotation,
          key.translation + target.translation - source.translation,
          scaled(key.scale,
                 {ratio(target.scale.x, source.scale.x), ratio(target.scale.y, source.scale.y),
                  ratio(target.scale.z, source.scale.z)})};
}

}  // namespace

std::vector<BonePose> retargeted(const BoneKeys& track, const SequenceKeys& sequence,
                                 const MeshAsset* skeleton, const Bone& rest) {
  std::vector<BonePose> keys = track.keys;
  if (!rest.parent && sequence.root_motion) return keys;
  if (!rest.parent && sequence.forced_lock) {
    if (sequence.forced_lock == RootLock::first_key) return {keys.front()};
    return {sequence.forced_lock == RootLock::zero ? BonePose() : rest.pose};
  }
  const auto bone = skeleton == nullptr ? std::nullopt : skeleton->bone(track.bone);
  if (!bone) return keys;
  const BonePose source = source_pose(sequence, *skeleton, *bone);
  for (BonePose& key : keys)
    key = retargeted_key(key, skeleton->retargeting[*bone], source, rest.pose);
  return keys;
}

}  // namespace hitcheck
