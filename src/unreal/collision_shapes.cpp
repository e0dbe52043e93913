#include "unreal/collision_shapes.h"

#include "physics/hull.h"
#include "unreal/animation/bone_pose.h"

namespace hitcheck {
namespace {

Transform element_place(const StructValue& element) {
  const char* turn = element.find("Orientation") == nullptr ? "Rotation" : "Orientation";
  return {axes_of(member_rotation(element, turn)), member_vector(element, "Center")};
}

std::optional<Body> convex_element(const StructValue& element) {
  const BonePose pose = pose_of(member_struct(element, "Transform"));
  std::vector<Vec3> corners;
  for (const StructValue* vertex : member_structs(element, "VertexData"))
    corners.push_back((pose * BonePose{.translation = vector_of(*vertex)}).translation);
  auto hull = hull_of(corners);
  if (!hull) {
    // A flat one blocks too.
    for (std::size_t i = 0, count = corners.size(); i < count; ++i)
      corners.push_back(corners[i] + Vec3{0.071, 0.083, 0.097});
    hull = hull_of(corners);
  }
  if (!hull) return std::nullopt;
  return Body{Hulls{{std::make_shared<const Mesh>(std::move(*hull))}}};
}

}  // namespace

CollisionShapes collision_shapes_of(const StructValue& geometry) {
  CollisionShapes shapes;
  const auto size = [](const StructValue* element, std::string_view name) {
    return std::abs(member_number(*element, name, 1));
  };
  for (const StructValue* sphere : member_structs(geometry, "SphereElems"))
    shapes.bodies.push_back({Capsule{size(sphere, "Radius"), 0}, element_place(*sphere)});
  for (const StructValue* sphyl : member_structs(geometry, "SphylElems")) {
    const double radius = size(sphyl, "Radius");
    shapes.bodies.push_back(
        {Capsule{radius, size(sphyl, "Length") / 2 + radius}, element_place(*sphyl)});
  }
  for (const StructValue* box : member_structs(geometry, "BoxElems")) {
    shapes.bodies.push_back(
        {Box{Vec3{size(box, "X"), size(box, "Y"), size(box, "Z")} / 2}, element_place(*box)});
  }
  for (const StructValue* convex : member_structs(geometry, "ConvexElems")) {
    if (const auto body = convex_element(*convex)) shapes.bodies.push_back(*body);
  }
  for (const char* other : {"TaperedCapsuleElems", "LevelSetElems", "SkinnedLevelSetElems"}) {
    const PropertyValue* list = geometry.find(other);
    if (list != nullptr && (list->items() == nullptr || !list->items()->empty()))
      shapes.has_unread = true;
  }
  return shapes;
}

}  // namespace hitcheck
