// The value of an Unreal property, in the type in which a package stores it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "unreal/package/guid.h"

namespace hitcheck {

struct PropertyValue;
struct NamedValue;
struct MapEntry;

/// A value that is there but is not known. It must never be taken for zero or empty.
struct Undecoded {
  std::string what;        ///< Completes "it is ...".
  std::string digest;      ///< Of its bytes, if it has any, so that a change shows.
  std::size_t offset = 0;  ///< Of those bytes in the file, for a reader that knows their layout.
  std::size_t size = 0;
};

/// A TOptional that holds nothing.
struct UnsetOptional {};

/// An FName, which ignores case.
struct NameValue {
  std::string text;
};

/// An FText: its source string, or else an entry of a string table.
struct TextValue {
  std::string source;
  std::string string_table;
  std::string key;  ///< In that table.
};

struct EnumValue {
  std::string type;         ///< Empty or `None` where an old tag does not name it.
  std::string entry;        ///< Without `Type::`.
  bool is_removed = false;  ///< Its Blueprint enum no longer has it.
};

struct ObjectReference {
  std::string path;  ///< Such as `/Game/A/B.B`, or `None`.
  int index = 0;     ///< In the package that stores it; see PackageObject.
};

struct SoftReference {
  std::string path;
};

/// In ticks of 100 ns from the start of the year 1. It lies before the year 10000.
struct DateTime {
  std::int64_t ticks = 0;
};

/// In ticks of 100 ns.
struct Timespan {
  std::int64_t ticks = 0;
};

/// Members that equal their default are often left out, so absent is not zero.
struct StructValue {
  std::string type;  ///< Without its F. Empty where an old tag does not name it.
  std::vector<NamedValue> members;

  void add(std::string name, PropertyValue value);
  /// Null if there is no member of exactly this name.
  [[nodiscard]] const PropertyValue* find(std::string_view name) const;
  /// Null also if the member has another type.
  template <class Type>
  [[nodiscard]] const Type* find_as(std::string_view name) const;
};

/// A TArray or a fixed array.
struct ArrayValue {
  std::vector<PropertyValue> items;
};

struct SetValue {
  std::vector<PropertyValue> items;
};

struct MapValue {
  std::vector<MapEntry> entries;
  std::vector<PropertyValue> removed;  ///< The keys that it takes away from its default.
};

struct PropertyValue {
  /// Integers of every width are widened; only a uint64 property gives a std::uint64_t. Floats stay
  /// floats, and may be infinite or NaN. An FString is a std::string, in UTF-8.
  std::variant<Undecoded, UnsetOptional, bool, std::int64_t, std::uint64_t, float, double,
               std::string, NameValue, TextValue, EnumValue, ObjectReference, SoftReference, Guid,
               DateTime, Timespan, StructValue, ArrayValue, SetValue, MapValue>
      held;

  template <class... Types>
  [[nodiscard]] bool is() const {
    return (std::holds_alternative<Types>(held) || ...);
  }
  /// Null if it has another type.
  template <class Type>
  [[nodiscard]] const Type* as() const {
    return std::get_if<Type>(&held);
  }
  template <class Type>
  [[nodiscard]] Type* as() {
    return std::get_if<Type>(&held);
  }

  /// Any type of number, since one property is a float in UE4 and a double in UE5.
  [[nodiscard]] std::optional<double> number() const;
  /// Those of an array or a set; null for any other value.
  [[nodiscard]] const std::vector<PropertyValue>* items() const;
};

struct NamedValue {
  std::string name;
  PropertyValue value;
};

struct MapEntry {
  PropertyValue key;
  PropertyValue value;
};

template <class Type>
const Type* StructValue::find_as(std::string_view name) const {
  const PropertyValue* member = find(name);
  return member == nullptr ? nullptr : member->as<Type>();
}

/// Calls `visit` with each member of a struct, item of an array or set, and value of a map.
template <class MaybeConstValue, class Visit>
void for_each_child(MaybeConstValue& value, const Visit& visit) {
  if (auto* structure = value.template as<StructValue>()) {
    for (auto& member : structure->members) visit(member.value);
  } else if (auto* array = value.template as<ArrayValue>()) {
    for (auto& item : array->items) visit(item);
  } else if (auto* set = value.template as<SetValue>()) {
    for (auto& item : set->items) visit(item);
  } else if (auto* map = value.template as<MapValue>()) {
    for (auto& entry : map->entries) visit(entry.value);
  }
}

}  // namespace hitcheck
