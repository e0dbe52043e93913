// Targets that are measured against one volume at a time, many at once. Their places are a
// structure of arrays, behind a coarse broad phase.
#pragma once

#include <cstdint>
#include <optional>

#include "hit/hit_volume.h"
#include "hit/shifted_solid.h"
#include "model/actor.h"
#include "model/swing.h"

namespace hitcheck {

/// Some members of a batch, by their index in it. The arrays never shrink, so that reuse is free.
struct Candidates {
  std::size_t size = 0;
  std::vector<std::uint32_t> members;
  std::vector<double> x;
  std::vector<double> y;
  std::vector<double> gaps;
  /// Of members that are alike, the only pieces that are measured, and those that were then near.
  PieceSet pieces = all_pieces;
  PieceSet near = all_pieces;

  void clear_for(std::size_t most);

  /// Without a branch, as which members stay cannot be predicted.
  void add_if(bool wanted, std::uint32_t member, double at_x, double at_y) {
    members[size] = member;
    x[size] = at_x;
    y[size] = at_y;
    size += static_cast<std::size_t>(wanted);
  }

  /// Becomes those of `from`, which may be itself, whose position in it `keep` accepts.
  template <class Keep>
  void select(const Candidates& from, Keep keep) {
    const std::size_t count = from.size;
    clear_for(count);
    for (std::size_t i = 0; i < count; ++i) add_if(keep(i), from.members[i], from.x[i], from.y[i]);
  }
};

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
