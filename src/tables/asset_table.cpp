#include "tables/asset_table.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "core/wording.h"
#include "unreal/data_table.h"
#include "unreal/import_data.h"
#include "unreal/object_defaults.h"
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
              ? "this asset holds no gameplay data"
              : fmt::format("this asset's class is {}, which holds no gameplay data",
                            quote(main->class_name)),
          "Name a DataTable, a CurveTable, a DataAsset, a Blueprint, or a folder to search."};
}

Stored stored_as(const PropertyValue& value) {
  if (value.is<NameValue, Guid>()) return Stored::name;
  if (value.is<ObjectReference, SoftReference>()) return Stored::reference;
  if (value.is<std::int64_t, std::uint64_t>()) return Stored::whole;
  if (const auto* entry = value.as<EnumValue>())
    return entry->is_removed ? Stored::removed_entry : Stored::entry;
  if (value.is<SetValue>()) return Stored::set;
  return value.is<MapValue>() ? Stored::map : Stored::plain;
}

std::string type_name_of(const PropertyValue& value) {
  if (const auto* structure = value.as<StructValue>()) return structure->type;
  if (const auto* entry = value.as<EnumValue>()) return entry->type;
  const auto* map = value.as<MapValue>();
  return map != nullptr && !map->entries.empty() && map->entries.front().key.is<EnumValue>()
             ? type_name_of(map->entries.front().key)
             : "";
}

/// Adds typed values to a document, and keeps beside it what the document cannot say of their
/// types.
struct ValueCopier {
  Document& document;
  AssetFacts& facts;
  std::map<std::string, std::uint32_t> type_ids;

  void note_type(Stored form, const std::string& name) {
    const auto [id, is_new] =
        type_ids.try_emplace(name, static_cast<std::uint32_t>(type_ids.size()));
    if (is_new) facts.type_names.push_back(name);
    facts.stored.push_back({form, id->second});
  }

  void add_unknown(const Document::Slot& slot, std::string_view what, const std::string& digest) {
    note_type(Stored::unknown, digest);
    document.add_scalar(ValueKind::null, slot, what);
  }

  void add(const PropertyValue& value, std::string_view key = {}) {
    const Document::Slot slot{.key = document.intern(key)};
    if (const auto* undecoded = value.as<Undecoded>())
      return add_unknown(slot, undecoded->what, undecoded->digest);
    if (!std::isfinite(value.number().value_or(0)))
      return add_unknown(slot, "a number that is not finite", scalar_text(value));
    note_type(stored_as(value), type_name_of(value));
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
        fmt::format("it needs {} from {}, but {}", name, fault.file, fault.message), fault.hint));
  }
  if (unread.missing.empty()) return;
  table.add_finding(
      make_finding(missing_type, place,
                   fmt::format("it needs {}, which cannot be read here, so labels, defaults or "
                               "what it inherits may be missing",
                               listed(std::vector(unread.missing.begin(), unread.missing.end()))),
                   "Keep those assets in the project's Content folder, or beside this one. Run "
                   "`git lfs pull` if they are pointers."));
}

}  // namespace

Table read_asset_table(const AssetFile& asset) {
  const auto data = asset.data_export();
  if (!data) throw other_class_error(asset);
  const bool is_table = data->kind <= DataKind::curve_table;
  DataRows read = is_table ? read_data_table(asset, *data) : read_object_defaults(asset, *data);
  if (!asset.package.is_whole(asset.bytes))
    throw damaged_asset(asset.file, "it does not end as a package does");

  const auto is_on = [&](const char* option) {
    return member_text(read.properties, option) == "true";
  };
  AssetFacts facts{.import = is_table ? import_record_of(asset) : ImportRecord(),
                   .key_field = member_text(read.properties, "ImportKeyField"),
                   .type_path = read.type_path,
                   .is_composite = read.is_composite,
                   .has_blueprint_rows = read.has_blueprint_rows,
                   .lacks_defaults = is_table && read.unread.contains(read.type),
                   .ignores_extra_fields = is_on("bIgnoreExtraFields"),
                   .ignores_missing_fields = is_on("bIgnoreMissingFields"),
                   .preserves_values = is_on("bPreserveExistingValues"),
                   .own_members = read.own_members};
  if (read.is_composite)
    std::ranges::transform(*read.properties.find("ParentTables")->items(),
                           std::back_inserter(facts.parent_tables), scalar_text);
  auto document = std::make_shared<Document>(std::make_shared<const Source>(asset.file));
  ValueCopier{*document, facts}.add({StructValue{.members = std::move(read.rows)}});

  Table table(document, TableFormat::asset, {});
  table.kind = data->kind;
  table.asset = std::move(facts);
  for (const Value row : document->root()) table.add_row({std::string(row.key()), row, row});
  if (!is_table && table.rows().empty()) throw damaged_asset(asset.file, "its object has no name");
  table.declare_struct(read.type);
  note_unknown_values(table);
  note_unread_assets(table, read.unread);
  return table;
}

}  // namespace hitcheck
