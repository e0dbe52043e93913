// An actor's components as the editor has them once the map is loaded, and where each is.
#pragma once

#include "unreal/animation/bone_pose.h"
#include "unreal/levels/object_graph.h"

namespace hitcheck {

struct MapComponent {
  std::string name;
  ObjectRef object;  ///< In the map; or its template, if the Blueprint has gained it since.
  const ObjectClass* type = nullptr;
  Inherited values;
  bool is_saved = true;
};

// These throw BadBytes and InputError.

std::vector<MapComponent> components_of(ObjectGraph& graph, ObjectRef actor);

/// In its level's space.
BonePose pose_of_component(ObjectGraph& graph, ObjectRef actor, const MapComponent& component);
BonePose pose_of_actor(ObjectGraph& graph, ObjectRef actor);

/// FTransform's product, which turns a mirrored child differently.
BonePose attached(const BonePose& parent, const BonePose& child);

Transform transform_of(const BonePose& pose);

}  // namespace hitcheck
