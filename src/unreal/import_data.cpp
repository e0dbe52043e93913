#include "unreal/import_data.h"

#include <tuple>

#include "core/json_reader.h"

namespace hitcheck {

ImportRecord import_record_of(const AssetFile& asset) {
  const PackageObject* object = asset.package.export_of_class("AssetImportData");
  ImportRecord record;
  if (object == nullptr) return record;
  std::ignore = fault_of({}, [&] {
    const auto document =
        parse_json(source_from_text(asset.data_of(*object).string(), "import data")).document;
    if (document->root().size() == 0) return;
    const Value file = *document->root().begin();
    record = {std::string(file.member("RelativeFilename").text()),
              lower(file.member("FileMD5").text())};
  });
  if (record.md5.find_first_not_of('0') == std::string::npos) record.md5.clear();
  return record;
}

}  // namespace hitcheck
