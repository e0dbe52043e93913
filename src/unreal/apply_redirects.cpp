#include "unreal/apply_redirects.h"

namespace hitcheck {
namespace {

void redirect_members(StructValue& value, const Redirects& redirects, const Schema& schema) {
  if (!schema.declares(value.type)) value.type = redirects.type(value.type);
  const StructType* type = schema.find_reflected(value.type);
  for (NamedValue& member : value.members) {
    if (type != nullptr && type->find(member.name) != nullptr) continue;
    member.name = redirects.property(value.type, member.name);
    if (type == nullptr) continue;
    for (const std::string& base : type->ancestors)
      member.name = redirects.property(base, member.name);
  }
}

void redirect_entry(EnumValue& value, const Redirects& redirects, const Schema& schema) {
  if (!schema.declares(value.type)) value.type = redirects.type(value.type);
  const EnumType* type = schema.find_enum(value.type);
  if (type == nullptr || type->find_name(value.entry) == nullptr)
    value.entry = redirects.entry(value.type, value.entry);
}

void redirect(PropertyValue& value, const Redirects& redirects, const Schema& schema) {
  if (auto* structure = value.as<StructValue>()) redirect_members(*structure, redirects, schema);
  if (auto* entry = value.as<EnumValue>()) redirect_entry(*entry, redirects, schema);
  if (auto* map = value.as<MapValue>()) {
    for (MapEntry& pair : map->entries) redirect(pair.key, redirects, schema);
  }
  for_each_child(value, [&](PropertyValue& child) { redirect(child, redirects, schema); });
}

}  // namespace

void apply_redirects(PropertyValue& value, const UnrealProject& project) {
  if (project.redirects().renames_code()) redirect(value, project.redirects(), project.schema());
}

}  // namespace hitcheck
