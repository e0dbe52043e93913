// A function of time as a linear track, by adaptive subdivision: a stretch is halved until its
// middle and its quarters lie within a tolerance of the straight way. What happens wholly between
// those points is missed, so the caller names the corners.
#pragma once

#include <functional>

#include "assets/fbx/key_budget.h"
#include "model/track.h"

namespace hitcheck::fbx {

template <class Key>
struct FitInput {
  std::function<Key(double)> value_at;
  std::vector<double> corners;  ///< In any order, with the first time and the last.
  bool may_jump = false;        ///< At a corner. A jump becomes two keys with one time.
  double tolerance = 0;         ///< A length, or radians.
  double cost = 1;              ///< Of each key, to the budget.
};

/// `Key` is Vec3 or Quat. Throws TooManyKeys.
template <class Key>
Track<Key> fit_track(FitInput<Key> input, KeyBudget& budget);

}  // namespace hitcheck::fbx
