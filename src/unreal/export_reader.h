// Reads the exports of one asset, within one budget.
#pragma once

#include "unreal/asset_file.h"
#include "unreal/package/members.h"

namespace hitcheck {

struct Export {
  const PackageObject* object;
  StructValue values;
  ByteReader tail;  ///< The bytes of its class's own, which follow the properties.
};

/// Its calls throw BadBytes or std::length_error, so they belong inside `blame_asset`.
class ExportReader {
 public:
  /// Throws InputError if the asset is cooked.
  explicit ExportReader(const AssetFile& asset);

  [[nodiscard]] const AssetFile& asset() const { return asset_; }
  [[nodiscard]] const Package& package() const { return asset_.package; }
  ExpansionBudget& budget() { return budget_; }

  Export read(const PackageObject& object);
  /// The export to which a value refers. Null for no value, `None` or an object of another package.
  [[nodiscard]] const PackageObject* target_of(const PropertyValue* reference) const;
  /// Those that the items of an array refer to.
  std::vector<Export> read_all(const StructValue& owner, std::string_view array);
  /// Those of a struct with a serialiser of its own.
  [[nodiscard]] ByteReader bytes_of(const Undecoded& value) const;

 private:
  const AssetFile& asset_;
  ExpansionBudget budget_;
};

/// The asset's main export, if its class is one of `classes`. Throws InputError, which calls those
/// `what`.
const PackageObject& require_class(const AssetFile& asset,
                                   std::initializer_list<std::string_view> classes,
                                   std::string_view what);

}  // namespace hitcheck
