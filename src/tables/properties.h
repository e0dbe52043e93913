// Tagged properties. A value counts as decoded only if reading it ends exactly at the size that its
// tag gives; any other is unknown, and the next is still read.
#pragma once

#include "tables/decoded.h"
#include "unreal/package/property_tag.h"

namespace hitcheck {

class PropertyReader {
 public:
  PropertyReader(const Package& package, Allowance& allowance)
      : package_(package), allowance_(allowance) {}

  /// The properties with which an export's data begins.
  Decoded object(ByteReader& reader);
  Decoded structure(const std::string& type, ByteReader& reader);

 private:
  /// What a tag leaves open. Each way is tried until one fits the size.
  struct Reading {
    std::array<bool, 2> byte_is_name{};  ///< For an element or a map's key, and for a map's value.
    bool text_has_notes = false;
    bool text_is_old = false;
  };

  Decoded tagged_value(const PropertyTag& tag, const ByteReader& bytes);
  Decoded value(const PropertyType& type, ByteReader& reader, Reading reading);
  Decoded struct_value(const std::string& type, ByteReader& reader);
  Decoded list(const PropertyType& type, ByteReader& reader, Reading reading);
  Decoded map(const PropertyType& type, ByteReader& reader, Reading reading);
  Decoded text(ByteReader& reader, Reading reading) const;
  Decoded entry(const PropertyType& type, ByteReader& reader) const;
  std::optional<Decoded> scalar(const std::string& type, ByteReader& reader) const;

  const Package& package_;
  Allowance& allowance_;
  int depth_ = 0;
};

}  // namespace hitcheck
