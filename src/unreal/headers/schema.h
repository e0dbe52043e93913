// The structs and enums that a game's C++ declares.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hitcheck {

struct Type {
  enum class Kind {
    named,  ///< An enum, a struct, or something that we do not understand: look `name` up.
    flag,
    integer,
    real,
    text,
    reference,
    list,  ///< An array or set of `arguments[0]`.
    map,   ///< From `arguments[0]` to `arguments[1]`.
  };
  Kind kind = Kind::named;
  std::string name;
  std::vector<Type> arguments;
  std::int64_t lowest = 0;  ///< Of an integer.
  std::int64_t highest = 0;

  bool operator==(const Type&) const = default;
};

struct Property {
  std::string name;
  std::string display_name;
  Type type;
  std::string initial;  ///< The default as written in C++, if it is written there.
  std::optional<double> clamp_min;
  std::optional<double> clamp_max;
  bool optional = false;  ///< A table may leave it out.

  bool operator==(const Property&) const = default;
};

struct StructType {
  std::string name;
  std::string base;
  std::vector<Property> properties;
  bool complete = true;     ///< False if it may have properties that we do not know.
  bool takes_text = false;  ///< It imports from plain text in a way of its own.
  bool is_row = false;      ///< It derives from FTableRowBase, or from something that might.

  bool operator==(const StructType&) const = default;
};

struct EnumType {
  struct Entry {
    std::string name;
    std::string display_name;
    std::optional<std::int64_t> value;
    bool operator==(const Entry&) const = default;
  };
  std::string name;
  std::vector<Entry> entries;

  /// By short, qualified or display name, or by number.
  [[nodiscard]] const Entry* find(std::string_view text) const;
  bool operator==(const EnumType&) const = default;
};

struct Declarations {
  std::vector<StructType> structs;
  std::vector<EnumType> enums;
};

class Schema {
 public:
  /// Adds the engine's common structs, and gives each struct its inherited properties. A name that
  /// is declared in two different ways is left out, and so is an unknown type.
  explicit Schema(Declarations declared);

  [[nodiscard]] const StructType* find_struct(const std::string& name) const;
  [[nodiscard]] const EnumType* find_enum(const std::string& name) const;
  [[nodiscard]] std::vector<const EnumType*> enums_with(std::string_view entry) const;
  [[nodiscard]] const std::map<std::string, StructType>& structs() const { return structs_; }

 private:
  std::map<std::string, StructType> structs_;
  std::map<std::string, EnumType> enums_;
};

}  // namespace hitcheck
