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
  /// A reference to the object `/Game/NAME.NAME`, or to the one at a whole path.
  std::string import(const std::string& class_name, const std::string& object);
  /// A bool's value is true if `value` is not empty.
  std::string tag(const std::string& field, const Type& type, const std::string& value);
  std::string end() { return name("None"); }
  /// An array property whose items are these lists of tags.
  std::string structs(const std::string& field, const std::string& type,
                      const std::vector<std::string>& items);

  /// Adds an export to the package: these tags, then `data`. `type`, `parent` and `outer` are
  /// references. Returns one to it.
  std::string add_export(const std::string& type, const std::string& object,
                         const std::string& tags, const std::string& data = "",
                         const std::string& parent = bytes_of(0),
                         const std::string& outer = bytes_of(0));
  /// Records the file that the asset was imported from.
  void imported_from(const std::string& path, const std::string& md5);
  /// A package with the exports that were added.
  std::string package();
  /// The same with one more.
  std::string package(const std::string& class_name, const std::string& tags,
                      const std::string& data = "");
  /// `rows` are names and tags. The struct is one of the module `Game`, or a Blueprint's if it
  /// starts with `S_`.
  std::string table(const std::string& row_struct,
                    const std::vector<std::pair<std::string, std::string>>& rows,
                    const std::string& more_tags = "");

  /// Each curve has its name, and its keys' times and values in turn.
  std::string curves(const std::vector<std::pair<std::string, std::vector<float>>>& rows);
  /// `type` is the path of its class.
  std::string data_asset(const std::string& type, const std::string& object,
                         const std::string& tags);
  /// `parent` is the path of a class, and `tags` are the defaults.
  std::string blueprint(const std::string& parent, const std::string& object,
                        const std::string& tags);
  /// What stays behind under the name `object` when an asset is moved to `path`.
  std::string redirector(const std::string& object, const std::string& path);

 private:
  struct Export {
    std::string start;  ///< Of its entry in the table of exports.
    std::string content;
  };

  std::string type_tree(const Type& type, bool is_property);
  int add_import(const std::string& class_name, int outer, const std::string& object);

  bool ue5_;
  bool cooked_;
  std::vector<std::string> names_;
  std::string imports_;
  int import_count_ = 0;
  std::vector<Export> exports_;
};

}  // namespace hitcheck::test
