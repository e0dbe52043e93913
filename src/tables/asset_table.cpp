#include "tables/asset_table.h"

#include <fmt/core.h>

#include "core/json_reader.h"
#include "core/text.h"
#include "core/wording.h"
#include "tables/blueprint_types.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

constexpr Rule missing_type{"missing-definition", Severity::note};

struct AssetRows {
  Decoded properties;
  std::string row_struct;
  std::vector<Decoded> rows;  ///< Each keyed by its name.
  std::set<std::string> missing;
  bool blueprint_rows = false;
};

AssetRows read_rows(const AssetFile& asset, std::set<fs::path>& visited);

/// A composite table is rebuilt from its parents whenever it is loaded, and a later parent's row
/// replaces an earlier one's. The rows that it has stored serve only if a parent is missing.
void take_parents(const AssetFile& asset, const Decoded& parents, AssetRows& table,
                  std::set<fs::path>& visited) {
  std::vector<Decoded> rows;
  std::map<std::string, std::size_t> positions;
  for (const Decoded& parent : parents.children) {
    if (is_none(parent.text)) continue;
    const auto file = asset.file_of(parent.text);
    AssetRows found;
    if (!file || visited.size() > 1000 || !visited.insert(file->path).second ||
        fault_of({}, [&] { found = read_rows(AssetFile(*file), visited); })) {
      table.missing.emplace(object_name(parent.text));
      return;
    }
    table.missing.merge(found.missing);
    for (Decoded& row : found.rows) {
      const auto [entry, is_new] = positions.try_emplace(lower(row.key), rows.size());
      (is_new ? rows.emplace_back() : rows[entry->second]) = std::move(row);
    }
  }
  table.rows = std::move(rows);
}

AssetRows read_rows(const AssetFile& asset, std::set<fs::path>& visited) {
  const PackageObject* object = asset.package.table();
  if (object == nullptr) {
    const auto& exports = asset.package.exports();
    const auto main = std::ranges::find(exports, asset.home.stem(), [](const PackageObject& other) {
      return path_from_utf8(other.name);
    });
    throw InputError(rules::not_a_table, asset.file.place(),
                     main == exports.end() ? "this asset is not a DataTable"
                                           : fmt::format("this asset's class is {}, not DataTable",
                                                         quote(main->class_name)),
                     "Name a DataTable with a row struct, or a folder to search.");
  }
  asset.package.require_uncooked(asset.file);
  Allowance allowance(asset.bytes.size());
  PropertyReader properties(asset.package, allowance);
  ByteReader reader = asset.data_of(*object);
  AssetRows table{properties.object(reader)};
  table.row_struct = object_name(table.properties.text_of("RowStruct"));
  for (std::size_t left = reader.count(16); left > 0; --left) {
    std::string name = asset.package.name(reader);
    table.rows.emplace_back(properties.structure(table.row_struct, reader)).key = std::move(name);
    allowance.spend(table.rows.back());
  }
  if (reader.left() != 0)
    reader.fail(
        fmt::format("the rows end {} before the table does", counted(reader.left(), "byte")));
  BlueprintTypes types(asset, allowance);
  types.complete(table.rows);
  table.missing = types.missing();
  table.blueprint_rows = types.is_blueprint(table.row_struct);
  if (const Decoded* parents = table.properties.find("ParentTables"))
    take_parents(asset, *parents, table, visited);
  return table;
}

/// The path of the file that the table was last imported from, as the asset records it.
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

void add_decoded(Document& document, const Decoded& value) {
  const Document::Slot slot{static_cast<std::size_t>(value.stored), document.intern(value.key)};
  if (value.kind < ValueKind::array) return document.add_scalar(value.kind, slot, value.text);
  document.open(value.kind, slot);
  for (const Decoded& child : value.children) add_decoded(document, child);
  document.close();
}

/// One note for each column and cause.
void note_unknown_values(Table& table) {
  std::map<std::pair<std::string, std::string>, std::pair<Field, std::size_t>> found;
  const auto visit = [&](const auto& self, Field field, std::string_view column) -> void {
    if (is_unknown(field.value()))
      ++found.try_emplace({std::string(column), std::string(field.value().text())}, field, 0)
            .first->second.second;
    for (const Value child : field.value())
      self(self, field.to(child), column.empty() ? child.key() : column);
  };
  for (const Row& row : table.rows()) visit(visit, {table, row}, "");
  for (const auto& [cause, first] : found)
    table.add_finding(unknown_value_finding(first.first, first.second));
}

}  // namespace

Table read_asset_table(const AssetFile& asset) {
  AssetRows rows;
  try {
    std::set<fs::path> visited{asset.home};
    rows = read_rows(asset, visited);
  } catch (const BadBytes& error) {
    throw damaged_asset(asset.file, error.what());
  } catch (const std::length_error& error) {
    throw damaged_asset(asset.file, error.what());
  }
  if (!asset.package.is_whole(asset.bytes))
    throw damaged_asset(asset.file, "it does not end as a package does");

  // An asset has no lines. In place of its offset, each value carries how it was stored.
  auto source = std::make_shared<Source>(asset.file, DecodedText{.text = std::string(16, ' ')});
  source->stand_for(source->file().place());
  auto document = std::make_shared<Document>(source);
  add_decoded(*document, {ValueKind::array, Stored::plain, "", std::move(rows.rows)});
  Table table(document, TableFormat::asset, {});
  for (const Value row : document->root()) table.add_row({std::string(row.key()), row, row});
  table.declare_struct(rows.row_struct);
  table.asset = {import_source_of(asset),
                 rows.properties.text_of("ImportKeyField"),
                 rows.properties.find("ParentTables") != nullptr,
                 rows.blueprint_rows,
                 rows.missing.contains(rows.row_struct),
                 rows.properties.text_of("bIgnoreExtraFields") == "true"};
  note_unknown_values(table);
  if (!rows.missing.empty()) {
    table.add_finding(
        make_finding(missing_type, asset.file.place(),
                     fmt::format("the table needs {}, which cannot be read here, so labels, "
                                 "defaults or inherited rows may be missing",
                                 listed(std::vector(rows.missing.begin(), rows.missing.end()))),
                     "Keep those assets in the project's Content folder, or beside the table. Run "
                     "`git lfs pull` if they are pointers."));
  }
  return table;
}

}  // namespace hitcheck
