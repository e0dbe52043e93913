// Euler angles in degrees about a file's own X, Y and Z, in any of the six orders.
#pragma once

#include "geometry/rotation.h"

namespace hitcheck::fbx {

/// As FBX numbers them. The first axis is applied first, and the axes stay fixed.
enum class RotationOrder { xyz, xzy, yzx, yxz, zxy, zyx };

Quat quat_of_euler(Vec3 degrees, RotationOrder order = RotationOrder::xyz);

/// The middle angle comes out from -90 to 90.
Vec3 euler_of(Quat rotation, RotationOrder order);

}  // namespace hitcheck::fbx
