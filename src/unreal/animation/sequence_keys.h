// The uncompressed keys of an AnimSequence, in each of the editor's three layouts: raw tracks in
// UE4, an AnimDataModel in UE 5.0 and 5.1, and a sequencer's channels since.
#pragma once

#include "unreal/animation/bone_pose.h"

namespace hitcheck {

struct BoneKeys {
  std::string bone;
  /// Whole local transforms, evenly spaced from the start. The last is held, so there may be one.
  std::vector<BonePose> keys;
};

enum class RootLock { reference_pose, first_key, zero };

struct SequenceKeys {
  std::string_view layout;  ///< `raw`, `model` or `sequencer`.
  double length = 0;
  std::size_t count = 1;  ///< Of keys over that length.
  std::vector<BoneKeys> tracks;
  bool stepped = false;
  bool additive = false;
  bool weighted_tangents = false;  ///< In its curves. They are evaluated as if they had no weights.
  bool root_motion = false;
  std::optional<RootLock> forced_lock;  ///< Without root motion, the game holds the root so.
  std::string retarget_source;
  std::vector<BonePose> retarget_pose;  ///< In the skeleton's order. Empty if it has none.

  [[nodiscard]] double time_of(std::size_t key) const {
    return count < 2 ? 0 : length * static_cast<double>(key) / static_cast<double>(count - 1);
  }
};

/// Edits that were keyed in the editor are applied. Throws InputError.
std::shared_ptr<const SequenceKeys> load_sequence_keys(const Loader& loader, const FileRef& file);

}  // namespace hitcheck
