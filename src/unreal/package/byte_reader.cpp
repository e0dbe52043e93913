#include "unreal/package/byte_reader.h"

#include <fmt/core.h>

#include "core/encoding.h"
#include "core/text.h"

namespace hitcheck {

void ByteReader::fail(std::string_view what) const {
  throw BadBytes(fmt::format("at byte {}, {}", offset_, what));
}

std::size_t ByteReader::checked(std::int64_t count, std::size_t item_size) const {
  if (count < 0 || static_cast<std::uint64_t>(count) > left() / item_size)
    fail(fmt::format("a size or count of {} does not fit the {} bytes that are left", count,
                     left()));
  return static_cast<std::size_t>(count);
}

std::string_view ByteReader::take(std::int64_t count) {
  const std::string_view taken = bytes_.substr(0, checked(count, 1));
  bytes_.remove_prefix(taken.size());
  offset_ += taken.size();
  return taken;
}

ByteReader ByteReader::part(std::int64_t count) {
  ByteReader reader = *this;
  reader.bytes_ = take(count);
  return reader;
}

ByteReader ByteReader::after(std::int64_t count) const {
  ByteReader reader = *this;
  reader.take(count);
  return reader;
}

std::string ByteReader::string(NarrowText narrow) {
  const std::int64_t length = int32();
  std::string text;
  if (length < 0) {
    text = decode_utf16le(take(-2 * length));
  } else if (narrow == NarrowText::latin1) {
    for (const char latin : take(length)) append_utf8(text, static_cast<unsigned char>(latin));
  } else {
    text = take(length);
    if (find_invalid_utf8(text) != std::string::npos) fail("a string is not UTF-8");
  }
  if (text.ends_with('\0')) text.pop_back();
  return text;
}

}  // namespace hitcheck
