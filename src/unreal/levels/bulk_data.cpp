#include "unreal/levels/bulk_data.h"

#include "core/inflate.h"

namespace hitcheck {
namespace {

std::string inflated_chunks(ByteReader reader) {
  constexpr std::int64_t largest_chunk = 1 << 24;
  constexpr std::size_t most_bytes = 500'000'000;
  reader.take(24);
  const auto total = reader.read<std::uint64_t>();
  if (total > most_bytes) reader.fail("bulk data unpacks to over 500 MB");
  std::vector<std::array<std::int64_t, 2>> chunks;  // The packed size, and the raw.
  for (std::uint64_t sum = 0; sum < total; sum += static_cast<std::uint64_t>(chunks.back()[1])) {
    chunks.push_back(reader.read<std::array<std::int64_t, 2>>());
    if (chunks.back()[1] <= 0 || chunks.back()[1] > largest_chunk)
      reader.fail("a chunk has no sound size");
  }
  std::string raw;
  for (const auto& [packed_size, raw_size] : chunks) {
    const auto chunk = inflate_zlib(reader.take(packed_size), static_cast<std::size_t>(raw_size));
    if (!chunk) reader.fail("bulk data is not in zlib's format");
    raw += *chunk;
  }
  return raw;
}

ByteReader payload_in_trailer(const AssetFile& asset, std::string_view hash) {
  const ByteReader trailer = ByteReader(asset.bytes).after(asset.package.trailer_offset());
  ByteReader reader = trailer.after(8);
  const int version = reader.int32();
  const ByteReader payloads = trailer.after(reader.read<std::uint32_t>());
  reader.take(8);
  for (std::size_t left = reader.count(44); left > 0; --left) {
    const bool is_wanted = reader.take(20) == hash;
    const auto offset = reader.read<std::int64_t>();
    if (is_wanted && offset >= 0) return payloads.after(offset);
    reader.take(16 + (version >= 1 ? 1 : 0) + (version >= 2 ? 4 : 0));
  }
  reader.fail("its triangles are stored outside the file");
}

}  // namespace

std::optional<ByteReader> read_editor_bulk_data(const AssetFile& asset, ByteReader reader) {
  constexpr std::uint32_t in_trailer = 0x200;
  constexpr std::int64_t header_size = 64;
  const auto flags = reader.read<std::uint32_t>();
  const std::string_view hash = reader.after(16).take(20);
  reader.take(36);
  const auto size = reader.read<std::int64_t>();
  const ByteReader payload = (flags & in_trailer) != 0
                                 ? payload_in_trailer(asset, hash)
                                 : ByteReader(asset.bytes).after(reader.read<std::int64_t>());
  const bool is_packed = payload.after(8).read<std::uint8_t>() != 0;
  return is_packed ? std::nullopt : std::optional(payload.after(header_size).part(size));
}

std::string read_bulk_data(const AssetFile& asset, ByteReader& reader) {
  constexpr std::uint32_t at_end = 1;
  constexpr std::uint32_t zlib = 2;
  constexpr std::uint32_t unused = 0x20;
  constexpr std::uint32_t wide_sizes = 0x2000;
  constexpr std::uint32_t absolute_offset = 0x10000;
  const auto flags = reader.read<std::uint32_t>();
  const auto next_size = [&] {
    return (flags & wide_sizes) != 0 ? reader.read<std::int64_t>() : reader.int32();
  };
  next_size();  // Of its elements.
  const std::int64_t size = next_size();
  const auto offset = reader.read<std::int64_t>();
  if ((flags & unused) != 0 || size == 0) return "";
  ByteReader stored =
      (flags & at_end) == 0
          ? reader.part(size)
          : ByteReader(asset.bytes)
                .after((flags & absolute_offset) != 0 ? 0 : asset.package.bulk_start())
                .after(offset)
                .part(size);
  return (flags & zlib) != 0 ? inflated_chunks(stored) : std::string(stored.take(size));
}

}  // namespace hitcheck
