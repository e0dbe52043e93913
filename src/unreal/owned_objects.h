// An object's properties, with the objects that it owns written out in their places.
#pragma once

#include <set>

#include "unreal/asset_file.h"

namespace hitcheck {

/// An owned object becomes a struct with its class as `_class`. Each is written out once.
class OwnedObjects {
 public:
  OwnedObjects(const AssetFile& asset, ExpansionBudget& budget)
      : asset_(asset), reader_(asset.property_reader(budget)) {}

  /// Throws BadBytes, or std::length_error past the budget.
  StructValue read(const PackageObject& object, std::string_view class_path);

  /// The components that a Blueprint adds belong to its class, and not to its defaults.
  void add_components(StructValue& defaults);

 private:
  PropertyValue owned(const PackageObject& object);
  void expand(PropertyValue& value);

  const AssetFile& asset_;
  PropertyReader reader_;
  std::set<const PackageObject*> seen_;
  int depth_ = 0;
};

/// The export of a component that a Blueprint adds has this after its variable's name.
inline constexpr std::string_view added_component_ending = "_GEN_VARIABLE";

}  // namespace hitcheck
