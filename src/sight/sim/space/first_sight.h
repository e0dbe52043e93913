// When a moving eye first sees a moving point, with no time steps for a glimpse to slip between.
#pragma once

#include "physics/world.h"
#include "sight/sim/space/field_of_view.h"

namespace hitcheck::sight {

/// A time in which an observer moves and turns evenly.
struct Leg {
  std::size_t observer = 0;
  Interval time;
  Viewpoint from;
  Vec3 way;
  double turn = 0;  ///< Degrees.
};

/// Those of each observer that moves, in order of their start, up to `until`. With `also`, they are
/// cut at its keys too, and are of every observer. Without it, a repeat is left out.
std::vector<Leg> legs_of(std::span<const Observer> observers, double until,
                         const Motion* also = nullptr);

/// The turns that routes make in no time, and in which the observer therefore sees nothing.
std::vector<Leg> instant_turns_of(std::span<const Observer> observers, double until);

class LegWatcher {
 public:
  LegWatcher(const World& world, const Leg& leg) : world_(world), leg_(leg), field_(leg.from) {}

  /// The share of the leg at which a point that goes evenly from `start` by `way` is first
  /// seen. An opening that passes within 0.01 cm counts as closed.
  std::optional<double> first_sight(Vec3 start, Vec3 way);

 private:
  std::optional<std::size_t> occluder(Vec3 eye, Vec3 target);

  const World& world_;
  const Leg& leg_;
  FieldOfView field_;
  // The triangles that hid the point before, in turn, and those that have hidden this one so far.
  std::vector<std::size_t> earlier_;
  std::vector<std::size_t> chain_;
};

}  // namespace hitcheck::sight
