// What an AnimMontage, AnimComposite or AnimSequence stores about its own timeline. Times are
// positions on it, which `rate_scale` turns into the game's seconds.
#pragma once

#include "core/loader.h"
#include "unreal/package/property_value.h"

namespace hitcheck {

struct NotifyEvent {
  std::string name;
  std::string class_path;  ///< Empty for a notify that is only a name.
  double start = 0;
  std::optional<double> end;  ///< None for an instant.
  StructValue properties;     ///< Those that differ from its class's defaults.
  double chance = 1;
  bool on_dedicated_server = true;
  std::string from;  ///< The path of the animation that it is on, if that is not the one asked for.
};

struct AnimationSegment {
  std::string animation;  ///< Its path; empty for none.
  double start = 0;
  double animation_start = 0;
  double animation_end = 0;
  double play_rate = 1;
  int loops = 1;
};

struct SlotTrack {
  std::string name;
  std::vector<AnimationSegment> segments;
};

struct MontageSection {
  std::string name;
  double start = 0;
  std::string next;  ///< Empty if the montage ends with it.
};

struct AnimationAsset {
  FileRef file;
  std::string class_name;
  double length = 0;
  double rate_scale = 1;
  std::string skeleton_path;
  bool root_motion = false;
  double blend_in = 0;  ///< In the game's seconds.
  double blend_out = 0;
  std::vector<SlotTrack> slots;
  std::vector<MontageSection> sections;  ///< By start.
  std::vector<NotifyEvent> notifies;

  [[nodiscard]] bool is_sequence() const { return class_name == "AnimSequence"; }
};
using AnimationAssetPtr = std::shared_ptr<const AnimationAsset>;

bool is_animation_class(std::string_view class_name);

/// Throws InputError.
AnimationAssetPtr load_animation_asset(const Loader& loader, const FileRef& file);

}  // namespace hitcheck
