#include "unreal/package/members.h"

#include <fmt/core.h>

#include "unreal/names.h"
#include "unreal/package/byte_reader.h"
#include "unreal/package/property_text.h"

namespace hitcheck {
namespace {

[[noreturn]] void refuse_member(std::string_view name, const PropertyValue& value) {
  const auto* undecoded = value.as<Undecoded>();
  if (undecoded != nullptr)
    throw BadBytes(fmt::format("at byte {}, {} is {}", undecoded->offset, name, undecoded->what));
  throw BadBytes(fmt::format("the property {} has a type or a value that it cannot have", name));
}

template <class Type>
const Type* typed_member(const StructValue& owner, std::string_view name) {
  const PropertyValue* member = owner.find(name);
  if (member != nullptr && !member->is<Type>()) refuse_member(name, *member);
  return member == nullptr ? nullptr : member->as<Type>();
}

}  // namespace

double member_number(const StructValue& owner, std::string_view name, double fallback) {
  const PropertyValue* member = owner.find(name);
  if (member == nullptr) return fallback;
  const double number = member->number().value_or(2 * largest_stored);
  if (!(std::abs(number) <= largest_stored)) refuse_member(name, *member);
  return number;
}

bool member_flag(const StructValue& owner, std::string_view name, bool fallback) {
  const bool* flag = typed_member<bool>(owner, name);
  return flag == nullptr ? fallback : *flag;
}

Vec3 member_vector(const StructValue& owner, std::string_view name, Vec3 fallback) {
  return owner.find(name) == nullptr ? fallback : vector_of(member_struct(owner, name));
}

Quat member_rotation(const StructValue& owner, std::string_view name) {
  return rotation_of(member_struct(owner, name));
}

std::string member_name(const StructValue& owner, std::string_view name) {
  const PropertyValue* member = owner.find(name);
  if (member != nullptr && member->is<Undecoded>()) refuse_member(name, *member);
  const std::string text = member_text(owner, name);
  return is_none(text) ? "" : text;
}

const StructValue& member_struct(const StructValue& owner, std::string_view name) {
  static const StructValue empty;
  const auto* member = typed_member<StructValue>(owner, name);
  return member == nullptr ? empty : *member;
}

std::span<const PropertyValue> member_items(const StructValue& owner, std::string_view name) {
  const auto* array = typed_member<ArrayValue>(owner, name);
  return array == nullptr ? std::span<const PropertyValue>() : array->items;
}

std::vector<const StructValue*> member_structs(const StructValue& owner, std::string_view name) {
  std::vector<const StructValue*> structs;
  for (const PropertyValue& item : member_items(owner, name)) {
    if (structs.emplace_back(item.as<StructValue>()) == nullptr) refuse_member(name, item);
  }
  return structs;
}

Vec3 vector_of(const StructValue& vector) {
  return {member_number(vector, "X"), member_number(vector, "Y"), member_number(vector, "Z")};
}

Quat rotation_of(const StructValue& rotation) {
  if (rotation.find("W") != nullptr)
    return unit_rotation({vector_of(rotation), member_number(rotation, "W")});
  return quat_of(Rotator{member_number(rotation, "Pitch"), member_number(rotation, "Yaw"),
                         member_number(rotation, "Roll")});
}

Quat unit_rotation(Quat stored) {
  if (length(stored) < 1e-6) throw BadBytes("a rotation is all zeros");
  return normalized(stored);
}

}  // namespace hitcheck
