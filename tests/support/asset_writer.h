// Writes small packages, with the tags of UE 4.27 or those of UE 5.4.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

namespace hitcheck::test {

template <class... Numbers>
std::string bytes_of(Numbers... numbers) {
  std::string bytes;
  ((bytes.resize(bytes.size() + sizeof(numbers)),
    std::memcpy(&bytes[bytes.size() - sizeof(numbers)], &numbers, sizeof(numbers))),
   ...);
  return bytes;
}

inline std::string stored_string(const std::string& text) {
  return bytes_of(static_cast<int>(text.size() + 1)) + text + '\0';
}

inline std::string stored_text(const std::string& source) {
  return bytes_of(0, std::int8_t{0}) + stored_string("space") + stored_string("key") +
         stored_string(source);
}

class AssetWriter {
 public:
  struct Type {
    std::string name;  ///< Without its ending `Property`, unless it is a struct's or an enum's.
    std::vector<Type> parameters;
  };

  /// A cooked package lacks the editor's parts of the header.
  explicit AssetWriter(bool ue5, bool cooked = false) : ue5_(ue5), cooked_(cooked) {}

  std::string name(const std::string& text);
  /// A reference to the object `/Game/NAME.NAME`.
  std::string import(const std::string& class_name, const std::string& object);
  /// A bool's value is true if `value` is not empty.
  std::string tag(const std::string& field, const Type& type, const std::string& value);
  std::string end() { return name("None"); }
  /// An array property whose items are these lists of tags.
  std::string structs(const std::string& field, const std::string& type,
                      const std::vector<std::string>& items);

  /// A package with one export: these tags, then `data`.
  std::string package(const std::string& class_name, const std::string& tags,
                      const std::string& data = "");
  /// `rows` are names and tags.
  std::string table(const std::string& row_struct,
                    const std::vector<std::pair<std::string, std::string>>& rows,
                    const std::string& more_tags = "");

 private:
  std::string type_tree(const Type& type, bool is_property);
  int add_import(const std::string& class_name, int outer, const std::string& object);

  bool ue5_;
  bool cooked_;
  std::vector<std::string> names_;
  std::string imports_;
  int import_count_ = 0;
};

}  // namespace hitcheck::test
