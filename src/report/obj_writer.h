#pragma once

#include <string>

#include "geometry/mesh.h"

namespace hitcheck {

/// Y-up and in centimetres, as hitcheck reads OBJ by default.
class ObjWriter {
 public:
  void add(std::string_view name, const Mesh& mesh);
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t first_vertex_ = 1;
};

}  // namespace hitcheck
