// A node's exact transform in its parent at any time of a take, in engine space.
#pragma once

#include "assets/fbx/layers.h"
#include "assets/fbx/space.h"

namespace hitcheck::fbx {

/// What it is given must outlive it. Times are on the file's timeline.
class DrivenNode {
 public:
  /// With no `drive`, it is at rest. `frame` is the file's, in seconds.
  DrivenNode(const TransformChain& rest, const Drive* drive, const Space& space, double frame);

  [[nodiscard]] Vec3 translation(double time) const;
  [[nodiscard]] Quat rotation(double time) const { return space_.rotation(file_rotation(time)); }
  [[nodiscard]] Vec3 scale(double time) const {
    return space_.scale(blended(rest_, drive_, Term::scaling, time));
  }

  /// With a pivot, turning and scaling move the node's origin too.
  [[nodiscard]] bool has_pivot() const { return has_pivot_; }

 private:
  [[nodiscard]] Quat own_turn(double time) const;
  [[nodiscard]] Quat file_rotation(double time) const;

  const TransformChain& rest_;
  const Drive& drive_;
  const Space& space_;
  double frame_;
  Quat pre_rotation_;
  Quat post_rotation_;
  bool has_pivot_ = false;
};

}  // namespace hitcheck::fbx
