#include "unreal/export_reader.h"

#include <fmt/core.h>

namespace hitcheck {

ExportReader::ExportReader(const AssetFile& asset) : asset_(asset), budget_(asset.bytes.size()) {
  asset.package.require_uncooked(asset.file);
}

Export ExportReader::read(const PackageObject& object) {
  ByteReader bytes = asset_.data_of(object);
  StructValue values = asset_.property_reader(budget_).object(bytes, object.class_name);
  return {&object, std::move(values), bytes};
}

const PackageObject* ExportReader::target_of(const PropertyValue* reference) const {
  const auto* object = reference == nullptr ? nullptr : reference->as<ObjectReference>();
  if (object == nullptr || object->index <= 0) return nullptr;
  return &package().exports()[static_cast<std::size_t>(object->index) - 1];
}

std::vector<Export> ExportReader::read_all(const StructValue& owner, std::string_view array) {
  std::vector<Export> exports;
  for (const PropertyValue& item : member_items(owner, array)) {
    if (const PackageObject* object = target_of(&item)) exports.push_back(read(*object));
  }
  return exports;
}

ByteReader ExportReader::bytes_of(const Undecoded& value) const {
  return ByteReader(asset_.bytes)
      .after(static_cast<std::int64_t>(value.offset))
      .part(static_cast<std::int64_t>(value.size));
}

const PackageObject& require_class(const AssetFile& asset,
                                   std::initializer_list<std::string_view> classes,
                                   std::string_view what) {
  const PackageObject* object = main_export(asset.package, asset.file);
  if (object != nullptr && std::ranges::count(classes, object->class_name) > 0) return *object;
  throw InputError(
      rules::bad_asset, asset.file.place(),
      fmt::format("the asset is not {}: its class is {}", what,
                  object == nullptr || object->class_name.empty() ? "another" : object->class_name),
      "Name another asset.");
}

}  // namespace hitcheck
