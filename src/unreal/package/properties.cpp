#include "unreal/package/properties.h"

#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "core/md5.h"
#include "unreal/names.h"
#include "unreal/package/native_structs.h"

namespace hitcheck {
namespace {

using NumberType = std::pair<std::string_view, PropertyValue (*)(ByteReader&)>;

constexpr auto number_types = std::to_array<NumberType>({
    {"IntProperty", read_number<std::int32_t>},
    {"FloatProperty", read_number<float>},
    {"DoubleProperty", read_number<double>},
    {"Int8Property", read_number<std::int8_t>},
    {"Int16Property", read_number<std::int16_t>},
    {"Int64Property", read_number<std::int64_t>},
    {"ByteProperty", read_number<std::uint8_t>},
    {"UInt16Property", read_number<std::uint16_t>},
    {"UInt32Property", read_number<std::uint32_t>},
    {"UInt64Property", read_number<std::uint64_t>},
});

/// A set begins with what it takes away from its default.
void require_no_removals(ByteReader& reader) {
  if (reader.int32() > 0) reader.fail("entries are taken away from a default");
}

/// An entry can be told from the others only if all of its key is known.
void require_known_key(const PropertyValue& key, const ByteReader& reader) {
  if (key.is<Undecoded>() || !std::isfinite(key.number().value_or(0)))
    reader.fail("a key cannot be decoded");
  if (key.is<StructValue>())
    for_each_child(key, [&](const PropertyValue& member) { require_known_key(member, reader); });
}

std::string digest_of_bytes(ByteReader bytes) {
  return md5_of(bytes.take(static_cast<std::int64_t>(bytes.left()))).substr(0, 8);
}

/// The tags of a fixed array follow each other, with rising indices.
void add_member(StructValue& owner, const PropertyTag& tag, PropertyValue member) {
  if (tag.array_index == 0) return owner.add(tag.name, std::move(member));
  if (owner.members.empty() || owner.members.back().name != tag.name)
    owner.add(tag.name, {Undecoded{"an element that is left at its default"}});
  PropertyValue& earlier = owner.members.back().value;
  if (!earlier.is<ArrayValue>()) {
    ArrayValue array;
    array.items.push_back(std::move(earlier));
    earlier = {std::move(array)};
  }
  std::vector<PropertyValue>& items = earlier.as<ArrayValue>()->items;
  if (std::ssize(items) != tag.array_index)
    items.push_back({Undecoded{"elements that are left at their default"}});
  items.push_back(std::move(member));
}

}  // namespace

StructValue PropertyReader::object(ByteReader& reader, const std::string& class_name) {
  if (package_.has(Since::tag_extensions) && (reader.read<std::uint8_t>() & 2U) != 0)
    reader.take(1);
  StructValue properties = structure(class_name, reader);
  // The defaults of a class end here.
  if (reader.left() != 0 && reader.int32() != 0) reader.take(16);  // The object's GUID.
  return properties;
}

StructValue PropertyReader::structure(const std::string& type, ByteReader& reader) {
  StructValue result{type};
  while (auto tag = read_property_tag(package_, reader)) {
    name_element_structs(type, *tag);
    PropertyValue member = tagged_value(*tag, reader.part(tag->size));
    budget_.spend(member, tag->name);
    add_member(result, *tag, std::move(member));
  }
  return result;
}

void PropertyReader::name_element_structs(const std::string& owner, PropertyTag& tag) const {
  // The corners of a convex hull, in an array from before its tag named its struct.
  if (!package_.has(Since::array_inner_tag) && tag.name == "VertexData" &&
      tag.type.mentions("StructProperty"))
    tag.type.parameters = {{"StructProperty", {{"Vector"}}}};
  if (!element_structs_ || package_.has(Since::complete_type_names) ||
      !tag.type.mentions("StructProperty") ||
      (tag.type.name != "MapProperty" && tag.type.name != "SetProperty"))
    return;
  const std::vector<std::string> names = element_structs_(owner, tag.name);
  for (std::size_t i = 0; i < std::min(names.size(), tag.type.parameters.size()); ++i) {
    if (tag.type.parameters[i].name == "StructProperty")
      tag.type.parameters[i].parameters = {{names[i]}};
  }
}

PropertyValue PropertyReader::tagged_value(const PropertyTag& tag, const ByteReader& bytes) {
  constexpr int deepest = 32;
  const PropertyType& type = tag.type;
  if (type.name == "BoolProperty") return {tag.flag};
  const unsigned open =
      (type.mentions("ByteProperty") ? 3U : 0U) | (type.mentions("TextProperty") ? 12U : 0U) |
      (type.name == "StructProperty" && is_native_struct(type.parameter(0).name) ? 16U : 0U);
  std::optional<PropertyValue> found;
  ++depth_;
  for (unsigned way = 0; way <= open && !found && depth_ <= deepest; ++way) {
    if ((way & open) != way) continue;
    try {
      ByteReader reader = bytes;
      found = value(
          type, reader,
          {{(way & 1U) != 0, (way & 2U) != 0}, (way & 4U) != 0, (way & 8U) != 0, (way & 16U) != 0});
      if (reader.left() != 0) found.reset();
    } catch (const BadBytes&) {
      budget_.spend({});  // Nested failures would otherwise multiply without bound.
    }
  }
  --depth_;
  if (found) return std::move(*found);
  const bool is_struct = type.name == "StructProperty";
  return {Undecoded{fmt::format("a value of type {} in a form that hitcheck cannot decode",
                                is_struct ? type.parameter(0).name : type.name),
                    digest_of_bytes(bytes), bytes.offset(), bytes.left()}};
}

std::optional<PropertyValue> PropertyReader::scalar(const std::string& type,
                                                    ByteReader& reader) const {
  for (const auto& [name, read] : number_types) {
    if (name == type) return read(reader);
  }
  if (type == "BoolProperty") return PropertyValue{reader.read<std::uint8_t>() != 0};
  if (type == "NameProperty") return PropertyValue{NameValue{package_.name(reader)}};
  if (type == "StrProperty" || type == "AnsiStrProperty") return PropertyValue{reader.string()};
  if (type == "Utf8StrProperty") return PropertyValue{reader.string(NarrowText::utf8)};
  if (type == "ObjectProperty" || type == "ClassProperty" || type == "WeakObjectProperty" ||
      type == "InterfaceProperty" || type == "ObjectPtrProperty") {
    const int index = reader.int32();
    return PropertyValue{ObjectReference{package_.object_path(index), index}};
  }
  if (type == "SoftObjectProperty" || type == "SoftClassProperty" ||
      type == "AssetObjectProperty" || type == "AssetClassProperty")
    return PropertyValue{SoftReference{package_.soft_path(reader)}};
  return std::nullopt;
}

EnumValue PropertyReader::entry(const PropertyType& type, ByteReader& reader) const {
  const std::string name = package_.name(reader);
  const std::size_t scope = name.rfind("::");
  return {scope == std::string::npos ? type.parameter(0).name : name.substr(0, scope),
          std::string(entry_name(name))};
}

TextValue PropertyReader::text(ByteReader& reader, Reading reading) const {
  constexpr int none = -1;
  constexpr int localised = 0;
  constexpr int from_string_table = 11;
  reader.take(4);
  const auto history = reader.read<std::int8_t>();
  if (history == none) return {!reading.text_is_old && reader.int32() != 0 ? reader.string() : ""};
  TextValue result;
  if (history == from_string_table) {
    result.string_table = package_.name(reader);
    result.key = reader.string();
    return result;
  }
  if (history != localised) reader.fail("a text is generated");
  reader.string();  // Its namespace and key.
  reader.string();
  result.source = reader.string();
  if (reading.text_has_notes) reader.string();
  return result;
}

/// Such as `/Script/Game.Attributes:Health`.
SoftReference PropertyReader::field_path(ByteReader& reader) const {
  std::string names;
  for (std::size_t left = reader.count(8); left > 0; --left)
    names.insert(0, ":" + package_.name(reader));
  // The owner was added to the format later.
  const std::string owner = reader.left() == 0 ? "" : package_.object_path(reader.int32());
  if (names.empty() || names == ":None") return {"None"};
  return {is_none(owner) ? names.substr(1) : owner + names};
}

PropertyValue PropertyReader::struct_value(const std::string& type, ByteReader& reader,
                                           Reading reading) {
  if (is_native_struct(type) && !reading.struct_is_tagged)
    return read_native_struct(type, package_, reader);
  if (type != "InstancedStruct") {
    StructValue tagged = structure(type, reader);
    // Eight bytes of a native struct may happen to read as the None that ends a list of tags.
    if (tagged.members.empty() && (type.empty() || reading.struct_is_tagged))
      reader.fail("a struct's form is unknown");
    return {std::move(tagged)};
  }
  const int index = reader.int32();
  const std::string path = package_.object_path(index);
  ByteReader bytes = reader.part(reader.int32());
  StructValue inner{type};
  if (bytes.left() != 0) inner = structure(std::string(object_name(path)), bytes);
  if (bytes.left() != 0) bytes.fail("an instanced struct does not end where it should");
  if (!is_none(path)) inner.add("_structType", {ObjectReference{path, index}});
  return {std::move(inner)};
}

PropertyValue PropertyReader::list(const PropertyType& type, ByteReader& reader, Reading reading) {
  const bool is_set = type.name == "SetProperty";
  if (is_set) require_no_removals(reader);
  const std::size_t count = reader.count(1);
  PropertyType element = type.parameter(0);
  if (!is_set && element.name == "StructProperty" && package_.has(Since::array_inner_tag) &&
      !package_.has(Since::complete_type_names))
    element = read_property_tag(package_, reader).value_or(PropertyTag()).type;
  std::vector<PropertyValue> items;
  while (items.size() < count) budget_.spend(items.emplace_back(value(element, reader, reading)));
  if (is_set) return {SetValue{std::move(items)}};
  return {ArrayValue{std::move(items)}};
}

MapValue PropertyReader::map(const PropertyType& type, ByteReader& reader, Reading reading) {
  MapValue result;
  // A count below 0 says that the map replaces its default.
  for (std::size_t left = reader.checked(std::max(reader.int32(), 0), 1); left > 0; --left) {
    budget_.spend(result.removed.emplace_back(value(type.parameter(0), reader, reading)));
    require_known_key(result.removed.back(), reader);
  }
  Reading of_values = reading;
  of_values.byte_is_name[0] = reading.byte_is_name[1];
  for (std::size_t left = reader.count(2); left > 0; --left) {
    MapEntry& pair = result.entries.emplace_back();
    pair.key = value(type.parameter(0), reader, reading);
    require_known_key(pair.key, reader);
    pair.value = value(type.parameter(1), reader, of_values);
    budget_.spend(pair.key);
    budget_.spend(pair.value);
  }
  return result;
}

PropertyValue PropertyReader::value(const PropertyType& type, ByteReader& reader, Reading reading) {
  if (type.name == "EnumProperty" || (type.name == "ByteProperty" && reading.byte_is_name[0]))
    return {entry(type, reader)};
  if (auto plain = scalar(type.name, reader)) return std::move(*plain);
  if (type.name == "TextProperty") return {text(reader, reading)};
  if (type.name == "StructProperty") return struct_value(type.parameter(0).name, reader, reading);
  if (type.name == "FieldPathProperty") return {field_path(reader)};
  if (type.name == "ArrayProperty" || type.name == "SetProperty")
    return list(type, reader, reading);
  if (type.name == "MapProperty") return {map(type, reader, reading)};
  if (type.name != "OptionalProperty") reader.fail("a type is unknown");
  if (reader.int32() == 0) return {UnsetOptional{}};
  return value(type.parameter(0), reader, reading);
}

}  // namespace hitcheck
