#include "assets/gltf/clips.h"

#include <fmt/core.h>

#include "assets/gltf/space.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::gltf {
namespace {

constexpr Rule unplayed_channel{"unplayed-channel", Severity::note};

bool moves_node(const tinygltf::AnimationChannel& channel) {
  const std::string& path = channel.target_path;
  return channel.target_node >= 0 &&
         (path == "translation" || path == "rotation" || path == "scale");
}

/// Morph weights or visibility, as against a material, a light or a camera.
bool changes_shape(const tinygltf::AnimationChannel& channel) {
  return !moves_node(channel) &&
         (channel.target_node >= 0 || channel.target_path.starts_with("/meshes/"));
}

template <class Key>
Track<Key> track_of(File& file, const tinygltf::AnimationSampler& sampler, std::vector<Key> values,
                    const std::string& field) {
  Track<Key> track{Interpolation::linear, file.numbers(sampler.input, 1), std::move(values)};
  if (sampler.interpolation == "STEP") {
    track.interpolation = Interpolation::step;
  } else if (sampler.interpolation == "CUBICSPLINE") {
    track.interpolation = Interpolation::cubic;
  } else if (sampler.interpolation != "LINEAR") {
    file.fail(field, "the interpolation is none of LINEAR, STEP and CUBICSPLINE");
  }
  const std::size_t per_key = track.interpolation == Interpolation::cubic ? 3 : 1;
  if (track.times.empty() || track.values.size() != per_key * track.times.size()) {
    file.fail(field, fmt::format("a track has {} times and {} values", track.times.size(),
                                 track.values.size()));
  }
  if (!std::ranges::is_sorted(track.times)) file.fail(field, "a track's times do not rise");
  if constexpr (std::is_same_v<Key, Quat>) {
    for (std::size_t i = per_key / 2; i < track.values.size(); i += per_key)
      track.values[i] = unit_quat(file, track.values[i], field);
  }
  return track;
}

const tinygltf::AnimationSampler& sampler_of(const File& file, const tinygltf::Animation& animation,
                                             const tinygltf::AnimationChannel& channel) {
  return animation.samplers[file.index(channel.sampler, animation.samplers.size(), "samplers")];
}

/// Refuses too much before any of it is read. Any number of channels can share their keys.
void check_declared_keys(const File& file) {
  constexpr std::size_t most_keys = 20'000'000;
  std::size_t keys = 0;
  for (const tinygltf::Animation& animation : file.model().animations) {
    for (const tinygltf::AnimationChannel& channel : animation.channels) {
      const tinygltf::AnimationSampler& sampler = sampler_of(file, animation, channel);
      keys +=
          std::max(file.count(sampler.input), moves_node(channel) ? file.count(sampler.output) : 0);
    }
  }
  if (keys <= most_keys) return;
  file.refuse("animations",
              fmt::format("the file has {} keys, and the limit is {}", keys, most_keys),
              export_less);
}

Clip read_clip(File& file, const tinygltf::Animation& animation, const SceneFile& scene) {
  const std::string field = fmt::format("animations[{}]", scene.clips.size());
  Clip clip{.name = animation.name.empty() ? std::to_string(scene.clips.size()) : animation.name};
  for (const tinygltf::AnimationChannel& channel : animation.channels) {
    const tinygltf::AnimationSampler& sampler = sampler_of(file, animation, channel);
    if (!moves_node(channel)) {
      for (const double time : file.numbers(sampler.input, 1))
        clip.duration = std::max(clip.duration, time);
      continue;
    }
    const std::size_t node = file.index(channel.target_node, scene.nodes.size(), "nodes");
    NodeMotion& motion = clip.motions.try_emplace(node, scene.nodes[node].rest).first->second;
    if (channel.target_path == "translation") {
      motion.translation = track_of(
          file, sampler, engine_points(file.numbers(sampler.output, 3), scene.unit), field);
    } else if (channel.target_path == "rotation") {
      motion.rotation =
          track_of(file, sampler, elements(file.numbers(sampler.output, 4), 4, engine_quat), field);
    } else {
      motion.scale =
          track_of(file, sampler, engine_points(file.numbers(sampler.output, 3), 1), field);
    }
    clip.duration = std::max(clip.duration, motion.last_key());
  }
  return clip;
}

}  // namespace

void read_clips(File& file, SceneFile& scene) {
  check_declared_keys(file);
  std::vector<std::string> partly_played;
  for (const tinygltf::Animation& animation : file.model().animations) {
    scene.clips.push_back(read_clip(file, animation, scene));
    if (std::ranges::any_of(animation.channels, changes_shape))
      partly_played.push_back(quote(printable(scene.clips.back().name)));
  }
  if (partly_played.empty()) return;
  scene.findings.push_back(
      make_finding(unplayed_channel, file.place(),
                   "morph weights or visibility are animated, and are not played, in " +
                       listed(partly_played, 6),
                   "No bone is moved by them. If they carry a weapon, animate its node instead."));
}

}  // namespace hitcheck::gltf
