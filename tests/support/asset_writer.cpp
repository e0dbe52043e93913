#include "support/asset_writer.h"

#include <algorithm>
#include <utility>

namespace hitcheck::test {

static bool holds_properties(const std::string& type) {
  return type == "Array" || type == "Set" || type == "Map" || type == "Optional";
}

std::string AssetWriter::name(const std::string& text) {
  if (std::ranges::count(names_, text) == 0) names_.push_back(text);
  return bytes_of(static_cast<int>(std::ranges::find(names_, text) - names_.begin()), 0);
}

int AssetWriter::add_import(const std::string& class_name, int outer, const std::string& object) {
  imports_ += name("/Script/Engine") + name(class_name) + bytes_of(outer) + name(object) +
              (cooked_ ? "" : end()) + (ue5_ ? bytes_of(0) : "");
  return -++import_count_;
}

std::string AssetWriter::import(const std::string& class_name, const std::string& object) {
  const std::string path = object.starts_with('/') ? object : "/Game/" + object + "." + object;
  const std::size_t dot = path.find('.');
  return bytes_of(
      add_import(class_name, add_import("Package", 0, path.substr(0, dot)), path.substr(dot + 1)));
}

std::string AssetWriter::type_tree(const Type& type, bool is_property) {
  std::string bytes = name(type.name + (is_property ? "Property" : "")) +
                      bytes_of(static_cast<int>(type.parameters.size()));
  for (const Type& inner : type.parameters) bytes += type_tree(inner, holds_properties(type.name));
  return bytes;
}

std::string AssetWriter::tag(const std::string& field, const Type& type, const std::string& value) {
  const bool is_bool = type.name == "Bool";
  const std::string body = is_bool ? "" : value;
  const std::string size = bytes_of(static_cast<int>(body.size()));
  if (ue5_)
    return name(field) + type_tree(type, true) + size +
           (is_bool && !value.empty() ? '\x10' : '\0') + body;
  std::string bytes = name(field) + name(type.name + "Property") + size + bytes_of(0);
  for (const Type& inner : type.parameters)
    bytes += name(inner.name + (holds_properties(type.name) ? "Property" : ""));
  if (type.name == "Byte" && type.parameters.empty()) bytes += end();
  if (type.name == "Struct") bytes += std::string(16, '\0');
  if (is_bool) bytes += value.empty() ? '\0' : '\1';
  return bytes + '\0' + body;
}

std::string AssetWriter::structs(const std::string& field, const std::string& type,
                                 const std::vector<std::string>& items) {
  std::string bytes;
  for (const std::string& item : items) bytes += item + end();
  const Type element{"Struct", {{type}}};
  return tag(
      field, {"Array", {element}},
      bytes_of(static_cast<int>(items.size())) + (ue5_ ? bytes : tag(field, element, bytes)));
}

std::string AssetWriter::add_export(const std::string& type, const std::string& object,
                                    const std::string& tags, const std::string& data,
                                    const std::string& parent, const std::string& outer) {
  exports_.push_back({type + parent + bytes_of(0) + outer + name(object) + bytes_of(0),
                      std::string(ue5_ ? 1 : 0, '\0') + tags + end() + bytes_of(0) + data});
  return bytes_of(static_cast<int>(exports_.size()));
}

void AssetWriter::imported_from(const std::string& path, const std::string& md5) {
  add_export(import("Class", "/Script/Engine.AssetImportData"), "AssetImportData", "");
  exports_.back().content =
      stored_string(R"([{"RelativeFilename": ")" + path + R"(", "FileMD5": ")" + md5 + R"("}])");
}

std::string AssetWriter::package(const std::string& class_name, const std::string& tags,
                                 const std::string& data) {
  add_export(import("Class", "/Script/Engine." + class_name), "Asset", tags, data);
  return package();
}

std::string AssetWriter::package() {
  std::string names;
  for (const std::string& text : names_) names += stored_string(text) + bytes_of(0);
  constexpr int names_at = 400;
  const int imports_at = names_at + static_cast<int>(names.size());
  const int exports_at = imports_at + static_cast<int>(imports_.size());
  std::string bytes =
      bytes_of(0x9E2A83C1U) + (ue5_ ? bytes_of(-8, 864, 522, 1012) : bytes_of(-7, 864, 522)) +
      bytes_of(0, 0, 0) + stored_string("None") +
      bytes_of(cooked_ ? 0x80000200U : 0U, static_cast<int>(names_.size()), names_at) +
      (ue5_ ? bytes_of(0, 0) : "") + (cooked_ ? "" : stored_string("id")) +
      bytes_of(0, 0, static_cast<int>(exports_.size()), exports_at, import_count_, imports_at);
  bytes.resize(names_at);
  bytes += names + imports_;
  const std::size_t contents_at = bytes.size() + 200 * exports_.size();
  std::string contents;
  for (const auto& [start, content] : std::exchange(exports_, {})) {
    bytes += start + bytes_of(content.size(), contents_at + contents.size()) +
             std::string(ue5_ ? 68 : 60, '\0');
    contents += content;
  }
  bytes.resize(contents_at);
  return bytes + contents + bytes_of(0x9E2A83C1U);
}

std::string AssetWriter::table(const std::string& row_struct,
                               const std::vector<std::pair<std::string, std::string>>& rows,
                               const std::string& more_tags) {
  std::string data = bytes_of(static_cast<int>(rows.size()));
  for (const auto& [row, tags] : rows) data += name(row) + tags + end();
  return package(
      "DataTable",
      tag("RowStruct", {"Object"},
          row_struct.starts_with("S_") ? import("UserDefinedStruct", row_struct)
                                       : import("ScriptStruct", "/Script/Game." + row_struct)) +
          more_tags,
      data);
}

std::string AssetWriter::curves(
    const std::vector<std::pair<std::string, std::vector<float>>>& rows) {
  std::string data = bytes_of(static_cast<int>(rows.size()), std::uint8_t{1});
  for (const auto& [row, numbers] : rows) {
    std::string keys;
    for (const float number : numbers) keys += bytes_of(number);
    const Type key{"Struct", {{"SimpleCurveKey"}}};
    data += name(row) +
            tag("Keys", {"Array", {key}},
                bytes_of(static_cast<int>(numbers.size() / 2)) +
                    (ue5_ ? keys : tag("Keys", key, keys))) +
            end();
  }
  return package("CurveTable", "", data);
}

std::string AssetWriter::data_asset(const std::string& type, const std::string& object,
                                    const std::string& tags) {
  const std::string reference = import("Class", type);
  add_export(reference, object, tags + tag("NativeClass", {"Object"}, reference));
  return package();
}

std::string AssetWriter::blueprint(const std::string& parent, const std::string& object,
                                   const std::string& tags) {
  const std::string generated =
      add_export(import("Class", "/Script/Engine.BlueprintGeneratedClass"), object + "_C", "", "",
                 import("Class", parent));
  add_export(generated, "Default__" + object + "_C", tags);
  return package();
}

std::string AssetWriter::redirector(const std::string& object, const std::string& path) {
  add_export(import("Class", "/Script/CoreUObject.ObjectRedirector"), object, "",
             import("Object", path));
  return package();
}

}  // namespace hitcheck::test
