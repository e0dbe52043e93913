#include "tables/asset_table.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "core/wording.h"
#include "unreal/data_table.h"
#include "unreal/import_data.h"
#include "unreal/package/property_text.h"

namespace hitcheck {
namespace {

constexpr Rule missing_type{"missing-definition", Severity::note};

InputError other_class_error(const AssetFile& asset) {
  const auto& exports = asset.package.exports();
  const auto main = std::ranges::find(exports, asset.home.stem(), [](const PackageObject& other) {
    return path_from_utf8(other.name);
  });
  return {rules::not_a_table, asset.file.place(),
          main == exports.end()
              ? "this asset is not a DataTable"
              : fmt::format("this asset's class is {}, not DataTable", quote(main->class_name)),
          "Name a DataTable with a row struct, or a folder to search."};
}

Stored stored_as(const PropertyValue& value) {
  if (value.is<NameValue, ObjectReference, SoftReference, Guid>()) return Stored::name;
  if (value.is<EnumValue>()) return Stored::entry;
  if (value.is<SetValue>()) return Stored::set;
  return value.is<MapValue>() ? Stored::map : Stored::plain;
}

/// Adds typed values to a document, and keeps beside it what the document cannot say of their
/// types.
struct ValueCopier {
  Document& document;
  std::vector<Stored> stored;

  void add_unknown(const Document::Slot& slot, std::string_view what) {
    stored.push_back(Stored::unknown);
    document.add_scalar(ValueKind::null, slot, what);
  }

  void add(const PropertyValue& value, std::string_view key = {}) {
    const Document::Slot slot{.key = document.intern(key)};
    if (const auto* undecoded = value.as<Undecoded>()) return add_unknown(slot, undecoded->what);
    if (!std::isfinite(value.number().value_or(0)))
      return add_unknown(slot, "a number that is not finite");
    stored.push_back(stored_as(value));
    if (value.is<UnsetOptional>()) return document.add_scalar(ValueKind::null, slot, "");
    if (!value.is<StructValue, MapValue, ArrayValue, SetValue>()) {
      const ValueKind kind = value.number() ? ValueKind::number : ValueKind::string;
      return document.add_scalar(value.is<bool>() ? ValueKind::boolean : kind, slot,
                                 scalar_text(value));
    }
    document.open(value.items() == nullptr ? ValueKind::object : ValueKind::array, slot);
    add_children(value);
    document.close();
  }

  void add_children(const PropertyValue& value) {
    if (const auto* structure = value.as<StructValue>()) {
      for (const NamedValue& member : structure->members) add(member.value, member.name);
    } else if (const auto* map = value.as<MapValue>()) {
      for (const MapEntry& entry : map->entries) add(entry.value, key_text(entry.key));
    } else {
      for (const PropertyValue& item : *value.items()) add(item);
    }
  }
};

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

void note_unread_assets(Table& table, const UnreadAssets& unread) {
  const Place place = table.source().file().place();
  for (const auto& [name, fault] : unread.damaged) {
    table.add_finding(make_finding(
        rules::damaged_asset, place,
        fmt::format("the table needs {} from {}, but {}", name, fault.file, fault.message),
        fault.hint));
  }
  if (unread.missing.empty()) return;
  table.add_finding(
      make_finding(missing_type, place,
                   fmt::format("the table needs {}, which cannot be read here, so labels, "
                               "defaults or inherited rows may be missing",
                               listed(std::vector(unread.missing.begin(), unread.missing.end()))),
                   "Keep those assets in the project's Content folder, or beside the table. Run "
                   "`git lfs pull` if they are pointers."));
}

}  // namespace

Table read_asset_table(const AssetFile& asset) {
  const PackageObject* object = find_data_table(asset.package);
  if (object == nullptr) throw other_class_error(asset);
  DataTableAsset read = read_data_table(asset, *object);

  auto document = std::make_shared<Document>(std::make_shared<const Source>(asset.file));
  ValueCopier copier{*document};
  copier.add({StructValue{.members = std::move(read.rows)}});
  Table table(document, TableFormat::asset, {});
  const bool* ignores_extra_fields = read.properties.find_as<bool>("bIgnoreExtraFields");
  table.asset = {.import_source = import_source_of(asset),
                 .key_field = member_text(read.properties, "ImportKeyField"),
                 .is_composite = read.is_composite,
                 .has_blueprint_rows = read.has_blueprint_rows,
                 .lacks_defaults = read.unread.contains(read.row_struct),
                 .ignores_extra_fields = ignores_extra_fields != nullptr && *ignores_extra_fields,
                 .stored = std::move(copier.stored)};
  for (const Value row : document->root()) table.add_row({std::string(row.key()), row, row});
  table.declare_struct(read.row_struct);
  note_unknown_values(table);
  note_unread_assets(table, read.unread);
  return table;
}

}  // namespace hitcheck
