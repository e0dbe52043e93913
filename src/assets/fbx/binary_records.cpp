#include "assets/fbx/binary_records.h"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "core/inflate.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::fbx {
namespace {

/// Of a number whose type has that letter; 0 for any other letter. An array has the small letter.
std::size_t width_of(char type) {
  switch (to_lower(type)) {
    case 'b':
    case 'c':
    case 'z':
      return 1;
    case 'y':
      return 2;
    case 'i':
    case 'f':
      return 4;
    case 'l':
    case 'd':
      return 8;
    default:
      return 0;
  }
}

class BinaryFile final : public RecordFile {
 public:
  BinaryFile(std::string bytes, Place file)
      : bytes_(std::move(bytes)),
        file_(std::move(file)),
        numbers_left_(std::min<std::uint64_t>(4'000'000 + 4 * bytes_.size(), 100'000'000)) {
    constexpr std::size_t signature_size = 22;
    std::string_view rest = bytes_;
    top().name = rest.substr(0, 0);
    take(rest, signature_size);
    big_endian_ = take_unsigned(rest, 1) != 0;
    set_version(static_cast<double>(take_unsigned(rest, 4)), file_);
    // A footer follows the empty record that ends the list.
    while (read_record(rest, top(), 0)) {
    }
  }

  [[nodiscard]] bool is_text() const override { return false; }

  [[nodiscard]] std::optional<Value> next_value(std::string_view& rest) const override {
    if (rest.empty()) return std::nullopt;
    const std::string_view start = rest;
    const char type = take(rest, 1)[0];
    if (type == 'S' || type == 'R') return Value{.text = take(rest, take_unsigned(rest, 4))};
    if (width_of(type) == 0) fail_at(start.data(), "a value has an unknown type");
    if (type != to_lower(type)) return take_number(rest, type);
    rest = start;
    take_array(rest);
    return Value{.kind = Value::Kind::array, .text = start.substr(0, start.size() - rest.size())};
  }

  [[nodiscard]] std::vector<double> numbers(const Record& record) const override {
    std::vector<double> found;
    std::string_view rest = record.values;
    while (const auto item = next_value(rest)) {
      if (item->kind == Value::Kind::array) return unpack(item->text);
      if (!item->is_number()) fail(record, quote(record.name) + " holds text among its numbers");
      found.push_back(item->real);
    }
    return found;
  }

 private:
  struct Array {
    char type = 0;
    std::uint64_t count = 0;
    bool compressed = false;
    std::string_view stored;
  };

  [[nodiscard]] InputError error_at(const char* at, const std::string& cause) const override {
    return {rules::bad_asset, file_,
            fmt::format("at byte {}, {}", at - bytes_.data(), printable(cause)),
            std::string(damage_hint)};
  }

  std::string_view take(std::string_view& rest, std::uint64_t size) const {
    if (size > rest.size()) {
      fail_at(rest.data(),
              fmt::format(
                  "{} bytes should follow, but the {} ends after {}", size,
                  rest.data() + rest.size() == bytes_.data() + bytes_.size() ? "file" : "record",
                  rest.size()));
    }
    const std::string_view taken = rest.substr(0, size);
    rest.remove_prefix(size);
    return taken;
  }

  std::uint64_t take_unsigned(std::string_view& rest, std::size_t width) const {
    const std::string_view digits = take(rest, width);
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < width; ++i)
      bits = bits << 8U | static_cast<unsigned char>(digits[big_endian_ ? i : width - 1 - i]);
    return bits;
  }

  Value take_number(std::string_view& rest, char type) const {
    const std::size_t width = width_of(type);
    const std::uint64_t bits = take_unsigned(rest, width);
    if (to_lower(type) == 'd') return {Value::Kind::real, 0, std::bit_cast<double>(bits)};
    if (to_lower(type) == 'f')
      return {Value::Kind::real, 0, std::bit_cast<float>(static_cast<std::uint32_t>(bits))};
    const std::size_t unused = 64 - 8 * width;
    const std::int64_t whole = static_cast<std::int64_t>(bits << unused) >> unused;
    return {Value::Kind::whole, whole, static_cast<double>(whole)};
  }

  Array take_array(std::string_view& rest) const {
    constexpr std::uint64_t best_deflate_ratio = 1032;
    const char* start = rest.data();
    Array array{.type = take(rest, 1)[0], .count = take_unsigned(rest, 4)};
    const std::uint64_t encoding = take_unsigned(rest, 4);
    if (encoding > 1) fail_at(start, "an array has an unknown encoding");
    array.compressed = encoding == 1;
    array.stored = take(rest, take_unsigned(rest, 4));
    const std::uint64_t size = array.count * width_of(array.type);
    if (array.compressed ? size > array.stored.size() * best_deflate_ratio
                         : size != array.stored.size()) {
      fail_at(start, fmt::format("an array claims {} numbers in {} bytes", array.count,
                                 array.stored.size()));
    }
    return array;
  }

  [[nodiscard]] std::string inflated(const Array& array) const {
    std::optional<std::string> plain =
        inflate_zlib(array.stored, array.count * width_of(array.type));
    if (!plain) {
      fail_at(array.stored.data(),
              fmt::format("a compressed array does not unpack to its {} numbers", array.count));
    }
    return std::move(*plain);
  }

  [[nodiscard]] std::vector<double> unpack(std::string_view bytes) const {
    const Array array = take_array(bytes);
    if (array.count == 0) return {};
    if (array.count > numbers_left_)
      fail_at(array.stored.data(), "the arrays unpack to too many numbers for a file of this size");
    numbers_left_ -= array.count;
    const std::string plain = array.compressed ? inflated(array) : std::string();
    std::string_view rest = array.compressed ? plain : array.stored;
    std::vector<double> found(array.count);
    for (double& item : found) item = take_number(rest, array.type).real;
    return found;
  }

  /// False for the empty record that ends a list.
  bool read_record(std::string_view& rest, Record& parent, std::size_t depth) {
    const char* start = rest.data();
    const std::size_t width = version() >= 7500 ? 8 : 4;
    const std::uint64_t end = take_unsigned(rest, width);
    const std::uint64_t value_count = take_unsigned(rest, width);
    const std::uint64_t values_size = take_unsigned(rest, width);
    const std::string_view name = take(rest, take_unsigned(rest, 1));
    if (end == 0 && name.empty()) return false;
    const auto here = static_cast<std::uint64_t>(rest.data() - bytes_.data());
    if (end != 0 && end < here) fail_at(start, "a record ends before it starts");
    // Some writers leave out the end of a record that has no children.
    std::string_view inside = take(rest, end == 0 ? values_size : end - here);

    Record& record = add_child(parent, depth, start);
    record.name = name;
    record.values = take(inside, values_size);
    std::uint64_t found = 0;
    for (std::string_view values = record.values; next_value(values);) ++found;
    if (found != value_count)
      fail_at(start,
              fmt::format("{} claims {} values, and has {}", quote(name), value_count, found));
    while (!inside.empty() && read_record(inside, record, depth + 1)) {
    }
    if (inside.find_first_not_of('\0') != std::string_view::npos)
      fail_at(inside.data(), quote(name) + " goes on after its last record");
    return true;
  }

  std::string bytes_;
  Place file_;
  bool big_endian_ = false;
  // Real files hold about one number to the byte, but zlib can pack a thousand bytes into one.
  mutable std::uint64_t numbers_left_;
};

}  // namespace

bool is_binary_fbx(std::string_view bytes) {
  return bytes.starts_with("Kaydara FBX Binary");
}

std::unique_ptr<const RecordFile> read_binary_records(std::string bytes, Place file) {
  return std::make_unique<const BinaryFile>(std::move(bytes), std::move(file));
}

}  // namespace hitcheck::fbx
