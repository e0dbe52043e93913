#include "unreal/owned_objects.h"

#include <algorithm>
#include <array>

#include "unreal/names.h"

namespace hitcheck {
namespace {

/// What the engine keeps in an object for its own use, and changes as it compiles or saves.
bool is_bookkeeping(const NamedValue& member) {
  constexpr std::array<std::string_view, 7> names{
      "UberGraphFrame", "NativeClass", "AssetBundleData",      "AttachParent",
      "bCanEverTick",   "DataVersion", "UCSSerializationIndex"};
  const auto* undecoded = member.value.as<Undecoded>();
  return std::ranges::count(names, member.name) > 0 ||
         (undecoded != nullptr && undecoded->what.find("DelegateProperty") != std::string::npos);
}

}  // namespace

StructValue OwnedObjects::read(const PackageObject& object, std::string_view class_path) {
  seen_.insert(&object);
  ByteReader bytes = asset_.data_of(object);
  StructValue values = reader_.object(bytes, std::string(object_name(class_path)));
  std::erase_if(values.members, is_bookkeeping);
  for (NamedValue& member : values.members) expand(member.value);
  return values;
}

void OwnedObjects::add_components(StructValue& defaults) {
  constexpr std::string_view ending = added_component_ending;
  for (const PackageObject& object : asset_.package.exports()) {
    if (object.name.ends_with(ending))
      defaults.add(object.name.substr(0, object.name.size() - ending.size()), owned(object));
  }
}

PropertyValue OwnedObjects::owned(const PackageObject& object) {
  const std::string class_path = asset_.package.object_path(object.class_index);
  ++depth_;
  PropertyValue result;
  try {
    StructValue values = read(object, class_path);
    values.add("_class", {ObjectReference{class_path}});
    result = {std::move(values)};
  } catch (const BadBytes&) {
    result = {Undecoded{"an object of class " + object.class_name +
                        " in a form that hitcheck cannot decode"}};
  }
  --depth_;
  return result;
}

void OwnedObjects::expand(PropertyValue& value) {
  constexpr int deepest = 12;
  const auto* reference = value.as<ObjectReference>();
  if (reference == nullptr || reference->index <= 0)
    return for_each_child(value, [&](PropertyValue& child) { expand(child); });
  const PackageObject& object =
      asset_.package.exports()[static_cast<std::size_t>(reference->index) - 1];
  // An object is written out once. Elsewhere its name stands for it, as the package's own path
  // may be unknown.
  value = object.outer == 0 || seen_.contains(&object) || depth_ >= deepest
              ? PropertyValue{NameValue{object.name}}
              : owned(object);
}

}  // namespace hitcheck
