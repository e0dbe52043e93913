#include "tables/native_structs.h"

#include <chrono>
#include <cmath>

#include <fmt/core.h>

#include "core/text.h"

namespace hitcheck {
namespace {

using NumberReader = Decoded (*)(ByteReader&);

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

constexpr std::int64_t ticks_per_second = 10'000'000;
constexpr std::int64_t seconds_per_day = 86'400;

Decoded read_guid(ByteReader& reader) {
  std::string text;
  for (int i = 0; i < 4; ++i) text += fmt::format("{:08X}", reader.read<std::uint32_t>());
  return Decoded::string(text, Stored::name);
}

Decoded read_date(ByteReader& reader) {
  constexpr std::int64_t days_before_1970 = 719'162;
  const std::int64_t seconds = reader.read<std::int64_t>() / ticks_per_second;
  if (seconds < 0 || seconds / seconds_per_day > 3'652'058) reader.fail("a date is out of range");
  const std::chrono::year_month_day date{
      std::chrono::sys_days(std::chrono::days(seconds / seconds_per_day - days_before_1970))};
  return Decoded::string(
      fmt::format("{:04}.{:02}.{:02}-{:02}.{:02}.{:02}", static_cast<int>(date.year()),
                  static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                  seconds / 3600 % 24, seconds / 60 % 60, seconds % 60));
}

Decoded read_timespan(ByteReader& reader) {
  const auto ticks = reader.read<std::int64_t>();
  const std::int64_t seconds = std::abs(ticks / ticks_per_second);
  return Decoded::string(fmt::format("{}{:08}.{:02}:{:02}:{:02}.{:09}", ticks < 0 ? '-' : '+',
                                     seconds / seconds_per_day, seconds / 3600 % 24,
                                     seconds / 60 % 60, seconds % 60,
                                     100 * std::abs(ticks % ticks_per_second)));
}

Decoded read_tag_container(const Package& package, ByteReader& reader) {
  Decoded tags = Decoded::list(Stored::set);
  for (std::size_t left = reader.count(8); left > 0; --left)
    tags.children.emplace_back(Decoded::structure("GameplayTag"))
        .add("TagName", Decoded::string(package.name(reader), Stored::name));
  Decoded container = Decoded::structure("GameplayTagContainer");
  container.add("GameplayTags", std::move(tags));
  return container;
}

}  // namespace

template <class Number>
Decoded read_number(ByteReader& reader) {
  const auto number = reader.read<Number>();
  if (!std::isfinite(static_cast<double>(number)))
    return Decoded::unknown("a number that is not finite");
  return Decoded::number(fmt::format("{}", +number));
}

template Decoded read_number<std::int8_t>(ByteReader&);
template Decoded read_number<std::int16_t>(ByteReader&);
template Decoded read_number<std::int32_t>(ByteReader&);
template Decoded read_number<std::int64_t>(ByteReader&);
template Decoded read_number<std::uint8_t>(ByteReader&);
template Decoded read_number<std::uint16_t>(ByteReader&);
template Decoded read_number<std::uint32_t>(ByteReader&);
template Decoded read_number<std::uint64_t>(ByteReader&);
template Decoded read_number<float>(ByteReader&);
template Decoded read_number<double>(ByteReader&);

std::optional<Decoded> read_native_struct(std::string_view type, const Package& package,
                                          ByteReader& reader) {
  if (type == "Guid") return read_guid(reader);
  if (type == "DateTime") return read_date(reader);
  if (type == "Timespan") return read_timespan(reader);
  if (type == "GameplayTagContainer") return read_tag_container(package, reader);
  if (type == "SoftObjectPath" || type == "SoftClassPath" || type == "StringAssetReference" ||
      type == "StringClassReference")
    return Decoded::string(package.soft_path(reader), Stored::name);
  Decoded value = Decoded::structure(std::string(type));
  if (type == "Box") {
    for (const char* corner : {"Min", "Max"})
      value.add(corner, read_native_struct("Vector", package, reader).value_or(Decoded()));
    value.add("IsValid", read_number<std::uint8_t>(reader));
    return value;
  }
  for (const NativeLayout& layout : native_layouts) {
    if (layout.type != type) continue;
    const NumberReader real =
        package.has(Since::large_world) ? read_number<double> : read_number<float>;
    for (const std::string_view member : split(layout.members, ' '))
      value.add(std::string(member), (layout.read == nullptr ? real : layout.read)(reader));
    return value;
  }
  return std::nullopt;
}

}  // namespace hitcheck
