// Unreal's ways to store many bytes. All throw BadBytes.
#pragma once

#include "unreal/asset_file.h"

namespace hitcheck {

/// An array that gives the size of its items.
struct BulkArray {
  explicit BulkArray(ByteReader& reader)
      : item_size(reader.read<std::uint32_t>()),
        count(reader.count(std::max<std::size_t>(item_size, 1))),
        bytes(reader.part(static_cast<std::int64_t>(item_size * count))) {}

  [[nodiscard]] ByteReader item(std::size_t index) const {
    if (index >= count) bytes.fail("an index is past the end of its array");
    return bytes.after(static_cast<std::int64_t>(index * item_size))
        .part(static_cast<std::int64_t>(item_size));
  }

  std::size_t item_size;
  std::size_t count;
  ByteReader bytes;
};

/// The payload of an FByteBulkData, which may be at the file's end and packed with zlib.
std::string read_bulk_data(const AssetFile& asset, ByteReader& reader);

/// The payload of an FEditorBulkData. Nothing if it is packed, which UE5 does with Oodle.
std::optional<ByteReader> read_editor_bulk_data(const AssetFile& asset, ByteReader reader);

}  // namespace hitcheck
