// The buffers of a glTF file, each read when it is first needed. tinygltf would read them all, take
// a plus in a file's name for a space, and refuse a file that is longer than its buffer.
#pragma once

#include <map>
#include <vector>

#include "assets/gltf/checked_json.h"

namespace hitcheck::gltf {

class Buffers {
 public:
  /// `list` is the checked array of the file's JSON, and must outlive this object.
  Buffers(const Loader& loader, FileRef file, Value list, std::string binary_chunk);

  [[nodiscard]] std::size_t count() const { return entries_.size(); }

  /// Valid while this object lives. Throws InputError.
  [[nodiscard]] std::string_view bytes(std::size_t index);

 private:
  [[nodiscard]] std::string read(std::size_t index);
  [[noreturn]] void fail(std::size_t index, std::string message) const;

  const Loader& loader_;
  FileRef file_;
  std::vector<Value> entries_;
  std::string binary_chunk_;
  std::map<std::size_t, std::string> read_;
};

}  // namespace hitcheck::gltf
