#include "unreal/package/native_structs.h"

#include <array>
#include <utility>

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

}  // namespace

std::optional<PropertyValue> read_native_struct(std::string_view type, const Package& package,
                                                ByteReader& reader) {
  if (type == "Guid") return PropertyValue{reader.guid()};
  if (type == "DateTime") return PropertyValue{read_date(reader)};
  if (type == "Timespan") return PropertyValue{Timespan{reader.read<std::int64_t>()}};
  if (type == "GameplayTagContainer") return PropertyValue{read_tag_container(package, reader)};
  if (type == "SoftObjectPath" || type == "SoftClassPath" || type == "StringAssetReference" ||
      type == "StringClassReference")
    return PropertyValue{SoftReference{package.soft_path(reader)}};
  StructValue value{std::string(type)};
  if (type == "Box") {
    for (const char* corner : {"Min", "Max"})
      value.add(corner, read_native_struct("Vector", package, reader).value_or(PropertyValue()));
    value.add("IsValid", read_number<std::uint8_t>(reader));
    return PropertyValue{std::move(value)};
  }
  for (const NativeLayout& layout : native_layouts) {
    if (layout.type != type) continue;
    const NumberReader real =
        package.has(Since::large_world) ? read_number<double> : read_number<float>;
    for (const std::string_view member : split(layout.members, ' '))
      value.add(std::string(member), (layout.read == nullptr ? real : layout.read)(reader));
    return PropertyValue{std::move(value)};
  }
  return std::nullopt;
}

}  // namespace hitcheck
