// What a map's objects store after their properties. Each reader throws BadBytes and InputError.
#pragma once

#include "geometry/mesh.h"
#include "unreal/animation/bone_pose.h"
#include "unreal/levels/object_graph.h"

namespace hitcheck {

/// In the order of the level's list.
std::vector<ObjectRef> read_actor_list(ObjectRef level);

/// Those of an instanced static mesh component, in its space.
std::vector<BonePose> read_instances(const Inherited& component);

/// The solid surfaces that a level's brushes make, in its space.
Mesh read_bsp(ObjectRef model);

/// The ground of a landscape's collision component, in its space.
Mesh read_heightfield(const Inherited& component);

}  // namespace hitcheck
