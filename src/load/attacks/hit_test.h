// What an attack tests for hits, and how that came to be known.
#pragma once

#include "load/animation/played_asset.h"
#include "load/attacks/notify_facts.h"
#include "model/trace_method.h"

namespace hitcheck {

namespace rules {
inline constexpr Rule attack_guessed{"attack-guessed", Severity::warning};
}  // namespace rules

struct HitTest {
  BoneSocket start;
  BoneSocket end;
  double ahead = 0;
  HitBox hit_box;
  TraceMethod method;
  bool is_component = false;
  bool guessed_place = false;  ///< Its ends are a guess, and can be named as they are.
  bool guessed_size = false;
  FieldNames fields;
  std::vector<Finding> findings;

  /// A sphere that runs from start to end, or for 0 a line.
  void set_radius(double radius) {
    hit_box.detection = radius > 0 ? Detection::sphere : Detection::line;
    hit_box.radius = radius;
  }
};

/// The test of a shape at a node, sized as the engine scales it. The node may be a component.
HitTest shape_test(const PlayedAsset& played, std::size_t node, const Shape& shape);

}  // namespace hitcheck
