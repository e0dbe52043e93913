// A glTF file as tinygltf parses it. tinygltf checks no index or bound, so all access goes through
// the checked functions here.
#pragma once

#include <string>
#include <vector>

#include <tiny_gltf.h>

#include "assets/gltf/buffers.h"

namespace hitcheck::gltf {

inline constexpr const char* export_less = "Export only a part of it.";

/// A null value if there is no such extension, or no such member.
const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const std::string& name);
const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key);
/// A member that was checked as a whole number. 0 if it is absent.
inline std::size_t size_member(const tinygltf::Value& object, const std::string& key) {
  return static_cast<std::size_t>(member(object, key).GetNumberAsInt());
}

class File {
 public:
  File(const Loader& loader, const FileRef& file, CheckedJson json);

  [[nodiscard]] const tinygltf::Model& model() const { return model_; }
  [[nodiscard]] Place place() const { return file_.place(); }
  [[nodiscard]] bool requires_extension(std::string_view name) const;

  /// `field` is the place in the file's JSON, such as `meshes[2]`.
  [[noreturn]] void fail(std::string field, std::string message) const;

  /// For a file that is sound, but beyond what we read.
  [[noreturn]] void refuse(std::string field, std::string message, std::string hint) const;

  /// Checks an index into the top-level array `list`, which has `count` items.
  [[nodiscard]] std::size_t index(int index, std::size_t count, std::string_view list) const;

  [[nodiscard]] const tinygltf::Accessor& accessor(int which) const;
  /// The count of elements that an accessor declares.
  [[nodiscard]] std::size_t count(int which) const { return accessor(which).count; }

  /// An accessor's finite numbers, `width` to an element, with sparse and quantized data decoded.
  [[nodiscard]] std::vector<double> numbers(int which, std::size_t width);

  /// The bytes of a buffer view, unpacked if need be. They are valid while this object lives.
  [[nodiscard]] std::string_view view(int which);

 private:
  struct Layout {
    int view = -1;
    std::size_t offset = 0;
    std::size_t count = 0;
    std::size_t width = 1;
    int component_type = 0;
    bool normalized = false;
  };
  [[nodiscard]] std::vector<double> decode(const Layout& layout, const std::string& field);
  /// Adds to what was spent, and refuses the file past `most`.
  void spend(std::size_t& spent, std::size_t more, std::size_t most, std::string_view what) const;
  [[nodiscard]] std::string_view range(int buffer, std::size_t offset, std::size_t length,
                                       const std::string& field);

  FileRef file_;
  std::shared_ptr<const Document> document_;
  Buffers buffers_;
  tinygltf::Model model_;
  std::map<int, std::string> unpacked_;  // By view.
  std::size_t bytes_unpacked_ = 0;
  std::size_t numbers_read_ = 0;
  std::size_t implicit_elements_ = 0;
};

}  // namespace hitcheck::gltf
