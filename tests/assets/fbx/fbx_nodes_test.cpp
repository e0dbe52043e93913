#include "assets/fbx/euler.h"
#include "assets/fbx/text_fbx.h"

namespace hitcheck::test {
namespace {

/// Where a node with those properties takes a point of its own space.
Vec3 through_fbx_node(const std::string& properties, Vec3 point, const std::string& sections = "") {
  TextFbx file;
  file.node("tip", file.node("arm", 0, properties), fbx_vector("Lcl Translation", point));
  return fbx_origin(fbx_scene(file.text(sections)), "tip");
}

/// An arm 100 long, then a hand that has turned from X to Y, and a tip 10 along the hand.
TextFbx scaled_arm(Vec3 scale, int inherit_type) {
  TextFbx file;
  const int arm = file.node("arm", 0, fbx_vector("Lcl Scaling", scale));
  const int hand = file.node("hand", arm,
                             fbx_number("InheritType", inherit_type) +
                                 fbx_vector("Lcl Translation", {100, 0, 0}) +
                                 fbx_vector("Lcl Rotation", {0, 0, 90}));
  file.node("tip", hand, fbx_vector("Lcl Translation", {10, 0, 0}));
  return file;
}

}  // namespace

TEST_CASE("An FBX node turns about its axes in the order that it gives") {
  // Quarter turns: about X takes (x, y, z) to (x, -z, y), about Y to (z, y, -x), about Z to (-y, x,
  // z).
  const std::array<Vec3, 6> expected{
      {{3, 2, -1}, {2, 1, -3}, {-2, 1, 3}, {-1, 3, 2}, {1, -3, 2}, {3, -2, 1}}};
  for (std::size_t order = 0; order < expected.size(); ++order) {
    INFO(order);
    const std::string node = fbx_number("RotationOrder", static_cast<double>(order)) +
                             fbx_vector("Lcl Rotation", {90, 90, 90});
    CHECK(length(through_fbx_node(node, {1, 2, 3}) - expected[order]) < 1e-9);
  }
}

TEST_CASE("Euler angles give back the rotation that they were taken from, even in gimbal lock") {
  Random random(7);
  for (int i = 0; i < 600; ++i) {
    const auto order = static_cast<fbx::RotationOrder>(i % 6);
    Vec3 angles = random_point(random, 180);
    if (i % 5 == 0) angles = {90, i % 4 == 0 ? 90 : angles.y, -90};
    const Quat rotation = fbx::quat_of_euler(angles, order);
    REQUIRE(angle_between(fbx::quat_of_euler(fbx::euler_of(rotation, order), order), rotation) <
            1e-5);
  }
}

TEST_CASE("An FBX pre-rotation comes after the node's own, and a post-rotation is undone before") {
  const std::string turns = fbx_vector("PreRotation", {0, 0, 90}) +
                            fbx_vector("Lcl Rotation", {0, 90, 0}) +
                            fbx_vector("PostRotation", {90, 0, 0});
  // (1, 2, 3) becomes (1, 3, -2), then (-2, 3, -1).
  CHECK(length(through_fbx_node(turns, {1, 2, 3}) - Vec3{-3, -2, -1}) < 1e-9);

  const std::string inactive =
      "Definitions: {\nObjectType: \"Model\" {\nPropertyTemplate: \"FbxNode\" "
      "{\nProperties70: {\n" +
      fbx_number("RotationActive", 0) + "}\n}\n}\n}\n";
  CHECK(length(through_fbx_node(turns, {1, 2, 3}, inactive) - Vec3{3, 2, -1}) < 1e-9);
  CHECK(length(through_fbx_node(turns + fbx_number("RotationActive", 1), {1, 2, 3}, inactive) -
               Vec3{-3, -2, -1}) < 1e-9);
}

TEST_CASE("An FBX node scales and turns about its pivots, and adds their offsets") {
  const std::string node =
      fbx_vector("Lcl Scaling", {2, 2, 2}) + fbx_vector("ScalingPivot", {1, 0, 0}) +
      fbx_vector("ScalingOffset", {5, 0, 0}) + fbx_vector("Lcl Rotation", {0, 0, 90}) +
      fbx_vector("RotationPivot", {4, 0, 0}) + fbx_vector("RotationOffset", {0, 0, 7}) +
      fbx_vector("Lcl Translation", {100, 0, 0});
  // 3 is scaled about 1 to 5, moves to 10, and turns about 4 to (4, 6).
  CHECK(length(through_fbx_node(node, {3, 0, 0}) - Vec3{104, 6, 7}) < 1e-9);
}

TEST_CASE("An FBX node takes its parent's scale along its own axes, wholly, or not at all") {
  const auto tip = [](Vec3 scale, int inherit_type) {
    return fbx_origin(fbx_scene(scaled_arm(scale, inherit_type).text()), "tip");
  };
  CHECK(length(tip({2, 3, 1}, 0) - Vec3{200, 20, 0}) < 1e-9);
  CHECK(length(tip({2, 3, 1}, 1) - Vec3{200, 30, 0}) < 1e-9);
  CHECK(length(tip({2, 3, 1}, 2) - Vec3{200, 10, 0}) < 1e-9);
  CHECK(length(tip({2, 2, 2}, 0) - Vec3{200, 20, 0}) < 1e-9);
  CHECK(length(tip({2, 2, 2}, 2) - Vec3{200, 10, 0}) < 1e-9);
  CHECK(fbx_scene(scaled_arm({2, 2, 2}, 2).text()).nodes.size() == 3);
}

TEST_CASE("A compensated FBX node keeps its size while its parent shrinks to nothing") {
  TextFbx file = scaled_arm({1, 1, 1}, 2);
  file.take("Shrink", 0, 1);
  file.key(1, "Lcl Scaling", "XYZ", {{0, 1}, {1, 0}});
  const SceneFile scene = fbx_scene(file.text());
  for (const double time : {0.0, 0.3, 1.0})
    CHECK(length(fbx_origin(scene, "tip", time) - Vec3{100 - 100 * time, 10, 0}) < 0.01);
}

TEST_CASE("An FBX level has pivots too, and a geometric transform moves a mesh but no child") {
  TextFbx file;
  const int wall = file.node(
      "wall", 0,
      fbx_vector("RotationPivot", {10, 0, 0}) + fbx_vector("Lcl Rotation", {0, 0, 180}) +
          fbx_vector("GeometricScaling", {3, 1, 1}) + fbx_vector("GeometricRotation", {0, 0, 90}) +
          fbx_vector("GeometricTranslation", {0, 0, 5}));
  file.triangle(wall);
  file.triangle(file.node("wall", wall));
  const SceneFile scene = fbx_scene(file.text(), ScenePart::meshes);
  const auto along_x = [&](std::size_t index) {
    const PlacedMesh& placed = scene.meshes.at(index);
    CHECK(placed.name == "wall");
    return placed.transform * placed.mesh->vertices.at(1);
  };
  // In engine space, whose Y and Z are the file's Z and Y.
  CHECK(length(along_x(0) - Vec3{20, 5, -3}) < 1e-9);
  CHECK(length(along_x(1) - Vec3{19, 0, 0}) < 1e-9);
}

}  // namespace hitcheck::test
