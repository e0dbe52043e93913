// A bound on the work and the memory of baking. A few bytes of a file can ask for any number of
// keys.
#pragma once

#include <exception>

namespace hitcheck::fbx {

struct TooManyKeys : std::exception {};

class KeyBudget {
 public:
  /// A node that holds still in a clip takes the room of so many keys.
  static constexpr double per_motion = 12;

  explicit KeyBudget(double keys) : left_(keys) {}

  /// Throws TooManyKeys.
  void spend(double keys) {
    left_ -= keys;
    if (!(left_ >= 0)) throw TooManyKeys();
  }

 private:
  double left_;
};

}  // namespace hitcheck::fbx
