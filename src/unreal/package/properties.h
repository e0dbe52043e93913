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

class PropertyReader {
 public:
  PropertyReader(const Package& package, ExpansionBudget& budget)
      : package_(package), budget_(budget) {}

  /// The properties with which an export's data begins. Both calls leave `reader` after what they
  /// read, and throw BadBytes, or std::length_error past the budget.
  StructValue object(ByteReader& reader);
  StructValue structure(const std::string& type, ByteReader& reader);

 private:
  /// What a tag leaves open. Each way is tried until one fits the size.
  struct Reading {
    std::array<bool, 2> byte_is_name{};  ///< For an element or a map's key, and for a map's value.
    bool text_has_notes = false;
    bool text_is_old = false;
  };

  PropertyValue tagged_value(const PropertyTag& tag, const ByteReader& bytes);
  PropertyValue value(const PropertyType& type, ByteReader& reader, Reading reading);
  PropertyValue struct_value(const std::string& type, ByteReader& reader);
  PropertyValue list(const PropertyType& type, ByteReader& reader, Reading reading);
  MapValue map(const PropertyType& type, ByteReader& reader, Reading reading);
  TextValue text(ByteReader& reader, Reading reading) const;
  EnumValue entry(const PropertyType& type, ByteReader& reader) const;
  std::optional<PropertyValue> scalar(const std::string& type, ByteReader& reader) const;

  const Package& package_;
  ExpansionBudget& budget_;
  int depth_ = 0;
};

}  // namespace hitcheck
