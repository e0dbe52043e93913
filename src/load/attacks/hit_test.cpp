#include "load/attacks/hit_test.h"

namespace hitcheck {

HitTest shape_test(const PlayedAsset& played, std::size_t node, const Shape& shape) {
  const BoneSocket place{played.rig.nodes()[node].full_name()};
  const Vec3 scale =
      absolute((mesh_offset(played.character.get()) * played.rig.pose_of(node)).scale);
  HitTest test{.start = place, .end = place, .is_component = true};
  if (const auto* box = std::get_if<Box>(&shape)) {
    test.hit_box = {.detection = Detection::box, .extent = scaled(box->extent, scale)};
  } else if (const auto& capsule = std::get<Capsule>(shape); capsule.half_height == 0) {
    test.set_radius(capsule.radius * std::min({scale.x, scale.y, scale.z}));
  } else {
    test.hit_box = {.detection = Detection::capsule,
                    .radius = capsule.radius * std::min(scale.x, scale.y),
                    .half_height = capsule.half_height * scale.z};
  }
  return test;
}

}  // namespace hitcheck
