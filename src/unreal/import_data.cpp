#include "unreal/import_data.h"

#include <tuple>

#include "core/json_reader.h"

namespace hitcheck {

std::string import_source_of(const AssetFile& asset) {
  const PackageObject* object = asset.package.export_of_class("AssetImportData");
  std::string path;
  if (object == nullptr) return path;
  std::ignore = fault_of({}, [&] {
    const auto document =
        parse_json(source_from_text(asset.data_of(*object).string(), "import data")).document;
    if (document->root().size() > 0)
      path = (*document->root().begin()).member("RelativeFilename").text();
  });
  return path;
}

}  // namespace hitcheck
