// The members of a struct or an object, by type. One that is absent gives the fallback, as the
// engine leaves out what equals a default. Each throws BadBytes for a member that is there but is
// undecoded, of another type, or not finite.
#pragma once

#include <span>

#include "geometry/rotation.h"
#include "unreal/package/property_value.h"

namespace hitcheck {

double member_number(const StructValue& owner, std::string_view name, double fallback = 0);
bool member_flag(const StructValue& owner, std::string_view name, bool fallback = false);
Vec3 member_vector(const StructValue& owner, std::string_view name, Vec3 fallback = {});
/// From a rotator or a quaternion.
Quat member_rotation(const StructValue& owner, std::string_view name);
/// A name, a string, an enum's entry or a reference's path. Empty if it is absent or `None`.
std::string member_name(const StructValue& owner, std::string_view name);
/// An empty one if it is absent.
const StructValue& member_struct(const StructValue& owner, std::string_view name);
std::span<const PropertyValue> member_items(const StructValue& owner, std::string_view name);
std::vector<const StructValue*> member_structs(const StructValue& owner, std::string_view name);

/// From X, Y and Z.
Vec3 vector_of(const StructValue& vector);
/// From Pitch, Yaw and Roll, or from X, Y, Z and W.
Quat rotation_of(const StructValue& rotation);
/// The unit quaternion. Throws BadBytes for one of no length.
Quat unit_rotation(Quat stored);

}  // namespace hitcheck
