#include "tables/properties.h"

#include <fmt/core.h>

#include "tables/native_structs.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

constexpr auto number_types = std::to_array<std::pair<std::string_view, Decoded (*)(ByteReader&)>>({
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

/// A set or map begins with what it takes away from its default.
void require_no_removals(ByteReader& reader) {
  if (reader.int32() > 0) reader.fail("entries are taken away from a default");
}

/// A struct as a key is written as the editor writes it.
std::string key_text(const Decoded& key, const ByteReader& reader) {
  if (key.stored == Stored::unknown) reader.fail("a key cannot be decoded");
  if (key.kind != ValueKind::object) return key.text;
  std::string text;
  for (const Decoded& member : key.children) {
    const bool quoted = member.kind == ValueKind::string && member.stored != Stored::entry;
    text += fmt::format("{}{}={}{}{}", text.empty() ? "" : ",", member.key, quoted ? "\"" : "",
                        key_text(member, reader), quoted ? "\"" : "");
  }
  return fmt::format("({})", text);
}

/// The tags of a fixed array follow each other, with rising indices.
void add_member(Decoded& object, const PropertyTag& tag, Decoded member) {
  if (tag.array_index == 0) return object.add(tag.name, std::move(member));
  if (object.children.empty() || object.children.back().key != tag.name)
    object.add(tag.name, Decoded::unknown("an element that is left at its default"));
  Decoded& list = object.children.back();
  if (list.kind != ValueKind::array) {
    Decoded first = std::exchange(list, Decoded::list());
    list.key = std::exchange(first.key, "");
    list.children.push_back(std::move(first));
  }
  if (std::ssize(list.children) != tag.array_index)
    list.children.push_back(Decoded::unknown("elements that are left at their default"));
  list.children.push_back(std::move(member));
}

}  // namespace

Decoded PropertyReader::object(ByteReader& reader) {
  if (package_.has(Since::tag_extensions) && (reader.read<std::uint8_t>() & 2U) != 0)
    reader.take(1);
  Decoded properties = structure("", reader);
  if (reader.int32() != 0) reader.take(16);  // The object's GUID.
  return properties;
}

Decoded PropertyReader::structure(const std::string& type, ByteReader& reader) {
  Decoded object = Decoded::structure(type);
  while (const auto tag = read_property_tag(package_, reader)) {
    add_member(object, *tag, tagged_value(*tag, reader.part(tag->size)));
    allowance_.spend(object.children.back());
  }
  return object;
}

Decoded PropertyReader::tagged_value(const PropertyTag& tag, const ByteReader& bytes) {
  constexpr int deepest = 32;
  const PropertyType& type = tag.type;
  if (type.name == "BoolProperty") return Decoded::flag(tag.flag);
  const unsigned open =
      (type.mentions("ByteProperty") ? 3U : 0U) | (type.mentions("TextProperty") ? 12U : 0U);
  std::optional<Decoded> found;
  ++depth_;
  for (unsigned way = 0; way <= open && !found && depth_ <= deepest; ++way) {
    if ((way & open) != way) continue;
    try {
      ByteReader reader = bytes;
      found = value(type, reader,
                    {{(way & 1U) != 0, (way & 2U) != 0}, (way & 4U) != 0, (way & 8U) != 0});
      if (reader.left() != 0) found.reset();
    } catch (const BadBytes&) {
      allowance_.spend(Decoded());
    }
  }
  --depth_;
  if (found) return std::move(*found);
  const bool is_struct = type.name == "StructProperty";
  return Decoded::unknown(fmt::format("a value of type {} in a form that hitcheck cannot decode",
                                      is_struct ? type.parameter(0).name : type.name));
}

std::optional<Decoded> PropertyReader::scalar(const std::string& type, ByteReader& reader) const {
  for (const auto& [name, read] : number_types) {
    if (name == type) return read(reader);
  }
  if (type == "BoolProperty") return Decoded::flag(reader.read<std::uint8_t>() != 0);
  if (type == "NameProperty") return Decoded::string(package_.name(reader), Stored::name);
  if (type == "StrProperty" || type == "AnsiStrProperty") return Decoded::string(reader.string());
  if (type == "Utf8StrProperty") return Decoded::string(reader.string(NarrowText::utf8));
  if (type == "ObjectProperty" || type == "ClassProperty" || type == "WeakObjectProperty" ||
      type == "InterfaceProperty" || type == "ObjectPtrProperty")
    return Decoded::string(package_.object_path(reader.int32()), Stored::name);
  if (type == "SoftObjectProperty" || type == "SoftClassProperty" ||
      type == "AssetObjectProperty" || type == "AssetClassProperty")
    return Decoded::string(package_.soft_path(reader), Stored::name);
  return std::nullopt;
}

Decoded PropertyReader::entry(const PropertyType& type, ByteReader& reader) const {
  const std::string name = package_.name(reader);
  const std::size_t scope = name.rfind("::");
  Decoded value = Decoded::string(std::string(entry_name(name)), Stored::entry);
  value.enum_type = scope == std::string::npos ? type.parameter(0).name : name.substr(0, scope);
  return value;
}

Decoded PropertyReader::text(ByteReader& reader, Reading reading) const {
  constexpr int none = -1;
  constexpr int localised = 0;
  constexpr int from_string_table = 11;
  reader.take(4);
  const auto history = reader.read<std::int8_t>();
  if (history == none)
    return Decoded::string(!reading.text_is_old && reader.int32() != 0 ? reader.string() : "");
  if (history == from_string_table) {
    const std::string table = package_.name(reader);
    return Decoded::string(fmt::format(R"(LOCTABLE("{}", "{}"))", table, reader.string()));
  }
  if (history != localised) reader.fail("a text is generated");
  reader.string();  // Its namespace and key.
  reader.string();
  Decoded source = Decoded::string(reader.string());
  if (reading.text_has_notes) reader.string();
  return source;
}

Decoded PropertyReader::struct_value(const std::string& type, ByteReader& reader) {
  if (auto native = read_native_struct(type, package_, reader)) return std::move(*native);
  if (type != "InstancedStruct") return structure(type, reader);
  const std::string path = package_.object_path(reader.int32());
  ByteReader bytes = reader.part(reader.int32());
  Decoded inner = bytes.left() == 0 ? Decoded::structure(type)
                                    : structure(std::string(object_name(path)), bytes);
  if (bytes.left() != 0) bytes.fail("an instanced struct does not end where it should");
  if (!is_none(path)) inner.add("_structType", Decoded::string(path, Stored::name));
  return inner;
}

Decoded PropertyReader::list(const PropertyType& type, ByteReader& reader, Reading reading) {
  const bool is_set = type.name == "SetProperty";
  if (is_set) require_no_removals(reader);
  const std::size_t count = reader.count(1);
  PropertyType element = type.parameter(0);
  if (!is_set && element.name == "StructProperty" && package_.has(Since::array_inner_tag) &&
      !package_.has(Since::complete_type_names))
    element = read_property_tag(package_, reader).value_or(PropertyTag()).type;
  Decoded items = Decoded::list(is_set ? Stored::set : Stored::plain);
  while (items.children.size() < count)
    allowance_.spend(items.children.emplace_back(value(element, reader, reading)));
  return items;
}

Decoded PropertyReader::map(const PropertyType& type, ByteReader& reader, Reading reading) {
  require_no_removals(reader);
  Decoded entries{ValueKind::object, Stored::map};
  Reading of_values = reading;
  of_values.byte_is_name[0] = reading.byte_is_name[1];
  for (std::size_t left = reader.count(2); left > 0; --left) {
    const Decoded key = value(type.parameter(0), reader, reading);
    entries.enum_type = key.enum_type;
    std::string name = key_text(key, reader);
    entries.add(std::move(name), value(type.parameter(1), reader, of_values));
    allowance_.spend(entries.children.back());
  }
  return entries;
}

Decoded PropertyReader::value(const PropertyType& type, ByteReader& reader, Reading reading) {
  if (type.name == "EnumProperty" || (type.name == "ByteProperty" && reading.byte_is_name[0]))
    return entry(type, reader);
  if (auto plain = scalar(type.name, reader)) return std::move(*plain);
  if (type.name == "TextProperty") return text(reader, reading);
  if (type.name == "StructProperty") return struct_value(type.parameter(0).name, reader);
  if (type.name == "ArrayProperty" || type.name == "SetProperty")
    return list(type, reader, reading);
  if (type.name == "MapProperty") return map(type, reader, reading);
  if (type.name != "OptionalProperty") reader.fail("a type is unknown");
  return reader.int32() == 0 ? Decoded{ValueKind::null, Stored::plain}
                             : value(type.parameter(0), reader, reading);
}

}  // namespace hitcheck
