// Targets that are measured against one volume at a time, many at once. Their places are a
// structure of arrays, behind a coarse broad phase.
#pragma once

#include <cstdint>
#include <optional>

#include "hit/candidates.h"
#include "hit/hit_volume.h"
#include "hit/shifted_solid.h"
#include "model/actor.h"
#include "model/swing.h"

namespace hitcheck {

/// One byte for each member of a batch.
using MemberFlags = std::vector<std::uint8_t>;

class TargetBatch {
 public:
  /// `chosen` are indices into `targets`, which must outlive the batch.
  TargetBatch(std::span<const Actor> targets, std::vector<std::size_t> chosen);
  explicit TargetBatch(std::span<const Actor> targets);

  [[nodiscard]] std::size_t size() const { return chosen_.size(); }
  [[nodiscard]] std::size_t target_index(std::size_t member) const { return chosen_[member]; }

  [[nodiscard]] Vec2 centre(std::size_t member) const { return {x_[member], y_[member]}; }

  /// The members that may reach into `region`, except the flagged ones. Neighbours come together.
  void gather(const Aabb& region, const MemberFlags& except, Candidates& candidates) const;

  /// How far the volume is from entering a member by `depth`; 0 or less if it does. A result of
  /// more than a centimetre may be an underestimate.
  [[nodiscard]] double gap(std::size_t member, const HitVolume& volume, double time,
                           double depth = 0) const;

  /// The same for a whole batch, into its `gaps`. Beyond `enough` is not near.
  void measure(Candidates& candidates, const HitVolume& whole, double time, double enough = 0,
               double depth = 0) const;

  /// That of the fastest member.
  [[nodiscard]] VelocityBound velocity_bound(double time) const;

 private:
  struct Solid {
    std::vector<Convex> pieces;
    std::vector<Aabb> bounds;
  };

  [[nodiscard]] double piece_gap(std::size_t member, Convex volume, double time,
                                 double depth) const;

  std::span<const Actor> targets_;
  std::vector<std::size_t> chosen_;
  std::vector<Solid> solids_;
  std::vector<double> x_;
  std::vector<double> y_;
  Candidates by_place_;  // All members, with neighbours next to each other.
  // Of each run of those, and of each run of such runs.
  std::vector<Rect> run_bounds_;
  std::vector<Rect> area_bounds_;
  std::vector<const Motion*> motions_;
  std::optional<ShiftedSolid> alike_;  // If the members differ only in X and Y.
};

}  // namespace hitcheck
