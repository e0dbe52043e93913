#include "unreal/package/property_tag.h"

#include <algorithm>

namespace hitcheck {
namespace {

PropertyType read_type_tree(const Package& package, ByteReader& reader, int& room) {
  if (--room < 0) reader.fail("a type has more parts than any real one");
  PropertyType type{package.name(reader)};
  for (std::size_t left = reader.count(12); left > 0; --left)
    type.parameters.push_back(read_type_tree(package, reader, room));
  return type;
}

void read_new_tag(const Package& package, ByteReader& reader, PropertyTag& tag) {
  enum : unsigned { has_index = 1, has_guid = 2, has_extensions = 4, is_true = 16 };
  int room = 32;
  tag.type = read_type_tree(package, reader, room);
  tag.size = reader.int32();
  const unsigned flags = reader.read<std::uint8_t>();
  if ((flags & has_index) != 0) tag.array_index = reader.int32();
  if ((flags & has_guid) != 0) reader.take(16);
  if ((flags & has_extensions) != 0) skip_tag_extensions(reader);
  tag.flag = (flags & is_true) != 0;
}

void read_old_tag(const Package& package, ByteReader& reader, PropertyTag& tag) {
  const std::string& type = tag.type.name = package.name(reader);
  tag.size = reader.int32();
  tag.array_index = reader.int32();
  const bool containers = package.has(Since::set_and_map_in_tag);
  int parameters = type == "MapProperty" && containers ? 2 : 0;
  if (type == "StructProperty" || type == "ByteProperty" || type == "EnumProperty" ||
      type == "ArrayProperty" || type == "OptionalProperty" ||
      (type == "SetProperty" && containers))
    parameters = 1;
  for (; parameters > 0; --parameters) tag.type.parameters.push_back({package.name(reader)});
  if (type == "StructProperty" && package.has(Since::struct_guid_in_tag)) reader.take(16);
  if (type == "BoolProperty") tag.flag = reader.read<std::uint8_t>() != 0;
  if (package.has(Since::property_guid_in_tag) && reader.read<std::uint8_t>() != 0) reader.take(16);
  if (package.has(Since::tag_extensions)) skip_tag_extensions(reader);
}

}  // namespace

const PropertyType& PropertyType::parameter(std::size_t index) const {
  static const PropertyType none;
  return index < parameters.size() ? parameters[index] : none;
}

bool PropertyType::mentions(std::string_view type) const {
  return name == type || std::ranges::any_of(parameters, [&](const PropertyType& inner) {
           return inner.mentions(type);
         });
}

void skip_tag_extensions(ByteReader& reader) {
  if ((reader.read<std::uint8_t>() & 2U) != 0) reader.take(5);
}

std::optional<PropertyTag> read_property_tag(const Package& package, ByteReader& reader) {
  PropertyTag tag{package.name(reader)};
  if (tag.name == "None") return std::nullopt;
  (package.has(Since::complete_type_names) ? read_new_tag : read_old_tag)(package, reader, tag);
  return tag;
}

}  // namespace hitcheck
