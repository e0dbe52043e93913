#include "hit/target_batch.h"

#include <numeric>

#include "physics/convex_distance.h"

namespace hitcheck {
namespace {

constexpr std::size_t run_length = 10;

std::vector<std::size_t> all_indices(std::size_t count) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0U);
  return indices;
}

bool differs_only_in_place(const Actor& a, const Actor& b) {
  const auto* first = std::get_if<Capsule>(&a.body.shape);
  const auto* second = std::get_if<Capsule>(&b.body.shape);
  const Transform& one = a.body.transform;
  const Transform& other = b.body.transform;
  return first != nullptr && second != nullptr && first->radius == second->radius &&
         first->half_height == second->half_height && a.motion.is_copy_of(b.motion) &&
         one.origin.z == other.origin.z && one.axes.x == other.axes.x &&
         one.axes.y == other.axes.y && one.axes.z == other.axes.z;
}

}  // namespace

void Candidates::clear_for(std::size_t most) {
  size = 0;
  if (members.size() >= most) return;
  members.resize(most);
  for (std::vector<double>* values : {&x, &y, &gaps}) values->resize(most);
}

TargetBatch::TargetBatch(std::span<const Actor> targets)
    : TargetBatch(targets, all_indices(targets.size())) {}

TargetBatch::TargetBatch(std::span<const Actor> targets, std::vector<std::size_t> chosen)
    : targets_(targets), chosen_(std::move(chosen)) {
  if (chosen_.empty()) return;
  const Actor& first = targets[chosen_.front()];
  const bool same = std::ranges::all_of(
      chosen_, [&](std::size_t index) { return differs_only_in_place(first, targets[index]); });
  for (const std::size_t index : chosen_) {
    const Actor& target = targets[index];
    if (!same || solids_.empty()) {
      Solid& solid = solids_.emplace_back(Solid{convex_pieces(target.body)});
      for (const Convex& piece : solid.pieces) solid.bounds.push_back(piece.bounds());
    }
    const Vec2 centre = target.body.transform.origin.xy();
    const Vec2 shift = same ? centre - first.body.transform.origin.xy() : Vec2();
    if (x_.size() % run_length == 0) run_bounds_.emplace_back();
    for (const Aabb& bounds : solids_.back().bounds)
      run_bounds_.back().add(Rect{bounds.low.xy() + shift, bounds.high.xy() + shift});
    if (target.motion.moves()) run_bounds_.back() = run_bounds_.back().grown(1e30);
    if (target.motion.moves() && (motions_.empty() || !target.motion.is_copy_of(*motions_.back())))
      motions_.push_back(&target.motion);
    x_.push_back(centre.x);
    y_.push_back(centre.y);
  }
  const Convex& model = solids_.front().pieces.front();
  const Vec3 half = model.transform.axes.z;
  if (same && model.core == Convex::Core::segment && half.xy() == Vec2()) {
    alike_ = {
        {model.transform.origin.z - std::abs(half.z), model.transform.origin.z + std::abs(half.z)},
        model.radius};
  }
}

void TargetBatch::gather(const Aabb& region, const MemberFlags& except,
                         Candidates& candidates) const {
  const Rect area = region.footprint().grown(0.01);
  candidates.clear_for(size());
  for (std::size_t run = 0; run < run_bounds_.size(); ++run) {
    if (!run_bounds_[run].overlaps(area)) continue;
    for (std::size_t i = run * run_length; i < std::min((run + 1) * run_length, size()); ++i) {
      candidates.add_if(except[i] == 0, static_cast<std::uint32_t>(i), x_[i], y_[i]);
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
                          double depth) const {
  const Convex& volume = whole.solid;
  // The closed form cannot see deeper than the radii, nor tell a flat box's axes.
  if (!alike_ || (volume.core == Convex::Core::cube &&
                  (depth >= alike_->radius || volume.transform.axes.determinant() == 0))) {
    for (std::size_t i = 0; i < candidates.size; ++i)
      candidates.gaps[i] = gap(candidates.members[i], whole, time, depth);
    return;
  }
  Convex moved = volume;
  if (!motions_.empty())
    moved.transform.origin = volume.transform.origin - motions_.front()->offset_at(time);
  upright_gaps(moved, {alike_->axis, alike_->radius - depth, candidates.x, candidates.y},
               std::span(candidates.gaps).first(candidates.size));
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
