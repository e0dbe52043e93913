#include "unreal/data_table.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"
#include "unreal/apply_redirects.h"
#include "unreal/blueprint_types.h"
#include "unreal/curves.h"
#include "unreal/names.h"
#include "unreal/package/properties.h"
#include "unreal/package/property_text.h"

namespace hitcheck {
namespace {

DataRows read_stored_table(const AssetFile& asset, const DataExport& data) {
  ExpansionBudget budget(asset.bytes.size());
  PropertyReader properties = asset.property_reader(budget);
  ByteReader reader = asset.data_of(*data.object);
  DataRows table{properties.object(reader)};
  table.type_path = member_text(table.properties, "RowStruct");
  table.type = object_name(table.type_path);
  const PropertyValue* parents = table.properties.find("ParentTables");
  table.is_composite = parents != nullptr;
  if (table.is_composite && !parents->is<ArrayValue>())
    throw BadBytes("its list of parent tables cannot be decoded");
  const std::size_t count = reader.count(16);
  const bool has_curves = data.kind == DataKind::curve_table;
  if (has_curves && stores_curve_mode(asset.package)) reader.take(1);
  for (std::size_t left = count; left > 0; --left) {
    std::string name = asset.package.name(reader);
    StructValue row = properties.structure(table.type, reader);
    table.rows.push_back({std::move(name), {has_curves ? curve_by_time(row) : std::move(row)}});
    apply_redirects(table.rows.back().value, *asset.project);
    budget.spend(table.rows.back().value, table.rows.back().name);
  }
  if (reader.left() != 0)
    reader.fail(
        fmt::format("the rows end {} before the table does", counted(reader.left(), "byte")));
  BlueprintTypes types(asset, budget);
  types.complete(table.rows);
  table.unread = types.unread();
  table.has_blueprint_rows = types.is_blueprint(table.type);
  if (!table.has_blueprint_rows && asset.project->redirects().renames_code() &&
      !asset.project->schema().declares(table.type))
    table.type = asset.project->redirects().type(table.type);
  return table;
}

/// Reads a table and its ancestors depth first. Each is read once, however many tables share it.
class TableAncestry {
 public:
  explicit TableAncestry(const fs::path& first) { ancestors_.try_emplace(first); }

  DataRows read(const AssetFile& asset, const DataExport& data) {
    asset.package.require_uncooked(asset.file);
    DataRows table;
    blame_asset(asset.file, [&] { table = read_stored_table(asset, data); });
    if (table.is_composite) inherit_rows(asset, table);
    return table;
  }

 private:
  /// With neither, the file is no table, or is still being read and so is its own ancestor.
  struct Ancestor {
    std::optional<DataRows> table;
    std::optional<Finding> fault;
  };

  /// Null, with a word in `unread`, if there is no such table to be had.
  const DataRows* parent(const AssetFile& child, const std::string& path, UnreadAssets& unread) {
    constexpr std::size_t most_ancestors = 1000;
    const auto file = child.file_of(path);
    if (!file || ancestors_.size() > most_ancestors) {
      unread.add(std::string(object_name(path)));
      return nullptr;
    }
    const auto [entry, is_new] = ancestors_.try_emplace(file->path);
    Ancestor& ancestor = entry->second;
    if (is_new) {
      ancestor.fault = fault_of(file->place(), [&] {
        const AssetFile asset(child.loader, *file);
        const auto data = asset.data_export();
        if (data && data->kind <= DataKind::curve_table) ancestor.table = read(asset, *data);
      });
    }
    if (ancestor.table) return &*ancestor.table;
    unread.add(std::string(object_name(path)), ancestor.fault);
    return nullptr;
  }

  /// A composite table is rebuilt from its parents whenever it is loaded, and a later parent's row
  /// replaces an earlier one's. The rows that it has stored serve only if a parent cannot be read.
  void inherit_rows(const AssetFile& asset, DataRows& table) {
    std::vector<const NamedValue*> rows;
    std::map<std::string, std::size_t> positions;
    for (const PropertyValue& item : table.properties.find_as<ArrayValue>("ParentTables")->items) {
      const std::string path = scalar_text(item);
      if (is_none(path)) continue;
      const DataRows* found = parent(asset, path, table.unread);
      if (found == nullptr) return;
      table.unread.add_all(found->unread);
      for (const NamedValue& row : found->rows) {
        const auto [entry, is_new] = positions.try_emplace(lower(row.name), rows.size());
        (is_new ? rows.emplace_back() : rows[entry->second]) = &row;
      }
    }
    table.rows.clear();
    for (const NamedValue* row : rows) table.rows.push_back(*row);
  }

  std::map<fs::path, Ancestor> ancestors_;
};

}  // namespace

DataRows read_data_table(const AssetFile& asset, const DataExport& data) {
  return TableAncestry(asset.home).read(asset, data);
}

}  // namespace hitcheck
