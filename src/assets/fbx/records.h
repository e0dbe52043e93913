// An FBX file as a tree of named records, whether it is binary or text. A record's values stay as
// the file has them until they are asked for, so normals and textures cost nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/findings.h"

namespace hitcheck::fbx {

/// Its views lie in the `RecordFile` that it came from.
struct Record {
  std::string_view name;
  std::string_view values;
  std::vector<Record> children;

  /// The first child of that name, or null.
  [[nodiscard]] const Record* find(std::string_view child) const;
};

struct Value {
  enum class Kind { whole, real, text, array };
  Kind kind = Kind::text;
  std::int64_t whole = 0;
  double real = 0;        ///< Of a whole number too.
  std::string_view text;  ///< A string or a bare word; for an array, its bytes.

  [[nodiscard]] bool is_number() const { return kind == Kind::whole || kind == Kind::real; }
  /// A mode that text files give as a bare letter, and binary ones as its code.
  [[nodiscard]] char letter() const {
    return text.size() == 1 ? text[0] : static_cast<char>(whole);
  }
};

/// Every member throws InputError, with the place, where the file is damaged.
class RecordFile {
 public:
  RecordFile(const RecordFile&) = delete;
  RecordFile& operator=(const RecordFile&) = delete;
  virtual ~RecordFile() = default;

  [[nodiscard]] const Record& root() const { return root_; }
  /// As in 7400.
  [[nodiscard]] int version() const { return version_; }
  [[nodiscard]] virtual bool is_text() const = 0;

  /// Takes one value off the front of what is left of a record's values.
  [[nodiscard]] virtual std::optional<Value> next_value(std::string_view& rest) const = 0;

  /// The record's array, or else its list of numbers. They need not be finite.
  [[nodiscard]] virtual std::vector<double> numbers(const Record& record) const = 0;

  [[nodiscard]] std::optional<Value> value(const Record& record, std::size_t index) const;
  /// Empty if there is no such value, or it is a number.
  [[nodiscard]] std::string_view text(const Record& record, std::size_t index) const;
  /// It must be there, and be finite.
  [[nodiscard]] double number(const Record& record, std::size_t index) const;
  /// The first value of a child, if there is such a child.
  [[nodiscard]] std::optional<double> number_in(const Record& record, std::string_view child) const;
  /// It must be there.
  [[nodiscard]] const Record& child(const Record& record, std::string_view name) const;

  [[noreturn]] void fail(const Record& record, const std::string& cause) const {
    fail_at(record.name.data(), cause);
  }

 protected:
  RecordFile() = default;

  /// `at` points into the file.
  [[nodiscard]] virtual InputError error_at(const char* at, const std::string& cause) const = 0;
  [[noreturn]] void fail_at(const char* at, const std::string& cause) const {
    throw error_at(at, cause);
  }

  /// Appends an empty child to a record that has `depth` records above it.
  Record& add_child(Record& parent, std::size_t depth, const char* at);

  /// Throws for a version that is laid out in another way.
  void set_version(double version, const Place& place);

  [[nodiscard]] Record& top() { return root_; }

 private:
  Record root_;
  int version_ = 0;
  std::size_t records_ = 0;
};

inline constexpr std::string_view damage_hint =
    "The file is damaged or cut short. Export it again.";

}  // namespace hitcheck::fbx
