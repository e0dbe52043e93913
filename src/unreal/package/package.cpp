#include "unreal/package/package.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "core/text.h"

namespace hitcheck {
namespace {

constexpr std::size_t longest_name = 4096;  // The engine allows 1023 characters.

InputError cooked_error(const FileRef& file, std::string_view what) {
  return {rules::cooked_asset, file.place(),
          fmt::format("the asset is {}, and hitcheck reads only the editor's own files", what),
          "Use the asset from the project's Content folder, or dump this one to JSON with FModel."};
}

}  // namespace

InputError damaged_asset(const FileRef& file, std::string_view why) {
  return {
      rules::damaged_asset, file.place(), fmt::format("the asset is truncated or corrupt: {}", why),
      "Restore it from version control, and check that .uasset files are marked as binary there."};
}

void blame_asset(const FileRef& file, const std::function<void()>& read) {
  try {
    read();
  } catch (const BadBytes& error) {
    throw damaged_asset(file, error.what());
  } catch (const std::length_error& error) {
    throw damaged_asset(file, error.what());
  }
}

int Package::read_versions(ByteReader& reader, const FileRef& file) {
  if (reader.take(4) != package_tag) {
    throw InputError(rules::damaged_asset, file.place(),
                     "the file does not begin as an Unreal package does",
                     "It is corrupt, or was taken from a packaged game. Use the asset from the "
                     "project's Content folder.");
  }
  const int legacy = reader.int32();
  if (legacy != -4) reader.take(4);
  const int ue4 = reader.int32();
  const int ue5 = legacy <= -8 ? reader.int32() : 0;
  if (ue4 == 0 && ue5 == 0) throw cooked_error(file, "unversioned, as only a cooked one is");
  version_ = ue5 > 0 ? ue5 : ue4;
  const bool newer = legacy < -9 || ue4 > static_cast<int>(Since::newest_ue4) ||
                     version_ > static_cast<int>(Since::newest_known);
  if (newer || legacy > -3 || !has(Since::oldest_known)) {
    throw InputError(
        rules::unsupported_asset, file.place(),
        fmt::format("the asset's version ({}, {}, {}) is {} than any that this hitcheck knows",
                    legacy, ue4, ue5, newer ? "newer" : "older"),
        newer ? "Update hitcheck, or export the table as JSON."
              : "Save it again in a later editor, or export it as JSON.");
  }
  reader.take(4);
  return legacy;
}

Package::Summary Package::read_summary(ByteReader reader, const FileRef& file) {
  const int legacy = read_versions(reader, file);
  if (has(Since::saved_hash)) reader.take(24);
  for (std::size_t left = reader.count(20); left > 0; --left) {
    const Guid family = reader.guid();
    custom_versions_[family] = reader.int32();
    if (legacy >= -5) reader.string();  // The family's name.
  }
  if (!has(Since::saved_hash)) reader.take(4);
  path_ = reader.string();
  cooked_ = (reader.read<std::uint32_t>() & 0x80002200U) !=
            0;  // Without editor data, unversioned, or cooked.
  const auto span = [&] { return Span{reader.int32(), reader.int32()}; };
  Summary summary{span()};
  if (has(Since::soft_path_list)) summary.soft_paths = span();
  if (has(Since::localization_id) && !cooked_) reader.string();
  if (has(Since::gatherable_text)) span();
  summary.exports = span();
  summary.imports = span();
  try {
    read_summary_end(reader, legacy);
  } catch (const BadBytes&) {
    trailer_offset_ = 0;  // Only bulk data depends on the rest, which engine forks like to change.
  }
  return summary;
}

void Package::read_summary_end(ByteReader reader, int legacy_version) {
  const auto skip_list = [&](std::size_t item_size) {
    reader.take(static_cast<std::int64_t>(reader.count(item_size) * item_size));
  };
  const auto size_since = [&](Since change, int size) { return has(change) ? size : 0; };
  reader.take(16 + size_since(Since::searchable_names, 4) + size_since(Since::verse_cells, 16) +
              size_since(Since::metadata_offset, 4) + size_since(Since::import_hierarchies, 8));
  const int owner_guids =
      size_since(Since::package_owner, 32) - size_since(Since::import_package_name, 16);
  reader.take(16 - size_since(Since::saved_hash, 16) + (cooked_ ? 0 : owner_guids));
  skip_list(8);  // Generations.
  for (int engine = 0; engine < 1 + size_since(Since::compatible_version, 1); ++engine) {
    reader.take(10);
    reader.string();
  }
  reader.take(4);
  skip_list(16);  // Compressed chunks.
  reader.take(4);
  for (std::size_t left = reader.count(4); left > 0; --left) reader.string();
  reader.take(legacy_version > -7 ? 8 : 4);
  bulk_start_ = reader.read<std::int64_t>();
  if (!has(Since::payload_toc)) return;
  reader.take(4);
  skip_list(4);  // Chunk IDs.
  reader.take(12);
  trailer_offset_ = reader.read<std::int64_t>();
}

PackageObject Package::read_import(ByteReader& reader) const {
  reader.take(8);
  PackageObject object;
  object.class_name = name(reader);
  object.outer = reader.int32();
  object.name = name(reader);
  reader.take((has(Since::import_package_name) && !cooked_ ? 8 : 0) +
              (has(Since::optional_imports) ? 4 : 0));
  return object;
}

PackageObject Package::read_export(ByteReader& reader) const {
  const auto size_since = [&](Since change, int size) { return has(change) ? size : 0; };
  const int class_index = reader.int32();
  const int parent_index = reader.int32();
  const auto class_import = static_cast<std::size_t>(-1 - std::int64_t{class_index});
  reader.take(size_since(Since::template_index, 4));
  PackageObject object{
      .class_name = class_import < imports_.size() ? imports_[class_import].name : "",
      .outer = reader.int32(),
      .class_index = class_index,
      .parent_index = parent_index};
  object.name = name(reader);
  reader.take(4);
  for (std::int64_t* number : {&object.size, &object.offset})
    *number = has(Since::wide_export_sizes) ? reader.read<std::int64_t>() : reader.int32();
  reader.take(36 - size_since(Since::no_export_guid, 16) + size_since(Since::inherited_exports, 4) +
              size_since(Since::export_is_asset, 4) + size_since(Since::optional_imports, 4) +
              size_since(Since::preload_dependencies, 20) + size_since(Since::script_offsets, 16));
  return object;
}

void Package::read_tables(const ByteReader& whole, const Summary& summary) {
  const auto for_each = [&](Span span, std::size_t item_size, const auto& read) {
    if (span.count == 0) return;
    ByteReader reader = whole.after(span.offset);
    for (std::size_t left = reader.checked(span.count, item_size); left > 0; --left) read(reader);
  };
  for_each(summary.names, 4, [&](ByteReader& reader) {
    if (names_.emplace_back(reader.string()).size() > longest_name)
      reader.fail("a name is longer than the engine allows");
    if (has(Since::name_hashes)) reader.take(4);
  });
  for_each(summary.imports, 28,
           [&](ByteReader& reader) { imports_.push_back(read_import(reader)); });
  for_each(summary.exports, 64,
           [&](ByteReader& reader) { exports_.push_back(read_export(reader)); });
  for_each(summary.soft_paths, 20,
           [&](ByteReader& reader) { soft_paths_.push_back(spelled_soft_path(reader)); });
}

Package Package::parse(std::string_view bytes, const FileRef& file) {
  Package package;
  blame_asset(file, [&] {
    package.read_tables(ByteReader(bytes), package.read_summary(ByteReader(bytes), file));
  });
  return package;
}

Package Package::header_of(const Loader& loader, const FileRef& file) {
  constexpr std::int64_t summary_room = 8192;
  constexpr std::int64_t export_room = 128;
  std::string bytes = loader.bytes(file, summary_room);
  blame_asset(file, [&] {
    const Summary summary = Package().read_summary(ByteReader(bytes), file);
    const std::int64_t end = summary.exports.offset + summary.exports.count * export_room;
    if (end > summary_room) bytes = loader.bytes(file, static_cast<std::size_t>(end));
  });
  return parse(bytes, file);
}

std::optional<int> Package::custom_version(const Guid& family) const {
  const auto found = custom_versions_.find(family);
  return found == custom_versions_.end() ? std::nullopt : std::optional(found->second);
}

bool Package::has_name(std::string_view name) const {
  return std::ranges::find(names_, name) != names_.end();
}

const PackageObject* Package::export_of_class(std::string_view class_name) const {
  const auto found = std::ranges::find(exports_, class_name, &PackageObject::class_name);
  return found == exports_.end() ? nullptr : &*found;
}

const PackageObject* Package::top_export(std::string_view name) const {
  const auto found = std::ranges::find_if(exports_, [&](const PackageObject& object) {
    return object.outer == 0 && equal_ignoring_case(object.name, name);
  });
  return found == exports_.end() ? nullptr : &*found;
}

bool Package::is_whole(std::string_view bytes) const {
  return bytes.ends_with(package_tag) && trailer_offset_ < std::ssize(bytes);
}

void Package::require_uncooked(const FileRef& file) const {
  if (cooked_) throw cooked_error(file, "cooked");
}

std::string Package::name(ByteReader& reader) const {
  const auto index = reader.read<std::uint32_t>();
  const int number = reader.int32();
  if (index >= names_.size() || number < 0) reader.fail("a name is not in the package's list");
  return number == 0 ? names_[index] : fmt::format("{}_{}", names_[index], number - 1);
}

std::string Package::spelled_soft_path(ByteReader& reader) const {
  if (!has(Since::soft_object_path)) {
    const std::string path = reader.string();
    return path.empty() ? "None" : path;
  }
  std::string path = name(reader);
  if (const std::string asset = has(Since::top_level_asset_path) ? name(reader) : "None";
      asset != "None")
    path += "." + asset;
  // An FUtf8String in recent editors. Earlier ones wrote only ASCII as single bytes.
  const std::string inner = reader.string(NarrowText::utf8);
  return inner.empty() ? path : path + ":" + inner;
}

std::string Package::soft_path(ByteReader& reader) const {
  if (soft_paths_.empty()) return spelled_soft_path(reader);
  const auto index = reader.read<std::uint32_t>();
  if (index >= soft_paths_.size()) reader.fail("a soft reference is not in the package's list");
  return soft_paths_[index];
}

std::string Package::object_path(int index) const {
  std::vector<std::string> parts;
  for (std::int64_t at = index; at != 0;) {
    const std::vector<PackageObject>& objects = at < 0 ? imports_ : exports_;
    const auto position = static_cast<std::size_t>(std::abs(at) - 1);
    if (position >= objects.size() || parts.size() > 16)
      throw BadBytes("a reference leads to no object of the package");
    parts.push_back(objects[position].name);
    if (at > 0 && objects[position].outer == 0) parts.push_back(path_);
    at = objects[position].outer;
  }
  std::string path = parts.empty() ? "None" : parts.back();
  for (std::size_t depth = 1; depth < parts.size(); ++depth)
    path.append(depth == 2 ? ":" : ".").append(parts[parts.size() - 1 - depth]);
  return path;
}

}  // namespace hitcheck
