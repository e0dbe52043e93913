// UUserDefinedStruct and UUserDefinedEnum: types that were made in the editor. A value of one
// stores only internal names, and leaves out each field that equals its default; the rest is in the
// type's own asset.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "unreal/asset_file.h"
#include "unreal/package/expansion_budget.h"
#include "unreal/unread_assets.h"

namespace hitcheck {

class BlueprintTypes {
 public:
  /// For the values of `user`, whose imports say where the types are.
  BlueprintTypes(const AssetFile& user, ExpansionBudget& budget);

  /// For values that come from another package too.
  void learn_imports(const Package& package);
  /// Adds the defaults that were left out, and gives fields and entries their authored names.
  /// Without a struct's asset, a field that only some of its values have is undecoded in the
  /// others. Throws BadBytes, or std::length_error past the budget.
  void complete(std::vector<NamedValue>& values);

  [[nodiscard]] const UnreadAssets& unread() const { return unread_; }
  [[nodiscard]] bool is_blueprint(const std::string& type) const { return paths_.contains(type); }

 private:
  struct StructDefinition {
    StructValue defaults;             ///< By internal name.
    std::vector<std::string> labels;  ///< One for each of those.
  };
  using EnumLabels = std::map<std::string, std::string>;  ///< By internal name.

  /// Gives `use` the properties of the export of this class in the type's asset. Unless that can be
  /// done and `use` returns true, the type counts as unread. `use` may throw BadBytes.
  void load(const std::string& type, std::string_view class_name,
            const std::function<bool(const StructValue&)>& use);
  /// Null unless the type is a Blueprint's and its asset can be read.
  const StructDefinition* definition_of(const std::string& type);
  const EnumLabels* labels_of(const std::string& type);
  PropertyValue default_of(const StructValue& description);

  void note_members(const PropertyValue& value);
  void fill(PropertyValue& value, int depth);
  void relabel(EnumValue& value);
  void rename(PropertyValue& value);

  const AssetFile& user_;
  ExpansionBudget& budget_;
  std::map<std::string, std::string> paths_;  // By the type's name.
  std::map<std::string, std::optional<StructDefinition>> structs_;
  std::map<std::string, std::optional<EnumLabels>> enums_;
  std::map<std::string, std::vector<std::string>> seen_members_;
  UnreadAssets unread_;
};

}  // namespace hitcheck
