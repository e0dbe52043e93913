// An animation as it plays: its segments unrolled into laps of sequences, and the notifies of those
// sequences mapped to its own positions.
#pragma once

#include "geometry/vector.h"
#include "unreal/animation/animation_asset.h"

namespace hitcheck {

/// A part of the timeline in which one animation runs evenly.
struct Lap {
  Interval positions;
  double first_time = 0;  ///< The animation's own, at the first position.
  double rate = 1;        ///< Below 0 if it runs backward.
  std::string path;
  AnimationAssetPtr animation;   ///< Null if it is not at hand.
  std::optional<Finding> fault;  ///< Why not, if its file is there.

  [[nodiscard]] double time_at(double position) const {
    return first_time + (position - positions.low) * rate;
  }
  [[nodiscard]] double position_of(double time) const {
    return positions.low + (time - first_time) / rate;
  }
};

struct Timeline {
  AnimationAssetPtr asset;
  std::string slot;                   ///< The first that plays anything.
  std::vector<Lap> laps;              ///< Of that slot's sequences, in order.
  std::vector<NotifyEvent> notifies;  ///< By start.

  /// Null if none starts at or before the position.
  [[nodiscard]] const MontageSection* section_at(double position) const;
};
using TimelinePtr = std::shared_ptr<const Timeline>;

/// Throws InputError.
TimelinePtr load_timeline(const Loader& loader, const FileRef& file);

}  // namespace hitcheck
