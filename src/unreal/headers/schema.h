// The structs, classes and enums that a game's C++ declares.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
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
  std::int64_t lowest = 0;   ///< Of an integer.
  std::int64_t highest = 0;  ///< A uint64 also takes numbers above this.

  /// A TSubclassOf or the like, whose value names a class and not an asset.
  [[nodiscard]] bool names_class() const {
    return name == "TSubclassOf" || name == "TSoftClassPtr" || name == "FSoftClassPath" ||
           name == "UClass";
  }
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

  [[nodiscard]] bool has_clamp() const { return clamp_min || clamp_max; }
  bool operator==(const Property&) const = default;
};

struct StructType {
  std::string name;
  std::string base;
  std::vector<Property> properties;
  std::vector<std::string> ancestors;  ///< Its base and that one's, as the engine names them.

  bool complete = true;  ///< False if it may have properties that we do not know.
  bool takes_text =
      false;            ///< It imports from plain text, or loads from another type, in its own way.
  bool is_row = false;  ///< It derives from FTableRowBase, or from something that might.

  /// By its name in any case; null if there is none.
  [[nodiscard]] const Property* find(std::string_view property) const;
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

  /// By short or qualified name, which is all that an asset stores.
  [[nodiscard]] const Entry* find_name(std::string_view text) const;
  /// Also by number or display name, as the importer of a table does.
  [[nodiscard]] const Entry* find(std::string_view text) const;
  /// Whether the engine knows the name. It adds a MAX to every enum.
  [[nodiscard]] bool has(std::string_view text) const {
    return find_name(text) != nullptr || text.ends_with("_MAX");
  }
  [[nodiscard]] std::vector<std::string> names() const;
  bool operator==(const EnumType&) const = default;
};

struct Declarations {
  std::vector<StructType> structs;
  std::vector<EnumType> enums;
  std::vector<StructType> classes;
  std::set<std::string> modules;  ///< Those whose headers were read, in lower case.
};

class Schema {
 public:
  /// Adds the engine's common structs, and gives each struct its inherited properties. A name that
  /// is declared in two different ways is left out, and so is an unknown type.
  explicit Schema(Declarations declared);
  Schema(const Schema&) = delete;
  Schema(Schema&&) = default;

  [[nodiscard]] const StructType* find_struct(const std::string& name) const;
  [[nodiscard]] const EnumType* find_enum(const std::string& name) const;
  /// A struct or a class, by the name that the engine knows, which has no F, U or A in front.
  [[nodiscard]] const StructType* find_reflected(const std::string& name) const;
  [[nodiscard]] std::vector<const EnumType*> enums_with(std::string_view entry) const;
  /// The row structs that have a property with this `field_key`, as its name or its display name.
  [[nodiscard]] std::span<const StructType* const> row_structs_with(const std::string& key) const;
  /// Whether `path` is `/Script/Module.Type` for one of the modules that were read, and no header
  /// declares such a type.
  [[nodiscard]] bool lacks(std::string_view path) const;
  /// Whether the headers declare a type that the engine knows by this name, in any case.
  [[nodiscard]] bool declares(std::string_view name) const;
  /// Those names.
  [[nodiscard]] const std::vector<std::string>& declared_names() const { return names_; }
  [[nodiscard]] bool empty() const { return names_.empty(); }
  [[nodiscard]] const std::map<std::string, StructType>& structs() const { return structs_; }

 private:
  std::map<std::string, StructType> structs_;
  std::map<std::string, StructType> classes_;
  std::map<std::string, EnumType> enums_;
  std::set<std::string> modules_;
  std::vector<std::string> names_;
  std::set<std::string> folded_names_;
  std::map<std::string, std::vector<const StructType*>> row_structs_by_field_;
  std::map<std::string, std::vector<const EnumType*>> enums_by_entry_;
};

}  // namespace hitcheck
