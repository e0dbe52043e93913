#include "support/asset_writer.h"

#include <algorithm>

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
  return bytes_of(add_import(class_name, add_import("Package", 0, "/Game/" + object), object));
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

std::string AssetWriter::package(const std::string& class_name, const std::string& tags,
                                 const std::string& data) {
  const std::string content = std::string(ue5_ ? 1 : 0, '\0') + tags + end() + bytes_of(0) + data;
  const std::string start =
      import("Class", class_name) + bytes_of(0, 0, 0) + name("Asset") + bytes_of(0);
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
      bytes_of(0, 0, 1, exports_at, import_count_, imports_at);
  bytes.resize(names_at);
  bytes += names + imports_ + start + bytes_of(std::ssize(content), std::int64_t{exports_at + 200});
  bytes.resize(static_cast<std::size_t>(exports_at) + 200);
  return bytes + content + bytes_of(0x9E2A83C1U);
}

std::string AssetWriter::table(const std::string& row_struct,
                               const std::vector<std::pair<std::string, std::string>>& rows,
                               const std::string& more_tags) {
  std::string data = bytes_of(static_cast<int>(rows.size()));
  for (const auto& [row, tags] : rows) data += name(row) + tags + end();
  return package(
      "DataTable",
      tag("RowStruct", {"Object"},
          import(row_struct.starts_with("S_") ? "UserDefinedStruct" : "ScriptStruct", row_struct)) +
          more_tags,
      data);
}

}  // namespace hitcheck::test
