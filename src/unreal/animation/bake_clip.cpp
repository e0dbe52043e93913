#include "unreal/animation/bake_clip.h"

#include "core/text.h"
#include "unreal/animation/retarget.h"

namespace hitcheck {
namespace {

/// The rotation is left as long as the blend makes it, so that blending on from it follows the same
/// path at the same times.
BonePose blended_key(std::span<const BonePose> keys, double frame) {
  frame = std::clamp(frame, 0.0, static_cast<double>(keys.size() - 1));
  const BonePose& from = keys[static_cast<std::size_t>(frame)];
  const BonePose& to = keys[static_cast<std::size_t>(std::ceil(frame))];
  const double share = frame - std::floor(frame);
  return {mix(from.rotation, nearer_sign(to.rotation, from.rotation), share),
          mix(from.translation, to.translation, share), mix(from.scale, to.scale, share)};
}

/// A position, and the frame that plays then.
struct Moment {
  double position;
  double frame;
};

/// The lap's ends, and each key between them. A stepped sequence jumps at its keys.
std::vector<Moment> moments_of(const Lap& lap, const SequenceKeys& sequence) {
  constexpr double hair = 1e-4;  // Of a frame.
  const auto last_key = static_cast<double>(sequence.count - 1);
  const double rate = sequence.length > 0 ? last_key / sequence.length : 0;
  const Interval frames{lap.time_at(lap.positions.low) * rate,
                        lap.time_at(lap.positions.high) * rate};
  std::vector<Moment> moments{{lap.positions.low, frames.low}};
  const auto [low, high] = std::minmax(frames.low, frames.high);
  const auto first = static_cast<std::size_t>(std::clamp(std::ceil(low + hair), 0.0, last_key + 1));
  for (std::size_t key = first; key < sequence.count && static_cast<double>(key) < high - hair;
       ++key)
    moments.push_back({lap.position_of(sequence.time_of(key)), static_cast<double>(key)});
  if (lap.rate < 0) std::reverse(moments.begin() + 1, moments.end());
  moments.push_back({lap.positions.high, frames.high});
  if (!sequence.stepped) return moments;
  std::vector<Moment> held;
  for (std::size_t i = 1; i < moments.size(); ++i) {
    const double frame = std::floor(mix(moments[i - 1].frame, moments[i].frame, 0.5));
    held.insert(held.end(), {{moments[i - 1].position, frame}, {moments[i].position, frame}});
  }
  return held;
}

void add_pose_key(NodeMotion& motion, double position, const BonePose& pose) {
  // Segments that touch may overlap by a rounding error.
  if (!motion.rotation.times.empty()) position = std::max(position, motion.rotation.times.back());
  for (auto* times : {&motion.translation.times, &motion.rotation.times, &motion.scale.times})
    times->push_back(position);
  motion.translation.values.push_back(pose.translation);
  motion.rotation.values.push_back(pose.rotation);
  motion.scale.values.push_back(pose.scale);
}

/// Most bones never change their translation or scale.
void hold_if_still(Track<Vec3>& track) {
  if (std::ranges::count(track.values, track.values.front()) == std::ssize(track.values))
    track = Track<Vec3>::constant(track.values.front());
}

}  // namespace

Clip bake_clip(const Loader& loader, std::span<const Lap> laps, const MeshAsset& mesh,
               const MeshAsset* skeleton) {
  constexpr std::size_t most_keys = 5'400'000;
  std::vector<NodeMotion> motions(mesh.bones.size(), {{}, {Interpolation::nlerp}, {}});
  Clip clip{.scales_by_axis = true};
  std::size_t baked = 0;
  for (const Lap& lap : laps) {
    if (!lap.animation) continue;
    const auto sequence = load_sequence_keys(loader, lap.animation->file);
    const std::vector<Moment> moments = moments_of(lap, *sequence);
    if ((baked += moments.size() * motions.size()) > most_keys)
      throw InputError(rules::bad_asset, lap.animation->file.place(),
                       "it is played for more than 5,400,000 keys of bones, which is the limit",
                       "Loop it less often, or split the montage.");
    std::map<std::string, const BoneKeys*> tracks;
    for (const BoneKeys& track : sequence->tracks) tracks.emplace(lower(track.bone), &track);
    for (std::size_t bone = 0; bone < motions.size(); ++bone) {
      const auto track = tracks.find(lower(mesh.bones[bone].name));
      const std::vector<BonePose> keys =
          track == tracks.end() ? std::vector{mesh.bones[bone].pose}
                                : retargeted(*track->second, *sequence, skeleton, mesh.bones[bone]);
      for (const auto& [position, frame] : moments)
        add_pose_key(motions[bone], position, blended_key(keys, frame));
    }
  }
  for (std::size_t bone = 0; baked > 0 && bone < motions.size(); ++bone) {
    hold_if_still(motions[bone].translation);
    hold_if_still(motions[bone].scale);
    clip.motions.emplace(bone, std::move(motions[bone]));
  }
  return clip;
}

}  // namespace hitcheck
