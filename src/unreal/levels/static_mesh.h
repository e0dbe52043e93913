// The collision of a static mesh: its simple shapes, its triangles, and which of them a trace
// meets.
#pragma once

#include "unreal/animation/bone_pose.h"
#include "unreal/collision_shapes.h"
#include "unreal/levels/object_graph.h"

namespace hitcheck {

struct StaticMesh {
  ObjectRef object;  ///< Nothing for one of the engine's.
  CollisionShapes shapes;
  std::string trace_flag;  ///< Empty for the project's default.
  Inherited default_body;  ///< A BodyInstance.
};

/// These throw BadBytes and InputError.
StaticMesh read_static_mesh(ObjectGraph& graph, ObjectRef mesh);
/// Null if they are packed with Oodle, as nearly all are in UE5.
MeshPtr triangles_of(const StaticMesh& mesh);

/// One of the basic shapes. Its simple collision serves for its triangles too.
std::optional<StaticMesh> engine_mesh(std::string_view path);

/// A simple shape under a component's pose. Only a hull is truly stretched.
Body scaled_shape(const Body& shape, const BonePose& pose);

}  // namespace hitcheck
