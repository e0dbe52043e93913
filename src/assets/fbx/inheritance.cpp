#include "assets/fbx/inheritance.h"

#include "assets/fbx/fit_track.h"
#include "assets/fbx/transform_chain.h"

namespace hitcheck::fbx {
namespace {

/// Relative. It is 0.001 cm in 2 m, and well above the rounding of a float.
constexpr double scale_precision = 5e-6;

double largest_in(const Track<Vec3>& track) {
  return largest_component(std::ranges::max(track.values, {}, largest_component));
}

Track<Vec3> product(const Track<Vec3>& a, const Track<Vec3>& b, KeyBudget& budget) {
  FitInput<Vec3> input{.value_at = [&](double time) { return each_times(a.at(time), b.at(time)); },
                       .corners = a.times,
                       .may_jump = true,
                       .tolerance = scale_precision * largest_in(a) * largest_in(b)};
  input.corners.insert(input.corners.end(), b.times.begin(), b.times.end());
  return fit_track(std::move(input), budget);
}

/// Works down the tree. A finished node's scale is its own times a factor that it carries for the
/// nodes above it. The rest pose counts as one more clip, after the others.
class InheritanceRewriter {
 public:
  InheritanceRewriter(Skeleton& skeleton, std::span<Clip> clips, KeyBudget& budget)
      : skeleton_(skeleton), clips_(clips), budget_(budget), states_(skeleton.size()) {}

  void rewrite(std::size_t node, Inheritance kind) {
    const std::optional<std::size_t> parent = skeleton_[node].parent;
    if (parent && kind != Inheritance::whole) {
      if (const std::optional<double> even = states_[*parent].even_scale; !even) {
        move_to_frame(node, *parent, kind);
      } else if (kind == Inheritance::compensated) {
        undo_even_scale(node, *parent, *even);
      }
    }
    states_[node].even_scale = even_scale_of(node);
  }

 private:
  struct State {
    std::vector<Track<Vec3>> carried;  // By clip. Empty for 1.
    std::optional<double> even_scale;  // If it is the same on all axes, always, and not 0.
    std::optional<std::size_t> frame;
  };

  [[nodiscard]] const NodeMotion& motion(std::size_t node, std::size_t clip) const {
    return clip < clips_.size() && clips_[clip].motions.contains(node)
               ? clips_[clip].motions.at(node)
               : skeleton_[node].rest;
  }

  NodeMotion& edit(std::size_t node, std::size_t clip) {
    budget_.spend(KeyBudget::per_motion);
    if (clip == clips_.size()) return skeleton_[node].rest;
    return clips_[clip].motions.try_emplace(node, skeleton_[node].rest).first->second;
  }

  [[nodiscard]] Track<Vec3> carried(std::size_t node, std::size_t clip) const {
    return states_[node].carried.empty() ? Track<Vec3>::constant({1, 1, 1})
                                         : states_[node].carried[clip];
  }

  void carry(std::size_t node, NodeMotion& own, Track<Vec3> factor) {
    own.scale = product(own.scale, factor, budget_);
    budget_.spend(static_cast<double>(factor.times.size()));
    states_[node].carried.push_back(std::move(factor));
  }

  [[nodiscard]] std::optional<double> even_scale_of(std::size_t node) const {
    const double size = skeleton_[node].rest.scale.values[0].x;
    if (std::abs(size) < 1e-6) return std::nullopt;
    for (std::size_t clip = 0; clip <= clips_.size(); ++clip) {
      for (const Vec3 scale : motion(node, clip).scale.values) {
        if (largest_component(scale / size - Vec3{1, 1, 1}) > scale_precision) return std::nullopt;
      }
    }
    return size;
  }

  /// An even scale commutes with any rotation, so the node can stay below its parent.
  void undo_even_scale(std::size_t node, std::size_t parent, double size) {
    if (size == 1 && states_[parent].carried.empty()) return;
    const auto inverse = Track<Vec3>::constant(Vec3{1, 1, 1} / size);
    for (std::size_t clip = 0; clip <= clips_.size(); ++clip)
      carry(node, edit(node, clip), product(carried(parent, clip), inverse, budget_));
  }

  /// Nothing is divided here, so a parent may shrink to nothing.
  void move_to_frame(std::size_t node, std::size_t parent, Inheritance kind) {
    const std::size_t frame = frame_of(parent);
    skeleton_[node].parent = frame;
    for (std::size_t clip = 0; clip <= clips_.size(); ++clip) {
      const Track<Vec3>& above = motion(parent, clip).scale;
      NodeMotion& own = edit(node, clip);
      own.translation = product(own.translation, above, budget_);
      carry(node, own, kind == Inheritance::compensated ? carried(parent, clip) : above);
    }
  }

  /// The nameless node that moves and turns for `node`, which keeps only its scale.
  std::size_t frame_of(std::size_t node) {
    if (states_[node].frame) return *states_[node].frame;
    const std::size_t frame = skeleton_.size();
    skeleton_.push_back({.parent = skeleton_[node].parent});
    skeleton_[node].parent = states_[node].frame = frame;
    for (std::size_t clip = 0; clip <= clips_.size(); ++clip) {
      NodeMotion& inner = edit(node, clip);
      NodeMotion& outer = edit(frame, clip);
      std::swap(inner.translation, outer.translation);
      std::swap(inner.rotation, outer.rotation);
    }
    return frame;
  }

  Skeleton& skeleton_;
  std::span<Clip> clips_;
  KeyBudget& budget_;
  std::vector<State> states_;
};

}  // namespace

void apply_inheritance(std::span<const Inheritance> kinds, Skeleton& skeleton,
                       std::span<Clip> clips, KeyBudget& budget) {
  InheritanceRewriter rewriter(skeleton, clips, budget);
  for (std::size_t node = 0; node < kinds.size(); ++node) rewriter.rewrite(node, kinds[node]);
}

}  // namespace hitcheck::fbx
