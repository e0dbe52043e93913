#include "load/attacks/plugin_tests.h"

#include <fmt/core.h>

#include "core/numbers.h"

namespace hitcheck {
namespace {

/// It sweeps its shape from the last tick, at TraceDensity + 1 points along the blade.
HitTest melee_trace_test(const StructValue& info, const Place& place) {
  HitTest test{.start = {.bone = member_name(info, "StartSocketName"), .place = place},
               .end = {.bone = member_name(info, "EndSocketName"), .place = place},
               .fields = {"the TraceShape's Radius", "TraceDensity", -1}};
  const StructValue& shape = member_struct(info, "TraceShape");
  const std::string type = member_name(shape, "_class");
  const Vec3 extent = absolute(member_vector(shape, "Extent"));
  double radius = std::min({extent.x, extent.y, extent.z});
  if (type.ends_with("_Sphere") || type.ends_with("_Capsule"))
    radius = std::abs(member_number(shape, "Radius", 1));
  if (type.ends_with("_Box") || type.ends_with("_Capsule")) {
    test.findings.push_back(make_finding(
        rules::attack_guessed, place,
        fmt::format(
            "the box or capsule at each point is taken for the sphere inside it, of radius {}",
            length_text(radius)),
        "The game misses no more than this. Try another with --radius."));
  }
  test.set_radius(radius);
  const double density = std::clamp(member_number(info, "TraceDensity", 5), 1.0, 999.0);
  test.method = {"points", TraceMethod::Type::points, static_cast<int>(density) + 1, radius};
  return test;
}

/// It spawns a component that overlaps, on the mesh or on one of its bones.
HitTest spawned_box_test(const StructValue& box, PlayedAsset& played, const Place& place) {
  const Quat rotation = member_rotation(box, "Rotation");
  const Vec3 pivot = member_vector(box, "OriginOffset");
  RigNode node{RigNode::Kind::component, "", "Hitbox"};
  node.pose = {rotation, member_vector(box, "Position") + pivot - rotated(rotation, pivot)};
  if (const std::string bone = member_name(box, "BoneAttachment"); !bone.empty()) {
    node.parent = played.node_of({.bone = bone, .place = place});
    node.owner = bone;
  } else {
    node.parent = played.rig.find(Rig::actor_node);
    node.pose = mesh_offset(played.character.get()) * node.pose;
    node.owner = "Mesh";
  }
  const std::string type = member_name(box, "Shape");
  const Shape shape =
      type == "Box" ? Shape(Box{absolute(member_vector(box, "BoxExtents"))})
                    : Capsule{std::abs(member_number(box, "Radius")),
                              type == "Capsule" ? std::abs(member_number(box, "HalfHeight")) : 0};
  return shape_test(played, played.rig.add(node), shape);
}

}  // namespace

std::optional<HitTest> plugin_test(const NotifyFacts& notify, PlayedAsset& played) {
  const FileRef& file = played.timeline->asset->file;
  std::optional<HitTest> test;
  blame_asset(file, [&] {
    if (const auto* info = notify.values().find_as<StructValue>("MeleeTraceInfo"))
      test = melee_trace_test(*info, file.place());
    if (const auto* box = notify.values().find_as<StructValue>("HitboxParameters"))
      test = spawned_box_test(*box, played, file.place());
  });
  return test;
}

}  // namespace hitcheck
