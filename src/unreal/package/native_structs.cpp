#include "unreal/package/native_structs.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/named.h"
#include "core/text.h"

namespace hitcheck {
namespace {

using NumberReader = PropertyValue (*)(ByteReader&);

struct NativeLayout {
  std::string_view type;
  std::string_view members;
  NumberReader read;  ///< Null for floats that became doubles with large worlds.
};

constexpr auto native_layouts = std::to_array<NativeLayout>({
    {"Vector", "X Y Z", nullptr},
    {"Vector2D", "X Y", nullptr},
    {"Vector4", "X Y Z W", nullptr},
    {"Quat", "X Y Z W", nullptr},
    {"Plane", "X Y Z W", nullptr},
    {"Rotator", "Pitch Yaw Roll", nullptr},
    {"Vector2f", "X Y", read_number<float>},
    {"DeprecateSlateVector2D", "X Y", read_number<float>},
    {"Vector3f", "X Y Z", read_number<float>},
    {"Vector4f", "X Y Z W", read_number<float>},
    {"Quat4f", "X Y Z W", read_number<float>},
    {"Rotator3f", "Pitch Yaw Roll", read_number<float>},
    {"Vector3d", "X Y Z", read_number<double>},
    {"LinearColor", "R G B A", read_number<float>},
    {"Color", "B G R A", read_number<std::uint8_t>},
    {"IntPoint", "X Y", read_number<std::int32_t>},
    {"IntVector", "X Y Z", read_number<std::int32_t>},
    {"IntVector2", "X Y", read_number<std::int32_t>},
    {"IntVector4", "X Y Z W", read_number<std::int32_t>},
    {"Sphere", "X Y Z W", nullptr},
    {"SimpleCurveKey", "Time Value", read_number<float>},
    {"GameplayEffectVersion", "CurrentVersion", read_number<std::uint8_t>},
    {"NavAgentSelector", "PackedBits", read_number<std::uint32_t>},
    {"FrameNumber", "Value", read_number<std::int32_t>},
});

DateTime read_date(ByteReader& reader) {
  constexpr std::int64_t start_of_year_10000 = 3'652'059 * 864'000'000'000;
  const auto ticks = reader.read<std::int64_t>();
  if (ticks < 0 || ticks >= start_of_year_10000) reader.fail("a date is out of range");
  return {ticks};
}

StructValue read_tag_container(const Package& package, ByteReader& reader) {
  SetValue tags;
  for (std::size_t left = reader.count(8); left > 0; --left) {
    StructValue tag{"GameplayTag"};
    tag.add("TagName", {NameValue{package.name(reader)}});
    tags.items.push_back({std::move(tag)});
  }
  StructValue container{"GameplayTagContainer"};
  container.add("GameplayTags", {std::move(tags)});
  return container;
}

PropertyValue read_numbers(const NativeLayout& layout, const Package& package, ByteReader& reader) {
  const NumberReader real =
      package.has(Since::large_world) ? read_number<double> : read_number<float>;
  StructValue value{std::string(layout.type)};
  for (const std::string_view member : split(layout.members, ' '))
    value.add(std::string(member), (layout.read == nullptr ? real : layout.read)(reader));
  return {std::move(value)};
}

PropertyValue read_box(std::string_view type, const Package& package, ByteReader& reader) {
  StructValue box{std::string(type)};
  // Box2D has two of Vector2D, and so on.
  for (const char* corner : {"Min", "Max"})
    box.add(corner, read_native_struct("Vector" + box.type.substr(3), package, reader));
  box.add(type.starts_with("Box2") ? "bIsValid" : "IsValid", read_number<std::uint8_t>(reader));
  return {std::move(box)};
}

PropertyValue read_rich_curve_key(std::string_view type, const Package& /*package*/,
                                  ByteReader& reader) {
  StructValue key{std::string(type)};
  for (const char* mode : {"InterpMode", "TangentMode", "TangentWeightMode"})
    key.add(mode, read_number<std::uint8_t>(reader));
  for (const char* number : {"Time", "Value", "ArriveTangent", "ArriveTangentWeight",
                             "LeaveTangent", "LeaveTangentWeight"})
    key.add(number, read_number<float>(reader));
  return {std::move(key)};
}

PropertyValue read_soft_path(std::string_view /*type*/, const Package& package,
                             ByteReader& reader) {
  return {SoftReference{package.soft_path(reader)}};
}

using StructReader = PropertyValue (*)(std::string_view, const Package&, ByteReader&);
constexpr auto struct_readers = std::to_array<Named<StructReader>>({
    {"Guid", [](auto, const auto&, auto& reader) { return PropertyValue{reader.guid()}; }},
    {"DateTime", [](auto, const auto&, auto& reader) { return PropertyValue{read_date(reader)}; }},
    {"Timespan",
     [](auto, const auto&, ByteReader& reader) {
       return PropertyValue{Timespan{reader.read<std::int64_t>()}};
     }},
    {"GameplayTagContainer",
     [](auto, const auto& package, auto& reader) {
       return PropertyValue{read_tag_container(package, reader)};
     }},
    {"SoftObjectPath", read_soft_path},
    {"SoftClassPath", read_soft_path},
    {"StringAssetReference", read_soft_path},
    {"StringClassReference", read_soft_path},
    {"Box", read_box},
    {"Box2D", read_box},
    {"Box2f", read_box},
    {"Box3f", read_box},
    {"RichCurveKey", read_rich_curve_key},
});

}  // namespace

bool is_native_struct(std::string_view type) {
  return std::ranges::count(struct_readers, type, &Named<StructReader>::name) +
             std::ranges::count(native_layouts, type, &NativeLayout::type) >
         0;
}

PropertyValue read_native_struct(std::string_view type, const Package& package,
                                 ByteReader& reader) {
  for (const auto& [name, read] : struct_readers) {
    if (name == type) return read(type, package, reader);
  }
  return read_numbers(*std::ranges::find(native_layouts, type, &NativeLayout::type), package,
                      reader);
}

}  // namespace hitcheck
