// Unreal's FArchive format: little-endian bytes, of which no count or offset is trusted.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <exception>
#include <string>
#include <string_view>

#include "unreal/package/guid.h"

namespace hitcheck {

/// The bytes are not what they should be.
class BadBytes : public std::exception {
 public:
  explicit BadBytes(std::string why) : why_(std::move(why)) {}
  [[nodiscard]] const char* what() const noexcept override { return why_.c_str(); }

 private:
  std::string why_;
};

/// No length, time or angle in a sound asset comes near it.
inline constexpr double largest_stored = 1e9;

/// What a string of single bytes holds: Latin-1 in an FString, and UTF-8 in an FUtf8String.
enum class NarrowText { latin1, utf8 };

class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] std::size_t left() const { return bytes_.size(); }
  /// Where the next byte is in the whole file, of which this reads a part.
  [[nodiscard]] std::size_t offset() const { return offset_; }

  std::string_view take(std::int64_t count);
  /// The next `count` bytes, with a reader of their own.
  ByteReader part(std::int64_t count);
  [[nodiscard]] ByteReader after(std::int64_t count) const;

  template <class Number>
  Number read() {
    static_assert(std::endian::native == std::endian::little);
    Number number{};
    std::memcpy(&number, take(sizeof(Number)).data(), sizeof(Number));
    return number;
  }
  std::int32_t int32() { return read<std::int32_t>(); }
  /// A float that is finite, and small enough to compute with.
  template <class Real>
  double finite() {
    const auto number = static_cast<double>(read<Real>());
    if (!(std::abs(number) <= largest_stored)) fail("a number is not finite, or is far too large");
    return number;
  }
  Guid guid() { return {read<decltype(Guid::words)>()}; }

  /// A count of items that take at least `item_size` of the bytes left each.
  std::size_t count(std::size_t item_size) { return checked(int32(), item_size); }
  [[nodiscard]] std::size_t checked(std::int64_t count, std::size_t item_size) const;

  /// An array of items of one size, with a reader of its own.
  ByteReader array(std::size_t item_size) {
    return part(static_cast<std::int64_t>(count(item_size) * item_size));
  }

  /// Unreal's string, as UTF-8. A negative length means UTF-16.
  std::string string(NarrowText narrow = NarrowText::latin1);

  [[noreturn]] void fail(std::string_view what) const;

 private:
  std::string_view bytes_;
  std::size_t offset_ = 0;
};

}  // namespace hitcheck
