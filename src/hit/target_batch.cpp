#include "hit/target_batch.h"

#include <numeric>

#include "physics/convex_distance.h"

namespace hitcheck {
namespace {

constexpr std::size_t run_length = 16;

std::vector<std::size_t> all_indices(std::size_t count) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0U);
  return indices;
}

bool differs_only_in_place(const Actor& a, const Actor& b) {
  const Transform& one = a.body.transform;
  const Transform& other = b.body.transform;
  return a.body.shape == b.body.shape && a.motion.is_copy_of(b.motion) &&
         one.origin.z == other.origin.z && one.axes.x == other.axes.x &&
         one.axes.y == other.axes.y && one.axes.z == other.axes.z;
}

/// As the leaves of a k-d tree, each of which is a run.
void order_by_place(std::span<std::size_t> members, std::span<const double> x,
                    std::span<const double> y) {
  if (members.size() <= run_length) {
    std::ranges::sort(members);
    return;
  }
  Rect area;
  for (const std::size_t member : members) area.add(Vec2{x[member], y[member]});
  const std::span<const double> along = area.size().x > area.size().y ? x : y;
  const std::span<const double> across = area.size().x > area.size().y ? y : x;
  const std::size_t half = (members.size() + run_length) / (2 * run_length) * run_length;
  std::ranges::nth_element(members, members.begin() + static_cast<std::ptrdiff_t>(half), {},
                           [&](std::size_t i) { return std::tuple(along[i], across[i], i); });
  order_by_place(members.first(half), x, y);
  order_by_place(members.subspan(half), x, y);
}

std::vector<Rect> bounds_of_runs(std::span<const Rect> parts) {
  std::vector<Rect> runs((parts.size() + run_length - 1) / run_length);
  for (std::size_t i = 0; i < parts.size(); ++i) runs[i / run_length].add(parts[i]);
  return runs;
}

}  // namespace

TargetBatch::TargetBatch(std::span<const Actor> targets)
    : TargetBatch(targets, all_indices(targets.size())) {}

TargetBatch::TargetBatch(std::span<const Actor> targets, std::vector<std::size_t> chosen)
    : targets_(targets), chosen_(std::move(chosen)) {
  if (chosen_.empty()) return;
  const Actor& first = targets[chosen_.front()];
  const bool same = std::ranges::all_of(
      chosen_, [&](std::size_t index) { return differs_only_in_place(first, targets[index]); });
  Rect footprint;
  std::vector<Rect> footprints;
  for (const std::size_t index : chosen_) {
    const Actor& target = targets[index];
    if (!same || solids_.empty()) {
      Solid& solid = solids_.emplace_back(Solid{convex_pieces(target.body)});
      footprint = {};
      for (const Convex& piece : solid.pieces)
        footprint.add(solid.bounds.emplace_back(piece.bounds()).footprint());
    }
    const Vec2 centre = target.body.transform.origin.xy();
    const Vec2 shift = same ? centre - first.body.transform.origin.xy() : Vec2();
    footprints.push_back(Rect{footprint.low + shift, footprint.high + shift}.grown(
        target.motion.moves() ? 1e30 : 0));
    if (target.motion.moves() && (motions_.empty() || !target.motion.is_copy_of(*motions_.back())))
      motions_.push_back(&target.motion);
    x_.push_back(centre.x);
    y_.push_back(centre.y);
  }
  std::vector<std::size_t> order = all_indices(size());
  order_by_place(order, x_, y_);
  std::vector<Rect> ordered;
  by_place_.clear_for(size());
  for (const std::size_t member : order) {
    by_place_.add_if(true, member, centre(member));
    ordered.push_back(footprints[member]);
  }
  run_bounds_ = bounds_of_runs(ordered);
  area_bounds_ = bounds_of_runs(run_bounds_);
  if (same)
    alike_.emplace(
        Body{first.body.shape, {first.body.transform.axes, {0, 0, first.body.transform.origin.z}}});
}

void TargetBatch::gather(const Aabb& region, const MemberFlags& except,
                         Candidates& candidates) const {
  const Rect area = region.footprint().grown(0.01);
  candidates.clear_for(size());
  for (std::size_t group = 0; group < area_bounds_.size(); ++group) {
    if (!area_bounds_[group].overlaps(area)) continue;
    for (std::size_t run = group * run_length;
         run < std::min((group + 1) * run_length, run_bounds_.size()); ++run) {
      if (!run_bounds_[run].overlaps(area)) continue;
      for (std::size_t i = run * run_length, end = std::min(i + run_length, size()); i < end; ++i) {
        const std::uint32_t member = by_place_.members[i];
        candidates.add_if(except[member] == 0, member, {by_place_.x[i], by_place_.y[i]});
      }
    }
  }
}

double TargetBatch::gap(std::size_t member, const HitVolume& volume, double time,
                        double depth) const {
  return volume.least_gap(
      [&](const Convex& piece) { return piece_gap(member, piece, time, depth); });
}

double TargetBatch::piece_gap(std::size_t member, Convex volume, double time, double depth) const {
  constexpr double far_enough =
      20;  // Beyond this, the distance between bounds is worth its saving.
  const bool shared = solids_.size() < size();
  const Solid& solid = solids_[shared ? 0 : member];
  const Vec3 shift = shared ? Vec3{x_[member] - x_[0], y_[member] - y_[0], 0} : Vec3();
  volume.transform.origin =
      volume.transform.origin - shift - targets_[chosen_[member]].motion.offset_at(time);
  const auto exact = [&](const Convex& piece) {
    return depth > 0 ? signed_distance(volume, piece) : distance(volume, piece);
  };
  if (solid.pieces.size() == 1) return exact(solid.pieces.front()) + depth;
  const Aabb bounds = volume.bounds();
  double least = infinity;
  for (std::size_t i = 0; i < solid.pieces.size() && least + depth > 0; ++i) {
    const double at_least = bounds.distance_to(solid.bounds[i]);
    if (at_least <= std::max(least, 0.0))
      least = std::min(least, at_least > far_enough ? at_least : exact(solid.pieces[i]));
  }
  return least + depth;
}

void TargetBatch::measure(Candidates& candidates, const HitVolume& whole, double time,
                          double enough, double depth) const {
  if (!alike_) {
    for (std::size_t i = 0; i < candidates.size; ++i)
      candidates.gaps[i] = gap(candidates.members[i], whole, time, depth);
    return;
  }
  if (candidates.size == 0) return;
  Convex moved = whole.solid;
  if (!motions_.empty())
    moved.transform.origin = moved.transform.origin - motions_.front()->offset_at(time);
  candidates.near = alike_->gaps(moved, {candidates.x, candidates.y}, candidates.pieces, depth,
                                 enough, std::span(candidates.gaps).first(candidates.size));
  // That was the gap to the box around a shape, which is good enough only while it is wide.
  for (std::size_t i = 0; whole.shaped != nullptr && i < candidates.size; ++i) {
    if (candidates.gaps[i] < 5) candidates.gaps[i] = gap(candidates.members[i], whole, time, depth);
  }
}

VelocityBound TargetBatch::velocity_bound(double time) const {
  VelocityBound bound;
  for (const Motion* motion : motions_) {
    const VelocityBound own = motion->velocity_bound(time);
    bound = {std::max(bound.linear, own.linear), 0, std::min(bound.until, own.until)};
  }
  return bound;
}

}  // namespace hitcheck
