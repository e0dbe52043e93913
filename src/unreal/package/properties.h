// Unreal's tagged property serialisation. A value counts as decoded only if reading it ends exactly
// at the size that its tag gives; any other is Undecoded, and the next is still read.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "unreal/package/expansion_budget.h"
#include "unreal/package/property_tag.h"
#include "unreal/package/property_value.h"

namespace hitcheck {

/// Before UE 5.4 the tag of a set or map does not name its structs. This gives their names, without
/// the F, for a property of the struct or class `owner`; none where they are not known.
using ElementStructs =
    std::function<std::vector<std::string>(const std::string& owner, const std::string& property)>;

class PropertyReader {
 public:
  PropertyReader(const Package& package, ExpansionBudget& budget,
                 ElementStructs element_structs = {})
      : package_(package), budget_(budget), element_structs_(std::move(element_structs)) {}

  /// The properties with which an export's data begins. Both calls leave `reader` after what they
  /// read, and throw BadBytes, or std::length_error past the budget.
  StructValue object(ByteReader& reader, const std::string& class_name = {});
  StructValue structure(const std::string& type, ByteReader& reader);

 private:
  /// What a tag leaves open. Each way is tried until one fits the size.
  struct Reading {
    std::array<bool, 2> byte_is_name{};  ///< For an element or a map's key, and for a map's value.
    bool text_has_notes = false;
    bool text_is_old = false;
    bool struct_is_tagged =
        false;  ///< Some engine structs are stored natively only in some versions.
  };

  PropertyValue tagged_value(const PropertyTag& tag, const ByteReader& bytes);
  PropertyValue value(const PropertyType& type, ByteReader& reader, Reading reading);
  void name_element_structs(const std::string& owner, PropertyTag& tag) const;
  PropertyValue struct_value(const std::string& type, ByteReader& reader, Reading reading);
  SoftReference field_path(ByteReader& reader) const;
  PropertyValue list(const PropertyType& type, ByteReader& reader, Reading reading);
  MapValue map(const PropertyType& type, ByteReader& reader, Reading reading);
  TextValue text(ByteReader& reader, Reading reading) const;
  EnumValue entry(const PropertyType& type, ByteReader& reader) const;
  std::optional<PropertyValue> scalar(const std::string& type, ByteReader& reader) const;

  const Package& package_;
  ExpansionBudget& budget_;
  ElementStructs element_structs_;
  int depth_ = 0;
};

}  // namespace hitcheck
